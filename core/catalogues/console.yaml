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
  en: The request could not be read. Go back and try again.
  zh: 无法识别该请求，请返回重试。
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
