approver:
  en: '{approver} approves this: {kind} of {amount}.'
  zh: 由{approver}审批：{kind} {amount}。
band:
  en: That level covers {lower}, {upper}.
  zh: 该级审批范围：{lower}，{upper}。
top_band:
  en: That level covers {lower}.
  zh: 该级审批范围：{lower}。
more_than:
  en: more than {amount}
  zh: 超过 {amount}
at_least:
  en: '{amount} or more'
  zh: '{amount}（含）以上'
at_most:
  en: up to and including {amount}
  zh: 不超过 {amount}
less_than:
  en: but less than {amount}
  zh: 不足 {amount}
none:
  en: The approval table names no approver for {kind} of {amount}.
  zh: 审批权限表中没有{kind} {amount}对应的审批人。
how_much:
  en: What is the amount?
  zh: 金额是多少？
which_kind:
  en: What kind of spending is it?
  zh: 是哪一类支出？
synonyms:
  en: |-
    expense|claim|reimbursement|reimburse|receipts
    purchase|po|procurement|requisition|order|buy|buying
    supplier|vendor|invoice|bill|billed
    subcontractor|subcontract|sub|subbie
    capital|capex|asset
    contract|agreement
    advance|float
    write off|writeoff|bad debt
    travel|trip
    entertainment|hospitality
    donation|sponsorship
  zh: |-
    报销|费用|报账
    采购|订单|购买
    供应商|货款
    分包
    资产|资本
    合同|协议
    借款|备用金|预支
    核销|坏账
    差旅|出差
    招待|接待
    捐赠|赞助
own_rules:
  en: expense claim|expense report|cash advance|travel advance|write off|writing off|bad debt|gift|hospitality|entertainment|donation|sponsorship|refund|overtime|bonus
  zh: 借款|备用金|核销|坏账|礼品|招待|捐赠|赞助|退款|赔款|奖金
vague:
  en: payment request approval spend of and
  zh: 支付 付款 申请 审批 支出
in_all:
  en: The approver depends on the whole amount. What does it come to in all?
  zh: 审批人取决于总金额。合计是多少？
just_over:
  en: just over {amount}
  zh: 略高于 {amount}
just_under:
  en: just under {amount}
  zh: 略低于 {amount}
