# The usual words for the status of a claim or an invoice. The longest one within a status decides.
waiting: [waiting, submitted, resubmitted, pending, new, received, on hold, hold, disputed, in dispute, in review,
  under review, review, in progress, in process, processing, unapproved, not approved, not yet approved, to be approved,
  approval, authorisation, authorization, approver, approving, assigned, unassigned, with manager, with finance, partially approved, partly approved,
  审批中, 审核中, 签批中, 复核中, 流转中, 处理中, 待审, 待批, 待签, 待复核, 未审, 在审, 已提交, 已受理, 审批, 审核, 暂缓, 挂起]
approved: [approved, authorised, authorized, accepted, scheduled, queued, open, unpaid, not paid, not yet paid, overdue,
  past due, due, outstanding, to be paid, to be reimbursed, to pay, partially paid, partly paid, part paid, for payment,
  awaiting payment, pending payment, payment pending, processing payment, payment processing, in payment, payment run,
  pay run, awaiting reimbursement, pending reimbursement, approval complete, posted,
  已审批, 已批准, 已审核, 已复核, 通过, 审批通过, 审核通过, 审批完成, 审核完成, 同意, 待付, 待支付, 待打款, 待出纳, 待报销, 未付, 未支付,
  未打款, 付款中, 支付中, 打款中, 排队付款, 部分付款, 部分支付, 已制单, 逾期]
paid: [paid, reimbursed, settled, deposited, cleared, payment sent, payment confirmed, payment complete, approved and paid,
  approved paid, closed paid, completed, 已付, 已支付, 已打款, 已到账, 已报销, 已结清, 已结算, 已完成, 已入账支付, 付讫, 付款成功, 支付成功,
  付款完成, 支付完成]
returned: [returned, sent back, send back, bounced, kicked back, queried, needs changes, changes requested, needs correction,
  needs information, more information, needs receipts, 退回, 打回, 退单, 被退, 待补, 待修改]
rejected: [rejected, declined, denied, refused, turned down, disallowed, 驳回, 拒绝, 被拒, 不通过, 未通过, 审批不通过, 审核不通过,
  审批未通过, 审核未通过, 不同意]
withdrawn: [withdrawn, cancelled, canceled, void, voided, recalled, deleted, reversed, 撤回, 撤销, 作废, 取消, 终止]
