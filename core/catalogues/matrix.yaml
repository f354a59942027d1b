title:
  en: Access
  zh: 权限
day:
  en: At the end of
  zh: 截至
past:
  en: As it stood at the end of {day}, from the changes in the log.
  zh: 以下为 {day} 日终的情况，依据日志中的变更记录还原。
before_first_load:
  en: The company's data had not been loaded by that day. Choose a later one.
  zh: 该日期时尚未载入公司数据，请选择更晚的日期。
archived:
  en: The changes needed for that day have been archived. Choose a later day, or look in the archive.
  zh: 该日期所需的变更记录已归档。请选择更晚的日期，或查阅归档。
who_sees_what:
  en: Who sees what
  zh: 谁能看到什么
explained:
  en: A person has what everyone has, plus what each of their roles adds. Their projects are those they manage,
    keep the books of or may view. Nobody sees salaries or national ID numbers.
  zh: 每个人拥有“所有人”的权限，加上其各角色的权限。“本人项目”指其负责、核算或获准查看的项目。任何人都看不到工资和身份证号。
everyone:
  en: Everyone
  zh: 所有人
holders:
  en: Who holds each role
  zh: 各角色的人员
restricted:
  en: Restricted documents that you may see
  zh: 您可见的受限文件
data_budgets:
  en: Budgets and actuals
  zh: 预算与实际支出
data_claims:
  en: Claims
  zh: 报销单
data_invoices:
  en: Invoices
  zh: 发票
data_filings:
  en: Filings
  zh: 报送
data_reports:
  en: Metrics and reports
  zh: 指标与报告
data_vendors:
  en: Vendors
  zh: 供应商
data_bank_account:
  en: Bank accounts
  zh: 银行账号
data_tax_id:
  en: Tax IDs
  zh: 税号
data_log:
  en: The log
  zh: 日志
scope_all:
  en: All
  zh: 全部
scope_own:
  en: Their own
  zh: 本人的
scope_awaiting:
  en: Awaiting them
  zh: 待其审批
scope_reports:
  en: Their reports'
  zh: 直属下级的
scope_projects:
  en: Their projects
  zh: 本人项目
scope_last_four:
  en: Last four digits
  zh: 后四位
scope_filed_forms:
  en: Whole, on filed forms
  zh: 已归档表格上的完整号码
scope_read:
  en: Read
  zh: 查阅
scope_reveal:
  en: Reveal, with a reason
  zh: 说明理由后查看全部
