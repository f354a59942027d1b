no_target:
  en: Set ASKFIN_DATABASE_URL to the empty PostgreSQL database to move to, and ASKFIN_HOME to the home to move.
  zh: 请把 ASKFIN_DATABASE_URL 设为要迁入的空 PostgreSQL 数据库，把 ASKFIN_HOME 设为要迁出的目录。
nothing_here:
  en: There is no askfin database in {folder}. Check ASKFIN_HOME and ASKFIN_DATABASE_URL.
  zh: '{folder} 中没有 askfin 数据库。请检查 ASKFIN_HOME 和 ASKFIN_DATABASE_URL。'
in_use:
  en: Another process has the database in {folder} open. Stop `askfin serve`, then move. Nothing was changed.
  zh: 另一个进程正在使用 {folder} 中的数据库。请先停止 `askfin serve` 再迁移。未作任何更改。
not_empty:
  en: The database {url} already holds data, in the table {table}. Name a new home or database, and start no server
    on it until this is done. Nothing was changed.
  zh: 数据库 {url} 的 {table} 表中已有数据。请指定新的目录或数据库，完成之前不要在其上启动服务。未作任何更改。
differs:
  en: The copy of {table} differs from the original, so nothing was kept. Check that the database's encoding is
    UTF8.
  zh: '{table} 的副本与原件不一致，因此未保留任何内容。请确认数据库编码为 UTF8。'
refused:
  en: PostgreSQL refuses a value in the table {table} ({why}), so nothing was kept. Check that its encoding is UTF8.
  zh: PostgreSQL 拒绝了 {table} 表中的某个值（{why}），因此未保留任何内容。请确认其编码为 UTF8。
not_a_backup:
  en: '{file} is damaged, or was not written by `askfin backup`. Use another copy. Nothing was changed.'
  zh: '{file} 已损坏，或不是由 `askfin backup` 生成的。请换一份副本。未作任何更改。'
no_room:
  en: Unpacking the backup needs {size} MB free in {folder}. Make room, then restore again.
  zh: 解开备份需要 {folder} 中有 {size} MB 剩余空间。请腾出空间后再恢复。
other_key:
  en: The backup has another key than this installation. Unset ASKFIN_AUDIT_KEY or move {file} away, and the backup's
    key is used. Nothing was changed.
  zh: 备份的密钥与当前安装不同。请取消 ASKFIN_AUDIT_KEY 或移走 {file}，即可使用备份中的密钥。未作任何更改。
moved:
  en: Moved {rows} rows, each checked against its original. Give every replica this home's key and anchors.
  zh: 已迁移 {rows} 行，并逐行与原件核对。请让每个副本使用此目录的密钥和锚点。
saved:
  en: Saved {file}. It holds the key and all personal data, so guard it as you do the database.
  zh: 已保存 {file}。其中含有密钥和全部个人数据，请像保护数据库一样保护它。
restored:
  en: Restored {rows} rows. Messages that may have left since the backup will not be sent again unless you say so.
    Start `askfin serve`, and after a minute see `askfin outbox`.
  zh: 已恢复 {rows} 行。备份之后可能已发出的消息，未经确认不会重发。请启动 `askfin serve`，一分钟后查看 `askfin outbox`。
lost:
  en:
    one: The anchors here show that 1 entry of the log was written after the backup. It is lost, and the log now
      says so.
    other: The anchors here show that {count} entries of the log were written after the backup. They are lost, and
      the log now says so.
  zh: 此处的锚点表明备份之后还写入过 {count} 条日志。这些日志已丢失，日志中已记录此事。
