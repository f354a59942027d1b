# Words that an import puts into the company's tables
unassigned: {en: Unassigned, zh: 未分配}
paid: {en: Paid, zh: 已付款}
unpaid: {en: Unpaid, zh: 待付款}
submitted: {en: Submitted, zh: 已提交}
returned: {en: Returned, zh: 已退回}
void: {en: Void, zh: 已作废}
first_profile:
  en: |
    # These four are guesses from your exports. Correct any that is wrong.
    country: {country}
    currency: {currency}
    language: {language}
    fiscal_year_starts: {fiscal_year_starts}

    # name: Your company
    # timezone: America/Chicago
    # contact: someone@example.com
    # roles:
    #   group_finance: [someone@example.com]  # sees every budget
    #   payables: [someone@example.com]       # sees every claim and invoice
  zh: |
    # 以下四项由导出文件推断而来，如有不符请更正。
    country: {country}
    currency: {currency}
    language: {language}
    fiscal_year_starts: {fiscal_year_starts}

    # name: 公司名称
    # timezone: Asia/Shanghai
    # contact: someone@example.com
    # roles:
    #   group_finance: [someone@example.com]  # 可查看全部预算
    #   payables: [someone@example.com]       # 可查看全部报销单和发票

# Questions
ask_table: {en: 'Which table is this?', zh: 这是哪张表？}
ask_column: {en: 'Which column is `{field}`?', zh: '哪一列是 `{field}`？'}
ask_dates: {en: 'In "{value}", does the day or the month come first?', zh: '“{value}”中，日在前还是月在前？'}
ask_decimal: {en: 'In "{value}", which mark would come before decimals?', zh: '“{value}”所在的文件用哪个符号作小数点？'}
ask_year: {en: 'Which fiscal year is this for? Give the year in which it ends.', zh: 这是哪个财年的数据？请填写该财年结束的年份。}
ask_spend: {en: 'Is the account "{account}" spend?', zh: '科目“{account}”是支出吗？'}

# The summary
heading:
  en: {one: '{file} → {table}, 1 row', other: '{file} → {table}, {count:,} rows'}
  zh: '{file} → {table}，{count:,} 行'
total: {en: 'Total: {totals}.', zh: '合计：{totals}。'}
checked:
  en: {one: "The report's own total agrees with its rows.", other: "{count:,} of the report's own totals agree with their rows."}
  zh: '报表自带的 {count:,} 个合计与各行之和一致。'
scaled: {en: 'Amounts were multiplied by {scale:,}.', zh: '金额已乘以 {scale:,}。'}
converted:
  en: {one: 1 line was converted from another currency., other: '{count:,} lines were converted from other currencies.'}
  zh: '{count:,} 行已由外币折算。'
reversed: {en: 'Spend is printed below zero, so signs were reversed.', zh: 原文件中支出为负数，已反转正负号。}
left_out:
  en: {one: '1 row left out: {why}.', other: '{count:,} rows left out: {why}.'}
  zh: '已略过 {count:,} 行：{why}。'
why_not_spend: {en: not spend, zh: 不是支出}
why_not_posted: {en: void or not posted, zh: 已作废或不入账}
why_closing: {en: closing entries, zh: 结转损益凭证}
why_zero: {en: no amount, zh: 没有金额}
why_superseded: {en: a later export holds the same, zh: 较新的导出文件中已有}
why_claimed: {en: a claim in another export holds the same, zh: 已列入其他导出文件中的报销单}
why_no_claim: {en: on no claim, zh: 不属于任何报销单}
why_draft: {en: not submitted, zh: 尚未提交}
why_nothing_owed: {en: nothing to reimburse, zh: 没有应报销的金额}
why_not_a_bill: {en: not a vendor's invoice, zh: 不是供应商发票}
not_spend: {en: 'Not counted as spend: {accounts}.', zh: '未计入支出：{accounts}。'}
imported:
  en: Saved in {folder}. Compare the totals with your own system's, then run `askfin load {folder}`.
  zh: 已保存到 {folder}。请与原系统核对合计，然后运行 `askfin load {folder}`。
use_set:
  en: 'Give a setting of sources.yaml to this command as, for example, `--set dates=day-first`.'
  zh: 'sources.yaml 的设置可直接写在命令中，如 `--set dates=day-first`。'
from_database:
  en: '`{table}` is read from a database, so nothing was imported. Take its entry out of sources.yaml first.'
  zh: '`{table}` 取自数据库，因此未导入。请先从 sources.yaml 中删去它的条目。'
has_people:
  en: '{folder} has a table of people already. Add --replace to put the Slack workspace in its place.'
  zh: '{folder} 中已有人员表。如要改用 Slack 工作区的成员，请加上 --replace。'

# The console
title: {en: Import, zh: 导入}
explained:
  en: Upload the reports that your accounting, expense and personnel systems export, just as they come. The files for a table replace all of that table, so upload every year of a ledger together. Nothing changes until a colleague approves.
  zh: 请直接上传财务、报销和人事系统导出的报表，无需整理。同一张表的文件会替换该表的全部数据，因此各年度的明细账请一并上传。同事批准之前，数据不会改变。
field_files: {en: 'Files ({most} MB in all)', zh: '文件（合计不超过 {most} MB）'}
if_asked: {en: Settings for what the files do not tell, zh: 文件本身无法判断时的设置}
from_the_files: {en: As the files show, zh: 按文件判断}
field_table: {en: Table, zh: 表}
field_dates: {en: Dates, zh: 日期写法}
field_decimal: {en: Decimals, zh: 小数写法}
field_year: {en: Fiscal year, zh: 财年}
field_columns: {en: 'Columns, one a line, like amount=Betrag', zh: '列的对应关系，每行一个，如 amount=发生数'}
field_spend: {en: 'Accounts that are spend, one a line', zh: 属于支出的科目，每行一个}
field_not_spend: {en: 'Accounts that are not spend, one a line', zh: 不属于支出的科目，每行一个}
read: {en: Read the files, zh: 读取文件}
try_again:
  en: Nothing was kept. Where a message names a setting, give it below, and choose the files again.
  zh: 未保存任何内容。如提示中提到某项设置，请在下方填写，并重新选择文件。
drafted:
  en: "Compare the totals below with your own system's, then open the draft to have it approved:"
  zh: 请先与原系统核对下方的合计，再打开草稿提请批准：
draft_title: {en: 'Import of {tables}', zh: '导入 {tables}'}
people_first:
  en: Publish `people` first. An administrator approves it, since it says who may ask.
  zh: 请先发布 `people`。它决定谁能提问，因此须由管理员批准。
mapping: {en: Which column is which, zh: 列的对应关系}
ours: {en: Field, zh: 字段}
theirs: {en: Your column, zh: 原文件的列}
how_many: {en: 'Choose from 1 to {most} files.', zh: '请选择 1 至 {most} 个文件。'}
not_here:
  en: '`{table}` cannot be imported here. Upload it into a draft under Publishing, unless it is read from a database.'
  zh: '`{table}` 不能在此导入。如它不是取自数据库，请在“发布”中上传到草稿。'
