# For operators: the log, and `askfin doctor`
unreachable:
  en: The {protocol} server {host}:{port} cannot be used ({why}). Check ASKFIN_{protocol}_HOST, ASKFIN_{protocol}_PORT and ASKFIN_{protocol}_SECURITY. Ports 465 and 993 take tls; 587 and 143 take starttls.
  zh: 无法使用 {protocol} 服务器 {host}:{port}（{why}）。请检查 ASKFIN_{protocol}_HOST、ASKFIN_{protocol}_PORT 和 ASKFIN_{protocol}_SECURITY。端口 465 和 993 用 tls，587 和 143 用 starttls。
untrusted:
  en: The certificate of the {protocol} server {host}:{port} is not trusted ({why}). Use the name that it was issued for, or add your company's authority to the system's certificates, or to those in SSL_CERT_FILE.
  zh: "{protocol} 服务器 {host}:{port} 的证书不受信任（{why}）。请使用证书上的主机名，或把公司的根证书加入系统证书或 SSL_CERT_FILE 所指的文件。"
password_refused:
  en: The {protocol} server {host}:{port} refused the sign-in ({why}). Check ASKFIN_MAIL_USER and ASKFIN_MAIL_PASSWORD. NetEase and QQ need an authorisation code as the password; Microsoft 365 takes none, and needs ASKFIN_MAIL_TOKEN_URL.
  zh: "{protocol} 服务器 {host}:{port} 拒绝登录（{why}）。请检查 ASKFIN_MAIL_USER 和 ASKFIN_MAIL_PASSWORD。网易和 QQ 邮箱须以授权码作为密码；Microsoft 365 不接受密码，须设置 ASKFIN_MAIL_TOKEN_URL。"
token_refused:
  en: The {protocol} server {host}:{port} refused the token ({why}). Give the app access to the mailbox ASKFIN_MAIL_USER, and turn {protocol} on for that mailbox.
  zh: "{protocol} 服务器 {host}:{port} 拒绝了令牌（{why}）。请授权该应用访问邮箱 ASKFIN_MAIL_USER，并为该邮箱开启 {protocol}。"
no_token:
  en: No token for the mailbox was given ({why}). Check ASKFIN_MAIL_TOKEN_URL, ASKFIN_MAIL_CLIENT_ID and ASKFIN_MAIL_CLIENT_SECRET, which may have expired.
  zh: 未能取得邮箱令牌（{why}）。请检查 ASKFIN_MAIL_TOKEN_URL、ASKFIN_MAIL_CLIENT_ID 和 ASKFIN_MAIL_CLIENT_SECRET（可能已过期）。
sender_refused:
  en: The SMTP server will not send from {sender} ({why}). Check ASKFIN_MAIL_FROM, and that ASKFIN_MAIL_USER is set and may send as it.
  zh: SMTP 服务器不允许以 {sender} 发信（{why}）。请检查 ASKFIN_MAIL_FROM，并确认已设置 ASKFIN_MAIL_USER 且其有权以该地址发信。
can_send:
  en: "{host} takes mail from {sender}."
  zh: "{host} 可以代 {sender} 发信。"
can_read:
  en: The inbox at {host} can be read.
  zh: 可以读取 {host} 上的收件箱。
