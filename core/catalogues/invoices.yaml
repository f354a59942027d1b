several:
  en: '{count} invoices, for {totals} in all.'
  zh: 共 {count} 张发票，合计 {totals}。
none:
  en: No invoice that you may see matches.
  zh: 在你可查看的范围内，没有符合条件的发票。
no_such:
  en: 'I can''t show that: it is not among the invoices that you may see.'
  zh: 无法查询：该发票不在你有权查看的范围内。
no_vendor:
  en: I found no invoice from "{words}" among those that you may see.
  zh: 在你可查看的范围内，没有“{words}”的发票。
due:
  en: It is due on {day}.
  zh: 到期日为{day}。
overdue:
  en: past due
  zh: 已逾期
dated:
  en: paid or due {window}
  zh: '{window}付款或到期'
requested_by_you:
  en: requested by you
  zh: 由你申请
awaiting:
  en: 'Waiting for your approval: {parts}.'
  zh: 等你审批的有：{parts}。
awaiting_claims:
  en:
    one: '{count} claim for {totals}'
    other: '{count} claims for {totals}'
  zh: 报销 {count} 笔，合计 {totals}
awaiting_invoices:
  en:
    one: '{count} invoice for {totals}'
    other: '{count} invoices for {totals}'
  zh: 发票 {count} 张，合计 {totals}
nothing_awaits:
  en: No claim or invoice is waiting for your approval.
  zh: 没有等你审批的报销或发票。
column_id:
  en: Invoice
  zh: 发票号
column_vendor:
  en: Vendor
  zh: 供应商
column_amount:
  en: Amount
  zh: 金额
column_status:
  en: Status
  zh: 状态
column_due:
  en: Due
  zh: 到期日
column_paid:
  en: Paid
  zh: 付款日
column_approver:
  en: With
  zh: 当前审批人
