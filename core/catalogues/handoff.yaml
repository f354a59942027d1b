done:
  en: I have passed this to {name} in finance. Their reply will come back here.
  zh: 已转给财务的{name}，回复会发到这里。
not_carried_out:
  en: I can't pay, approve or change anything myself, and nothing has been done. I have passed your request to {name}
    in finance.
  zh: 我不能付款、审批或改动数据，目前未作任何处理。你的请求已转给财务的{name}。
nobody:
  en: I have no finance contact to pass this to.
  zh: 目前没有可转交的财务联系人。
notice:
  en: '{name} ({email}) asks finance:'
  zh: '{name}（{email}）向财务提问：'
withheld:
  en: The question concerns something outside your access. Please contact them directly.
  zh: 该问题涉及你无权查看的内容，请直接联系对方。
how_to_reply:
  en: Reply in this thread, and I will take it back to them.
  zh: 在此消息下回复，我会转达给对方。
reply:
  en: '{name} in finance replies:'
  zh: 财务的{name}回复：
not_yours:
  en: That question was passed to someone else.
  zh: 该问题转给的是其他人。
