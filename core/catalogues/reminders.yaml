due_in:
  en:
    one: '{filing} is due tomorrow, {due}.'
    other: '{filing} is due in {count} days, on {due}.'
  zh: '{filing}还有 {count} 天截止（{due}）。'
due_today:
  en: '{filing} is due today, {due}.'
  zh: '{filing}今天（{due}）截止。'
overdue:
  en:
    one: '{filing} is a day overdue: it was due on {due}.'
    other: '{filing} is {count} days overdue: it was due on {due}.'
  zh: '{filing}已逾期 {count} 天（截止日为{due}）。'
several:
  en: You have {count} filings to submit.
  zh: 你有 {count} 项填报待提交。
more:
  en: '{count} more will follow once these are filed.'
  zh: 另有 {count} 项，将在以上各项提交后提醒。
for_absent:
  en: You are standing in for {name}.
  zh: 此项由你代{name}办理。
for_leaver:
  en: It was with {name}.
  zh: 此项原由{name}负责。
handover:
  en: '{name} has left, so their open filings come to you until finance names a new owner.'
  zh: '{name}已离职。在财务指定新的填报人之前，其未提交的填报由你接手。'
escalated:
  en: '{name} has not filed {filing}, which was due on {due}.'
  zh: '{name}尚未提交{filing}，截止日为{due}。'
reply:
  en: Reply here if you have a question about it.
  zh: 如有疑问，直接回复即可。
how:
  en: How do I fill this in?
  zh: 怎么填？
how_named:
  en: How do I fill in the {filing}?
  zh: '{filing}怎么填？'
snooze:
  en: Snooze
  zh: 稍后提醒
have_filed:
  en: I have filed
  zh: 我已提交
have_filed_nth:
  en: I have filed no. {number}
  zh: 第 {number} 项已提交
snoozed:
  en: I will remind you again on {day}.
  zh: 好的，{day}再提醒你。
filed:
  en: Noted as your word that {filings} is filed. I will stop reminding you, and finance will see that you said
    so.
  zh: 已记下：你表示{filings}已提交。我不再提醒，财务可以看到这是你本人的确认。
undo:
  en: I have not filed after all
  zh: 其实还没提交
not_filed:
  en: It is open again, and I will go on reminding you.
  zh: 已恢复为未提交，我会继续提醒。
not_open:
  en: That is no longer among your open filings. It may have been submitted, moved or given to someone else.
  zh: 这已不在你待提交的填报之中，可能已提交、已改期或已转给他人。
digest:
  en:
    one: One filing due by {day} is not in, among those that you may see.
    other: '{count} filings due by {day} are not in, among those that you may see.'
  zh: 在你可查看的范围内，{day}及之前截止的填报还有 {count} 项未提交。
disputed:
  en:
    one: One below is said to be filed, but the records still show it open.
    other: '{count} below are said to be filed, but the records still show them open.'
  zh: 下列有 {count} 项据称已提交，但系统记录仍为未提交。
