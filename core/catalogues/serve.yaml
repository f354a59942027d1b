cannot_listen:
  en: Cannot listen on {host}:{port} ({why}). Choose another with --host or --port.
  zh: 无法监听 {host}:{port}（{why}）。请用 --host 或 --port 另选一个。
listening:
  en: Listening on http://{host}:{port}.
  zh: 正在监听 http://{host}:{port}。
slack:
  en: Answering in the Slack workspace {team}.
  zh: 正在 Slack 工作区 {team} 中应答。
no_slack:
  en: Slack is off. To turn it on, set ASKFIN_SLACK_BOT_TOKEN and ASKFIN_SLACK_APP_TOKEN.
  zh: Slack 未启用。如需启用，请设置 ASKFIN_SLACK_BOT_TOKEN 和 ASKFIN_SLACK_APP_TOKEN。
stopping:
  en: Finishing the work under way.
  zh: 正在完成进行中的工作。
stopped:
  en: askfin is stopped. An admin resumes it with /askfin resume.
  zh: askfin 已停止。管理员可用 /askfin resume 恢复。
troubled:
  en:
    one: 1 message is not known to have arrived ({reasons}). Settle it with `askfin outbox`.
    other: "{count} messages are not known to have arrived ({reasons}). Settle them with `askfin outbox`."
  zh: "{count} 条消息未确认送达（{reasons}）。请用 `askfin outbox` 处理。"
company:
  en:
    one: Loaded on {day}, with 1 document.
    other: Loaded on {day}, with {count} documents.
  zh: 已于 {day} 导入，共 {count} 份文件。
no_people:
  en: There is no people table, so every member of the workspace is a plain employee and nobody is an admin.
  zh: 没有 people 表，因此工作区的每位成员都是普通员工，没有管理员。
bot_token:
  en: The bot token is for the workspace {team}.
  zh: 机器人令牌属于工作区 {team}。
scopes:
  en: The app has the scopes it needs.
  zh: 应用已具备所需权限。
scopes_unknown:
  en: Slack did not say which scopes the app has. Compare them with `askfin slack manifest`.
  zh: Slack 未返回应用的权限列表。请与 `askfin slack manifest` 的输出核对。
missing_scopes:
  en: The app lacks {scopes}. Add them under OAuth & Permissions, then reinstall it.
  zh: 应用缺少 {scopes}。请在 OAuth & Permissions 中添加，然后重新安装。
channel:
  en: Hand-offs can go to the channel {channel}.
  zh: 转人工的问题可以发到频道 {channel}。
bad_channel:
  en: Hand-offs cannot go to {channel}. Make it private, remove guests and other organisations, and invite askfin.
  zh: 转人工的问题不能发到 {channel}。请把它设为私密频道，移除访客和外部组织，并邀请 askfin。
signed:
  en: Events arrive signed, at /slack/events. Slack tests the secret when the Request URL is saved.
  zh: 事件带签名发往 /slack/events。保存 Request URL 时 Slack 会校验密钥。
app_token:
  en: A Socket Mode connection opened.
  zh: Socket Mode 连接已成功建立。
sample_question:
  en: What may I claim for a hotel in Paris for 3 nights from 4 March, at 200 USD?
  zh: 3月4日起去杭州出差3晚，每晚500元的酒店可以报销吗？
webhook:
  en: "{host} answers. No request was posted, so it has not checked the secret."
  zh: "{host} 有响应。未发送请求，因此对方尚未校验密钥。"
bad_webhook:
  en: "{host} did not answer ({why}). Check ASKFIN_WEBHOOK_URL, the network and its certificate."
  zh: "{host} 没有响应（{why}）。请检查 ASKFIN_WEBHOOK_URL、网络及其证书。"
bad_export_folder:
  en: Nothing can be written in {folder} ({why}). Name a writable folder in ASKFIN_EXPORT_FOLDER.
  zh: 无法写入 {folder}（{why}）。请用 ASKFIN_EXPORT_FOLDER 指定一个可写目录。
provider:
  en: "{issuer} answers. It must know the redirect address {callback}."
  zh: "{issuer} 有响应。须在该服务中登记回调地址 {callback}。"
bad_provider:
  en: No OpenID provider answers at {issuer} ({why}). Set ASKFIN_OIDC_ISSUER to the issuer, without /.well-known/….
  zh: "{issuer} 上没有 OpenID 服务响应（{why}）。请把 ASKFIN_OIDC_ISSUER 设为签发者地址，不带 /.well-known/…。"
bad_client:
  en: "{issuer} did not accept askfin as a client ({why}). Copy ASKFIN_OIDC_CLIENT_ID and ASKFIN_OIDC_CLIENT_SECRET again, and check that the secret has not expired."
  zh: "{issuer} 未接受 askfin 作为客户端（{why}）。请重新复制 ASKFIN_OIDC_CLIENT_ID 和 ASKFIN_OIDC_CLIENT_SECRET，并确认密钥尚未过期。"
no_issuer:
  en: A client is set, but no provider, so nobody can sign in through one. Set ASKFIN_OIDC_ISSUER.
  zh: 已设置客户端，但未设置登录服务，因此无法通过它登录。请设置 ASKFIN_OIDC_ISSUER。
other_issuer:
  en: The provider at {issuer} gives itself another name, so every sign-in would be refused. Set ASKFIN_OIDC_ISSUER to the `issuer` in its configuration, with your tenant's id for Microsoft Entra.
  zh: 位于 {issuer} 的服务自报的名称与之不同，因此所有登录都会被拒绝。请把 ASKFIN_OIDC_ISSUER 设为其配置中的 `issuer`；Microsoft Entra 须填入租户 ID。
