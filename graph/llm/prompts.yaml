# llama.cpp enforces a schema without showing it to the model, so each prompt describes its own reply.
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
