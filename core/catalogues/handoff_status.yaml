none:
  en: You have not passed any question to finance through me.
  zh: 你还没有通过我向财务转交过问题。
open:
  en: '{name} has your question of {day}, and has not closed it yet: "{question}"'
  zh: 你在{day}的问题在{name}那里，尚未办结：“{question}”
unassigned:
  en: 'Your question of {day} is kept until a finance contact is named: "{question}"'
  zh: 你在{day}的问题已保留，等待指定财务联系人：“{question}”
answered:
  en: '{name} replied to your question of {day}, "{question}":'
  zh: '{name}已回复你在{day}的问题“{question}”：'
asked_back:
  en: '{name} needs more from you on your question of {day}, "{question}":'
  zh: 关于你在{day}的问题“{question}”，{name}需要你补充：
closed_unanswered:
  en: 'Your question of {day} was closed with no reply: "{question}"'
  zh: 你在{day}的问题已关闭，没有回复：“{question}”
