not_from_here:
  en: The command line cannot approve or reject, and nor can an MCP client. Decide in Slack or in the console.
  zh: 命令行和 MCP 客户端不能批准或驳回。请在 Slack 或控制台中处理。
your_own:
  en: You asked for this, so someone else must decide it.
  zh: 这是你提出的，须由他人决定。
not_yours:
  en: No such decision waits for you.
  zh: 没有这项等你决定的事项。
already_approved:
  en: This has already been approved.
  zh: 此事项已获批准。
already_rejected:
  en: This has already been rejected.
  zh: 此事项已被驳回。
already_expired:
  en: This has expired, and must be asked for again.
  zh: 此事项已过期，须重新提出。
already_withdrawn:
  en: This has been withdrawn.
  zh: 此事项已撤回。
just_decided:
  en: Someone decided this a moment ago. Your answer changed nothing.
  zh: 刚刚已有人作出决定，你的操作未产生任何变化。
changed:
  en: This is not what you were shown. Open it again before you decide.
  zh: 内容与你所见的不一致。请重新打开后再决定。
