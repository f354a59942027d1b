lead:
  en: '{subject}: {figures}'
  zh: '{subject}：{figures}'
left:
  en: '{rate}{actual} spent against a budget of {budget}, with {left} left.'
  zh: '{rate}预算 {budget}，实际支出 {actual}，剩余 {left}。'
over:
  en: '{rate}{actual} spent against a budget of {budget}, over by {over}.'
  zh: '{rate}预算 {budget}，实际支出 {actual}，超支 {over}。'
rate:
  en: '{percent}% of budget used. '
  zh: 预算执行率 {percent}%。
actual_only:
  en: '{actual} spent. No budget is set for exactly this period; budgets are by fiscal quarter.'
  zh: 实际支出 {actual}。该期间没有对应的预算（预算按财季编制）。
warning:
  en: That is at or above the {line}% warning line.
  zh: 已达到 {line}% 的预警线。
no_warning:
  en: That is below the {line}% warning line.
  zh: 未达到 {line}% 的预警线。
flagged:
  en: 'At or above the {line}% warning line in {period}: {names}.'
  zh: '{period} 达到 {line}% 预警线的有：{names}。'
none_flagged:
  en: None of the projects is at the {line}% warning line in {period}.
  zh: '{period} 没有项目达到 {line}% 的预警线。'
overrun:
  en: 'Over budget in {period}: {names}.'
  zh: '{period} 超预算的有：{names}。'
none_overrun:
  en: None of the projects is over budget in {period}.
  zh: '{period} 没有项目超预算。'
year_before:
  en: 'Year on year: {now} against {then} in {window}, {change}.'
  zh: 同比：本期 {now}，去年同期（{window}）{then}，{change}。
up:
  en: up {amount}
  zh: 增加 {amount}
down:
  en: down {amount}
  zh: 减少 {amount}
rate_then:
  en: Then, {percent}% of a budget of {budget} was used.
  zh: 去年同期预算 {budget}，执行率 {percent}%。
no_year_before:
  en: There are no actuals for the same period a year earlier.
  zh: 去年同期没有实际支出数据。
driver:
  en: The largest category is {name}, at {actual}.
  zh: 支出最多的是{name}，{actual}。
categories_over:
  en: 'Over their own budget: {names}.'
  zh: 已超本科目预算的有：{names}。
advice:
  en: Review the remaining commitments with finance before spending more.
  zh: 建议先与财务核对剩余承诺支出，再安排后续开支。
all_visible:
  en: All projects that you may see
  zh: 你可查看的全部项目
current_quarter:
  en: You named no period, so this is the current quarter, {quarter}.
  zh: 你没有指定期间，以上按本季度（{quarter}）统计。
no_project:
  en: 'I can''t show that: it is not among the projects whose budget you may see.'
  zh: 无法查询：这不在你有权查看预算的项目之内。
nothing:
  en: There is no budget and no spending for that from {first} to {last}.
  zh: '{first}至{last}没有相应的预算和支出。'
which_project:
  en: Which project?
  zh: 要查哪个项目？
option_all:
  en: All projects
  zh: 全部项目
column_project:
  en: Project
  zh: 项目
column_category:
  en: Category
  zh: 科目
column_budget:
  en: Budget
  zh: 预算
column_actual:
  en: Actual
  zh: 实际
column_remaining:
  en: Remaining
  zh: 剩余
column_rate:
  en: Used
  zh: 执行率
only_spending:
  en: For projects I have only budgets and what was spent against them.
  zh: 项目方面，我只有预算和实际支出数据。
cannot_leave_out:
  en: I can leave out a project or a category that you may see, but not "{words}". Ask for it on its own to see
    its part.
  zh: 我只能排除你有权查看的项目或费用类别，无法排除“{words}”。可以单独查询这一部分。
