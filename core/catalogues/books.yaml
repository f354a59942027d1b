# Refusals, and what the books cannot say
no_project:
  en: 'I can''t show that: it is not among the projects whose figures you may see.'
  zh: 无法查询：这不在你有权查看的项目之内。
no_such_project:
  en: The books have no project or department of that name.
  zh: 账上没有这个项目或部门。
not_the_whole:
  en: 'I can''t show that: it needs figures beyond those that you may see. I can give you those for your own part.'
  zh: 无法查询：这需要用到你无权查看的数据。我可以提供你权限范围内的部分。
not_yours:
  en: I can't show other people's claims to you. You may see your own, and those that await your approval.
  zh: 你无权查看他人的报销，只能查看自己的和等你审批的。
id_not_visible:
  en: 'I can''t show that: it is not among the records that you may see.'
  zh: 无法查询：该单据不在你有权查看的范围内。
no_such_id:
  en: I found no record with that number.
  zh: 没有找到这个编号的单据。
no_such_category:
  en: The books have no account called "{names}".
  zh: 账上没有名为“{names}”的科目。
no_such_vendor:
  en: I found no "{names}" in the records that you may see.
  zh: 在你可查看的记录中，没有“{names}”。
no_such_memo:
  en: No memo or description that you may see mentions "{words}", so the books cannot single that out.
  zh: 你可查看的摘要和事由中都没有提到“{words}”，无法从账上单独统计。
no_such_budget:
  en: Budgets are set by project, account and period, so there is none for that. I can give you the spending alone.
  zh: 预算按项目、科目和期间编制，没有与此对应的预算。我可以只查实际支出。
nothing_budgeted:
  en: There is no budget and no spending for that from {first} to {last}.
  zh: '{first}至{last}没有相应的预算和支出。'
no_whole_month:
  en: No month of that period is over yet, so there is no monthly mean to go by.
  zh: 该期间还没有完整的月份，无法计算月均值。
not_covered:
  en: These records run from {first} to {last}, so they cannot say anything about that period.
  zh: 这些记录的范围是{first}至{last}，不包含所问的期间。
not_loaded:
  en: 'I have not been given those records: {source}.'
  zh: 我这里没有这类数据：{source}。
no_column:
  en: These records ({source}) do not hold that ({column}), so I cannot select or group by it.
  zh: 这类记录（{source}）中没有“{column}”，无法据此筛选或分组。
cannot_combine:
  en: I cannot work that out in one step. Ask for its parts one at a time.
  zh: 这个问题我无法一次算出，请分开来问。
which_comparison:
  en: With which period should I compare it?
  zh: 要和哪个期间比较？
too_many:
  en: That is more than {most} lines. For which shorter period would you like them?
  zh: 超过了 {most} 行，请告诉我一个更短的期间。

# Why a result is only close to what was asked
caveat_hidden_project:
  en: Not every name you gave is among the projects that you may see, so this covers only the rest.
  zh: 你提到的名称中有的不在你有权查看的项目之内，以下只包含其余部分。
caveat_missing_ids:
  en: Not every number you gave is among the records that you may see. This is the rest.
  zh: 你提到的编号中有的不在你可查看的记录之内，以下是其余部分。
caveat_starts_late:
  en: The ledger begins on {first}, so this is only part of that period.
  zh: 账目从{first}开始，以下只是该期间的一部分。
caveat_no_comparison:
  en: The records run from {first} to {last}, so I cannot make that comparison.
  zh: 记录的范围是{first}至{last}，无法做这个比较。
caveat_no_budget:
  en: No budget is set for exactly that.
  zh: 没有与此完全对应的预算。
caveat_budget_gap:
  en: Part of that period has no budget, so budget and spending do not cover the same days.
  zh: 该期间有一部分没有预算，预算与支出的起止日期并不一致。
caveat_budget_not_split:
  en: '{amount} was spent in those days, but the budget is set for a longer period and I do not split it. This is for {period}.'
  zh: 所问期间实际支出 {amount}，但预算是按更长的期间编制的，不作拆分。以下是{period}的情况。
caveat_budget_not_grouped:
  en: The budget is set for longer periods and I do not split it, so only the total has one.
  zh: 预算是按更长的期间编制的，不作拆分，因此只有合计数有预算。
caveat_no_rate:
  en: Some rows are in a currency for which the company has no exchange rate, so I could not compare them with the rest.
  zh: 部分记录的币种没有公司汇率，无法与其余记录比较。
caveat_unknown_status:
  en: Some rows have a status whose meaning I have not been told, so this may count too many or too few.
  zh: 部分记录的状态含义未设定，结果可能多计或少计。

# Opening sentences
spent:
  en: '{amount} was spent.'
  zh: 实际支出 {amount}。
sum:
  en: '{amount} in all, over {rows}.'
  zh: 合计 {amount}，共 {rows}。
rows:
  en: '{rows}, for {amount} in all.'
  zh: 共 {rows}，合计 {amount}。
rows_for:
  en: '{rows} for {amount}'
  zh: '{rows} {amount}'
together:
  en: '{amount} in all: {parts}.'
  zh: 合计 {amount}：{parts}。
converted:
  en: '{apart} (worth {amount})'
  zh: '{apart}（折合 {amount}）'
not_known:
  en: not known
  zh: 无法计算
mean:
  en: '{value} on average, over {rows}.'
  zh: 平均每笔 {value}，共 {rows}。
median:
  en: 'The median is {value}, over {rows}.'
  zh: '中位数为 {value}，共 {rows}。'
different:
  en: '{counted}, over {rows} for {amount} in all.'
  zh: '共 {counted}，涉及 {rows}，合计 {amount}。'
monthly_mean:
  en: '{value} a month on average: {amount} over {months}.'
  zh: 月均 {value}：{months}共 {amount}。
run_rate:
  en: '{value} for a full year at this rate. That is the mean of {months}, {mean}, times twelve.'
  zh: 按目前的速度，全年约 {value}。算法：{months}的月均值 {mean} 乘以十二。
whole_months:
  en:
    one: '{count} whole month'
    other: '{count} whole months'
  zh: '{count} 个完整月份'
lands_over:
  en: That would be {amount} over the year's budget of {budget}.
  zh: 将超出全年预算 {budget}，超出 {amount}。
lands_within:
  en: That would leave {amount} of the year's budget of {budget}.
  zh: 在全年预算 {budget} 之内，可结余 {amount}。
share:
  en: '{percent}%: {part} out of {whole}.'
  zh: 占 {percent}%：{part}，总额 {whole}。
no_share:
  en: 'There is no share to give: {part} out of {whole}.'
  zh: 无法计算占比：{part}，总额 {whole}。
change:
  en: '{change}: {now}, against {before} in {period}.'
  zh: '{change}：本期 {now}，{period}为 {before}。'
up:
  en: up {size}
  zh: 增加 {size}
down:
  en: down {size}
  zh: 减少 {size}
level:
  en: no change
  zh: 持平
void:
  en: That includes {rows} rejected or withdrawn, for {amount}. The rest come to {rest}.
  zh: 其中被拒绝或已撤回的有 {rows}，{amount}；其余合计 {rest}。
payment_unpaid:
  en: 'Not yet paid: {rows}, for {amount}.'
  zh: 尚未付款：{rows}，{amount}。
payment_paid:
  en: 'Paid: {rows}, for {amount}.'
  zh: 已付款：{rows}，{amount}。
payment_void:
  en: 'Rejected or withdrawn: {rows}, for {amount}.'
  zh: 被拒绝或已撤回：{rows}，{amount}。
named:
  en: '{name}: {value}'
  zh: '{name}：{value}'
top_descending:
  en: The highest is {named}.
  zh: 最高的是{named}。
top_ascending:
  en: The lowest is {named}.
  zh: 最低的是{named}。
changed_descending:
  en: By change, {name} comes first, {change}
  zh: 按增幅排在首位的是{name}，{change}
changed_ascending:
  en: By fall, {name} comes first, {change}
  zh: 按降幅排在首位的是{name}，{change}
higher_by:
  en: '{name} is higher by {amount}.'
  zh: '{name}多 {amount}。'
no_vendor:
  en: Another {amount} names no vendor.
  zh: 另有 {amount} 未记供应商。
largest:
  en: 'The largest is {amount}: {about}.'
  zh: 最大的一笔是 {amount}：{about}。
smallest:
  en: 'The smallest is {amount}: {about}.'
  zh: 最小的一笔是 {amount}：{about}。
latest:
  en: 'The latest is {amount}: {about}.'
  zh: 最近的一笔是 {amount}：{about}。
nth_largest:
  en: 'The {place} largest is {amount}: {about}.'
  zh: '{place}大的一笔是 {amount}：{about}。'
nth_smallest:
  en: 'The {place} smallest is {amount}: {about}.'
  zh: '{place}小的一笔是 {amount}：{about}。'
nth_latest:
  en: 'The {place} latest is {amount}: {about}.'
  zh: '从最近数起的{place}笔是 {amount}：{about}。'
nth_earliest:
  en: 'The {place} earliest is {amount}: {about}.'
  zh: '从最早数起的{place}笔是 {amount}：{about}。'
nth_listed:
  en: 'The {place} in the list is {amount}: {about}.'
  zh: '列表中的{place}笔是 {amount}：{about}。'
nth_descending:
  en: 'The {place} highest is {named}'
  zh: '从高到低排{place}位的是{named}'
nth_ascending:
  en: 'The {place} lowest is {named}'
  zh: '从低到高排{place}位的是{named}'
level_with:
  en: 'It is level with {names}.'
  zh: '与{names}并列。'
too_few:
  en: 'The ranking is not that long: it holds {count}.'
  zh: '排名中只有 {count} 项。'
ordinal_one:
  en: '{n}st'
  zh: '第 {n} '
ordinal_two:
  en: '{n}nd'
  zh: '第 {n} '
ordinal_few:
  en: '{n}rd'
  zh: '第 {n} '
ordinal_other:
  en: '{n}th'
  zh: '第 {n} '
passing:
  en: '{counted}: {names}.'
  zh: '共 {counted}：{names}。'
none_passes:
  en: 'None meets that condition.'
  zh: '没有符合该条件的。'
entry:
  en: '{amount}, in one entry: {about}.'
  zh: '{amount}，仅一笔：{about}。'
duplicates:
  en:
    one: 'One likely duplicate: {ids}, each for {amount}{about}.'
    other: '{count} likely duplicates. The largest is {ids}, each for {amount}{about}.'
  zh: 疑似重复 {count} 组，金额最大的是 {ids}，每笔 {amount}{about}。
no_duplicates:
  en: I found no likely duplicates.
  zh: 没有发现疑似重复的记录。
alike_actuals:
  en: I looked for the same vendor, project and amount within {days} days.
  zh: 判断依据：供应商、项目和金额相同，且相隔不超过 {days} 天。
alike_expenses:
  en: I looked for the same person, merchant and amount within {days} days.
  zh: 判断依据：人员、商户和金额相同，且相隔不超过 {days} 天。
alike_claims:
  en: I looked for the same person and amount within {days} days.
  zh: 判断依据：报销人和金额相同，且相隔不超过 {days} 天。
alike_invoices:
  en: I looked for the same vendor and amount within {days} days.
  zh: 判断依据：供应商和金额相同，且相隔不超过 {days} 天。
none_actuals:
  en: There are no such entries in the ledger.
  zh: 账上没有符合条件的记录。
none_expenses:
  en: No expense matches.
  zh: 没有符合条件的消费记录。
none_claims:
  en: No claim matches.
  zh: 没有符合条件的报销单。
none_invoices:
  en: No invoice matches.
  zh: 没有符合条件的发票。
none_payables:
  en: No claim or invoice matches.
  zh: 没有符合条件的报销单或发票。
nothing_awaits:
  en: No claim or invoice is waiting for that approval.
  zh: 没有等待审批的报销或发票。
count_actuals:
  en:
    one: '{count} entry'
    other: '{count} entries'
  zh: '{count} 笔'
count_expenses:
  en:
    one: '{count} expense'
    other: '{count} expenses'
  zh: '{count} 笔消费'
count_claims:
  en:
    one: '{count} claim'
    other: '{count} claims'
  zh: '{count} 笔报销'
count_invoices:
  en:
    one: '{count} invoice'
    other: '{count} invoices'
  zh: '{count} 张发票'
count_of_vendor:
  en:
    one: '{count} vendor'
    other: '{count} vendors'
  zh: '{count} 家供应商'
count_of_person:
  en:
    one: '{count} person'
    other: '{count} people'
  zh: '{count} 人'
count_of_project:
  en:
    one: '{count} project'
    other: '{count} projects'
  zh: '{count} 个项目'
count_of_category:
  en:
    one: '{count} account'
    other: '{count} accounts'
  zh: '{count} 个科目'
count_of_status:
  en:
    one: '{count} status'
    other: '{count} statuses'
  zh: '{count} 种状态'
count_of_month:
  en:
    one: '{count} month'
    other: '{count} months'
  zh: '{count} 个月'
count_of_quarter:
  en:
    one: '{count} quarter'
    other: '{count} quarters'
  zh: '{count} 个季度'
count_of_year:
  en:
    one: '{count} year'
    other: '{count} years'
  zh: '{count} 个年度'
count_of_pair:
  en:
    one: '{count} combination'
    other: '{count} combinations'
  zh: '{count} 个组合'

# Budgets
percent_first:
  en: '{percent}% of budget used: {actual} spent against a budget of {budget}, {gap}.'
  zh: 预算执行率 {percent}%：预算 {budget}，实际支出 {actual}，{gap}。
gap_first:
  en: '{gap}: {actual} spent against a budget of {budget}, {percent}% used.'
  zh: '{gap}：预算 {budget}，实际支出 {actual}，执行率 {percent}%。'
gap_only:
  en: '{gap}: {actual} spent against a budget of {budget}.'
  zh: '{gap}：预算 {budget}，实际支出 {actual}。'
gap_left:
  en: '{amount} left'
  zh: 剩余 {amount}
gap_over:
  en: over by {amount}
  zh: 超支 {amount}
overall:
  en: 'In all: {standing}'
  zh: 总体：{standing}
at_warning:
  en: That is at or above the {line}% warning line.
  zh: 已达到 {line}% 的预警线。
below_warning:
  en: That is below the {line}% warning line.
  zh: 未达到 {line}% 的预警线。
advice:
  en: Review the remaining commitments with finance before spending more.
  zh: 建议先与财务核对剩余承诺支出，再安排后续开支。
over:
  en: '{count} over budget: {names}.'
  zh: 超预算的有 {count} 个：{names}。
none_over:
  en: None is over budget.
  zh: 没有超预算的。
warning:
  en: '{count} at or above the {line}% warning line: {names}.'
  zh: 达到 {line}% 预警线的有 {count} 个：{names}。
none_warning:
  en: None is at the {line}% warning line.
  zh: 没有达到 {line}% 预警线的。
under:
  en: '{count} within budget: {names}.'
  zh: 在预算之内的有 {count} 个：{names}。
none_under:
  en: None is within budget.
  zh: 没有在预算之内的。
year_on_year:
  en: Year on year, {change}
  zh: 同比{change}
rate_then:
  en: Then, {percent}% of a budget of {budget} was used.
  zh: 当时预算 {budget}，执行率 {percent}%。
driver:
  en: The main cause is {name}, {how}
  zh: 主要原因是{name}，{how}
its_largest:
  en: 'Its largest entry is {amount}: {about}.'
  zh: 其中最大的一笔是 {amount}：{about}。

# One claim or invoice
status:
  en: '{id}{about}, for {amount}: {status}.'
  zh: '{id}{about}，金额 {amount}，状态：{status}。'
paid_on:
  en: Paid on {day}.
  zh: '{day}已付款。'
no_paid:
  en: No payment date is recorded.
  zh: 尚未记录付款日期。
with:
  en: It is with {name}.
  zh: 目前在{name}处。
no_approver:
  en: No approver is recorded as holding it.
  zh: 没有记录当前审批人。
note:
  en: 'Note: {note}'
  zh: 备注：{note}
no_note:
  en: No reason or note is recorded.
  zh: 没有记录原因或备注。
account:
  en: It is paid into the account ending {digits}. I never show more of the number.
  zh: 收款账户尾号 {digits}。完整账号不会显示。
no_account:
  en: I have no account to show for it.
  zh: 没有可显示的收款账户。
submitted_on:
  en: Handed in on {day}.
  zh: '{day}提交。'
waited:
  en:
    one: That was {count} day ago.
    other: That was {count} days ago.
  zh: 至今已 {count} 天。
found_by_lines:
  en: I looked for claims with a line for "{words}".
  zh: 我查的是明细中含“{words}”的报销单。
found_by_dates:
  en: None was handed in then, so I looked for claims with a line dated "{words}".
  zh: 那段时间没有提交的报销单，我查的是明细日期在“{words}”的。
due_on:
  en: It is due on {day}.
  zh: 到期日为{day}。
on_order:
  en: Purchase order {order}.
  zh: 采购订单 {order}。

# Which rows it covers
covers:
  en: '{source}: {parts}.'
  zh: '{source}：{parts}。'
semicolon:
  en: '; '
  zh: ；
source_actuals:
  en: Ledger
  zh: 明细账
source_budgets:
  en: Budget and ledger
  zh: 预算与明细账
source_expenses:
  en: Expenses and card charges
  zh: 消费明细
source_claims:
  en: Claims
  zh: 报销单
source_invoices:
  en: Invoices
  zh: 发票
source_payables:
  en: Claims and invoices
  zh: 报销单和发票
all_projects:
  en: all projects
  zh: 全部项目
your_projects:
  en: only what you may see ({names})
  zh: 仅限你可查看的项目（{names}）
among:
  en: within {filters}
  zh: 属于{filters}
without:
  en: leaving out {filters}
  zh: 不含{filters}
any_date:
  en: any date
  zh: 不限日期
dated_date:
  en: '{period}'
  zh: '{period}'
dated_due:
  en: due {period}
  zh: '{period}到期'
dated_paid:
  en: paid {period}
  zh: '{period}付款'
since:
  en: from {day}
  zh: '{day}起'
until:
  en: up to {day}
  zh: 截至{day}
memo:
  en: mentioning "{words}"
  zh: 摘要或事由含“{words}”
order:
  en: purchase order {orders}
  zh: 采购订单 {orders}
awaiting:
  en: waiting for {names}
  zh: 等{names}审批
exactly:
  en: of exactly {amount}
  zh: 金额为 {amount}
above:
  en: over {amount}
  zh: 金额超过 {amount}
above_or_equal:
  en: '{amount} or more'
  zh: 金额不低于 {amount}
below:
  en: under {amount}
  zh: 金额低于 {amount}
below_or_equal:
  en: '{amount} or less'
  zh: 金额不超过 {amount}
group_above:
  en: 'only lines with "{figure}" over {bound}'
  zh: '仅列“{figure}”超过 {bound} 的'
group_above_or_equal:
  en: 'only lines with "{figure}" at {bound} or more'
  zh: '仅列“{figure}”不低于 {bound} 的'
group_below:
  en: 'only lines with "{figure}" under {bound}'
  zh: '仅列“{figure}”低于 {bound} 的'
group_below_or_equal:
  en: 'only lines with "{figure}" at {bound} or less'
  zh: '仅列“{figure}”不超过 {bound} 的'
in_currency:
  en: in {currency} only
  zh: 仅限币种 {currency}
older_date:
  en: more than {days} days old
  zh: 已超过 {days} 天
older_due:
  en: due more than {days} days ago
  zh: 到期已超过 {days} 天
older_paid:
  en: paid more than {days} days ago
  zh: 付款已超过 {days} 天
paid_with_card:
  en: company card
  zh: 公务卡
paid_with_personal:
  en: own money
  zh: 个人垫付
overdue:
  en: past due
  zh: 已逾期
not_overdue:
  en: not past due
  zh: 未逾期
has_receipt:
  en: with a receipt
  zh: 有票据
not_has_receipt:
  en: with no receipt
  zh: 缺票据
has_purchase_order:
  en: with a purchase order
  zh: 有采购订单
not_has_purchase_order:
  en: with no purchase order
  zh: 无采购订单
is_claimed:
  en: on a claim
  zh: 已提交报销
not_is_claimed:
  en: not on a claim
  zh: 未提交报销
is_credit:
  en: credits and refunds only
  zh: 仅冲减和退款
not_is_credit:
  en: before credits and refunds
  zh: 不含冲减和退款
state_waiting:
  en: waiting for approval
  zh: 审批中
state_approved:
  en: approved and not yet paid
  zh: 已批准待付款
state_paid:
  en: paid
  zh: 已付款
state_returned:
  en: returned
  zh: 已退回
state_rejected:
  en: rejected
  zh: 已拒绝
state_withdrawn:
  en: withdrawn
  zh: 已撤回
state_unpaid:
  en: not yet paid
  zh: 尚未付款

# Notes
remark_default_period:
  en: You named no period, so this is {period}.
  zh: 你没有指定期间，以上按{period}统计。
remark_budget_period:
  en: A budget is not split, so this is for the whole of {period}.
  zh: 预算不作拆分，以上按{period}整个期间统计。
remark_only_visible:
  en: This covers only the records that you may see. There may be others.
  zh: 以上仅为你有权查看的记录，可能还有其他记录。
remark_only_with_rows:
  en: 'Those with no records at all in these dates are not counted.'
  zh: '该期间完全没有记录的未计入。'
remark_begins:
  en: These records begin on {first}.
  zh: 这些记录从{first}开始。
remark_ends:
  en: The ledger's last entry is of {last}.
  zh: 明细账最后一笔记录的日期是{last}。
remark_same_day:
  en: The period is still running, so both years are counted up to the same day.
  zh: 该期间尚未结束，两年都统计到同一天。
dated_otherwise_claims:
  en: No dates of payment are recorded, so I went by when each was handed in.
  zh: 没有记录付款日期，以上按提交日期统计。
dated_otherwise_invoices:
  en: No invoice dates are recorded, so I went by when each was paid or is due.
  zh: 没有记录开票日期，以上按付款日或到期日统计。
whole_period:
  en: The whole is {period}.
  zh: 总额的期间为{period}。
rate:
  en: '{currency} is converted at {rate}, the company''s rate of {day}.'
  zh: '{currency} 按{day}的公司汇率 {rate} 折算。'
ask_for_all:
  en: Ask for a spreadsheet to get every line.
  zh: 如需全部明细，可以让我导出表格。

# Tables
total:
  en: Total
  zh: 合计
blank:
  en: (none)
  zh: （未填）
age:
  en: '{days} days'
  zh: '{days} 天'
age_none_invoices:
  en: Not yet due
  zh: 未到期
age_none:
  en: Today
  zh: 当天
column_id:
  en: Number
  zh: 单号
column_date:
  en: Date
  zh: 日期
column_project:
  en: Project
  zh: 项目
column_category:
  en: Account
  zh: 科目
column_vendor:
  en: Vendor
  zh: 供应商
column_person:
  en: Person
  zh: 人员
column_memo:
  en: For
  zh: 摘要
column_amount:
  en: Amount
  zh: 金额
column_currency:
  en: Currency
  zh: 币种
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
column_note:
  en: Note
  zh: 备注
column_purchase_order:
  en: Purchase order
  zh: 采购订单
column_claim:
  en: Claim
  zh: 报销单
column_paid_with:
  en: Paid with
  zh: 支付方式
column_receipt:
  en: Receipt
  zh: 票据
column_month:
  en: Month
  zh: 月份
column_quarter:
  en: Quarter
  zh: 季度
column_year:
  en: Year
  zh: 年度
column_age:
  en: Age
  zh: 账龄
column_overdue:
  en: Past due by
  zh: 逾期天数
column_count:
  en: Rows
  zh: 笔数
column_mean:
  en: Mean
  zh: 平均每笔
column_median:
  en: 'Median'
  zh: '中位数'
column_different:
  en: 'How many'
  zh: '个数'
column_overspend:
  en: 'Overspend'
  zh: '超支'
column_monthly_mean:
  en: A month
  zh: 月均
column_run_rate:
  en: A year at this rate
  zh: 全年预计
column_share:
  en: Share
  zh: 占比
column_before:
  en: Before
  zh: 对比期
column_change:
  en: Change
  zh: 增减
column_change_percent:
  en: Change, %
  zh: 增减幅度
column_budget:
  en: Budget
  zh: 预算
column_actual:
  en: Actual
  zh: 实际
column_remaining:
  en: Remaining
  zh: 剩余
column_percent:
  en: Used
  zh: 执行率
did_you_mean:
  en: I found no account called "{words}". Do you mean this one?
  zh: 没有找到名为“{words}”的科目。你指的是这个吗？
no_such_account:
  en: The books that you may see have no account, vendor or memo for "{words}".
  zh: 在你可查看的账目中，没有与“{words}”对应的科目、供应商或摘要。
no_such_name:
  en: I found nothing called "{words}" in the books that you may see.
  zh: 在你可查看的账目中没有找到“{words}”。
both:
  en: 'Together: {amount}.'
  zh: 两项合计 {amount}。
which_measure:
  en: Which of these do you want?
  zh: 你想看哪一项？
unsure:
  en: I am not sure what you are asking for. Say it another way, or take my best reading.
  zh: 我拿不准你想查的是什么。可以换个说法，或者按我最有把握的理解来查。
unsure_of_words:
  en: I am not sure how to read {words}. Say it another way, or take my best reading.
  zh: 我拿不准{words}该怎么理解。可以换个说法，或者按我最有把握的理解来查。
option_best_reading:
  en: Take your best reading
  zh: 按你的理解查
option_distinct:
  en: How many different ones
  zh: 不重复的个数
option_sum:
  en: The total
  zh: 总额
option_list:
  en: The list
  zh: 明细
option_count:
  en: How many
  zh: 笔数
option_mean:
  en: The average
  zh: 平均每笔
option_median:
  en: 'The median'
  zh: '中位数'
option_monthly_mean:
  en: The monthly average
  zh: 月均
option_largest:
  en: The largest
  zh: 最大的一笔
option_smallest:
  en: The smallest
  zh: 最小的一笔
option_latest:
  en: The latest
  zh: 最近的一笔
option_oldest:
  en: The oldest
  zh: 最早的一笔
option_share:
  en: The share
  zh: 占比
option_run_rate:
  en: The run rate
  zh: 全年预计
option_budget_used:
  en: Budget used
  zh: 预算执行率
option_left:
  en: Budget left
  zh: 剩余预算
option_overspend:
  en: The overspend
  zh: 超支金额
option_drivers:
  en: What drove it
  zh: 原因
option_duplicates:
  en: Likely duplicates
  zh: 疑似重复
option_ageing:
  en: The ageing
  zh: 账龄

# What a company's own word for a status stands for when a message is classified
some_status:
  en: claims that are approved
  zh: 待付款的报销单
amount_too_large:
  en: That amount is larger than any that the books can hold. Please check it.
  zh: 这个金额超出了账上可能有的范围，请核对。
