turned_off:
  en: I will no longer tell you when a claim is returned or paid. Say "notices on" to undo that. Reminders of filings
    go on.
  zh: 已关闭报销单退回和付款通知，说“打开通知”即可恢复。填报提醒不受影响。
turned_on:
  en: I will tell you when a claim of yours is returned or paid.
  zh: 已开启通知：你的报销单被退回或付款时，我会告诉你。
claim:
  en: 'Your claim {id}{about} is now: {status}.'
  zh: 你的报销单 {id}{about}状态已变为：{status}。
paid_on:
  en: The payment is dated {day}.
  zh: 付款日期为{day}。
why:
  en: 'The note on it says: {note}'
  zh: 备注：{note}
more:
  en: '{count} more of your claims have changed.'
  zh: 你另有 {count} 张报销单状态有变。
how_to_stop:
  en: Say "notices off" if you do not want these messages.
  zh: 不想再收到此类消息，可以说“关闭通知”。
budget:
  en: '{project} has used {percent}% of its budget for {quarter}, which is at or above the {line}% warning line:
    {actual} of {budget}.'
  zh: '{project} {quarter} 预算执行率为 {percent}%，已达到 {line}% 的预警线：预算 {budget}，实际支出 {actual}。'
refresh_failed:
  en: The live tables could not be refreshed, so answers use the last good data. I will keep trying, and tell you
    when it works. Cell values are left out here; `askfin load` shows them.
  zh: 实时数据表刷新失败，目前仍使用上一次的有效数据。我会继续尝试，恢复后通知你。此处不显示单元格内容，可运行 `askfin load` 查看。
refresh_mended:
  en: The live tables are being refreshed again.
  zh: 实时数据表已恢复刷新。
refresh_broke:
  en: the refresh ended with an unexpected error. See the server's log.
  zh: 刷新时发生意外错误，请查看服务器日志。
