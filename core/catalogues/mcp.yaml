title:
  en: MCP tokens
  zh: MCP 令牌
explained:
  en: A token lets an AI client ask at {address} as you. It sees what you may see, with names masked. It can propose,
    and never approve. All that it asks is logged under your name.
  zh: 令牌可让 AI 客户端通过 {address} 以您的身份提问。它只能看到您有权查看的内容，姓名等信息会脱敏；可以提出申请，但不能审批。所有提问都记在您的名下。
"off":
  en: MCP over HTTP is switched off. An admin can switch it on under Control.
  zh: MCP 的 HTTP 接口未开启。管理员可在控制页开启。
switch:
  en: MCP over HTTP
  zh: MCP HTTP 接口
switch_on:
  en: Switch MCP on
  zh: 开启 MCP
switch_off:
  en: Switch MCP off
  zh: 关闭 MCP
switch_hint:
  en: Employees can make tokens with which their own AI clients ask as them. Those clients, and their providers, then
    receive figures and rows, with names masked.
  zh: 员工可创建令牌，让自己的 AI 客户端以本人身份提问。这些客户端及其服务商将收到数据和明细，姓名等信息会脱敏。
new:
  en: New token
  zh: 新建令牌
name:
  en: What it is for
  zh: 用途
days:
  en: Days
  zh: 天数
make:
  en: Make a token
  zh: 创建令牌
made:
  en: Your new token
  zh: 您的新令牌
copy_now:
  en: Copy it now, since it will not be shown again. Keep it as you would a password.
  zh: 请立即复制，此后不再显示。请像密码一样妥善保管。
token:
  en: Token
  zh: 令牌
settings:
  en: 'Many clients take settings in this form:'
  zh: 许多客户端可使用如下配置：
standing:
  en: Tokens in force
  zh: 有效令牌
no_tokens:
  en: There are none.
  zh: 暂无令牌。
owner:
  en: Whose
  zh: 所有人
created:
  en: Made
  zh: 创建时间
used:
  en: Last used
  zh: 最近使用
expires:
  en: Expires
  zh: 到期时间
revoke:
  en: Revoke
  zh: 撤销
revoked:
  en: The token has been revoked.
  zh: 令牌已撤销。
no_such_token:
  en: That token is not in force.
  zh: 该令牌已失效。
too_many_tokens:
  en: You hold {most} tokens, which is the most. Revoke one first.
  zh: 您已有 {most} 个令牌，达到上限。请先撤销一个。
bad_token:
  en: 'Send a token that is in force, as "Authorization: Bearer TOKEN". Make one in the console, under MCP tokens.'
  zh: '请以“Authorization: Bearer 令牌”的形式提供有效令牌。可在控制台的“MCP 令牌”页创建。'
nobody:
  en: Every call will be denied. Give --as the address of an active employee.
  zh: 所有调用都将被拒绝。请用 --as 指定一位在职员工的邮箱。
invalid:
  en: The arguments do not fit the tool's schema ({why}).
  zh: 参数不符合工具的定义（{why}）。
contradiction:
  en: 'These arguments disagree: {fields}. Give just one of them.'
  zh: 这些参数互相矛盾：{fields}。请只提供其中一个。
bad_days:
  en: A token lasts 1 to {most} days.
  zh: 令牌有效期为 1 至 {most} 天。
unknown_placeholder:
  en: That has a placeholder which I have not given you. Copy placeholders exactly, or use the name itself.
  zh: 其中有我未曾提供的占位符。请原样复制占位符，或直接使用名称。
not_attached:
  en: The file {name} is not sent to MCP clients. Ask for it in Slack or in the console.
  zh: 文件 {name} 不会发送给 MCP 客户端。请在 Slack 或控制台中获取。
