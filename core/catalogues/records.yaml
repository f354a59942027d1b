title:
  en: Records
  zh: 档案
on_hold:
  en: A legal hold is in force, so nothing can be erased or archived. Lift it first.
  zh: 法律保全期间不能擦除或归档任何内容。请先解除保全。
name_the_matter:
  en: Name the matter, in up to {most} characters.
  zh: 请填写保全事项，不超过 {most} 个字符。
no_such_hold:
  en: There is no legal hold named "{matter}".
  zh: 没有名为“{matter}”的法律保全。
nobody_to_erase:
  en: Nobody has the id or email "{who}". Name someone who is no longer listed in people by their id.
  zh: 没有编号或邮箱为“{who}”的人。已不在 people 表中的人请用编号。
