# How companies name things in their own tables.

# The `kind` in `approvals` that a proposal falls under: the first of these words that any kind holds.
kinds:
  budget_transfer: [budget transfer, virement, realloc, budget change, budget adjust, 预算调整, 预算调剂, 调剂]
  file_claim: [expense claim, reimburs, claim, expense, 费用报销, 报销]
  pay_invoice: [invoice, supplier payment, vendor payment, payment, 供应商, 付款, 支付, 货款]

# An invoice whose status holds a word of `closed` is not proposed for payment, once those of `open` are taken out.
invoice_status:
  open: [unpaid, not paid, not yet paid, to be paid, unscheduled, not scheduled, 未支付, 未付]
  closed: [paid, settled, scheduled, released, processing, hold, held, blocked, disput, reject, declin, denied, cancel, void,
    returned, closed, duplicate, 已付, 已支付, 已打款, 已结, 已排, 已安排, 付款中, 支付中, 暂停, 暂缓, 挂起, 冻结, 争议, 驳回, 拒绝, 退回, 作废, 取消]
