rate:
  en: The limit is {rates} {unit}.
  zh: 限额为{unit} {rates}。
approver:
  en: 'A claim for this alone is approved by: {approver}.'
  zh: 单独报销这一笔，审批人是{approver}。
how_much:
  en: How much was it?
  zh: 花了多少钱？
each_or_whole:
  en: Is {amount} the price per night, or for the whole stay?
  zh: '{amount}是每晚的价格，还是总价？'
option_each:
  en: per night
  zh: 每晚
option_whole:
  en: in total
  zh: 总共
search_exception:
  en: What happens if my {item} room is above the limit? Do I need an exception?
  zh: '{item}超出限额的部分怎么办'
search_deadline:
  en: What is the deadline to submit an expense claim?
  zh: 报销时限是多少天
search_attachments:
  en: Which receipts must I attach to a claim for a trip's {item}?
  zh: 报销差旅{item}需要哪些发票和单据
search_tax:
  en: Does the {item} limit include tax?
  zh: '{item}限额是否含税'
claim_words:
  en: expense|claim|reimburs
  zh: 报销
within:
  en: '{spent} for {length} is within your {item} limit of {limit}, with {left} to spare.'
  zh: '{length} {spent}，未超过{item}限额 {limit}，还剩 {left}。'
over:
  en: '{excess} is over your {item} limit of {limit} for {length}. Of {spent}, {covered} is covered.'
  zh: 超出 {excess}：{length}的{item}限额是 {limit}，{spent}中可报 {covered}。
exception:
  en: For going over the limit, see {title}, {source}.
  zh: 超标如何处理，见《{title}》{source}。
deadline:
  en: For the deadline, see {title}, {source}.
  zh: 报销时限，见《{title}》{source}。
attachments:
  en: For what to attach, see {title}, {source}.
  zh: 需附的单据，见《{title}》{source}。
in_all:
  en: I can't match those prices to the days of the trip. What was it in total?
  zh: 这些价格和行程天数对不上，一共花了多少？
