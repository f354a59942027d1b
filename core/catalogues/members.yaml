title:
  en: Slack members
  zh: Slack 成员
explained:
  en: 'askfin answers only those whose Slack email is that of an active person in the people table. Anyone listed
    here is turned away: add them, or correct their email.'
  zh: 只有 Slack 邮箱与人员表中在职人员一致的成员才能使用 askfin。这里列出的人会被拒绝：请将其加入人员表或更正邮箱。
no_slack:
  en: Slack is not connected.
  zh: 尚未连接 Slack。
compare:
  en: List members with no match
  zh: 列出未匹配的成员
count:
  en:
    one: 1 member has no match
    other: '{count} members have no match'
  zh: '{count} 位成员未匹配'
all_matched:
  en: Every member has a match.
  zh: 所有成员均已匹配。
