trip:
  en: What is my hotel limit for {length} in {place}?
  zh: 去{place}出差{length}，住宿费能报多少？
rate:
  en: What is the hotel limit in {place}?
  zh: '{place}的住宿标准是多少？'
longer:
  en: make it {length}
  zh: 改成{length}呢
approval:
  en: Who approves a {kind} of {amount}?
  zh: '{kind} {amount}由谁审批？'
budget:
  en: How much of its budget did {project} spend in {quarter}?
  zh: '{project} {quarter} 的预算执行情况怎么样？'
claim:
  en: What is the status of {id}?
  zh: '{id} 现在是什么状态？'
handoff:
  en: I would like to talk to a person.
  zh: 我想找人工。
