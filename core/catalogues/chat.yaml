how:
  en: Type a question. /as switches person, /console signs them in to the console, /new starts afresh, /quit leaves.
  zh: 请输入问题。/as 切换身份，/console 获取其控制台链接，/new 重新开始，/quit 退出。
nobody:
  en: Say who is asking with /as EMAIL, using an active person's address from the people table.
  zh: 请用 /as 邮箱 指定提问人，邮箱须属于人员表中的在职员工。
as_whom:
  en: Type /as and an email address.
  zh: 请输入 /as 加邮箱地址。
demo:
  en: This is a fictional company, where today is {day}.
  zh: 这是一家虚构的公司，当前日期设为{day}。
console:
  en: 'The console, as someone in the company''s finance team: {link}'
  zh: 以财务人员身份打开控制台：{link}
demo_preparing:
  en: Playing through {weeks} weeks of history for the console…
  zh: 正在为控制台生成 {weeks} 周的历史记录…
