in_file:
  en: "{file}: {what}"
  zh: "{file}：{what}"
in_row:
  en: "{file}, row {row}: {what}"
  zh: "{file} 第 {row} 行：{what}"
problems:
  en:
    one: 1 problem. Nothing was changed.
    other: "{count} problems. Nothing was changed."
  zh: 共 {count} 个问题，未作任何更改。
setting:
  en: "{name} is not valid: {why}. Correct it in the environment."
  zh: "{name} 的值无效：{why}。请在环境变量中更正。"
database_url:
  en: ASKFIN_DATABASE_URL must start with postgresql:// or sqlite:///. Unset it to keep state in ASKFIN_HOME.
  zh: ASKFIN_DATABASE_URL 须以 postgresql:// 或 sqlite:/// 开头。不设置则把数据保存在 ASKFIN_HOME。
database_url_form:
  en: ASKFIN_DATABASE_URL cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/NAME, with %40 for each @ in the password.
  zh: 无法解析 ASKFIN_DATABASE_URL。请写成 postgresql://USER:PASSWORD@HOST:PORT/NAME，密码中的 @ 须写作 %40。
database_unreachable:
  en: The database {url} cannot be opened ({why}). Check that it is running and that ASKFIN_DATABASE_URL or ASKFIN_HOME is right.
  zh: 无法打开数据库 {url}（{why}）。请确认数据库已启动，且 ASKFIN_DATABASE_URL 或 ASKFIN_HOME 正确。
database_newer:
  en: This database was written by a newer askfin (schema {found}). Upgrade askfin to open it.
  zh: 该数据库由更新版本的 askfin 写入（结构版本 {found}）。请升级 askfin 后再打开。
wrong_key:
  en: This database was set up with another key. Set ASKFIN_AUDIT_KEY to that key, or restore the file {file}.
  zh: 该数据库使用的是另一把密钥。请把 ASKFIN_AUDIT_KEY 设为原密钥，或恢复文件 {file}。
outage:
  en: The database cannot be read or written ({why}). Check that it is running and has free space, then try again.
  zh: 数据库无法读写（{why}）。请确认数据库正在运行且有剩余空间，然后重试。
disk_full:
  en: The disk that holds the database is full ({why}). Nothing was lost. Free some space, then try again.
  zh: 数据库所在的磁盘已满（{why}）。数据没有丢失。请释放空间后重试。
old_sqlite:
  en: This Python has SQLite {found}, and askfin needs {oldest} or later. Use a newer Python, such as one from `uv python install`, or set ASKFIN_DATABASE_URL to a PostgreSQL database.
  zh: 当前 Python 自带 SQLite {found}，而 askfin 需要 {oldest} 或更高版本。请换用较新的 Python（如通过 `uv python install` 安装），或把 ASKFIN_DATABASE_URL 设为 PostgreSQL 数据库。
not_set_up:
  en: I cannot answer this just now, because part of me is not working. Please ask finance, or try again later.
  zh: 我有部分功能暂时不可用，现在无法回答。请咨询财务同事，或稍后再试。
moved:
  en: This home was moved to PostgreSQL on {day}. Set ASKFIN_DATABASE_URL to that database.
  zh: 此目录的数据已于 {day} 迁移到 PostgreSQL。请把 ASKFIN_DATABASE_URL 设为该数据库。
