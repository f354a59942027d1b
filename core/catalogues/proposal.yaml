how_much:
  en: How much?
  zh: 金额是多少？
budget_transfer:
  en: Budget transfer of {amount} from {source} to {target} in {project}, {quarter}
  zh: 预算调整 {amount}：{project} {quarter}，从{source}调至{target}
file_claim:
  en: Expense claim for {amount}, spent on {day}
  zh: 费用报销 {amount}，发生于 {day}
file_claim_on:
  en: Expense claim for {amount}, spent on {day} for {project}
  zh: 费用报销 {amount}，发生于 {day}，计入{project}
pay_invoice:
  en: Payment of {amount} to {vendor} for invoice {invoice}
  zh: 向{vendor}付款 {amount}，发票 {invoice}
asked_by:
  en: Asked for by {name}.
  zh: 请求人：{name}。
reason:
  en: 'Reason: {reason}'
  zh: 事由：{reason}
approver:
  en: 'Approver: {who} ({title}), by the rule for {kind}.'
  zh: 审批人：{who}（{title}），依据{kind}的审批权限。
risk:
  en: 'To weigh: {risk}'
  zh: 风险提示：{risk}
risk_no_reason:
  en: no reason was given.
  zh: 未说明事由。
risk_no_receipt:
  en: I have seen no receipt.
  zh: 未见票据。
risk_no_budget:
  en: it was not held against a budget.
  zh: 未与预算核对。
risk_most_of_budget:
  en: it takes more than half of what is left of the budget.
  zh: 将占用剩余预算的一半以上。
risk_converted:
  en: it counts as {amount}, at the rate of {day}.
  zh: 按 {day} 的汇率折合 {amount}。
risk_status:
  en: the invoice's status is "{status}".
  zh: 发票当前状态为“{status}”。
risk_no_order:
  en: the invoice has no purchase order.
  zh: 该发票没有采购订单。
risk_overdue:
  en: the invoice was due on {day}.
  zh: 该发票已于 {day} 到期。
if_approved:
  en: If you approve, this request goes to the finance system. askfin itself moves no money.
  zh: 批准后，该请求将转交财务系统。askfin 本身不划转资金。
no_approver:
  en: I can find nobody else to approve this, and nothing has been done. I have passed your request to {name} in
    finance.
  zh: 未找到可审批此事的其他人，目前未作任何处理。你的请求已转给财务的{name}。
no_invoice:
  en: I can't find that invoice among those you may see.
  zh: 在你可查看的发票中没有找到这一张。
not_an_amount:
  en: 'Sent back: {amount} is not an amount that can be paid or moved.'
  zh: 已退回：{amount} 不是有效金额。
same_category:
  en: 'Sent back: the budget would go to the category that it comes from.'
  zh: 已退回：调出和调入的是同一科目。
quarter_over:
  en: 'Sent back: {quarter} is over.'
  zh: 已退回：{quarter} 已经结束。
not_yet_spent:
  en: 'Sent back: {day} has not come yet. Claim once the money is spent.'
  zh: 已退回：{day} 还未到，请在费用发生后再报销。
not_payable:
  en: 'Sent back: invoice {invoice} is not open for payment. Its status is "{status}".'
  zh: 已退回：发票 {invoice} 目前不能申请付款，状态为“{status}”。
not_as_billed:
  en: 'Sent back: that does not match invoice {invoice}, which is on record for {billed}. I can only ask for all
    of it.'
  zh: 已退回：与发票 {invoice} 的记录（{billed}）不符。我只能按全额申请。
repeat:
  en: 'Sent back: the same thing has already been asked for ({id}).'
  zh: 已退回：相同的请求已经提出过（{id}）。
over_rate:
  en: 'Sent back: {spent} is over the limit of {limit} in {source}. Claim the limit, or ask finance for an exception.'
  zh: 已退回：{spent} 超过《{source}》规定的 {limit}。请按标准报销，或向财务申请例外。
over_each:
  en: 'Sent back: {amount} is over the limit of {limit} for one request made through me.'
  zh: 已退回：{amount} 超过经我提交的单笔上限 {limit}。
over_daily:
  en: 'Sent back: your requests within one day would come to {total}, over the limit of {limit}.'
  zh: 已退回：你一天内的请求合计将达 {total}，超过上限 {limit}。
no_budget:
  en: 'Sent back: {source} has no budget in {quarter}.'
  zh: 已退回：{source}在 {quarter} 没有预算。
over_budget:
  en: 'Sent back: {amount} is more than the {left} left in the budget after spending and other requests.'
  zh: 已退回：扣除已发生金额和其他请求后，预算仅剩 {left}，不足 {amount}。
over_unseen_budget:
  en: 'Sent back: this cannot be requested through me against its project. Ask the project''s manager.'
  zh: 已退回：该项目下的这笔款项不能经我申请，请联系项目经理。
breaker:
  en: '{most} of your requests were rejected within {days} days, so for now I only answer your questions. Please
    take this to finance.'
  zh: 你在 {days} 天内有 {most} 项请求被驳回，目前我只能为你查询。请直接联系财务。
nowhere:
  en: Stopped, because no finance system is set up to take it.
  zh: 未配置接收请求的财务系统，已停止。
approver_changed:
  en: Stopped, because its approver has changed. Ask again.
  zh: 审批人已变更，已停止。请重新提出。
risk_moved_already:
  en: other transfers on this project in that quarter, asked for through askfin, come to {total}.
  zh: 该项目同一季度通过 askfin 提出的其他调剂合计 {total}。
duplicate:
  en: 'Possible duplicate: {match}'
  zh: 疑似重复报销：{match}
duplicate_claim:
  en: claim {id}, submitted on {day} and now "{status}", holds the same amount.
  zh: '{day} 提交的报销单 {id}（状态“{status}”）中有相同金额。'
duplicate_charge:
  en: the same amount was charged to the company card on {day} ({id}).
  zh: '{day} 已用公司卡支付相同金额（{id}）。'
duplicate_request:
  en: '{id} asks for the same amount, spent on the same day.'
  zh: '{id} 已申请同一天的相同金额。'
risk_next_up:
  en: the requester is the {title}, so it goes to the next approver up.
  zh: 申请人本人即{title}，因此交由上一级审批。
drive:
  en: Mileage for {distance} at {rates}.
  zh: 里程补贴：{distance}，单价 {rates}。
