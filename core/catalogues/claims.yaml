one:
  en: '{id}{about}, for {amount}: {status}.'
  zh: '{id}{about}，金额 {amount}，状态：{status}。'
several:
  en: '{count} claims, for {totals} in all.'
  zh: 共 {count} 笔报销，合计 {totals}。
none:
  en: No claim matches.
  zh: 没有符合条件的报销单。
no_such:
  en: 'I can''t show that: it is not among the claims that you may see.'
  zh: 无法查询：该报销单不在你有权查看的范围内。
not_yours:
  en: I can't show other people's claims to you. You may see your own, and those that await your approval.
  zh: 你无权查看他人的报销，只能查看自己的和等你审批的。
account:
  en: It is paid into the account ending {digits}. I never show more of the number.
  zh: 收款账户尾号 {digits}。完整账号不会显示。
no_account:
  en: I have no account to show for it.
  zh: 没有可显示的收款账户。
note:
  en: 'Note: {note}'
  zh: 备注：{note}
with:
  en: It is with {name}.
  zh: 目前在{name}处。
paid:
  en: Paid on {day}.
  zh: '{day}已付款。'
submitted:
  en: Handed in on {day}.
  zh: '{day}提交。'
looked_for:
  en: 'I looked for: {filters}.'
  zh: 查询条件：{filters}。
everyone:
  en: everyone
  zh: 所有人
with_status:
  en: status {statuses}
  zh: 状态为{statuses}
submitted_in:
  en: handed in {window}
  zh: '{window}提交'
described_as:
  en: a description with "{words}"
  zh: 事由含“{words}”
not_described:
  en: No description mentions "{words}".
  zh: 没有事由中提到“{words}”的报销单。
amount_exactly:
  en: an amount of {amount}
  zh: 金额为 {amount}
amount_over:
  en: an amount over {amount}
  zh: 金额超过 {amount}
amount_under:
  en: an amount under {amount}
  zh: 金额低于 {amount}
latest:
  en: the latest only
  zh: 仅最近一笔
column_id:
  en: Claim
  zh: 单号
column_employee:
  en: Employee
  zh: 报销人
column_submitted:
  en: Date
  zh: 提交日期
column_description:
  en: For
  zh: 事由
column_amount:
  en: Amount
  zh: 金额
column_status:
  en: Status
  zh: 状态
column_approver:
  en: With
  zh: 当前审批人
column_note:
  en: Note
  zh: 备注
some_status:
  en: claims that are approved
  zh: 待付款的报销单
one_currency:
  en: Only claims in {currency} were compared.
  zh: 只比较了币种为 {currency} 的报销单。
only_visible:
  en: These are only the claims that you may see. There may be others.
  zh: 以上仅为你有权查看的报销单，可能还有其他单据。
awaiting_you:
  en: awaiting your approval
  zh: 等你审批
paid_in:
  en: paid {window}
  zh: '{window}付款'
