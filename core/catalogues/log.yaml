kind_report:
  en: Report prepared
  zh: 编制报告
kind_report_check:
  en: Report check
  zh: 报告校验
title:
  en: Conversations
  zh: 对话记录
search:
  en: Search
  zh: 搜索
search_in:
  en: Words of the question, or an entry's id
  zh: 问题中的词，或记录编号
first:
  en: From
  zh: 起
last:
  en: To
  zh: 止
id:
  en: Id
  zh: 编号
time:
  en: Time
  zh: 时间
kind:
  en: Kind
  zh: 类型
person:
  en: Person
  zh: 人员
intent:
  en: Intent
  zh: 意图
outcome:
  en: Outcome
  zh: 结果
question:
  en: Question
  zh: 问题
answer:
  en: Answer
  zh: 回答
sources:
  en: Sources
  zh: 依据
document:
  en: Document
  zh: 文件
tool:
  en: Tool
  zh: 工具
tools:
  en: Tools
  zh: 工具调用
feedback:
  en: Feedback
  zh: 反馈
flag:
  en: Flag
  zh: 标记
every_kind:
  en: Everything
  zh: 全部
found:
  en:
    one: 1 entry
    other: '{count:,} entries'
  zh: '{count:,} 条记录'
none_found:
  en: Nothing that you may read matches.
  zh: 您可查阅的记录中没有符合条件的。
clear:
  en: Clear the search
  zh: 清除条件
newest:
  en: Newest
  zh: 最新
older:
  en: Older
  zh: 更早
export:
  en: 'Export:'
  zh: 导出：
export_reviewed:
  en: 'All reviewed turns:'
  zh: 全部已复核记录：
format_csv:
  en: CSV
  zh: CSV
format_xlsx:
  en: XLSX
  zh: XLSX
format_jsonl:
  en: JSON Lines
  zh: JSON Lines
eval_set:
  en: Eval set
  zh: 评测集
examples:
  en: Training examples
  zh: 训练样本
too_many_rows:
  en: A spreadsheet takes up to {most:,} entries, and {count:,} match. Narrow the dates, or export JSON Lines.
  zh: 表格最多导出 {most:,} 条，当前有 {count:,} 条。请缩小日期范围，或导出 JSON Lines。
withheld:
  en: 'Withheld: beyond your own access'
  zh: 不予显示：超出您本人的权限
erased:
  en: Erased or archived
  zh: 已清除或归档
some_withheld:
  en: Part of this entry is beyond your own access, so it is withheld.
  zh: 此记录的部分内容超出您本人的权限，不予显示。
reveal:
  en: Reveal it
  zh: 查看全部
reveal_reason:
  en: Why do you need to see it? Your reason is logged.
  zh: 为何需要查看？理由将记入日志。
revealed_now:
  en: You are seeing the whole entry. This has been logged, with your reason.
  zh: 当前显示完整记录。本次查看及理由已记入日志。
may_not_reveal:
  en: You have not been granted reveal in access.yaml.
  zh: access.yaml 未授予您 reveal 权限。
needs_reason:
  en: Give a reason for revealing this entry.
  zh: 请填写查看理由。
turn_title:
  en: A question from {person}
  zh: '{person}的提问'
click_title:
  en: An action by {person}
  zh: '{person}的操作'
understood:
  en: What was understood
  zh: 理解结果
understood_as:
  en: '{move} · {intent} · {confidence} sure'
  zh: '{move} · {intent} · 置信度 {confidence}'
left_over:
  en: could not be applied
  zh: 未能处理
meaning:
  en: '{kind}: {values}'
  zh: '{kind}：{values}'
unverified:
  en: The answer failed its last check ({check}), so it was not given.
  zh: 回答未通过最终校验（{check}），因此未给出。
access:
  en: The access decision
  zh: 权限判定
access_stranger:
  en: 'Refused: the asker was not an active employee.'
  zh: 已拒绝：提问人不是在职员工。
access_roles:
  en: 'The asker held these roles: {roles}.'
  zh: 提问人当时的角色：{roles}。
access_no_roles:
  en: The asker was an active employee with no role.
  zh: 提问人是在职员工，没有特殊角色。
access_open:
  en: '{tool}: allowed. Every employee may use it, within the documents that they may see.'
  zh: '{tool}：允许。所有员工均可使用，限于其可见的文件。'
access_scoped:
  en: '{tool}: allowed, and limited to the asker''s own scope on “{data}”.'
  zh: '{tool}：允许，限于提问人对“{data}”的权限范围。'
access_no_grant:
  en: '{tool}: refused, since none of the asker''s roles is given that data.'
  zh: '{tool}：拒绝，提问人的角色均无权查看此类数据。'
access_refused:
  en: '{tool}: refused. What was named is outside the asker''s scope, or does not exist.'
  zh: '{tool}：拒绝，所问对象超出提问人的权限范围或不存在。'
access_unavailable:
  en: '{tool}: not run, since it was switched off or over its limit.'
  zh: '{tool}：未执行，工具已关闭或超过频率限制。'
access_denied:
  en: The request was refused, and nothing was disclosed.
  zh: 请求被拒绝，未透露任何数据。
access_everyone:
  en: Any employee may read the answer.
  zh: 该回答所有员工均可阅读。
access_for_roles:
  en: 'The answer is only for holders of: {roles}.'
  zh: 该回答仅限以下角色阅读：{roles}。
access_for_rows:
  en: The answer is only for those who may see the same rows of “{data}”.
  zh: 该回答仅限有权查看“{data}”中相同记录的人阅读。
access_personal:
  en: The answer is personal, so it is never posted in a channel.
  zh: 该回答涉及个人，不会发到频道中。
tool_run:
  en: '{name}, version {version}, {time} ms'
  zh: '{name}，版本 {version}，{time} 毫秒'
result:
  en: What it returned
  zh: 返回结果
no_tools:
  en: No tool was called.
  zh: 未调用工具。
model:
  en: What a model was sent
  zh: 发送给模型的内容
no_model:
  en: 'Nothing: no language model was called.'
  zh: 无：未调用语言模型。
tokens:
  en: '{count:,} tokens'
  zh: '{count:,} token'
whole_request:
  en: The whole request
  zh: 完整请求
model_reply:
  en: Its reply
  zh: 模型的回复
review:
  en: Your review
  zh: 复核
note:
  en: Note
  zh: 备注
correction:
  en: If it is wrong, say what is right
  zh: 如有错误，请填写正确结果
true_intent:
  en: It was really about
  zh: 实际意图
expected:
  en: Words or a figure that the right answer holds
  zh: 正确答案应包含的词或数字
mark_as_right:
  en: Mark right
  zh: 标为正确
mark_as_wrong:
  en: Mark wrong
  zh: 标为错误
review_saved:
  en: Your review is logged.
  zh: 复核结果已记入日志。
cannot_judge:
  en: You can review only a turn whose question and answer you may read.
  zh: 只能复核您有权阅读其问题和回答的记录。
afterwards:
  en: Feedback and reviews
  zh: 反馈与复核记录
nothing_later:
  en: None yet.
  zh: 暂无。
details:
  en: Details
  zh: 详情
door:
  en: Asked in
  zh: 渠道
door_slack:
  en: Slack
  zh: Slack
door_cli:
  en: The command line
  zh: 命令行
door_mcp:
  en: MCP
  zh: MCP
door_mcp_stdio:
  en: MCP, on the command line
  zh: MCP（命令行）
door_console:
  en: The console
  zh: 控制台
generation:
  en: Data version
  zh: 数据版本
same_person:
  en: This person's other questions
  zh: 此人的其他提问
concerns:
  en: Open entry {id}
  zh: 打开记录 {id}
timings:
  en: Timings
  zh: 耗时
milliseconds:
  en: '{time} ms'
  zh: '{time} 毫秒'
replay:
  en: Replay
  zh: 重放
back:
  en: Back to the turn
  zh: 返回记录
replay_explained:
  en: The logged tool calls were run again as the same person, for {day}. Nothing was sent or changed.
  zh: 以同一提问人的身份、按 {day} 重新执行了记录中的工具调用，未发送或更改任何内容。
on_snapshot:
  en: On the data as it was
  zh: 基于当时的数据
on_today:
  en: On today's data
  zh: 基于今天的数据
snapshot_gone:
  en: That version of the data is no longer kept. What the tools returned is still on the turn's page.
  zh: 该版本的数据已不再保留。工具当时的返回结果仍可在记录页查看。
what:
  en: What
  zh: 项目
logged:
  en: In the log
  zh: 日志中
replayed:
  en: Now
  zh: 现在
verdict_same:
  en: The same
  zh: 一致
verdict_different:
  en: Different
  zh: 有差异
verdict_skipped:
  en: Not run again
  zh: 未重新执行
verdict_withheld:
  en: Beyond your own access
  zh: 超出您本人的权限
outcome_answered:
  en: Answered
  zh: 已回答
outcome_related:
  en: Related only
  zh: 仅有相关条款
outcome_clarify:
  en: Asked back
  zh: 追问
outcome_not_found:
  en: Not found
  zh: 未找到
outcome_denied:
  en: Refused
  zh: 已拒绝
outcome_handoff:
  en: Handed off
  zh: 转人工
outcome_proposed:
  en: Proposed
  zh: 待审批
outcome_failed:
  en: Failed
  zh: 失败
fault_refused:
  en: Refused
  zh: 已拒绝
fault_notfound:
  en: Found nothing
  zh: 未找到
fault_unclear:
  en: Needed more
  zh: 信息不足
fault_unavailable:
  en: Unavailable
  zh: 不可用
mark_helpful:
  en: Helpful
  zh: 有帮助
mark_not_helpful:
  en: Not helpful
  zh: 没帮助
mark_right:
  en: Marked right
  zh: 复核正确
mark_wrong:
  en: Marked wrong
  zh: 复核错误
mark_flag:
  en: Flagged by the audit
  zh: 审计标记
mark_gap:
  en: A gap
  zh: 知识缺口
mark_unverified:
  en: Failed verification
  zh: 校验未通过
mark_model_calls:
  en: Used a model
  zh: 使用了模型
mark_rehearsal:
  en: Eval run
  zh: 评测
mark_answered:
  en: Answered
  zh: 已作答
mark_dismissed:
  en: Needs no answer
  zh: 无需作答
step_admit:
  en: Admit
  zh: 准入
step_intent:
  en: Read
  zh: 识别意图
step_extract:
  en: Understand
  zh: 提取要素
step_authorize:
  en: Authorize
  zh: 鉴权
step_query:
  en: Query
  zh: 查询
step_calculate:
  en: Calculate
  zh: 计算
step_retrieve:
  en: Search
  zh: 检索
step_compose:
  en: Compose
  zh: 组织回答
step_verify:
  en: Verify
  zh: 校验
move_new:
  en: A new question
  zh: 新问题
move_supply:
  en: A reply to the bot's question
  zh: 补充信息
move_correct:
  en: A correction
  zh: 更正
move_vary:
  en: A follow-up
  zh: 追问
move_back:
  en: Back to an earlier subject
  zh: 回到先前话题
move_cancel:
  en: A cancellation
  zh: 取消
slot_place:
  en: Place
  zh: 地点
slot_project:
  en: Project
  zh: 项目
slot_person:
  en: Person
  zh: 人员
slot_grade:
  en: Grade
  zh: 职级
slot_period:
  en: Dates
  zh: 期间
slot_amount:
  en: Amount
  zh: 金额
slot_duration:
  en: Length
  zh: 时长
slot_distance:
  en: Distance
  zh: 距离
slot_currency:
  en: Currency
  zh: 币种
slot_percent:
  en: Percent
  zh: 百分比
slot_item:
  en: Item
  zh: 费用项目
slot_category:
  en: Category
  zh: 科目
slot_vendor:
  en: Vendor
  zh: 供应商
slot_approval:
  en: Kind of approval
  zh: 审批类型
slot_filing:
  en: Filing
  zh: 报送
intent_policy:
  en: Policy
  zh: 制度
intent_trip_allowance:
  en: Trip allowance
  zh: 差旅标准
intent_spend_check:
  en: Spending check
  zh: 费用核对
intent_worksheet:
  en: Sum
  zh: 金额计算
intent_mileage:
  en: Mileage
  zh: 里程补贴
intent_approval:
  en: Who approves
  zh: 审批权限
intent_currency:
  en: Currency
  zh: 汇率换算
intent_tax:
  en: Tax
  zh: 税额
intent_budget:
  en: Budget
  zh: 预算
intent_claims:
  en: Claims
  zh: 报销进度
intent_filings:
  en: Filings
  zh: 报送
intent_invoices:
  en: Invoices
  zh: 发票
intent_awaiting:
  en: Awaiting approval
  zh: 待审批
intent_transactions:
  en: Transactions
  zh: 支出明细
intent_metric:
  en: Metric
  zh: 指标
intent_report:
  en: Report
  zh: 报告
intent_collect_w9:
  en: Collect a W-9
  zh: 收集 W-9
intent_run_status:
  en: Workflow status
  zh: 流程进度
intent_budget_transfer:
  en: Budget transfer
  zh: 预算调剂
intent_receipts:
  en: Receipt check
  zh: 票据核对
intent_file_claim:
  en: File a claim
  zh: 提交报销
intent_pay_invoice:
  en: Pay an invoice
  zh: 支付发票
intent_notices_on:
  en: Notices on
  zh: 开启通知
intent_notices_off:
  en: Notices off
  zh: 关闭通知
intent_action:
  en: Asked to act
  zh: 要求代办
intent_handoff_status:
  en: Reply from finance
  zh: 财务回复进度
intent_handoff:
  en: Asked for a person
  zh: 转人工
intent_ask_a_person:
  en: Passed to a person
  zh: 转给人工
intent_handoff_reply:
  en: Reply to a hand-off
  zh: 人工回复
intent_personal_data:
  en: Personal data
  zh: 个人信息
intent_console_link:
  en: Console link
  zh: 控制台链接
intent_off_topic:
  en: Off topic
  zh: 无关问题
intent_help:
  en: Help
  zh: 帮助
intent_repeat:
  en: Repeat
  zh: 重复
intent_greeting:
  en: Greeting
  zh: 问候
intent_thanks:
  en: Thanks
  zh: 致谢
intent_cancel:
  en: Cancel
  zh: 取消
intent_stranger:
  en: Not an employee
  zh: 非员工
intent_helpful:
  en: Rated helpful
  zh: 评价有帮助
intent_not_helpful:
  en: Rated not helpful
  zh: 评价没帮助
tool_search_policies:
  en: Policy search
  zh: 制度检索
tool_look_up_rates:
  en: Rate look-up
  zh: 标准查询
tool_trip_allowance:
  en: Trip calculator
  zh: 差旅计算
tool_check_spend:
  en: Spending check
  zh: 费用核对
tool_worksheet:
  en: Worksheet
  zh: 计算表
tool_mileage:
  en: Mileage calculator
  zh: 里程计算
tool_tax:
  en: Tax calculator
  zh: 税额计算
tool_convert_currency:
  en: Currency conversion
  zh: 汇率换算
tool_who_approves:
  en: Approver look-up
  zh: 审批人查询
tool_query_books:
  en: Books look-up
  zh: 账目查询
tool_budget_execution:
  en: Budget execution
  zh: 预算执行
tool_find_claims:
  en: Claims look-up
  zh: 报销单查询
tool_find_filings:
  en: Filings look-up
  zh: 报送查询
tool_find_invoices:
  en: Invoices look-up
  zh: 发票查询
tool_find_transactions:
  en: Transactions look-up
  zh: 明细查询
tool_awaiting_approval:
  en: Approvals waiting
  zh: 待审批查询
tool_own_handoffs:
  en: Own hand-offs
  zh: 本人的转交记录
tool_hand_off:
  en: Hand-off
  zh: 转人工
tool_reply_to_handoff:
  en: Reply to a hand-off
  zh: 人工回复
tool_accept_check:
  en: Accept a check
  zh: 采纳校验
tool_cancel_run:
  en: Call off a request
  zh: 撤销申请
tool_correct_w9:
  en: Correct a W-9
  zh: 更正 W-9
tool_decide_step:
  en: Approve or reject
  zh: 批准或驳回
tool_drop_check:
  en: Withdraw a check
  zh: 撤回校验
tool_find_runs:
  en: Requests look-up
  zh: 申请查询
tool_mark_filings:
  en: Mark a filing
  zh: 标记报送
tool_metric_definition:
  en: Metric definition
  zh: 指标口径
tool_metric_movement:
  en: Metric movement
  zh: 指标变动
tool_metric_origins:
  en: Metric lineage
  zh: 指标溯源
tool_metric_value:
  en: Metric value
  zh: 指标数值
tool_prepare_report:
  en: Prepare a report
  zh: 编制报告
tool_propose:
  en: Propose a request
  zh: 发起申请
tool_send_link_again:
  en: Resend a W-9 link
  zh: 重发 W-9 链接
tool_set_claim_notices:
  en: Claim notices
  zh: 报销通知
tool_sign_report:
  en: Sign off a report
  zh: 签发报告
tool_suggest_checks:
  en: Suggest checks
  zh: 建议校验
tool_trace_impact:
  en: Impact of a change
  zh: 变更影响
tool_try_definition:
  en: Try a definition
  zh: 试算口径
tool_write_back:
  en: Write back to finance
  zh: 给财务留言
tool_console_link:
  en: Sign-in link
  zh: 登录链接
part_reason:
  en: Reason
  zh: 理由
part_judgement:
  en: Judgement
  zh: 复核意见
part_filters:
  en: Filters
  zh: 筛选条件
part_rights:
  en: Changes to access
  zh: 权限变更
part_faq:
  en: Approved answer
  zh: 核准答案
kind_turn:
  en: Questions
  zh: 提问
kind_click:
  en: Button pressed
  zh: 按钮操作
kind_feedback:
  en: Feedback
  zh: 反馈
kind_review:
  en: Review
  zh: 复核
kind_flag:
  en: Audit flag
  zh: 审计标记
kind_revealed:
  en: Entry revealed
  zh: 查看完整记录
kind_exported:
  en: Export
  zh: 导出
kind_signed_in:
  en: Sign-in
  zh: 登录
kind_link_issued:
  en: Sign-in link issued
  zh: 签发登录链接
kind_faq_approved:
  en: Answer approved
  zh: 核准答案
kind_faq_withdrawn:
  en: Answer withdrawn
  zh: 撤回答案
kind_gap_split:
  en: Gap split
  zh: 拆分知识缺口
kind_gap_closed:
  en: Gap closed
  zh: 关闭缺口
kind_load:
  en: Data loaded
  zh: 载入数据
kind_rollback:
  en: Data rolled back
  zh: 回滚数据
kind_refresh:
  en: Data refreshed
  zh: 刷新数据
kind_reminder:
  en: Reminder
  zh: 提醒
kind_decision:
  en: Decision
  zh: 审批决定
kind_settle:
  en: Message settled
  zh: 处理消息
kind_process_review:
  en: Process review
  zh: 流程审查
kind_rules_drafted:
  en: Rules drafted with a model
  zh: 用模型起草规则
kind_erased:
  en: Content erased
  zh: 清除内容
kind_archived:
  en: Entries archived
  zh: 归档记录
kind_notice:
  en: Notice
  zh: 通知
kind_stop:
  en: Stop
  zh: 停止
kind_resume:
  en: Resume
  zh: 恢复
kind_drill:
  en: Stop drill
  zh: 停止演练
kind_switch:
  en: Switch changed
  zh: 开关变更
kind_grant:
  en: Lent role
  zh: 临时角色
kind_token:
  en: MCP token
  zh: MCP 令牌
kind_scope_grant:
  en: Temporary grant
  zh: 临时授权
intent_request_access:
  en: Access request
  zh: 权限申请
tool_request_access:
  en: Ask for access
  zh: 申请权限
tool_own_access:
  en: Access requests look-up
  zh: 权限申请查询
tool_withdraw_access:
  en: Withdraw an access request
  zh: 撤回权限申请
tool_decide_access:
  en: Grant or refuse access
  zh: 审批权限申请
kind_hold:
  en: Legal hold
  zh: 法律保全
kind_erasure:
  en: Order to erase
  zh: 擦除指令
kind_daily_audit:
  en: Daily audit
  zh: 每日审计
kind_evidence_pack:
  en: Evidence pack
  zh: 证据包
kind_handoff_moved:
  en: Hand-off moved
  zh: 转交事项变更负责人
kind_draft:
  en: Draft
  zh: 发布草稿
kind_tickets:
  en: Tickets uploaded
  zh: 上传历史工单
tool_handoff_queue:
  en: List hand-offs
  zh: 查看转交队列
tool_take_handoff:
  en: Take a hand-off
  zh: 接手转交事项
tool_close_handoff:
  en: Close a hand-off
  zh: 关闭转交事项
mark_diverted:
  en: Kept back for review
  zh: 留待复核
kept_back:
  en: 'This answer was not sent. The asker was told: {told}'
  zh: 此回答未发出。提问人收到的是：{told}
rehearsed:
  en: This was part of an eval run or a drill. Nobody asked it, nothing was done, and it counts nowhere.
  zh: 这是评测或演练的一部分：并非真实提问，未执行任何操作，也不计入统计。
kind_form_opened:
  en: Form opened
  zh: 打开表单
kind_receipt_opened:
  en: Receipt opened
  zh: 打开票据
kind_backup:
  en: Backup
  zh: 备份
kind_restored:
  en: Restore from a backup
  zh: 从备份恢复
kind_moved:
  en: Move to PostgreSQL
  zh: 迁移到 PostgreSQL
kind_held_back:
  en: Messages held back after a restore
  zh: 恢复后暂缓发送的消息
queue:
  en: Review queue
  zh: 复核队列
all_conversations:
  en: All conversations
  zh: 全部对话
name:
  en: Name
  zh: 姓名
mark_unsettled:
  en: Not settled
  zh: 未解决
evals_left_out:
  en:
    one: Also show 1 turn of an eval run
    other: Also show {count:,} turns of eval runs
  zh: 同时显示 {count:,} 条评测记录
more_filters:
  en: More filters
  zh: 更多筛选条件
queue_unhelpful:
  en: Not helpful
  zh: 没有帮助
queue_unsettled:
  en: Not settled
  zh: 未解决
queue_flagged:
  en: Flagged
  zh: 有异常
queue_kept_back:
  en: Kept back
  zh: 未发送
queue_sample:
  en: Random sample
  zh: 随机抽样
about_unhelpful:
  en: The asker said that the answer did not help.
  zh: 提问人表示回答没有帮助。
about_unsettled:
  en: Nothing was found that settles the question.
  zh: 没有找到能解答该问题的内容。
about_flagged:
  en: The turn failed, or the daily audit flagged it.
  zh: 该轮对话出错，或被每日审计标记。
about_kept_back:
  en: The answer was not sent, and a person got the question.
  zh: 回答未发送，问题已转给人工。
about_sample:
  en: Twenty answers picked at random, since a wrong one does not always draw a complaint.
  zh: 随机抽取 20 条回答，因为错误的回答未必会有人反馈。
queue_explained:
  en: These are from the last 30 days, within your own access, and nobody has marked them yet.
  zh: 以下为最近 30 天内、在您权限范围内且尚未复核的记录。
start_reviewing:
  en: Start reviewing
  zh: 开始复核
queue_empty:
  en: Nothing here waits for a review.
  zh: 这里没有待复核的记录。
previous:
  en: Previous
  zh: 上一条
next:
  en: Next
  zh: 下一条
earlier_turns:
  en: Earlier in this conversation
  zh: 此前的对话
later_turns:
  en: Later in this conversation
  zh: 此后的对话
open_turn:
  en: Open this turn
  zh: 打开这一轮
arguments:
  en: What it was given
  zh: 调用参数
kind_eval_set:
  en: Eval set uploaded
  zh: 上传评测集
