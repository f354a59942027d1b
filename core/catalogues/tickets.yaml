title:
  en: Past tickets
  zh: 历史工单
explained:
  en: Upload a help desk export with a question column and an answer column. Alike questions are grouped, account,
    ID and phone numbers, email addresses and employees' names are cut, and only you see them. Nobody is given an answer until you
    approve it.
  zh: 上传含“问题”和“回答”两列的工单导出表。相近的问题会归为一组，账号、证件号、电话、邮箱和员工姓名会被隐去，且只有你能看到。经你批准后才会用于回答。
file:
  en: CSV or Excel, up to {most} MB
  zh: CSV 或 Excel，最大 {most} MB
upload:
  en: Suggest answers
  zh: 生成建议
read:
  en:
    one: 1 ticket was read.
    other: '{count} tickets were read.'
  zh: 已读取 {count} 条工单。
suggested:
  en: Suggested FAQ entries, the most asked first
  zh: 建议的常见问题（按提问次数排序）
count:
  en:
    one: 1 ticket
    other: '{count} tickets'
  zh: '{count} 条工单'
review:
  en: Review
  zh: 审阅
forget:
  en: Delete all suggestions
  zh: 删除全部建议
too_many:
  en: The file has more than {most} tickets. Upload the latest ones.
  zh: 文件中的工单超过 {most} 条，请只上传最近的部分。
none_found:
  en: No ticket was found. Head one column "question" and another "answer".
  zh: 没有找到工单。请将两列的表头分别命名为“问题”和“回答”。
