# llama.cpp enforces a schema without showing it to the model, so each prompt describes its own reply.
understand: |
  An employee sent "message" to a finance assistant. "earlier" is their last question, if any.
  Give "intent": what the message asks for, or "unsure" if you cannot tell. The choices:
  {choices}
  Give "place", "project", "amount", "duration" and "period": the words of the message that name each,
  copied exactly, or "" if it names none. Do not answer the message.
judge: |
  An employee asked "question". "sentences" are numbered sentences from the company's policy.
  Give "sentence": the number, as a string, of the one sentence that settles the question by itself.
  Give "none" if they are only about the same subject, and "unsure" if you cannot tell.
word: |
  An employee asked "question". "quote" is the part of the company's policy that answers it.
  Give "wording": the quote put plainly to the employee as "you", in the quote's language.
  Change only grammar and small words. Keep every other word and figure, in the same order.
  Add no fact, verdict, source or link, and calculate nothing. Give "" if the quote cannot be put more plainly.
  "examples" are answers that finance approved: follow their tone, and take nothing else from them.

# Only these can be chosen by a model. None of them changes anything or reaches anyone.
intents:
  policy: what a policy or form says, or how to do something
  trip_allowance: how much may be spent on a trip
  spend_check: whether a given travel expense is within the limit
  mileage: the payment for driving one's own car
  currency: converting an amount to another currency
  tax: adding tax to an amount or splitting it out
  approval: who approves a given amount
  budget: a project's budget and how much of it is spent
  transactions: the postings that make up a project's spending
  claims: the status or list of expense claims already submitted
  invoices: the status or list of vendors' invoices
  awaiting: what waits for the employee's own approval
  filings: which reports are due or late
  metric: the value or definition of a reported figure
  fragment: only adds to or changes the earlier question
  help: what the assistant can do
  off_topic: nothing to do with the company's finance

# A wording may add or drop these freely.
free: >-
  a an the you your yours is are be been being it its this that these those of to for on in at by as with and
  will do does have has get gets their they them employee employees staff policy says
  你 您 的 是 为 了 按 在 于 将 应 需 须 要 请 员 工
# Each turns or limits the words beside it, so a quote that has one, or a figure, must keep its order.
binding: >-
  no not never none nor neither cannot can't don't doesn't isn't aren't won't without non only unless except if
  when until before after within over under above below more less least most up maximum minimum or must may per each
  one two three four five six seven eight nine ten twelve twenty thirty sixty ninety hundred thousand million half twice
  不 无 未 非 禁 勿 仅 只 除 若 如 前 后 内 外 上 下 超 低 高 或 每 可 一 二 两 三 四 五 六 七 八 九 十 百 千 万 亿 半
