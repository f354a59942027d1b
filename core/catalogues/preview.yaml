clauses:
  en: Clauses that change
  zh: 变更的条款
rows:
  en: Rates and rows that change
  zh: 变更的标准和数据行
tables:
  en: Other files that change, with their numbers of rows
  zh: 其他变更的文件及行数
faq:
  en: FAQ answers affected
  zh: 依据变更条款的常见问题
answers:
  en: Past answers that would differ
  zh: 将有所不同的历史回答
lapses:
  en: No longer given
  zh: 不再使用
differs:
  en: would be answered differently
  zh: 回答将有所不同
nothing:
  en: Nothing would change.
  zh: 不会有任何变化。
replayed:
  en:
    one: 1 answer of the last 90 days was worked out again, as of {day}.
    other: '{count} answers of the last 90 days were worked out again, as of {day}.'
  zh: 已按{day}的情况重新计算最近 90 天内的 {count} 条回答。
not_replayed:
  en:
    one: 1 older one may differ too.
    other: '{count} older ones may differ too.'
  zh: 另有 {count} 条更早的回答也可能不同。
before:
  en: Now
  zh: 现行
after:
  en: After publishing
  zh: 发布后
absent:
  en: none
  zh: 无
table:
  en: Table
  zh: 数据表
row:
  en: Row
  zh: 数据行
row_count:
  en: number of rows
  zh: 行数
first_load:
  en: The folder has no problems. Nothing is loaded yet, so all of it would be new.
  zh: 文件夹没有问题。目前尚未加载数据，全部内容都是新增的。
not_loaded:
  en: This was a preview. Nothing was loaded.
  zh: 以上仅为预览，未加载任何数据。
