# What people write in tables. Case, spaces, hyphens and underscores do not matter.

# Other names for a column, in any table. Our own name always wins over these.
headers:
  id: [编号, 编码]
  name: [名称]
  email: [e-mail address, work email, 邮箱, 电子邮箱, 电子邮件, 邮件]
  department: [dept, 部门, 所属部门]
  grade: [职级, 级别, 人员级别]
  region: [区域, 地区]
  aliases: [alias, 别名, 简称]
  project: [project id, project code, cost centre, cost center, 项目, 项目编号, 项目编码, 项目代码, 成本中心]
  period: [quarter, month, 月份, 期间, 季度, 会计期间]
  category: [类别, 科目, 费用类别, 成本类别, 费用科目]
  amount: [金额]
  date: [posting date, 日期, 记账日期, 入账日期]
  vendor: [supplier, 供应商, 供应商名称]
  status: [状态]
  submitted: [submitted on, 提交日期, 提交时间, 报送日期]
  description: [摘要, 说明, 描述, 事由]
  bank_account: [account number, iban, 银行账号, 银行卡号, 银行账户, 收款账号]
  national_id: [ssn, 身份证号, 身份证号码, 身份证]
  salary: [工资, 薪资, 薪酬, 月薪]
  currency: [currency code, ccy, curr, cur, iso currency, transaction currency, 币种, 货币, 币别, 货币代码, 币种代码]
  side: [dr/cr, cr/dr, d/c, dc, drcr, debit/credit, debit or credit, debit/credit indicator, d/c indicator, posting type, s/h,
    收/支, 收支, 收支类型, 收支方向, 借/贷, 借贷, 借贷方向, 借贷标志]
  paid: [paid on, 付款日期, 支付日期]
  note: [notes, 备注, 退回原因]
  approver: [审批人]
  due: [due date, 截止日期, 到期日]
  document: [文件, 制度, 文档, 依据文件]
  clause: [条款]
  effective: [effective date, 生效日期]
  place: [地点, 城市]
  country: [国家]
  item: [项目, 费用项目, 科目]
  derived: [推导说明]

tables:
  people:
    id: [employee id, 工号, 员工编号]
    name: [full name, 姓名]
    manager: [manager id, 上级, 直属上级, 经理]
    roles: [role, 角色]
    delegate: [代理人]
    away_until: [休假至]
    language: [语言]
    timezone: [时区]
    phone: [电话, 手机, 手机号]
    active: [is active, status, employment status, employee status, worker status, active status, enabled, 状态, 在职状态,
      员工状态, 人员状态, 在职, 是否在职]
    terminated: [termination date, terminated on, date terminated, term date, leaving date, date left, exit date,
      separation date, last day of work, last working day, employment end date, 离职日期, 离职时间, 最后工作日]
  projects:
    id: [project id, project code, 项目编号, 项目编码, 项目代码]
    name: [project name, 项目名称]
    manager: [project manager, 项目经理, 经理, 负责人]
    accountant: [会计, 项目会计]
    viewers: [查看人, 可查看人]
    parent: [上级, 上级项目]
  budgets:
    amount: [budget, 预算, 预算金额]
  categories:
    category: [account, 科目名称]
    parent: [parent account, 上级, 上级科目]
  actuals:
    id: [凭证号, 凭证编号, 单号]
    memo: [description, 摘要]
  expenses:
    employee: [employee id, cardholder, 员工, 报销人, 持卡人, 工号]
    merchant: [商户, 商户名称]
    category: [expense type, 费用类型]
    claim: [claim id, 报销单号]
    paid_with: [payment type, 支付方式]
    receipt: [有无发票, 票据]
    memo: [description, 摘要, 备注]
  claims:
    id: [claim id, 单号, 报销单号]
    employee: [employee id, 员工, 报销人, 申请人, 工号]
    amount: [报销金额]
  invoices:
    id: [invoice number, 发票号, 发票号码]
    date: [invoice date, 发票日期, 开票日期]
    requester: [申请人]
    purchase_order: [po, po number, 采购订单, 采购订单号]
  filings:
    filing: [事项, 报表, 报送事项, 填报事项]
    owner: [负责人, 责任人, 填报人]
    link: [url, 链接]
    repeat: [重复, 频率]
  documents:
    file: [文件, 文件名, 路径]
    title: [标题, 名称]
    number: [编号, 文号]
    series: [系列]
    version: [版本]
    expires: [expiry date, 失效日期, 到期日]
    regions: [region, 区域, 适用区域]
    grades: [grade, 职级, 适用职级]
    visible_to: [可见角色, 可见范围]
  faq:
    question: [问题]
    answer: [答案, 回答]
  glossary:
    term: [术语, 俗称]
    means: [含义, 规范用语]
  places:
    tier: [类别, 等级, 城市类别]
  rates:
    amount: [标准]
    unit: [单位]
    travel_day_percent: [在途日比例]
    from: [开始日期, 起始日期]
    to: [结束日期, 截止日期]
  approvals:
    kind: [类型, 事项]
    above: [超过, 起点金额]
    inclusive: [含本数]
  approvers:
    who: [人员]
  contacts:
    person: [人员, 联系人]
    topic: [主题]
  fx:
    rate: [exchange rate, 汇率]
  vendors:
    id: [vendor id, 供应商编号]
    name: [vendor name, 供应商名称]
    city: [城市]
    tax_class: [纳税人类型]
    tax_id: [税号, 纳税人识别号]
    address: [地址]
  facts:
    entity: [主体, 单位, 公司]
    value: [数值, 金额]
  metrics:
    metric: [指标]
    formula: [公式]
  checks:
    check: [校验]
    left: [左式]
    right: [右式]
    relation: [关系]
    tolerance: [容差]

# A header that is none of those, but sounds like a column that changes what its row means.
telling:
  people: {active: '(employ\w*|worker|staff|hr|account) status|inactive|disabled|是否离职|(账号|雇佣|任职)状态', terminated: 'terminat\w* (date|on)|\bleaver|离职日'}
  budgets: {currency: &currency '^(?!.*(orig|foreign|source|amount|原币|外币|金额)).*(currency|\bccy\b|币种|币别)'}
  actuals: {currency: *currency, side: '^(dr|debit)\W+(cr|credit)\b|借贷|收支'}
  claims: {currency: *currency}
  expenses: {currency: *currency}
  invoices: {currency: *currency}

# A yes or a no that could be about anything.
flags: ["yes", "no", "y", "n", "true", "false", "1", "0", wahr, falsch, vrai, faux, 是, 否, 有, 无]

# Other spellings of the values that a column allows.
values:
  "yes": ["y", "true", "1", active, current, employed, on leave, leave of absence, probation, wahr, vrai, 是, 有, 在职,
    试用, 试用期, 正式, 休假]
  "no": ["n", "false", "0", inactive, terminated, left, leaver, former, resigned, retired, separated, suspended,
    deactivated, disabled, falsch, faux, 否, 无, 离职, 已离职, 退休, 停用]
  debit: [dr, d, db, s, out, 借, 借方, 支, 支出]
  credit: [cr, c, h, in, 贷, 贷方, 收, 收入, 退款]
  en: [english, en-us, en-gb, 英文, 英语]
  zh: [chinese, zh-cn, zh-hans, 中文, 汉语]
  day: [days, per day, 天, 日, 每天]
  night: [nights, per night, 晚, 夜, 每晚]
  km: [kilometre, kilometer, per km, 公里, 千米]
  mile: [miles, mi, per mile, 英里]
  meal: [meals, per meal, 餐, 每餐]
  month: [months, per month, monthly, 月, 每月]
  year: [years, per year, yearly, 年, 每年]
  head: [person, per head, per person, 人, 每人]
  each: [item, time, 次, 每次, 件]
  card: [company card, corporate card, 公务卡, 公司卡]
  personal: [cash, out of pocket, 个人, 个人垫付, 现金]
  "=": ["=="]
  "<=": [≤]
  ">=": [≥]

items:
  lodging: [住宿, 住宿费]
  meals: [伙食补助, 伙食补助费, 餐费]
  incidentals: [杂费, 公杂费]
  mileage: [里程, 里程补贴]
  breakfast: [早餐]
  lunch: [午餐]
  dinner: [晚餐]

# What exports write in place of an empty cell.
nothing: ["-", –, —, n/a, "null", \n]

totals: [total, totals, grand total, subtotal, subtotals, sub-total, sub total, sum, 合计, 总计, 小计, 汇总, 共计]
# Beside one of those, these name no account: `Project Total`, `本月合计`.
totals_of: [project, department, dept, cost centre, cost center, category, categories, account, quarter, month, year,
  period, annual, overall, company, report, page, budget, actual, spend, amount, expense, all, fy, 项目, 部门, 科目, 类别, 费用,
  支出, 预算, 本月, 本期, 本年, 本页, 本日, 当前, 季度, 年度, 全年, 全部]
everything: [all, overall, combined, 全部, 所有, 总额, 总预算]

# A title or header that says the figures are not in whole units.
scales:
  100000000: 亿元|单位:\s*亿
  1000000: (?:in|\(|CURRENCY)\s*millions?\b|\bmillions of|百万元|(?<![a-z])(?:m|mn)CURRENCY|CURRENCY ?(?:m|mm|mn|mio)(?![a-z&])
  10000: 万(?:美|欧|港)?元|单位:\s*万|\(万\)
  1000: (?:in|\(|CURRENCY)\s*thousands?\b|\bthousands of|千(?:美|欧|港)?元|(?<![\d,.'’])(?:['’(]|CURRENCY ?|\bin )000(?!\d)|(?<![\d,.])000['’]?s\b|(?<![a-z])(?:k ?|t)CURRENCY|CURRENCY ?k(?![a-z])|\(k\)|\bx ?1,?000\b
a_sum: '[$£€¥] ?[1-9][\d,.]*[kKmM]?|(?<![\d,.])[1-9][\d,.]*(?<!20\d\d)[千万亿]?元'

# Headers, in lower case, by which a file of personal records is known.
personal:
  private: ['\bsalar(y|ies)\b', '\bwages?\b', '\b(base|basic|gross|net|annual|monthly|hourly|total|take.home) (pay|comp)\b', '^pay$',
    '\bpay (rate|amount)', '\b(hourly|annual) (rate|base)', '\bcompensation\b', '\bremuneration\b', '\bbonus\b', '\bearnings\b', '\bctc\b',
    '\bss[n#]', '\bsocial (security|insurance)', '^(sin|nin|nino|nric|tfn)$', '\bnational (id|insurance)', '\bni (no|number)', '\bpassport\b',
    '\b(government|personal) id', '\btax file', 工资, 薪, 奖金, 应发, 实发, 身份证, 证件号, 护照, '社保[号账]', 公积金账]
  harmless: ['\b(grade|band|level|type|schedule|frequency|currency|eligible)\b', 薪级, 等级, 类型, 发薪日]
  account: ['\bbank (account|acct)', '\biban\b', '\baccount (no|number|#)', '\bcard (no|number)', '银行账[号户]', 卡号, 收款账]
  person: ['^(full |first |last |legal |preferred )?name$', '\bsurname\b', '^(employee|worker|staff|person|payee|emp)( (name|id|no\.?|number|#))?$',
    '\be-?mail\b', 姓名, 工号, '^(员工|人员|职工|收款人|领款人|户名)(编号|名称)?$']
  authority: ['\b(approv(al|er)|authori[sz]ation|authority|delegat|sign(ing|ator|er|.off)|limit|threshold)', 审批, 授权, 权限, 限额]
  duties: ['\b(budget|ceiling|up to|max|owner|manager|contact|custodian|author|revis|version)',
    '\b(caps?|floats?|ext|extension|(tele)?phone|tel|mobile|fax)\b', '\b(room|desk|office|date|code|id|no|number|cent(er|re)|project)\W*$',
    额度, 上限, 预算, 备用金, 负责人, 联系, 电话, 分机, 手机, 房间, 办公室, 日期, 编号, 代码, 工号, 序号, 版本]

# The currencies that a sign may mean, besides ISO codes.
signs:
  $: [USD, CAD, AUD, NZD, SGD, HKD, TWD, MXN, ARS, CLP, COP]
  US$: [USD]
  C$: [CAD]
  CA$: [CAD]
  A$: [AUD]
  HK$: [HKD]
  S$: [SGD]
  R$: [BRL]
  £: [GBP]
  €: [EUR]
  ¥: [CNY, JPY]
  CN¥: [CNY]
  ₹: [INR]
  ₩: [KRW]
  KR: [SEK, NOK, DKK]
  RMB: [CNY]
  元: [CNY]
  人民币: [CNY]
  美元: [USD]
  欧元: [EUR]
  英镑: [GBP]
  港币: [HKD]
  日元: [JPY]

currency_names: {US DOLLAR: [USD], US DOLLARS: [USD], U.S. DOLLAR: [USD], U.S. DOLLARS: [USD], UNITED STATES DOLLAR: [USD],
  CANADIAN DOLLAR: [CAD], CANADIAN DOLLARS: [CAD], AUSTRALIAN DOLLAR: [AUD], AUSTRALIAN DOLLARS: [AUD],
  NEW ZEALAND DOLLAR: [NZD], SINGAPORE DOLLAR: [SGD], HONG KONG DOLLAR: [HKD], EURO: [EUR], EUROS: [EUR],
  BRITISH POUND: [GBP], BRITISH POUNDS: [GBP], POUND STERLING: [GBP], POUNDS STERLING: [GBP], JAPANESE YEN: [JPY],
  SWISS FRANC: [CHF], INDIAN RUPEE: [INR], MEXICAN PESO: [MXN], CHINESE YUAN: [CNY], 人民币元: [CNY], 美金: [USD], 港元: [HKD],
  新加坡元: [SGD], 新币: [SGD], 澳元: [AUD], 加元: [CAD], 韩元: [KRW], 新台币: [TWD], 瑞士法郎: [CHF], 泰铢: [THB], 林吉特: [MYR],
  马币: [MYR]}
common_currencies_of: [AE, CH, CZ, HU, ID, IL, MY, PL, SA, TH, VN, ZA]

# The columns of a help desk's export, the likeliest first.
tickets:
  question: [question, 问题, 提问, 问题描述, 咨询内容, description, request, query, subject, summary, title, 描述, 标题, 主题]
  answer: [answer, 回答, 答复, 回复, 答案, 解决方案, 处理结果, resolution, reply, response, solution]
