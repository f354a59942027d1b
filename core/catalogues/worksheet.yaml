total:
  en: '{amount} in all.'
  zh: 合计 {amount}。
result:
  en: That comes to {amount}.
  zh: 结果是 {amount}。
remains:
  en: '{gap} remains of {amount} after {taken}.'
  zh: 还差 {gap}：{amount}减去 {taken}。
short:
  en: '{gap} the other way: {amount} is that much less than {taken}.'
  zh: 多出 {gap}：{amount}少于 {taken}。
compare_over:
  en: '{gap} over: {amount} against {limit}.'
  zh: 超出 {gap}：实际 {amount}，限额 {limit}。
compare_within:
  en: '{gap} is left: {amount} against {limit}.'
  zh: 还剩 {gap}：实际 {amount}，限额 {limit}。
cap_over:
  en: '{limit} is covered. Of {amount}, {gap} is over the limit.'
  zh: 可报 {limit}。{amount}中有 {gap}超出限额。
cap_within:
  en: All {amount} is covered, within the limit of {limit}.
  zh: '{amount}可全额报销，未超过限额 {limit}。'
"yes":
  en: 'Yes: {finding}'
  zh: 是：{finding}
"no":
  en: 'No: {finding}'
  zh: 否：{finding}
capped:
  en: '{amount}, capped at {limit}'
  zh: '{amount}，以 {limit}为限'
cost:
  en: '{label} {amount}'
  zh: '{label} {amount}'
as_given:
  en: 'Added as you gave them, and not checked against the policy: {costs}.'
  zh: 以下按你给的金额计入，未核对制度：{costs}。
amount_is:
  en: 'I worked the amount out as {steps}.'
  zh: 金额的算法：{steps}。
what:
  en: Which amounts should I work with, and what do you want to know about them?
  zh: 要用哪些金额？想算出什么？
too_many:
  en: I can take {count} amounts in one message. Which first?
  zh: 一条消息最多能算 {count} 个金额，先算哪些？
too_large:
  en: That comes to more than I can work with. Are the figures right?
  zh: 结果大得超出了计算范围，数字是否有误？
malformed:
  en: I can't tell how those figures go together. Which are amounts, and which are counts?
  zh: 我看不出这些数字之间的关系。哪些是金额，哪些是数量？
unfounded:
  en: One of the figures for that sum is not in your message, the rates or a document, so I have not worked it out.
  zh: 这笔计算中有数字既不在你的消息里，也不在标准或制度里，所以没有计算。
column_item:
  en: Item
  zh: 项目
column_calculation:
  en: Calculation
  zh: 计算
column_amount:
  en: Amount
  zh: 金额
