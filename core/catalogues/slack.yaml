# Setting up
no_way_in:
  en: Slack has no way to reach askfin. Set ASKFIN_SLACK_APP_TOKEN for Socket Mode, or ASKFIN_SLACK_SIGNING_SECRET for signed events.
  zh: Slack 无法连接 askfin。使用 Socket Mode 请设置 ASKFIN_SLACK_APP_TOKEN，使用签名事件请设置 ASKFIN_SLACK_SIGNING_SECRET。
no_bot_token:
  en: Set ASKFIN_SLACK_BOT_TOKEN to the Bot User OAuth Token (xoxb-…) under the app's OAuth & Permissions.
  zh: 请把 ASKFIN_SLACK_BOT_TOKEN 设为应用 OAuth & Permissions 页面中的 Bot User OAuth Token（xoxb-…）。
bad_bot_token:
  en: Slack refused ASKFIN_SLACK_BOT_TOKEN ({why}). Copy the Bot User OAuth Token (xoxb-…) from the app's OAuth & Permissions.
  zh: Slack 拒绝了 ASKFIN_SLACK_BOT_TOKEN（{why}）。请从应用的 OAuth & Permissions 页面复制 Bot User OAuth Token（xoxb-…）。
bad_app_token:
  en: Socket Mode did not open ({why}). Set ASKFIN_SLACK_APP_TOKEN to an app-level token (xapp-…) with the scope connections:write, from the app's Basic Information.
  zh: 未能开启 Socket Mode（{why}）。请在应用的 Basic Information 页面生成带 connections:write 权限的应用级令牌（xapp-…），并设为 ASKFIN_SLACK_APP_TOKEN。
no_socket:
  en: Slack took the app token, but the Socket Mode connection did not open ({why}). Let WebSockets to *.slack.com through the firewall and any proxy, or use signed events.
  zh: Slack 接受了应用令牌，但 Socket Mode 连接未能建立（{why}）。请在防火墙和代理中放行通往 *.slack.com 的 WebSocket，或改用签名事件。
unreachable:
  en: Slack did not answer at {url} ({why}). Check the network, and HTTPS_PROXY if you need one.
  zh: Slack 在 {url} 没有响应（{why}）。请检查网络；如需代理，请检查 HTTPS_PROXY。
cannot_list:
  en: Slack did not list its users ({why}). Run `askfin doctor`.
  zh: Slack 未返回用户列表（{why}）。请运行 `askfin doctor`。
needs_https:
  en: Slack sends events only to an address that starts with https://.
  zh: Slack 只会把事件发往以 https:// 开头的地址。
about:
  en: Ask about finance policies, allowances, budgets and claims
  zh: 查询财务制度、差旅标准、预算和报销

# First contact and the Home tab
welcome:
  en: Hello! I am askfin. I answer questions on finance policies and forms, work out allowances, and look up the budgets, claims and filings that you may see. I cite my sources, and pass you to a person when I cannot answer.
  zh: 你好！我是 askfin。我可以解答财务制度和表单问题、计算差旅标准，并查询你有权查看的预算、报销和填报事项。回答会注明出处，答不了时会转给财务同事。
reviewable:
  en: Our conversation is logged, and finance can review it.
  zh: 我们的对话会被记录，财务人员可以查阅。
prompt_help:
  en: What can you do?
  zh: 你能做什么？
prompt_expenses:
  en: How do I claim an expense?
  zh: 费用怎么报销？
prompt_claims:
  en: What is the status of my claims?
  zh: 我的报销到哪一步了？
prompt_filings:
  en: Which filings do I have due?
  zh: 我有哪些待填报的事项？
stranger:
  en: Your Slack email is not in the company's list of people. Ask finance to add it.
  zh: 你的 Slack 邮箱不在公司人员名单中，请联系财务添加。
home_filings:
  en: Your open filings
  zh: 待填报事项
home_claims:
  en: Your recent claims
  zh: 最近的报销
home_ask:
  en: Ask me
  zh: 可以这样问
home_due:
  en: due {day}
  zh: "{day} 截止"
home_overdue:
  en: overdue since {day}
  zh: 已逾期（{day} 截止）
home_open:
  en: Open the form
  zh: 打开表单
home_none:
  en: None.
  zh: 暂无。

# Answers
notification:
  en: You have a message from askfin.
  zh: 你有一条来自 askfin 的消息。
source:
  en: "Source: {source}"
  zh: 出处：{source}
page:
  en: page {page}
  zh: 第 {page} 页
omitted:
  en:
    one: 1 more row is not shown.
    other: "{count} more rows are not shown."
  zh: 另有 {count} 行未显示。
shortened:
  en: This answer is too long for one message, so parts are left out. Ask a narrower question to see them.
  zh: 回答超出一条消息的长度，部分内容未显示。请缩小问题范围后再问。
see_direct_message:
  en: I reply by direct message.
  zh: 我会通过私信回复。
answered_privately:
  en: I have replied by direct message.
  zh: 已通过私信回复。
edited:
  en: This answers your message as you edited it.
  zh: 这是对你修改后消息的回答。
gave_up:
  en: Sorry, I could not deal with your message. Please try again or ask {contact}, quoting {reference}.
  zh: 抱歉，未能处理你的消息。请重试，或联系{contact}并提供编号 {reference}。
finance:
  en: finance
  zh: 财务
passed_on:
  en: I have passed your reply on.
  zh: 已转达你的回复。
words_only:
  en: I can pass on up to {most} characters of text, and no files. Nothing was sent; write your reply here, with a link if one is needed.
  zh: 我只能转达不超过 {most} 字的文字，不能转发文件。本条未发送；请在这里写下回复，需要时附上链接。

# Files
the_file:
  en: Your file
  zh: 你的文件
unknown_type:
  en: I have not opened it. I read receipts (PDF, JPEG, PNG, WebP), electronic invoices (OFD, XML) and process diagrams ({types}).
  zh: 我没有打开这个文件。我可以识别票据（PDF、JPEG、PNG、WebP）、电子发票（OFD、XML）和流程图（{types}）。
file_unavailable:
  en: Slack did not let me read it ({why}). Upload it again; if that fails, ask an admin to run `askfin doctor`.
  zh: Slack 未允许我读取（{why}）。请重新上传；仍不行请让管理员运行 `askfin doctor`。
file_elsewhere:
  en: It is kept outside Slack. Download it, and upload the file itself.
  zh: 该文件保存在 Slack 之外。请下载后直接上传文件本身。

# The stop switch
admins_only:
  en: Only an admin of askfin can stop or resume it.
  zh: 只有 askfin 的管理员可以停止或恢复它。
paused:
  en: An admin has stopped askfin for now. I have kept your message and will answer when it resumes. If it cannot wait, ask {contact}.
  zh: 管理员已暂停 askfin。你的消息已保留，恢复后会答复。如有急事，请联系{contact}。
