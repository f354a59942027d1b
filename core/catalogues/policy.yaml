not_found:
  en: I found nothing on that in the documents that you may see.
  zh: 在你可查看的制度里没有找到相关规定。
related:
  en: This looks closest, but I can't tell that it settles your question.
  zh: 以下内容最接近，但我不能确定它能回答你的问题。
only_for:
  en: The rule on this applies only to {audience}, which does not include you.
  zh: 这项规定仅适用于{audience}，不包括你。
approved:
  en: This is finance's approved answer to “{question}”
  zh: 这是财务对“{question}”的审定答复。
off_topic:
  en: That is outside what I know. I answer questions about company policies, allowances, budgets, claims and filings.
  zh: 这超出了我的范围。我可以回答公司制度、差旅标准、预算、报销和填报方面的问题。
