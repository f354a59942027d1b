approve:
  en: Approve
  zh: 批准
reject:
  en: Reject
  zh: 驳回
call_off:
  en: Call it off
  zh: 撤回
open:
  en: Open {id}
  zh: 查看 {id}
line:
  en: '{title} ({id}). {status}'
  zh: '{title}（{id}）。{status}'
still_open:
  en:
    one: Your request is still open.
    other: '{count} of your requests are still open.'
  zh: 你有 {count} 项请求尚未办结。
go_ahead:
  en: '{title}: shall I go ahead?'
  zh: '{title}：是否继续？'
nothing_done:
  en: Nothing has been done yet ({id}).
  zh: 目前尚未执行任何操作（{id}）。
not_decided_yet:
  en: This waits for you, and is not decided yet.
  zh: 此事项等你决定，目前尚未处理。
decide_here:
  en: Press a button, or say "approve" or "reject".
  zh: 请点击按钮，或回复“批准”或“驳回”。
decide_elsewhere:
  en: 'Approve or reject it in the console: the command line cannot, and nor can an MCP client.'
  zh: 请在控制台批准或驳回，命令行和 MCP 客户端不能审批。
which:
  en: Several things wait for your decision. Which one?
  zh: 有多项事项等你决定，是哪一项？
none:
  en: I know of no such request that you may see.
  zh: 没有找到你可以查看的此类请求。
several:
  en: This is where the requests stand.
  zh: 各项请求的进展如下。
ask_vendor:
  en: Which vendor?
  zh: 是哪家供应商？
ask_project:
  en: For which project?
  zh: 是哪个项目？
ask_source:
  en: From which category should the budget be taken?
  zh: 从哪个科目调出？
ask_target:
  en: To which category should the budget go?
  zh: 调入哪个科目？
ask_quarter:
  en: For which quarter?
  zh: 是哪个季度？
ask_amount:
  en: How much?
  zh: 金额是多少？
ask_reason:
  en: What was the money spent on?
  zh: 这笔费用的事由是什么？
ask_spent:
  en: On which day was it spent?
  zh: 费用是哪一天发生的？
ask_invoice:
  en: Which invoice?
  zh: 是哪张发票？
beyond_rights:
  en: You may not ask for this.
  zh: 你无权提出这项请求。
unknown_action:
  en: The recipe for this names an action that does not exist. Nothing has been done.
  zh: 该流程包含不存在的操作，未执行任何处理。
cycle:
  en: The steps of the recipe for this depend on each other in a circle. Nothing has been done.
  zh: 该流程的步骤循环依赖，未执行任何处理。
wrong_wiring:
  en: The steps of the recipe for this do not fit together. Nothing has been done.
  zh: 该流程的步骤衔接有误，未执行任何处理。
cannot_alter:
  en: That plan is approved, and cannot be altered. Say "cancel {id}", then ask again.
  zh: 该计划已获批准，不能修改。请先回复“取消 {id}”，再重新提出。
just_asked:
  en: The same thing was asked for a moment ago, and is under way.
  zh: 刚刚已有相同的请求，正在处理中。
cannot_cancel:
  en: You have no such open request.
  zh: 你没有这项未办结的请求。
on_its_way:
  en: Part of this is on its way out, so it cannot be called off just now.
  zh: 部分内容正在发出，暂时不能撤回。
proposed:
  en: 'Asked for: {title}.'
  zh: 提出请求：{title}。
asked:
  en: 'Asked: {question}'
  zh: 请示：{question}
approved:
  en: 'Approved: {question}'
  zh: 已批准：{question}
rejected:
  en: 'Rejected: {question}'
  zh: 已驳回：{question}
waits_for:
  en: 'Waiting for {who}: {question}'
  zh: 等待{who}决定：{question}
waits_for_plan:
  en: Waiting for {who} to approve the plan.
  zh: 等待{who}批准计划。
waits_for_reply:
  en: Waiting for the vendor's reply until {day}.
  zh: 等待供应商回复，截止 {day}。
replied:
  en: A reply came.
  zh: 收到回复。
no_reply:
  en: No reply came by the deadline.
  zh: 截止前未收到回复。
follow_up:
  en: '{why} Following up: round {round} of {most}.'
  zh: '{why}继续跟进：第 {round} 轮，最多 {most} 轮。'
no_more_rounds:
  en: '{why} After {most} rounds I have stopped: please take it up with the vendor yourself.'
  zh: '{why}已跟进 {most} 轮，现已停止，请直接联系供应商。'
undecided:
  en: 'Expired, because nobody answered in time: {question}'
  zh: 无人及时决定，已过期：{question}
approval_lapsed:
  en: 'The approval expired before it could be acted on. Nothing was sent: ask again.'
  zh: 批准在执行前已过期，未发出任何内容，请重新提出。
refused:
  en: Rejected. Nothing more will be sent.
  zh: 已驳回，不会再发出任何内容。
with_note:
  en: '{why} Note: {note}'
  zh: '{why}备注：{note}'
called_off:
  en: Called off. Nothing more will be sent.
  zh: 已撤回，不会再发出任何内容。
replaced:
  en: Replaced by a corrected request.
  zh: 已被更正后的请求取代。
plan_changed:
  en: Stopped, because the plan is no longer the one that was approved.
  zh: 计划与获批时不一致，已停止。
rights_lost:
  en: Stopped, because the requester may no longer ask for this.
  zh: 请求人已无权提出该请求，已停止。
released:
  en: Released for sending, as approved.
  zh: 已按批准内容放行。
sending:
  en: Approved, and being sent.
  zh: 已批准，正在发送。
sent_email:
  en: The email was sent.
  zh: 邮件已发出。
sent_webhook:
  en: The finance system took the request.
  zh: 财务系统已接收。
sent_export:
  en: The export file was written.
  zh: 导出文件已写入。
sent_by_hand:
  en: A person sent the letter.
  zh: 信件已由人工发出。
receipt_erased:
  en: Stopped, because a receipt on it is no longer kept. Send the receipt again.
  zh: 所附票据已不再保存，已停止。请重新发送票据。
not_sent:
  en: Stopped, because it could not be sent ({reason}). Have the cause mended, then ask again.
  zh: 发送失败（{reason}），已停止。请排除原因后重新提出。
arrived_email:
  en: '{title}: I cannot tell whether the email left. Did it?'
  zh: '{title}：无法确定邮件是否已发出，请确认。'
arrived_webhook:
  en: '{title}: I cannot tell whether the finance system took this. Did it?'
  zh: '{title}：无法确定财务系统是否已接收，请确认。'
arrived_export:
  en: '{title}: I cannot tell whether the export file was written. Was it?'
  zh: '{title}：无法确定导出文件是否已写入，请确认。'
arrived_how:
  en: Look for {id} at the other end. Approve if it is there, and reject if it is not. I will not send it again
    by myself.
  zh: 请在对方系统中查找 {id}：找到请批准，没有请驳回。我不会自行重发。
lost:
  en: A person found that it did not arrive.
  zh: 经人工确认未送达。
forgotten:
  en: It was released so long ago that I can no longer tell whether it arrived. Please check.
  zh: 放行时间过久，已无法确定是否送达，请核实。
fault:
  en: Held up by a fault on my side. I will try again in a few minutes.
  zh: 因系统故障暂缓，几分钟后重试。
broken:
  en: Stopped by a fault on my side that did not pass. Please tell the administrator.
  zh: 系统故障持续，已停止。请告知管理员。
done_budget_transfer:
  en: Approved, and handed to the finance system, which makes the transfer.
  zh: 已获批准并转交财务系统，由其完成调整。
done_file_claim:
  en: Approved, and handed to the finance system. Finance may still ask for the receipt.
  zh: 已获批准并转交财务系统，财务可能仍会索要票据。
done_pay_invoice:
  en: Approved, and handed to the finance system, which makes the payment.
  zh: 已获批准并转交财务系统，由其安排付款。
done_collect_w9:
  en: The signed form is filed, and the vendor's details are recorded.
  zh: 已签署的表格已归档，供应商信息已记录。
console:
  en: Requests
  zh: 请求
console_empty:
  en: Nothing has been asked for yet. Requests that you make or are to approve appear here.
  zh: 暂无请求。你提出或须由你审批的请求会显示在这里。
column_request:
  en: Request
  zh: 请求
column_requester:
  en: Asked by
  zh: 请求人
column_asked:
  en: When
  zh: 时间
column_state:
  en: State
  zh: 状态
state_yours:
  en: Waits for you
  zh: 等你决定
state_open:
  en: Open
  zh: 进行中
state_done:
  en: Done
  zh: 已完成
state_rejected:
  en: Rejected
  zh: 已驳回
state_cancelled:
  en: Called off
  zh: 已撤回
state_expired:
  en: Expired
  zh: 已过期
state_stopped:
  en: Stopped
  zh: 已停止
state_unknown:
  en: Outcome unknown
  zh: 结果不明
timeline:
  en: Timeline
  zh: 时间线
note:
  en: Note (optional)
  zh: 备注（可选）
open_copy:
  en: Open the vendor's copy
  zh: 打开供应商提交的表格
vendor_link:
  en: The private link to put in the letter
  zh: 请将此专用链接填入信中
awaiting:
  en: These requests, made through me, wait for your decision.
  zh: 以下经我提交的请求等你决定。
between:
  en: '; '
  zh: ；
replaces:
  en: This replaces your earlier request {id}.
  zh: 本请求取代你之前的请求 {id}。
overtaken:
  en: 'Stopped and not sent: while it waited, its approver, its requester or the data behind it changed. Ask again.'
  zh: 未发送，已停止：等待期间审批人、请求人或所依据的数据发生了变化。请重新提出。
noted_by:
  en: '{name}: {what}'
  zh: '{name}：{what}'
note_for_vendor:
  en: Note. If you reject this, the vendor is sent the note as what to mend.
  zh: 备注。如驳回，此备注将作为修改要求发给供应商。
list_yours:
  en: Waiting for you
  zh: 待你处理
list_others:
  en: Other requests
  zh: 其他申请
list_all:
  en: All requests
  zh: 全部申请
next_up:
  en: This is the next one that waits for you.
  zh: 这是下一项待你处理的申请。
