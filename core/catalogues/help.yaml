what:
  en: I answer questions about finance policies and forms, work out allowances, mileage, currency, tax and approvers,
    and look up budgets, claims and filings. I can also pass a question to a person.
  zh: 我可以解答财务制度和表单问题，计算差旅标准、里程、汇率、税额和审批人，查询预算、报销和填报情况，也可以转人工。
try:
  en: 'You could ask:'
  zh: 你可以这样问：
logged:
  en: Finance can review our conversation.
  zh: 财务部门可以查阅我们的对话。
greeting:
  en: Hello! Ask me about policies, allowances, budgets, claims or filings.
  zh: 你好！制度、差旅标准、预算、报销、填报方面的问题都可以问我。
thanks:
  en: Glad to help.
  zh: 不客气。
cancel:
  en: All right, I have dropped that.
  zh: 好的，已取消。
nothing_to_repeat:
  en: We have nothing earlier in this conversation for me to show again.
  zh: 我们之前还没有可以重新显示的内容。
ask_trip:
  en: What can I claim for 3 nights in {place}?
  zh: 去{place}出差3天能报多少？
ask_approval:
  en: Who approves a 5,000 {currency} {kind}?
  zh: '{kind}5000 {currency}由谁审批？'
ask_budget:
  en: How is {project} doing against budget?
  zh: '{project}的预算执行得怎么样？'
ask_claims:
  en: Which of my claims are unpaid?
  zh: 我还有哪些报销没付款？
ask_filings:
  en: Which filings do I have due?
  zh: 我有哪些填报还没交？
ask_policy:
  en: What is the deadline for an expense claim?
  zh: 报销的时限是多久？
