offer:
  en: Ask for access
  zh: 申请权限
to_what:
  en: Access to what? Name one project, or say all budgets, all claims, all invoices, all filings or all reports.
  zh: 你要申请哪项权限？请说出一个项目，或者全部预算、全部报销、全部发票、全部填报、全部报表。
why:
  en:
    one: Why do you need it? I will send your reason with a request for access to {what}, for one day.
    other: Why do you need it? I will send your reason with a request for access to {what}, for {count} days.
  zh: 请说明申请理由。我会连同理由一起，为你申请{what}的查看权限，为期 {count} 天。
shorter:
  en: Please give your reason in {most} characters or fewer.
  zh: 请把理由控制在 {most} 个字符以内。
yours_already:
  en: You already have access to {what}.
  zh: 你已经有{what}的查看权限。
asked:
  en:
    one: I have asked for your access to {what}, for one day.
    other: I have asked for your access to {what}, for {count} days.
  zh: 已为你申请{what}的查看权限，为期 {count} 天。
asked_before:
  en: You have already asked for access to {what}.
  zh: 你已经申请过{what}的查看权限。
what_next:
  en: I will tell you as soon as it is granted. If it has not been by {until}, the request ends.
  zh: 一经批准，我会立即通知你。如果到 {until} 仍未获批，申请即告结束。
too_many:
  en: You have {most} open requests for access, which is the most at one time. Ask again when one has ended, or say "withdraw my access request".
  zh: 你已有 {most} 项权限申请未结束，达到上限。请等其中一项结束后再申请，或说“撤回权限申请”。
too_often:
  en: You have made too many requests for access in the last three days. Ask again later.
  zh: 你近三天的权限申请次数过多，请稍后再申请。
still_open:
  en: Your request for access to {what} has not been granted so far. It ends by {until}.
  zh: 你对{what}的权限申请尚未获批，将于 {until} 结束。
held:
  en: You have been granted access to {what} until {until}.
  zh: 你已获得{what}的查看权限，有效期至 {until}。
awaiting_you:
  en:
    one: One request for access waits for your decision.
    other: '{count} requests for access wait for your decision.'
  zh: 有 {count} 项权限申请待你处理。
nothing_open:
  en: You have no open request for access, and no temporary grant.
  zh: 你没有未结束的权限申请，也没有临时授权。
only_temporary:
  en: What you may see by your role or your own projects is not listed here.
  zh: 因岗位或本人项目而有的权限不在此列。
none_open:
  en: You have no open request for access.
  zh: 你没有未结束的权限申请。
dropped:
  en: All right. I have sent no request.
  zh: 好的，未发出申请。
withdraw_which:
  en: Which request should I withdraw?
  zh: 要撤回哪一项申请？
option_withdraw:
  en: Withdraw my request for access to {what}
  zh: 撤回对{what}的权限申请
withdrawn:
  en: I have withdrawn your request for access to {what}.
  zh: 已撤回你对{what}的权限申请。
not_granted:
  en: Your request for access to {what} has ended without being granted. You may ask again, or ask finance.
  zh: 你对{what}的权限申请已结束，未获批准。你可以重新申请，或咨询财务。
granted:
  en: '{name} has granted you access to {what} until {until}.'
  zh: '{name} 已授予你{what}的查看权限，有效期至 {until}。'
over:
  en: Your access to {what} has ended.
  zh: 你对{what}的查看权限已结束。
project:
  en: the project {name}
  zh: 项目“{name}”
project_in:
  en: the project meant by "{words}"
  zh: “{words}”所指项目
a_project:
  en: a project that you may not see
  zh: 您无权查看的某个项目
all_budgets:
  en: all budgets and actuals
  zh: 全部预算与实际支出
all_claims:
  en: all claims and expenses
  zh: 全部报销与费用
all_invoices:
  en: all invoices
  zh: 全部发票
all_filings:
  en: all filings
  zh: 全部填报
all_reports:
  en: all metrics and reports
  zh: 全部指标与报表
asks:
  en:
    one: '{name} asks you for access to {what}, for one day.'
    other: '{name} asks you for access to {what}, for {count} days.'
  zh: '{name} 向你申请{what}的查看权限，为期 {count} 天。'
reason_given:
  en: 'Their reason: {reason}'
  zh: 申请理由：{reason}
their_words:
  en: 'Their words: {words}'
  zh: 申请人原话：{words}
no_project_found:
  en: I could not match that to one project. To grant one, choose it in the console.
  zh: 我无法确定所指的是哪个项目。如要授权，请在控制台中选择项目。
answer_by:
  en: Answer by {until}. Unless you grant it, they are not told who was asked, or whether the project exists.
  zh: 请在 {until} 前处理。除非你批准，申请人不会得知由谁审批，也不会得知该项目是否存在。
grant_for:
  en:
    one: Grant for one day
    other: Grant for {count} days
  zh: 授权 {count} 天
grant:
  en: Grant
  zh: 授权
refuse:
  en: Refuse
  zh: 拒绝
given:
  en: '{name} has access to {what} until {until}. You can end that in the console.'
  zh: '{name} 已获得{what}的查看权限，有效期至 {until}。你可以在控制台提前收回。'
refused:
  en: Refused. When the request's time is up, they will hear only that it was not granted.
  zh: 已拒绝。申请到期时，申请人只会得知未获批准。
asker_left:
  en: The person who asked is no longer an active employee, so nothing can be granted to them.
  zh: 申请人已不在职，无法授权。
not_yours_to_grant:
  en: You can grant only what you hold in your own right, and not what was granted to you.
  zh: 你只能授予自己本来就有的权限，他人临时授予你的权限不能转授。
choose_project:
  en: Choose the project to grant.
  zh: 请选择要授权的项目。
open:
  en: Access requests
  zh: 权限申请
title:
  en: Access requests
  zh: 权限申请
for_you:
  en: Waiting for you
  zh: 待您处理
none_for_you:
  en: Nobody is waiting for you to grant access.
  zh: 没有等待您处理的权限申请。
yours:
  en: Your open requests
  zh: 您未结束的申请
how_to_ask:
  en: To ask, say "ask for access" after a refusal, or name what you need, in Slack or under Ask.
  zh: 如需申请，请在 Slack 或对话页中，于被拒后回复“申请权限”，或直接说明需要哪项权限。
in_force:
  en: Granted to you or by you
  zh: 您获得或授出的临时权限
granted_that_day:
  en: Temporary grants that day
  zh: 当日的临时授权
none:
  en: There are none.
  zh: 没有临时授权。
column_person:
  en: Granted to
  zh: 被授权人
column_what:
  en: Access to
  zh: 权限范围
column_approver:
  en: Granted by
  zh: 授权人
column_from:
  en: From
  zh: 开始
column_until:
  en: Until
  zh: 截止
column_reason:
  en: Reason
  zh: 理由
column_project:
  en: Project
  zh: 项目
days:
  en: Days
  zh: 天数
end:
  en: End now
  zh: 立即结束
ended:
  en: That access has ended.
  zh: 该权限已结束。
