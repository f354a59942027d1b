skip:
  en: Skip to the page
  zh: 跳到正文
navigation:
  en: Areas
  zh: 导航
other_language:
  en: 中文
  zh: English
sign_in:
  en: Sign in
  zh: 登录
sign_out:
  en: Sign out
  zh: 退出
with_provider:
  en: Sign in with your company account
  zh: 使用公司账号登录
with_link:
  en: 'For a link that signs you in, ask the bot in Slack to “open the console”, or have an administrator run:'
  zh: 如需登录链接，请在 Slack 中对机器人说“打开控制台”，或请管理员运行：
link_spent:
  en: This link has been used or has expired. Ask for a new one.
  zh: 此链接已使用或已过期，请重新获取。
not_signed_in:
  en: You were not signed in. Try again with an account whose verified email is on the company's list of people.
  zh: 登录未成功。请使用邮箱已验证且在公司人员名单中的账号重试。
no_such_person:
  en: '{email} is not an active employee. Check the address against the people file.'
  zh: '{email} 不是在职员工，请对照人员表核对邮箱。'
oidc_insecure:
  en: ASKFIN_OIDC_ISSUER must start with https://.
  zh: ASKFIN_OIDC_ISSUER 必须以 https:// 开头。
oidc_incomplete:
  en: ASKFIN_OIDC_ISSUER is set, so set ASKFIN_OIDC_CLIENT_ID and ASKFIN_OIDC_CLIENT_SECRET too.
  zh: 已设置 ASKFIN_OIDC_ISSUER，请同时设置 ASKFIN_OIDC_CLIENT_ID 和 ASKFIN_OIDC_CLIENT_SECRET。
oidc_no_team:
  en: To sign in with Slack, set ASKFIN_OIDC_SLACK_TEAM to your workspace's id, which starts with T.
  zh: 使用 Slack 登录时，请将 ASKFIN_OIDC_SLACK_TEAM 设为工作区 ID（以 T 开头）。
oidc_unreachable:
  en: The sign-in provider did not answer. Try again, or ask the bot for a link.
  zh: 登录服务没有响应。请重试，或向机器人索取登录链接。
not_done:
  en: That did not work
  zh: 操作未完成
start_page:
  en: Go to the start page
  zh: 返回首页
forged:
  en: This form is out of date, so nothing was changed. Reload its page and send it again.
  zh: 表单已失效，未作任何更改。请刷新页面后重新提交。
error_400:
  en: That could not be read. Check what you entered, and try again.
  zh: 无法识别该请求。请检查所填内容后重试。
error_403:
  en: Your role does not open this page. Ask whoever keeps the company's roles if it should.
  zh: 您的角色无权打开此页面。如有需要，请联系角色管理员。
error_404:
  en: There is no such page.
  zh: 页面不存在。
error_413:
  en: That is too large to send here. Send something smaller.
  zh: 提交的内容过大，请缩小后重试。
error_500:
  en: Something went wrong on our side. Try again, and tell an administrator if it goes on.
  zh: 系统出错。请重试；如仍有问题，请联系管理员。
nobody:
  en: Not an employee
  zh: 非员工
chat:
  en: Ask
  zh: 提问
already_here:
  en: You are in the console now.
  zh: 您已在控制台中。
open:
  en: Open the console
  zh: 打开控制台
your_link:
  en: This link signs you in. It works once, within {minutes} minutes, so do not pass it on.
  zh: 点击此链接即可登录。链接仅限使用一次，{minutes} 分钟内有效，请勿转发。
any:
  en: Any
  zh: 不限
show:
  en: Show
  zh: 查看
send:
  en: Send
  zh: 发送
your_question:
  en: Your question
  zh: 您的问题
new_conversation:
  en: New conversation
  zh: 新对话
chat_opening:
  en: 'Ask about a policy, an allowance, a budget or a claim. For example:'
  zh: 可询问制度、差旅标准、预算或报销进度，例如：
you_no_longer_may:
  en: Your access has changed, so this answer is no longer shown.
  zh: 您的权限已变更，此回答不再显示。
processes:
  en: Process review
  zh: 流程审查
process_file:
  en: A process as BPMN, Mermaid, or a step table in CSV or XLSX, up to {most} MB
  zh: 流程文件：BPMN、Mermaid，或 CSV、XLSX 步骤表，不超过 {most} MB
process_review:
  en: Review it
  zh: 开始审查
process_findings:
  en: Findings
  zh: 发现的问题
process_diagram:
  en: Diagram
  zh: 流程图
process_checks:
  en: What was checked
  zh: 检查范围
field_empty:
  en: Fill in “{name}”.
  zh: 请填写“{name}”。
field_too_long:
  en: “{name}” is too long. Shorten it and send it again.
  zh: “{name}”过长，请缩短后重新提交。
field_invalid:
  en: “{name}” was not accepted. Correct it and send it again.
  zh: “{name}”的内容无效，请修改后重新提交。
you_typed:
  en: 'This was not saved: {text}'
  zh: 以下内容未保存：{text}
menu:
  en: Menu
  zh: 菜单
for_you:
  en: Waiting for you
  zh: 待您处理
back_to_list:
  en: Back to the list
  zh: 返回列表
group_work:
  en: My work
  zh: 我的工作
group_review:
  en: Review
  zh: 复核
group_finance:
  en: Finance
  zh: 财务
group_admin:
  en: Administration
  zh: 管理
zoom_in:
  en: Zoom in
  zh: 放大
zoom_out:
  en: Zoom out
  zh: 缩小
zoom_fit:
  en: Fit
  zh: 适应宽度
show_in_diagram:
  en: Show it in the diagram
  zh: 在图中查看
