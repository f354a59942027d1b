nothing_loaded:
  en: No company is loaded yet. Run `askfin load FOLDER`; `askfin init FOLDER` writes a folder to start from.
  zh: 尚未载入公司数据。请运行 `askfin load 文件夹`；`askfin init 文件夹` 可生成一个起步文件夹。
no_generation:
  en: Generation {generation} of the company's data is no longer kept. Load its folder again.
  zh: 公司数据的第 {generation} 版已不再保留。请重新载入对应的文件夹。

# The folder
no_folder:
  en: There is no folder {folder}. Check the path, or write a starter folder with `askfin init`.
  zh: 找不到文件夹 {folder}。请检查路径，或用 `askfin init` 生成起步文件夹。
empty_folder:
  en: '{folder} holds no documents and no tables. Put policies at its top or in policies/.'
  zh: '{folder} 中没有任何文件或表格。请把制度文件放在该文件夹或其 policies/ 下。'
too_many_documents:
  en: The folder holds more than {limit:,} documents. Keep only policies and forms in it.
  zh: 文件夹中的文件超过 {limit:,} 份。请只保留制度和表单。
other_folder:
  en: Not read. Documents belong at the top, in policies/ or in forms/.
  zh: 未读取。文件应放在顶层、policies/ 或 forms/ 中。
not_read:
  en: Not read, as it is neither a table nor a document.
  zh: 未读取：它既不是表格，也不是文件。
convert:
  en: This format cannot be read. Save it as DOCX, PDF or XLSX, and take this copy out of the folder.
  zh: 无法读取这种格式。请另存为 DOCX、PDF 或 XLSX，并把原文件移出文件夹。
link_outside:
  en: This is not a file within the folder. Replace the link with a copy.
  zh: 这不是文件夹内的文件。请用文件副本替换该链接。
two_files:
  en: '{other} holds the same thing. Keep one of the two.'
  zh: '{other} 与它内容重叠。请只保留其中一个。'
misspelt_file:
  en: Did you mean {meant}? Save it under that name, or take it out of the folder.
  zh: 是否应为 {meant}？请按该名称保存，或将其移出文件夹。
misnamed_table:
  en: This looks like the table `{table}`, but under this name everyone could read it as a document. Rename it {table}.csv or {table}.xlsx, or take it out of the folder and add it with `askfin import`. If it is a document, list it in a table `documents`.
  zh: 它看起来是 `{table}` 表，但按现在的名称会被当作人人可读的文件。请改名为 {table}.csv 或 {table}.xlsx，或移出文件夹后用 `askfin import` 导入；如果确是文件，请在 `documents` 表中登记。
changed_meanwhile:
  en: The file changed while it was being read. Load again once it is saved.
  zh: 读取期间文件被修改。请在保存完毕后重新载入。
not_yaml:
  en: 'This is not valid YAML. Write one `name: value` a line, indented with spaces.'
  zh: 'YAML 格式有误。每行写一个 `名称: 值`，并用空格缩进。'
said_twice:
  en: '`{name}` is given twice. Merge the two.'
  zh: '`{name}` 出现了两次。请合并。'
unknown_setting:
  en: '`{name}` is not known here. Use one of: {known}.'
  zh: 无法识别 `{name}`。可用的有：{known}。
bad_setting:
  en: '`{name}` is not valid ({why}). Correct it.'
  zh: '`{name}` 的值无效（{why}）。请更正。'
assumed:
  en: Assumed {settings}. State them in this file if they are not right.
  zh: 已假定 {settings}。如不正确，请在该文件中写明。
no_source:
  en: '`{table}` has no file. Add {table}.csv, or give `file`, or `database` and `table`.'
  zh: '`{table}` 没有对应的文件。请添加 {table}.csv，或填写 `file`，或填写 `database` 和 `table`。'
no_url:
  en: The environment variable {name} is not set. Set it to the database's SQLAlchemy URL.
  zh: 未设置环境变量 {name}。请把它设为该数据库的 SQLAlchemy URL。
database:
  en: The database in {name} could not be read ({why}). Check the URL, its driver and the table's name.
  zh: 无法读取 {name} 指向的数据库（{why}）。请检查 URL、驱动和表名。
emptied:
  en: The table came back empty, so its last good rows are kept. If it is meant to be empty, run `askfin load`.
  zh: 该表返回为空，已保留上一次的有效数据。如确应为空，请运行 `askfin load`。

# A table's shape
no_rows:
  en: The workbook is empty. Add the header row, or take the file out of the folder.
  zh: 工作簿是空的。请添加表头，或将其移出文件夹。
which_sheet:
  en: Which sheet holds the table? Name one of {sheets} as `sheet` under `{table}` in sources.yaml.
  zh: 表格在哪个工作表？请在 sources.yaml 的 `{table}` 下用 `sheet` 指定其一：{sheets}。
missing_columns:
  en: 'No column for: {columns}. Add it, or give its name under `{table}`, `columns` in sources.yaml.'
  zh: 缺少列：{columns}。请添加，或在 sources.yaml 的 `{table}`、`columns` 下写明对应的列名。
column_twice:
  en: Two columns could be `{column}`. Rename or delete one.
  zh: 有两列都可能是 `{column}`。请重命名或删除其中一列。
misspelt_column:
  en: Is the column "{column}" meant to be `{meant}`? Rename it, or add a column `{meant}` beside it.
  zh: “{column}”列是否应为 `{meant}`？请改名，或另加一列 `{meant}`。
register_columns:
  en: 'There is no column `visible_to`, so everyone would see every document, and these are not understood: {columns}. Add `visible_to`, even if it stays empty.'
  zh: 没有 `visible_to` 列，所有人都将看到全部文件，且这些列无法识别：{columns}。请添加 `visible_to` 列，留空亦可。
unused_columns:
  en: 'Columns not used: {columns}.'
  zh: 未使用的列：{columns}。
scaled:
  en: 'The heading says that amounts are not in whole units. Give `scale: {scale}` under `{table}` in sources.yaml.'
  zh: '标题表明金额不是以元为单位。请在 sources.yaml 的 `{table}` 下填写 `scale: {scale}`。'
titled_currency:
  en: The heading says that amounts are in {stated}, but the company counts in {currency}. Add a column `currency`, convert them, or add the file with `askfin import`.
  zh: 标题表明金额的币种是 {stated}，而公司的本位币是 {currency}。请添加 `currency` 列、先行换算，或用 `askfin import` 导入。
telling_column:
  en: 'The column "{column}" may change what its rows mean. If it is `{meant}`, say so under `{table}`, `columns` in sources.yaml; otherwise rename or delete it.'
  zh: “{column}”列可能改变各行的含义。如果它就是 `{meant}`，请在 sources.yaml 的 `{table}`、`columns` 下写明；否则请改名或删除。
header_only:
  en: There is a header and no rows, which would empty `{table}` of its {rows:,} rows. Export it again or, if it is meant to be empty, take the file out of the folder.
  zh: 只有表头，没有数据，载入后 `{table}` 现有的 {rows:,} 行将被清空。请重新导出；如确应为空，请将该文件移出文件夹。
wrong_total:
  en: 'This total, {total:,}, is not the sum of its rows, so some may be missing or doubled. Export the file again, or set `check_totals: false` for it under `{table}` in sources.yaml.'
  zh: '该合计 {total:,} 与各行之和不符，可能有行缺失或重复。请重新导出，或在 sources.yaml 的 `{table}` 下为该文件设置 `check_totals: false`。'
like_a_total:
  en: '"{label}" is the sum of the rows beside it, which would be counted twice. Call it Total or, if it is a line of its own, set `check_totals: false` under `{table}` in sources.yaml.'
  zh: '“{label}”等于同组其他各行之和，会被重复计算。请改称“合计”；如确为独立的一行，请在 sources.yaml 的 `{table}` 下设置 `check_totals: false`。'
repeated_total:
  en: '"{column}" is the same on every line of a claim. If it is the claim''s total, name it as `columns.total` for the file under `{table}` in sources.yaml. If the lines are to be added up, set `check_totals: false`.'
  zh: '同一报销单各行的“{column}”都相同。如果它是报销单的总额，请在 sources.yaml 的 `{table}` 下将它指定为该文件的 `columns.total`；如果各行应当相加，请设置 `check_totals: false`。'
personal_records:
  en: This lists people with their pay, ID numbers or bank accounts, and cannot be a document. Take it out of the folder. `askfin import` adds a staff list without those columns.
  zh: 该文件列有个人的薪酬、证件号码或银行账号，不能作为文件发布。请将其移出文件夹。`askfin import` 可导入员工名单并去掉这些列。
names_beside_amounts:
  en: This lists employees by name beside amounts, which may be their pay. If so, take it out of the folder. If not, say in the column's header what the figures are, such as "Approval limit", "Budget" or "Extension".
  zh: 该文件在员工姓名旁列有金额，可能是薪酬。如果是，请将其移出文件夹；如果不是，请在列标题中写明数字的含义，例如“审批限额”“预算”或“分机”。
extra_cells:
  en: There are more cells than columns. Put quotes around a value that has a comma in it.
  zh: 单元格比列数多。含逗号的值请加上引号。
left_out:
  en: Left out as a total or a remark.
  zh: 该行是合计或备注，已略过。
too_many_rows:
  en: There are more than {limit:,} rows. Leave out old years.
  zh: 超过 {limit:,} 行。请删去较早年份。
repeated:
  en: The same {columns} as row {first}. Delete or correct one of them.
  zh: '{columns} 与第 {first} 行重复。请删除或更正其一。'
repeated_voucher:
  en: 'The same id as row {first}. Delete the copy or, if lines of one voucher share its number, set `shared_ids: true` under `actuals` in sources.yaml.'
  zh: 'id 与第 {first} 行重复。请删除重复行；如同一凭证的多行共用编号，请在 sources.yaml 的 `actuals` 下设置 `shared_ids: true`。'
and_more:
  en: More of the same kind follow, and are not listed.
  zh: 其后还有同类情况，不再逐一列出。

# Cells
empty:
  en: '`{column}` is empty. Fill it in, or delete the row.'
  zh: '`{column}` 为空。请填写，或删除该行。'
formula_error:
  en: '`{column}` is "{value}", a formula''s error. Mend the formula.'
  zh: '`{column}` 的值“{value}”是公式错误。请修正公式。'
uncalculated:
  en: '`{column}` is a formula whose result was never saved. Open the file in a spreadsheet, and save it again.'
  zh: '`{column}` 是未保存计算结果的公式。请用电子表格软件打开该文件并重新保存。'
shown_currency:
  en: '`{column}` is "{value}" in a cell shown as {sign}, but {currency} is expected. Convert it, or correct the format of the cell or the currency of the row.'
  zh: '`{column}` 的值“{value}”的单元格格式为 {sign}，而应为 {currency}。请换算，或更正单元格格式或该行的币种。'
shown_scale:
  en: '`{column}` holds "{value}", but its format shows another scale than sources.yaml gives. Set `scale` under `{table}` to suit the number that the cell holds.'
  zh: '`{column}` 的实际值是“{value}”，其显示格式的单位与 sources.yaml 不一致。请按单元格的实际值设置 `{table}` 下的 `scale`。'
mixed_credits:
  en: Some credits have a minus sign and some have none. Write them all one way.
  zh: 贷方金额有的带负号，有的不带。请统一写法。
not_number:
  en: '`{column}` is "{value}", which is not a number. Write it like 1234.50.'
  zh: '`{column}` 的值“{value}”不是数字。请写成 1234.50 的形式。'
too_large:
  en: '`{column}` is "{value}", which is too large for an amount. Check that the columns line up.'
  zh: '`{column}` 的值“{value}”过大，不像金额。请检查各列是否对齐。'
too_fine:
  en: '`{column}` is "{value}", but {currency} has {digits} decimals. Round it or, if the mark separates thousands, set `decimal` under `{table}` in sources.yaml.'
  zh: '`{column}` 的值“{value}”小数位过多，{currency} 只有 {digits} 位。请四舍五入；如该符号是千位分隔符，请在 sources.yaml 的 `{table}` 下设置 `decimal`。'
merged_amount:
  en: '`{column}` is "{value}", in a cell merged over several rows. Give each row its own amount.'
  zh: '`{column}` 的值“{value}”位于跨行合并的单元格中。请为每行分别填写金额。'
other_currency:
  en: '`{column}` is "{value}", but {currency} is expected. Convert it, or correct the currency of the row or of company.yaml.'
  zh: '`{column}` 的值“{value}”不是 {currency}。请换算，或更正该行或 company.yaml 中的币种。'
ambiguous_number:
  en: '`{column}` is "{value}", where the mark could be for decimals or for thousands. Set `decimal: point` or `decimal: comma` under `{table}` in sources.yaml.'
  zh: '`{column}` 的值“{value}”中的符号可能是小数点，也可能是千位分隔符。请在 sources.yaml 的 `{table}` 下设置 `decimal: point` 或 `decimal: comma`。'
not_date:
  en: '`{column}` is "{value}", which is not a date. Write it like 2026-03-31.'
  zh: '`{column}` 的值“{value}”不是日期。请写成 2026-03-31 的形式。'
ambiguous_date:
  en: '`{column}` is "{value}", where the day or the month could come first. Set `dates: day-first` or `dates: month-first` under `{table}` in sources.yaml.'
  zh: '`{column}` 的值“{value}”无法判断日和月的先后。请在 sources.yaml 的 `{table}` 下设置 `dates: day-first` 或 `dates: month-first`。'
mixed_notation:
  en: '`{column}` is "{value}", which has two readings, and other cells are written both ways. Write them all one way.'
  zh: '`{column}` 的值“{value}”有两种读法，而其他单元格两种写法都有。请统一写法。'
against_source:
  en: '`{column}` is "{value}", but sources.yaml says `{stated}`. Correct one of them.'
  zh: '`{column}` 的值“{value}”与 sources.yaml 中的 `{stated}` 不符。请更正其一。'
not_percent:
  en: '`{column}` is "{value}", which is not a percentage. Write 75 for 75%.'
  zh: '`{column}` 的值“{value}”不是百分数。75% 请写 75。'
not_period:
  en: '`{column}` is "{value}", which is not a month, a quarter or a year. Write it like 2026-10, 2026-Q3 or FY2026.'
  zh: '`{column}` 的值“{value}”不是月份、季度或年度。请写成 2026-10、2026-Q3 或 FY2026 的形式。'
not_choice:
  en: '`{column}` is "{value}", which is not allowed. Use one of: {choices}.'
  zh: '`{column}` 的值“{value}”无效。可用的有：{choices}。'
not_email:
  en: '`{column}` is "{value}", which is not one email address. Write it like ana@example.com.'
  zh: '`{column}` 的值“{value}”不是一个邮箱地址。请写成 ana@example.com 的形式。'
not_currency:
  en: '`{column}` is "{value}", which does not name one currency. Use its ISO code, such as USD or CNY.'
  zh: '`{column}` 的值“{value}”不能确定币种。请使用 ISO 代码，如 USD 或 CNY。'
not_country:
  en: '`{column}` is "{value}", which is not a country''s code. Use two letters, such as US or CN.'
  zh: '`{column}` 的值“{value}”不是国家代码。请使用两个字母，如 US 或 CN。'
not_timezone:
  en: '`{column}` is "{value}", which is not a time zone. Use a name such as America/Chicago.'
  zh: '`{column}` 的值“{value}”不是时区。请使用 Asia/Shanghai 这样的名称。'

# Between tables
unknown:
  en: '`{column}` is "{value}", which is not in `{table}`. Add it there, or correct this row.'
  zh: '`{column}` 的值“{value}”不在 `{table}` 中。请在该表中添加，或更正本行。'
several_fit:
  en: '`{column}` is "{value}", which could be any of {ids}. Write the id.'
  zh: '`{column}` 的值“{value}”可能指 {ids} 中的任何一个。请改写为编号。'
unknown_status:
  en: 'The status "{value}" is not a usual one, so it counts as still open. Say what it means under `statuses` in company.yaml: waiting, approved, paid, returned, rejected or withdrawn.'
  zh: '状态“{value}”不是常见写法，暂按未结处理。请在 company.yaml 的 `statuses` 下写明其含义：waiting、approved、paid、returned、rejected 或 withdrawn。'
gone:
  en: '`{column}` is "{value}", who is not in `people` now.'
  zh: '`{column}` 的值“{value}”目前不在 `people` 中。'
slip:
  en: '`{column}` is "{value}", but there is no such file. Did you mean {meant}?'
  zh: '`{column}` 的值“{value}”对应的文件不存在。是否应为 {meant}？'
no_such_file:
  en: '`{column}` is "{value}", but there is no such document at the top, in policies/ or in forms/. Add it, or delete the row.'
  zh: '`{column}` 的值“{value}”在顶层、policies/ 和 forms/ 中都不存在。请添加文件，或删除该行。'
not_registered:
  en: '{document} is not listed. Add a row that says who may see it, or take it out of the folder.'
  zh: 未登记 {document}。请添加一行写明可见范围，或将其移出文件夹。
same_effective:
  en: This and {other} are versions of one policy with the same `effective` date. Correct a date, or give each its own `series`.
  zh: 本文件与 {other} 是同一制度的不同版本，但 `effective` 相同。请更正日期，或分别填写 `series`。
visibility_differs:
  en: '`visible_to` differs from that of {other}, another version of this policy. Make them the same.'
  zh: '`visible_to` 与同一制度的另一版本 {other} 不同。请改为一致。'
ends_first:
  en: '`{end}` is before `{start}`. Correct one of them.'
  zh: '`{end}` 早于 `{start}`。请更正其一。'
not_positive:
  en: '`{column}` is too low to make sense. Check its sign.'
  zh: '`{column}` 过小，不合常理。请检查正负号。'
parent_cycle:
  en: '{project} is under itself, by way of `parent`. Empty one `parent` in that circle.'
  zh: '{project} 经由 `parent` 成了自己的下级。请清空其中一个 `parent`。'
two_spellings:
  en: '"{value}" is written "{other}" in `{table}`. Write it one way everywhere.'
  zh: “{value}”在 `{table}` 中写作“{other}”。请统一写法。
nobody_has:
  en: Nobody in `people` has "{value}" as `{column}`.
  zh: '`people` 中没有人的 `{column}` 是“{value}”。'
approval_tie:
  en: Row {first} names another approver for the same amount at the same time. Delete one, or put their documents in one `series`.
  zh: 第 {first} 行对同一时间的同一金额指定了另一位审批人。请删除其一，或把两份文件归入同一 `series`。
mixed_season:
  en: A yearly season needs both `from` and `to` as month and day, like 12-01 and 03-31.
  zh: 每年重复的季节，`from` 和 `to` 都须写成月-日，如 12-01 和 03-31。
wrong_unit:
  en: '`unit` does not suit this row. Use one of: {units}.'
  zh: '`unit` 不适用于本行。可用的有：{units}。'
no_first_step:
  en: No rate holds for the distance before `after`. Add a row like this one with `after` empty.
  zh: '`after` 之前的里程没有标准。请添加一行相同条件、`after` 留空的标准。'
rate_tie:
  en: This and row {first} can hold for one person on one day. Delete one, or narrow it by place, grade or season.
  zh: 本行与第 {first} 行可能在同一天适用于同一人。请删除其一，或按地点、职级、季节加以区分。
rate_gap:
  en: '`{item}` has gaps, where no figure will be given. The first: {example}.'
  zh: '`{item}` 的标准有空缺，届时不会给出金额。第一处：{example}。'
rate_gap_elsewhere:
  en: '`{item}` has gaps, where no figure will be given. The first: places that are not listed / {example}.'
  zh: '`{item}` 的标准有空缺，届时不会给出金额。第一处：未列出的地点 / {example}。'
no_clause:
  en: '{document} has no clause "{clause}". `askfin inspect` shows its labels as they were read.'
  zh: '{document} 中没有条款“{clause}”。可用 `askfin inspect` 查看读到的条款编号。'
not_printed:
  en: '{amount} is not printed in {clause} of {document}. Correct the amount or the clause or, if it is worked out from the clause, say how in a column `derived`.'
  zh: '{document} 的 {clause} 中没有 {amount}。请更正金额或条款；如该金额由条款推算而来，请在 `derived` 列说明算法。'

# Loading, rolling back and starting out
no_people:
  en: There is no table of people, so everyone is a plain employee.
  zh: 没有人员表，所有人都按普通员工对待。
no_register:
  en: There is no register of documents, so everyone sees every document.
  zh: 没有文件登记表，所有人都能看到全部文件。
loaded:
  en: Loaded {name} as generation {generation}.
  zh: 已载入{name}，为第 {generation} 版。
rolled_back:
  en: 'Generation {generation}, loaded {when}, is live again. Changed back: {changed}.'
  zh: 已恢复到 {when} 载入的第 {generation} 版。恢复的内容：{changed}。
no_rollback:
  en: There is no earlier load to go back to. Load the folder that you want instead.
  zh: 没有可恢复的更早版本。请直接载入所需的文件夹。
not_empty:
  en: '{folder} is not empty, and nothing was written. Name a new folder.'
  zh: '{folder} 不是空文件夹，未写入任何内容。请指定一个新文件夹。'
cannot_write:
  en: '{folder} cannot be written ({why}). Name a folder that you may write to.'
  zh: 无法写入 {folder}（{why}）。请指定有写入权限的文件夹。
started:
  en: Wrote {folder}. Its README.md says what to put where; then run `askfin load {folder}`.
  zh: 已生成 {folder}。其中的 README.md 说明了各文件的用途；准备好后运行 `askfin load {folder}`。
not_repeat:
  en: '`{column}` is "{value}", which is not a way to repeat. Write, for example, "monthly", "quarterly, last working
    day" or "monthly, 3rd working day, per project".'
  zh: '`{column}` 的值“{value}”不是有效的重复规则。可写成“每月”“每季度，最后一个工作日”或“每月第3个工作日，按项目”。'
console_change_kept:
  en: the version published in the console stays, since the folder still has what it replaced. Copy it into the
    folder, or load with --folder-wins to undo it.
  zh: 文件夹中仍是被替换前的内容，因此保留控制台发布的版本。请将其复制到文件夹，或用 --folder-wins 加载以撤销。
console_change_conflicts:
  en: it has changed both in the console and in the folder. Make the folder's version the one you want, and load
    with --folder-wins.
  zh: 控制台和文件夹中都有改动。请把文件夹中的版本改为所需内容，再用 --folder-wins 加载。
console_change_dropped:
  en: the folder's version replaces the one published in the console. `askfin rollback` brings it back.
  zh: 文件夹中的版本将取代控制台发布的版本。可用 `askfin rollback` 恢复。
published_meanwhile:
  en: Something was published or rolled back while the folder was being read. Nothing was loaded. Load it again.
  zh: 读取文件夹期间有人发布或回滚了数据，本次未加载。请重新加载。
not_uploaded:
  en: there is no document {document}. Correct the name, or add that document to the draft first.
  zh: 没有文件 {document}。请更正名称，或先把该文件加入草稿。
printed_currency:
  en: '{clause} of {document} prints {amount} in another currency than {currency}. Correct `currency`.'
  zh: '{document} 的 {clause} 中，{amount} 的币种不是 {currency}。请更正 `currency`。'

# Exports
not_an_export:
  en: 'This is not a table. Export it as one of: {formats}.'
  zh: 这不是表格文件。请导出为以下格式之一：{formats}。
same_name:
  en: Two of the files have this name. Rename one.
  zh: 有两个文件同名。请重命名其中一个。
no_header:
  en: No header row was found near the top. Export it again with its headers.
  zh: 文件开头没有找到表头。请带表头重新导出。
no_data:
  en: There is a header and no rows. Check the report's dates and filters, and export it again.
  zh: 只有表头，没有数据。请检查报表的日期和筛选条件，然后重新导出。
lacks:
  en: 'This is most like `{table}`, but no column was found for: {columns}. Export it with that column, or name the table and the column, as in `--table {table} --set columns.FIELD=HEADER`.'
  zh: 该文件最像 `{table}` 表，但找不到这些列：{columns}。请带上该列重新导出，或指明表和列，如 `--table {table} --set columns.字段=列名`。
which_table:
  en: This could be `{table}` or another table. Import it alone, and say which with `--table`.
  zh: 该文件可能是 `{table}` 表，也可能是别的表。请单独导入，并用 `--table` 指明。
sheet_not_read:
  en: Not read, as it is none of the tables.
  zh: 未读取：它不是任何一张已知的表。
not_imported:
  en: sources.yaml does not name this file, so its rows would be missing. Add it with `askfin import`, or take it out of the folder.
  zh: sources.yaml 中没有这个文件，其数据不会被载入。请用 `askfin import` 导入，或将其移出文件夹。
other_layout:
  en: '"{sheet}" does not have the columns that sources.yaml gives under `{table}`. Run `askfin import` on the file again, or list the sheet in `skip_sheets`.'
  zh: “{sheet}”没有 sources.yaml 的 `{table}` 下所列的列。请对该文件重新运行 `askfin import`，或把该工作表列入 `skip_sheets`。
private_columns:
  en: 'Left out of the copy, as they may hold pay or ID numbers: {columns}.'
  zh: 以下各列可能含薪酬或证件号码，未写入副本：{columns}。
set_aside:
  en: Moved to {folder}/, as the import takes its place. Delete it once you no longer need it.
  zh: 已被本次导入取代，并移至 {folder}/。不再需要时请删除。
roles_elsewhere:
  en: Any roles that this file gave are gone with it. Give them under `roles` in company.yaml.
  zh: 该文件中指定的角色将不再生效。请改在 company.yaml 的 `roles` 下指定。
profile_written:
  en: Written. Amounts are taken to be in {currency}; correct that if they are not, and name who is in finance.
  zh: 已生成。金额按 {currency} 计，如有不符请更正，并请填写财务人员。
which_year:
  en: Nothing says which year this is for. Set `year` for the file under `{table}` in sources.yaml.
  zh: 无法判断这是哪一年的数据。请在 sources.yaml 的 `{table}` 下为该文件设置 `year`。
period_twice:
  en: Two columns are for the same period. Export only the budget's own columns.
  zh: 有两列属于同一期间。请只导出预算数所在的列。
two_versions:
  en: 'The same line is given in two versions of the budget. Choose one with `only: {{{column}: {value}}}` for the file under `{table}` in sources.yaml.'
  zh: '同一预算行出现在两个版本中。请在 sources.yaml 的 `{table}` 下为该文件设置 `only: {{{column}: {value}}}`，选定其一。'
no_rate:
  en: 'This line is in {currency}, and there is no rate for {day}. Export amounts in {home}, add a rate to `fx` or, if they are in {home} already, set `currency: {home}` for the file in sources.yaml.'
  zh: '本行币种为 {currency}，但没有 {day} 的汇率。请按 {home} 导出金额，或在 `fx` 中添加汇率；如金额已是 {home}，请在 sources.yaml 中为该文件设置 `currency: {home}`。'
mixed_currencies:
  en: Its lines are in several currencies, and cannot be added up. Export the total too.
  zh: 各明细行币种不同，无法相加。请同时导出总额。
taken_as_spend:
  en: 'Nothing says whether "{account}" is spend, and it is counted. If it is not, list it in `not_spend` for the file in sources.yaml.'
  zh: 无法判断“{account}”是否为支出，现已计入。如不是，请在 sources.yaml 中把它列入该文件的 `not_spend`。
not_taken_as_spend:
  en: '"{account}" does not look like spend, and is not counted. If it is, list it in `spend` for the file in sources.yaml.'
  zh: “{account}”不像是支出，未计入。如确为支出，请在 sources.yaml 中把它列入该文件的 `spend`。
summary_sheet:
  en: Left out, as it sums up the other budgets.
  zh: 该表是其他预算表的汇总，已略过。
no_email:
  en: '{name} has no email address, and cannot ask questions.'
  zh: '{name} 没有邮箱地址，无法提问。'
nobody_fits:
  en: '`{column}` is "{value}", which is not one person in `people`, and was left empty.'
  zh: '`{column}` 的值“{value}”在 `people` 中找不到唯一对应的人，已留空。'
no_parent:
  en: '"{value}" is not in the list, so this row is under nothing.'
  zh: “{value}”不在列表中，因此本行没有上级。
unlisted_projects:
  en: 'Added with nobody on their staff, as the exports name them and `projects` does not: {names}.'
  zh: 以下项目见于导出文件，但不在 `projects` 中，已添加（未指定任何人员）：{names}。
