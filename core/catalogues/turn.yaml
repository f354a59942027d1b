empty:
  en: Your message was empty. What would you like to ask?
  zh: 消息是空的。你想问什么？
too_long:
  en: That message is longer than {most} characters. Please send just the question.
  zh: 消息超过了 {most} 个字符，请只发送问题本身。
stranger:
  en: I can only help active employees, and I can't match you to one. Please contact the finance team.
  zh: 我只能为在职员工服务，目前无法确认你的身份。请联系财务部门。
stopped:
  en: Finance has paused me for now, so I can't answer. Please ask the finance team directly.
  zh: 财务已暂停本助手，现在无法回答。请直接联系财务部门。
failed:
  en: Something went wrong, so I have no answer for you. The reference is {id}.
  zh: 系统出错，这次无法回答。参考编号：{id}。
unverified:
  en: I could not confirm my own answer, so I am not giving it.
  zh: 我无法核实这个答案，所以不予给出。
malformed:
  en: That line is not a request ({why}). Send one JSON object a line, with "text" and optionally "as", "thread"
    and "now".
  zh: 该行不是有效请求（{why}）。请每行发送一个 JSON 对象，包含 "text"，可选 "as"、"thread" 和 "now"。
ask_partner:
  en: '{name} in finance can help. Say "ask a person" and I will pass it on.'
  zh: 可以咨询财务的{name}。回复“转人工”，我来转达。
ask_finance:
  en: Your finance team can help.
  zh: 可以咨询财务部门。
personal_data:
  en: I don't have access to anyone's salary, national ID, full bank account or other personal details, so I can't
    share them.
  zh: 工资、身份证号、完整银行账号等个人信息，我无权查看，也不会提供。
helpful:
  en: Helpful
  zh: 有帮助
not_helpful:
  en: Not helpful
  zh: 没帮助
ask_a_person:
  en: Ask a person
  zh: 转人工
helpful_noted:
  en: Thank you.
  zh: 谢谢反馈。
not_helpful_noted:
  en: Thank you. Finance will see that this answer did not help.
  zh: 谢谢反馈，财务会看到这条回答没有帮到你。
not_your_turn:
  en: Only the person who asked can use that button. Ask me yourself and I will answer you.
  zh: 只有提问的人才能使用该按钮。你可以自己向我提问。
stale_button:
  en: That button no longer works. Please ask again.
  zh: 该按钮已失效，请重新提问。
unlogged:
  en: The audit log cannot be written, so I give no answer. Check the database and its free space.
  zh: 审计日志无法写入，因此不予回答。请检查数据库及其剩余空间。
left_over:
  en: I could not apply {words}, so I can't answer this as you asked it.
  zh: 我没能按{words}来处理，所以无法按你的原话给出答案。
proviso:
  en: This rule bears on {words}, so the usual answer may not hold.
  zh: 以下规定涉及{words}，通常的结果可能不适用。
not_carried_out:
  en: I could not apply {words}, so nothing has been done.
  zh: 我没能按{words}来处理，所以没有执行任何操作。
quoted:
  en: '"{words}"'
  zh: “{words}”
option_wider:
  en: Go on without that
  zh: 不考虑这个条件
left_out:
  en: 'As you chose, this leaves out: {words}.'
  zh: 按你的选择，以上结果未考虑：{words}。
not_in_the_tables:
  en: The company's tables do not answer that. Ask it in words, and I will look in the documents.
  zh: 公司的数据表无法回答这个问题。请用文字提问，我会查阅制度文件。
