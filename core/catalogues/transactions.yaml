lead:
  en:
    one: '{subject}: {count} transaction, for {total}.'
    other: '{subject}: {count} transactions, for {total} in all.'
  zh: '{subject}：共 {count} 笔，合计 {total}。'
largest_first:
  en: The largest come first.
  zh: 按金额从大到小排列。
largest_vendor:
  en: The largest vendor is {vendor}, at {amount}.
  zh: 金额最大的供应商是{vendor}，{amount}。
ask_for_all:
  en: Ask for a spreadsheet to get every line.
  zh: 如需全部明细，可以让我导出表格。
none:
  en: There is no such transaction in {window}.
  zh: '{window}没有符合条件的记录。'
too_many:
  en: That is more than {most} lines. For which shorter period would you like them?
  zh: 超过了 {most} 行，请告诉我一个更短的期间。
column_id:
  en: Entry
  zh: 凭证号
column_date:
  en: Date
  zh: 日期
column_project:
  en: Project
  zh: 项目
column_category:
  en: Category
  zh: 科目
column_vendor:
  en: Vendor
  zh: 供应商
column_amount:
  en: Amount
  zh: 金额
column_currency:
  en: Currency
  zh: 币种
column_count:
  en: Transactions
  zh: 笔数
