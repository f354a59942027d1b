title:
  en: Records
  zh: 档案
on_hold:
  en: A legal hold is in force, so nothing can be erased or archived. Lift it first.
  zh: 法律保全期间不能擦除或归档任何内容。请先解除保全。
name_the_matter:
  en: Name the matter, in up to {most} characters.
  zh: 请填写保全事项，不超过 {most} 个字符。
no_such_hold:
  en: There is no legal hold named "{matter}".
  zh: 没有名为“{matter}”的法律保全。
nobody_to_erase:
  en: Nobody has the id or email "{who}". Name someone who is no longer listed in people by their id.
  zh: 没有编号或邮箱为“{who}”的人。已不在 people 表中的人请用编号。
erased:
  en:
    one: Erased the content of {count} entry, with that person's conversations, hand-offs and waiting messages.
    other: Erased the content of {count} entries, with that person's conversations, hand-offs and waiting messages.
  zh: 已擦除 {count} 条日志的内容，以及此人的会话、转交记录和待发消息。
archived:
  en:
    one: Archived {count} entry.
    other: Archived {count} entries.
  zh: 已归档 {count} 条日志。
daily:
  en: Daily audit
  zh: 每日审计
no_audit:
  en: None has run yet. A server runs one each day.
  zh: 尚未运行。服务器每天运行一次。
audited:
  en: 'The chain is whole. New entries: {entries}. Calculations worked again: {recomputed}. Flags: {flags}.'
  zh: 日志链完整。新增 {entries} 条，复算 {recomputed} 笔，标记 {flags} 项。
tampered:
  en: The daily audit found that the log has been altered. `askfin audit verify` names the entry.
  zh: 每日审计发现日志被改动。运行 `askfin audit verify` 可查看具体条目。
flagged:
  en:
    one: The daily audit of askfin raised {count} flag.
    other: The daily audit of askfin raised {count} flags.
  zh: askfin 的每日审计标记了 {count} 项。
outcome_clean:
  en: Clean
  zh: 无异常
outcome_flagged:
  en: Flagged
  zh: 有标记
outcome_tampered:
  en: Altered
  zh: 被改动
reason_arithmetic:
  en: A calculation does not add up
  zh: 计算结果与复算不符
reason_refusals:
  en: Refused again and again
  zh: 多次被拒绝
reason_sweep:
  en: Asked about many people, projects or records, one by one
  zh: 逐个查询大量人员、项目或单据
reason_narrowing:
  en: Repeated a query with one amount after another
  zh: 不断更换金额重复同一查询
reason_pieces:
  en: Was refused, then asked for it piece by piece
  zh: 被拒绝后改为分批查询
when:
  en: When
  zh: 时间
person:
  en: Person
  zh: 人员
finding:
  en: Finding
  zh: 发现
turns:
  en:
    one: '{count} turn'
    other: '{count} turns'
  zh: '{count} 轮对话'
pack:
  en: Evidence pack
  zh: 证据包
pack_hint:
  en: 'A signed file of the log for a period, holding what its taker may read. Note this command: it checks a pack
    on any machine, with no secret.'
  zh: 某一期间日志的签名文件，只含提取人有权查看的内容。请记下以下命令：它可在任何电脑上校验证据包，无需密钥。
first:
  en: From
  zh: 从
last:
  en: To
  zh: 至
take:
  en: Take a pack
  zh: 提取证据包
bad_period:
  en: Give a period that starts after 1970 and ends on or after its first day.
  zh: 请给出 1970 年之后的期间，且结束日不早于开始日。
may_not_take:
  en: Only someone who may read the log can take a pack. Lend them the role auditor first.
  zh: 只有有权查看日志的人才能提取证据包。请先授予 auditor 角色。
file_exists:
  en: '{file} exists already. Choose another name.'
  zh: '{file} 已存在，请换一个文件名。'
cannot_write:
  en: '{file} cannot be written ({why}). Choose another folder.'
  zh: 无法写入 {file}（{why}）。请换一个目录。
pack_holds:
  en: '{company}, {first} to {last}, taken by {taken_by}. Entries: {entries}, with content withheld from the taker
    in {withheld} and erased in {erased}.'
  zh: '{company}，{first} 至 {last}，由{taken_by}提取。共 {entries} 条，其中 {withheld} 条有提取人无权查看的内容，{erased} 条的内容已擦除。'
pack_genuine:
  en: The pack is unaltered, and was signed by that server.
  zh: 证据包未被改动，且由该服务器签名。
pack_other_key:
  en: '{file} was signed with another key ({signer}), so it does not come from that server.'
  zh: '{file} 由另一密钥（{signer}）签名，并非来自该服务器。'
pack_altered:
  en: '{file} has been altered since it was signed: see {name}. Take the pack again.'
  zh: '{file} 在签名后被改动：{name}。请重新提取。'
not_a_pack:
  en: '{file} is damaged, or is not an evidence pack. Check the ZIP file as it was downloaded.'
  zh: '{file} 已损坏或不是证据包。请校验下载得到的原始 ZIP 文件。'
holds:
  en: Retention and legal holds
  zh: 保存期限与法律保全
retention:
  en: Content is archived after {days} days (so far, up to entry {archived}). A legal hold suspends archiving and
    erasure.
  zh: 内容在 {days} 天后归档（目前已归档至第 {archived} 条）。法律保全期间暂停归档和擦除。
matter:
  en: Matter
  zh: 保全事项
place:
  en: Place a hold
  zh: 设置保全
lift:
  en: Lift
  zh: 解除
hold_placed:
  en: The hold is in force. Nothing is archived or erased until it is lifted.
  zh: 保全已生效，解除前不会归档或擦除任何内容。
hold_lifted:
  en: The hold is lifted.
  zh: 保全已解除。
grants:
  en: Roles that expire
  zh: 临时角色
no_grants:
  en: No role is on loan.
  zh: 目前没有临时角色。
until:
  en: until {when}
  zh: 至 {when}
end:
  en: End now
  zh: 立即结束
grant_ended:
  en: The grant has ended.
  zh: 授权已结束。
who:
  en: Id or email
  zh: 编号或邮箱
role:
  en: Role
  zh: 角色
days:
  en: Days
  zh: 天数
lend:
  en: Lend the role
  zh: 授予角色
erase_title:
  en: Erase a person's content
  zh: 擦除个人内容
erase_hint:
  en: Removes all that they asked and were told, from the log, its archive and everywhere else in askfin. When they
    asked, about which subject and with what outcome stays in the chain.
  zh: 从日志、归档及 askfin 的其他位置删除此人的全部提问和所得回答。提问的时间、主题和结果仍保留在日志链中。
sure:
  en: I know that this cannot be undone
  zh: 我知道此操作不可撤销
erase:
  en: Erase
  zh: 擦除
erasing:
  en: What the person with the id {id} asked and was told is being erased. The log shows who ordered it.
  zh: 编号为 {id} 的人员的提问和所得回答正在被擦除。日志中可查到下令人。
lend_to:
  en: Name, id or email
  zh: 姓名、编号或邮箱
