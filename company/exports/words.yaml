# What the rows of exports say. Patterns are matched against text in lower case.

# A row that is neither data nor a total that could be checked.
balance: '^(beginning|opening|closing|ending|starting) balance|^balance( (b|c)/?f(wd)?| (brought|carried) forward| forward)?$|^(brought|carried) forward|^net (movement|change|activity|income|profit|loss|surplus|operating|other|ordinary|revenue|earnings)|^(gross|operating) (profit|margin|income)$|^(net )?surplus\W*(deficit\W*)?$|^ebitda?$|^(year.to.date|ytd)( total)?$|^(期初|期末|年初|月初)(余额)?$|^(上年|上期)结转$|^结转下年$|累计$|^[承过][前次]页$|^(净|毛|营业)利润?$|^利润总额$'
# A voucher that empties the expense accounts into profit, and would cancel the period's spend.
closing: '结转.{0,6}(损益|利润|盈余)|损益.{0,2}结转|^(期末|月末|年末|年终)结转$|^结转本[期月年]费用|^(year.end |period.end )?closing (entry|entries|journal)|^close .*to retained earnings'
not_posted: '^(purchase order|sales order|estimate|quote|requisition|budget|encumbrance|commitment)$'
void: '^(void|voided|deleted|draft|cancell?ed|rejected|declined|已?作废|已删除|暂存|草稿|交易失败|交易关闭)$'
not_charged: '^(void|voided|declined|failed|交易失败|交易关闭)$'
draft: '^(open|draft|unsubmitted|not submitted|unreported|草稿|暂存|未提交|待提交)$'
not_a_bill: 'payment|pmt|^sales|^receivable|^accrec|purchase order|^(check|cheque)$'
credit_side: '^(cr?|credit|贷方?|收入?)$'
credit_note: 'credit|红字'
card_payment: '^(card )?(payment|repayment)$|还款'
# Says that a workflow has ended, but not how.
ended: '^(completed?|closed|finished|done|已?完成|已?结束|已办结|正常)$'
negated: '^(未|not )(作废|关闭|撤销|void|cancel)'
settled: '^(完全|完全核销|已核销|全部核销|已结算)$'
card: 'card|corporate|company|amex|visa|cbcp|ibcp|公务卡|商务卡|公司|企业|单位'
company_card: 'corporate|company|公务|公司|企业'
statement: 'card|信用卡|公务卡|商务卡|持卡'
unpaid: 'unpaid|not paid|part|await|pending|schedul|due|[待未]|部分|中$'
personal: 'personal|pocket|cash|employee|own\b|reimburs|个人|垫付|现金|自付'
no_receipt: '^(no|none|missing|not |lost|0$|false|n$|否|无|未|缺|待补)'
no_receipt_needed: 'not (required|needed|applicable)|无需|不需|免'
left: 'terminat|inactive|\bleft\b|leaver|former|resigned|retired|separated|suspend|deactivat|disabled|deleted|deceased|dismissed|ex-|not active|pre-?hire|^(no|n|f|false|0|否)$|(?<!待)(?<!未)离职|退休(?!返聘)|辞退|离退|(?<!未)(停用|禁用|暂停|冻结)|待入职|已删除'
home_currency: '本位?币|\b(base|home|functional)\b'
no_project: '^(not specified|unassigned|none|no (class|department|project)|- no \w+ -|\(blank\)|无|未指定)$'
prepared: '(编制|制表|填报|打印|导出|查询)\w{0,2}[:：] ?\S+|(prepared|printed|exported|generated|run) (by|on|at)\b.*'
manages: 'manager|owner|holder|head|lead|负责人|主管|经理'
keeps_books: 'accountant|financ|analyst|controller|会计|财务'
views: 'view|read|watch|查看|查询'
summary: 'summary|overall|consolidated|all departments|total|汇总|合计|总表'
company: '公司|中心|集团|事务所|[厂店行社院馆局]$|\b(inc|llc|ltd|corp|co|gmbh)\b'
pay: 'salar|wage|payroll|bonus|commission|severance|工资|薪|奖金'

# In a header of a period: the column is the budget, or it is something else.
budgeted: 'budget(ed)?|plan(ned)?|amount|预算数?|计划|金额'
month_header: 'month|月'
period_total: '^(total|annual|full year|year|fy)( total| budget| ?\d+)*$|total$|合计|总计|全年'

accounts:
  # A column that lists nothing but kinds of spend.
  spend_header: '^(expense|spend|expenditure|cost) (type|category|item)|^(费用|支出)(类别|类型|项目)'
  # An account's type, or a heading over accounts.
  spend_class: '^(less |plus )?((other|operating|ordinary|direct|administrative|general|total) )*(expenses?|expenditures?|overheads?|costs?|cost of (goods sold|goods|sales|revenue)|cogs|opex|directcosts|depreciatn|othexpense)$|^(成本|费用|支出|成本费用|期间费用|损益.?(费用|支出))类?$'
  other_class: '^(less |plus )?((other|operating|trading|non-?operating|current|non-?current|fixed|long.term|deferred) )*(income|revenues?|turnover|assets?|liabilit(y|ies)|equity|bank|credit card|prepayments?|inventory|accounts (payable|receivable)( \(a/[pr]\))?|currliab|termliab|otherincome|non.?posting)$|^(流动|非流动|长期|损益.?|营业|其他)?(资产|负债|权益|所有者权益|净资产|共同|收入|收益)类?$'
  # Only as a type: as a heading, it may be a department.
  other_type: '^(sales|current|fixed|noncurrent|cash|retained earnings|vat|gst|tracking|historical|rounding)$'
  both_classes: '^(ordinary |other )?income ?(/|and|&) ?expenses?$|^(profit and loss|损益类?)$'
  # An account's name, by the first of these that fits.
  balance_sheet: '\b(prepaid|prepayments?|accrued|accruals?|accumulated|payables?|receivables?|deferred|unearned|liabilit(y|ies)(?! insur)|retained earnings|net assets|undeposited|clearing|suspense|debtors|creditors|petty cash|checking|savings|current account|bank account|money market|share capital|(common|preferred) stock|paid.in capital|drawings|due (to|from)|control account|fixed assets?|inventory asset|opening balance)\b|(?<!based )(?<!and )\bequity$|^(cash|bank|inventory|stock|vat|gst|sales tax|goodwill|loans?)$|^cash (at|on|in|and)\b|\b(bank|operating) (- )?(checking|account)$|\bcredit card$|^(应收|应付|应交|预收|预付|预提|累计|递延|待摊|长期待摊|其他应[收付]|库存|银行存款|现金$|其他货币|固定资产(?!折旧|维修)|无形资产(?!摊销)|在建工程|原材料$|[长短]期借款|实收资本|股本|资本公积|盈余公积|本年利润|利润分配|本期盈余|零余额|坏账准备|合同(资产|负债))'
  spend: 'expens|expenditure|\bcosts?\b|\bcogs\b|费用|成本|支出|税金及附加'
  revenue: '\b(income|revenues?|turnover)$|^(revenues?|turnover|income)\b(?! (tax|share|protection|op))|^sales( of .*| returns.*| discounts?)?$|\b(product|service|retail|online|merchandise|wholesale) sales$|\b(interest|grants?|donations|fees|dividends) (earned|received)$|收入|收益$'
  likely_spend: 'travel|airfare|lodging|hotel|meals|salar|wages|payroll tax|benefits|pension|rent\b|supplies|stationery|insurance|utilit|advertis|marketing|training|legal|audit|software|telephone|repairs|maintenance|postage|printing|depreciation|entertain|recruit|cleaning|hosting|fuel|freight|bank (fees|charges)|费$|折旧|摊销|补助'
  # The usual numberings, each as the codes of its spend.
  numberings:
    en:
      - {codes: '\d{4}', spend: '[5-9]'}  # QuickBooks, NetSuite, Sage
      - {codes: '\d{3}$', spend: '[345]'}  # Xero
    zh:
      - {codes: '\d{4}', spend: '5[0-3]|6[4-8]'}  # 企业会计准则
      - {codes: '\d{4}', spend: '4|5[4-8]'}  # 小企业会计准则
      - {codes: '\d{4}', spend: '5'}  # 政府会计制度, 民间非营利组织会计制度

countries: {usa: US, us: US, united states of america: US, uk: GB, england: GB, scotland: GB, wales: GB, great britain: GB, 中国大陆: CN,
  中国内地: CN, mainland china: CN, 中国香港: HK, 香港: HK, hong kong: HK, 中国澳门: MO, 澳门: MO, 中国台湾: TW, korea: KR}
