not_found:
  en: I found nothing on that in the documents that you may see.
  zh: 在你可查看的制度里没有找到相关规定。
related:
  en: The closest rules, which may not settle it.
  zh: 以下是最接近的规定，不一定能完全解答。
no_amount:
  en: I found no figure for that. These rules are closest.
  zh: 没有找到对应的金额或比例，以下是最接近的规定。
no_time:
  en: I found no period for that. These rules are closest.
  zh: 没有找到对应的期限，以下是最接近的规定。
no_number:
  en: I found no number or address for that. These rules are closest.
  zh: 没有找到对应的号码或地址，以下是最接近的规定。
no_subject:
  en: I found no rule on exactly that. These are closest.
  zh: 没有找到正对这一情形的规定，以下是最接近的。
no_sum:
  en: I can't work that figure out. These rules are closest.
  zh: 我无法算出这个数，以下是最接近的规定。
read_all:
  en: Read all of {clause}
  zh: 查看{clause}全文
show_clause:
  en: Show “{clause}” of {title}
  zh: 查看“{clause}”（{title}）
which_document:
  en: Several documents have a clause {label}. Which do you mean?
  zh: 多份文件都有“{label}”，你指的是哪一份？
no_such_clause:
  en: I found no clause {label} in the documents that you may see.
  zh: 在你可查看的制度里没有找到“{label}”。
only_for:
  en: The rule on this applies only to {audience}, which does not include you.
  zh: 这项规定仅适用于{audience}，不包括你。
approved:
  en: This is finance's approved answer to “{question}”
  zh: 这是财务对“{question}”的审定答复。
similar:
  en: Finance has answered a similar question, listed below. Its answer may not hold for yours.
  zh: 财务答复过下面的类似问题，但答复不一定适用于你的情况。
off_topic:
  en: That is outside what I know. I answer questions about company policies, allowances, budgets, claims and filings.
  zh: 这超出了我的范围。我可以回答公司制度、差旅标准、预算、报销和填报方面的问题。
same_document:
  en: same document
  zh: 同上
no_share:
  en: I found no percentage for that. These rules are closest.
  zh: 没有找到对应的比例，以下是最接近的规定。
