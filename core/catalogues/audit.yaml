whole:
  en: "The log is whole: {entries} entries, {without_content} of them erased or archived."
  zh: 日志完整：共 {entries} 条，其中 {without_content} 条的内容已擦除或归档。
missing:
  en: Entry {seq} has been deleted from the log. Restore it from a backup, and find out who could write to the database.
  zh: 第 {seq} 条日志已被删除。请从备份恢复，并排查谁能写入数据库。
edited:
  en: Entry {seq} has been altered. Compare it with a backup, and find out who could write to the database.
  zh: 第 {seq} 条日志已被改动。请与备份比对，并排查谁能写入数据库。
truncated:
  en: The log no longer reaches entry {seq} as it was written, so its end has been cut off. Restore it from a backup.
  zh: 日志中已找不到当初写入的第 {seq} 条，末尾被截断。请从备份恢复。
content_missing:
  en: The content of entry {seq} is gone, and no erasure or archive accounts for it. Restore it from a backup.
  zh: 第 {seq} 条日志的内容已丢失，且没有对应的擦除或归档记录。请从备份恢复。
no_anchor:
  en: There is no anchor in {folder}, so a cut-off end would not show. Set ASKFIN_ANCHORS to the folder that the servers write to.
  zh: "{folder} 中没有锚点，无法判断日志末尾是否被截断。请把 ASKFIN_ANCHORS 设为服务器写入的目录。"
forged_anchor:
  en: The anchor {file} was not signed with this installation's key. Find out who could write to it.
  zh: 锚点 {file} 不是用本系统的密钥签名的。请排查谁能写入该文件。
archive_damaged:
  en: The archive of entries {first} to {last} has been altered. Restore it from a backup.
  zh: 第 {first} 至 {last} 条日志的归档已被改动。请从备份恢复。
