accept_check:
  en: Makes a suggested check part of every report.
  zh: 把建议的校验纳入每份报告。
awaiting_approval:
  en: Lists the claims and invoices that wait for the asker.
  zh: 列出等待提问人审批的报销和发票。
budget_execution:
  en: Compares spending with the budget.
  zh: 对比支出与预算。
cancel_run:
  en: Lets a requester call off their own request.
  zh: 申请人撤销自己的申请。
check_spend:
  en: Says how much of an expense is covered, and who approves the rest.
  zh: 计算费用中可报销的部分，并说明超标部分由谁审批。
close_handoff:
  en: Closes a question without a reply, and tells the asker.
  zh: 不作回复直接关闭问题，并告知提问人。
console_link:
  en: Gives the asker a single-use link to the console.
  zh: 向提问人提供一次性的控制台登录链接。
convert_currency:
  en: Converts an amount at the company's own rates.
  zh: 按公司汇率换算金额。
check_receipts:
  en: Checks the asker's own receipts against limits, the deadline and earlier claims.
  zh: 按限额、时限和以往报销核对提问人的票据。
correct_w9:
  en: Lets payables enter what a vendor's scanned form says.
  zh: 应付人员按供应商的扫描件录入内容。
decide_step:
  en: Records a decision on a request or one of its steps.
  zh: 记录对申请或其某一步骤的决定。
drop_check:
  en: Takes back a check that was accepted.
  zh: 撤回已采纳的校验。
find_claims:
  en: Lists the claims that the asker may see.
  zh: 列出提问人有权查看的报销。
find_filings:
  en: Lists the filings that the asker may see.
  zh: 列出提问人有权查看的报送事项。
find_invoices:
  en: Lists the invoices that the asker may see.
  zh: 列出提问人有权查看的发票。
find_runs:
  en: Says where requests stand.
  zh: 查询申请的进度。
find_transactions:
  en: Lists the ledger lines that the asker may see.
  zh: 列出提问人有权查看的支出明细。
query_books:
  en: Answers from budgets, spending, claims and invoices that the asker may see.
  zh: 根据提问人有权查看的预算、支出、报销和发票作答。
hand_off:
  en: Passes a question to the asker's finance partner.
  zh: 把问题转给提问人的财务对接人。
handoff_queue:
  en: Lists the questions that wait for someone in finance.
  zh: 列出等待财务回复的问题。
look_up_rates:
  en: Looks up a limit or allowance by place and grade.
  zh: 按地点和职级查询标准。
mark_filings:
  en: Records an owner's word that a filing is done.
  zh: 记录负责人对报送完成情况的确认。
metric_definition:
  en: Gives a metric's formula and its source.
  zh: 给出指标的公式及其依据。
metric_movement:
  en: Explains why a metric changed.
  zh: 解释指标变动的原因。
metric_origins:
  en: Traces a metric to the rows that it comes from.
  zh: 把指标追溯到原始数据行。
metric_value:
  en: Works out a metric for a period.
  zh: 计算某一期间的指标。
mileage:
  en: Works out mileage for a distance.
  zh: 按里程计算补贴。
own_handoffs:
  en: Lists the asker's own questions to finance.
  zh: 列出提问人转给财务的问题。
prepare_report:
  en: Works out a report, checks it and asks for its sign-off.
  zh: 计算并校验报告，然后申请签发。
propose:
  en: Drafts a transfer, claim, payment or W-9 request for approval.
  zh: 起草预算调剂、报销、付款或 W-9 申请，等待批准。
reply_to_handoff:
  en: Sends finance's reply or question back to the asker.
  zh: 把财务的回复或追问发给提问人。
search_policies:
  en: Finds the clauses closest to a question.
  zh: 查找与问题最相关的条款。
send_link_again:
  en: Drafts a new letter to a vendor.
  zh: 重新起草给供应商的信函。
set_claim_notices:
  en: Turns the asker's own claim notices off or on.
  zh: 开启或关闭提问人的报销通知。
sign_report:
  en: Signs off or sends back a report that someone else prepared.
  zh: 签发或退回他人编制的报告。
suggest_checks:
  en: Finds relations among reported figures that have always held.
  zh: 找出报送数据之间一贯成立的勾稽关系。
take_handoff:
  en: Makes someone in finance a question's owner.
  zh: 由财务人员接手问题。
tax:
  en: Adds tax to an amount, or splits it out.
  zh: 计算含税金额或进行价税分离。
trace_impact:
  en: Lists the metrics and checks that a change would reach.
  zh: 列出某项变更会影响的指标和校验。
trip_allowance:
  en: Works out what a trip may cost.
  zh: 计算出差可报销的金额。
try_definition:
  en: Runs a new formula beside the old one, and changes nothing.
  zh: 并行试算新旧公式，不作任何更改。
who_approves:
  en: Says who approves an amount.
  zh: 查询某一金额由谁审批。
write_back:
  en: Lets an asker add to a question that they passed on.
  zh: 提问人对已转交的问题作补充。
request_access:
  en: Asks someone who holds a project or a kind of data to grant it for some days.
  zh: 向持有某项目或某类数据权限的人申请临时查看权限。
own_access:
  en: Lists a person's open requests for access and temporary grants.
  zh: 列出本人未结束的权限申请和临时授权。
withdraw_access:
  en: Takes back a person's own request for access.
  zh: 撤回本人的权限申请。
decide_access:
  en: Grants or refuses a request for access.
  zh: 批准或拒绝权限申请。
