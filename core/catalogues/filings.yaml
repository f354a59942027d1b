one:
  en: '{filing}{about} is due on {due}: {state}.'
  zh: '{filing}{about}截止日为{due}：{state}。'
several_open:
  en: '{count} filings are still open.'
  zh: 还有 {count} 项未提交。
several_overdue:
  en: '{count} filings are overdue.'
  zh: 有 {count} 项已逾期。
several_filed:
  en: '{count} filings have been submitted.'
  zh: 已提交 {count} 项。
several_any:
  en: '{count} filings match.'
  zh: 共 {count} 项。
none_open:
  en: No such filing is open, among those that you may see.
  zh: 在你可查看的范围内，没有未提交的填报。
none_overdue:
  en: No such filing is overdue, among those that you may see.
  zh: 在你可查看的范围内，没有逾期的填报。
none_filed:
  en: No such filing has been submitted, among those that you may see.
  zh: 在你可查看的范围内，没有已提交的填报。
none_any:
  en: There is no such filing among those that you may see.
  zh: 在你可查看的范围内，没有这项填报。
no_such:
  en: I found no such filing among those that you may see.
  zh: 在你可查看的范围内，没有找到这项填报。
not_yours:
  en: 'I can''t show that: it is not among the filings that you may see.'
  zh: 无法查询：这不在你有权查看的填报之内。
filed:
  en: filed on {day}
  zh: '{day}已提交'
open:
  en: not yet filed
  zh: 未提交
overdue:
  en: overdue, not filed
  zh: 已逾期，未提交
column_filing:
  en: Filing
  zh: 填报事项
column_project:
  en: Project
  zh: 项目
column_owner:
  en: Owner
  zh: 填报人
column_due:
  en: Due
  zh: 截止日
column_state:
  en: State
  zh: 状态
said_filed:
  en: filed, on the word of {name} on {day}
  zh: '{name}于{day}表示已提交'
said_filed_disputed:
  en: '{name} said on {day} that it is filed, but the records still show it open'
  zh: '{name}于{day}表示已提交，但系统记录仍为未提交'
