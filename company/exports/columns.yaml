# The columns that an export may have. Case, spaces and punctuation in a header do not matter.
#
# For each field: `kind` is what its cells must hold, `names` are its headers (the likeliest first), and `like` is
# a pattern for headers that are not listed. With `several`, it takes every column that has one of its names.
# For each table: `needs` are the fields that it cannot do without (one of each group), `titles` is a pattern for
# the title of its reports, `cues` one for the headers that only it has, and `against` for those that it never has.

shared:
  project: &project
    kind: project
    names: [project, cost center, cost centre, 费用承担部门, 承担部门, 费用归属部门, 费用所属部门, 费用部门, 成本中心, 成本中心名称, 预算部门, 归属部门,
      cost center name, cost centre name, department, department name, dept, dept name, 部门, 部门名称, 核算部门, class, class full name,
      project name, 项目, 项目名称, team, business unit, expense area, tracking option 1, tracking option, tracking category, tag, division,
      program, programme, fund, job, org unit, 责任中心, 使用部门, 采购部门, 申请部门, 报销部门, 所属部门, 所在部门, 发起人部门, 申请人部门, 辅助核算,
      核算维度, 核算项目, 辅助项, location, region]
    like: ^(?!.*(head|manager|owner|负责人|主管)).*(department|\bdept\b|cost cent|部门|成本中心)
    several: true
  project_code: &project_code
    kind: text
    names: [project code, project id, cost center code, cost centre code, cost center id, cost center number, department code,
      department id, dept code, dept id, class id, 部门编码, 部门代码, 部门编号, 成本中心编码, 项目编码, 项目编号, 项目代码]
  account: &account
    kind: label
    names: [account full name, 科目全名, 科目全称, 末级科目, 明细科目, 三级科目, subcategory, sub-account, account, account name, gl account, gl account name, ledger account, distribution account,
      expense account, account (line), account description, account title, gl acct long text, nominal name, nominal account, 会计科目, 科目名称, 科目, 预算科目,
      费用科目, category, expense type, expense category, spend category, cost category, cost element, budget line, line item, budget item,
      financial row, 费用项目, 预算项目, 费用类别, 费用类型, 支出类别, 支出项目, 收支项目, 类别]
    like: '^(?!.*(split|related|offset|contra|bank|pay|tax|tracking|对方)).*(\baccount\b(?! ?(type|manager|holder))|categor|科目)'
  account_group: &account_group
    kind: label
    several: true
    names: [parent account, account group, account category, expense group, budget group, category, 一级科目, 一级科目名称, 上级科目, 费用大类, 二级科目,
      二级科目名称]
  account_code: &account_code
    kind: text
    names: [account code, account number, account no, "account #", acct no, gl code, gl account code, gl account number, nominal code,
      n/c, account id, gl account, 科目编码, 科目代码, 科目编号, 科目号, 预算科目编码, 费用项目编码, code, 编码]
  account_type: &account_type
    kind: label
    names: [account type, account class, account classification, gl account type, 科目类别, 科目类型, 科目性质, 科目大类]
  currency: &currency
    kind: currency
    names: [reimbursement currency, report currency, currency, currency code, ccy, curr, billing currency, invoice currency, bill currency,
      币种, 币别, 货币, 报销币种, 结算币种, 结算币别, 入账币种, 币种名称, 金额币种]
    like: currency|\bccy\b|币种|币别
  original_currency: &original_currency
    kind: currency
    names: [original currency, transaction currency, foreign currency, source currency, txn currency, spend currency, entered currency,
      交易币种, 原币币种, 原币种, 外币名称, 外币币种, 消费币种]
    like: (foreign|orig|source|\bfx\b).*(currency|ccy)|(原|外)币.*(种|别)
  original_amount: &original_amount
    kind: amount
    names: [amount (foreign currency), amount (transaction currency), original amount, foreign amount, foreign currency amount,
      fx amount, source amount, amount (source), gross (source), net (source), expense amount (transaction currency), debit (source),
      credit (source), 原币金额, 原币, 外币金额, 外币, 金额(原币), 价税合计(原币), 原币价税合计, 借方原币, 贷方原币, 借方外币, 贷方外币, 外币借方,
      外币贷方, 原币借方, 原币贷方, 借方金额(原币), 贷方金额(原币)]
    like: (foreign|orig|source|\bfx\b|\btxn\b).*(amount|debit|credit|total)|(amount|debit|credit|total).*(foreign|orig|source|\bfx\b)|原币|外币
  side: &side
    kind: side
    names: [dr/cr, cr/dr, d/c, debit/credit, debit or credit, debit/credit indicator, s/h, posting type, 借贷方向, 借/贷, 方向, 收/支, 收支类型,
      收支方向, type]
  type: &type
    kind: label
    names: [transaction type, type, source, document type, source type, 单据类型, 交易类型, 业务类型]
  employee: &employee
    kind: person
    several: true
    names: [employee id, employee number, employee no, "employee #", staff id, 工号, 发起人工号, 申请人工号, 报销人工号, 员工编号, 员工工号, 人员编码,
      employee email, submitter email, cardholder email, user email, email, 邮箱, employee, employee name, claimant, 报销人, 报销人姓名,
      cardholder, cardholder name, card holder, card member, 持卡人, 持卡人姓名, submitter, submitter name, submitted by, from, user, spender,
      申请人, 申请人姓名, 发起人, 发起人姓名, 提交人, 员工, 员工姓名, 姓名, 经办人, staff member, full name, name]
    like: employee|claimant|submitter|card ?holder|报销人|申请人|发起人|持卡人
  own_department: &own_department
    kind: label
    names: [employee department, 发起人部门, 申请人部门, 报销人部门, 所属部门, 所在部门]
  approver: &approver
    kind: person
    names: [current approver, next approver, pending approver, awaiting approval from, waiting on, pending with, 当前处理人, 当前处理人姓名,
      当前审批人, 待审批人, 下一审批人, approver, approver email, approver name, submitted to, assigned to, to, 审批人, manager email, 审核人]
    like: (current|next|pending).*approver|当前.*人|待审.*人
  status: &status
    kind: label
    several: true
    names: [status, approval status, report status, claim status, invoice status, bill status, document status, report state, state,
      workflow status, approval state, 状态, 审批状态, 申请状态, 单据状态, 审核状态, 流程状态, 审批结果, 审核结果, 报销状态, 作废状态, payment status,
      paid status, a/p paid, reimbursement status, 付款状态, 支付状态, 打款状态, 结算状态, 核销状态, 付款核销状态]
    like: (approv|pay|reimburs|report|bill|invoice).* (status|state)$|(审|付|报销|单).*(状态|结果)$
  is_paid: &is_paid
    kind: yes_no
    names: [paid, is paid, reimbursed, 是否付款, 是否已付款, 是否支付, 是否已支付, 是否打款, 已付款]
  is_void: &is_void
    kind: yes_no
    names: [void, voided, is void, deleted, cancelled, canceled, 作废, 是否作废, 已作废, 作废标志]
  paid: &paid
    kind: date
    names: [paid date, date paid, paid on, paid, payment date, fully paid on date, reimbursed date, date reimbursed, reimbursed on,
      reimbursement date, reimbursed, last payment date, date closed, 付款日期, 支付日期, 付款时间, 支付时间, 打款日期, 打款时间, 实付日期, 结算日期]
    like: ^(?!.*(due|plan|expect|schedul|计划|预计|应)).*(paid|payment|reimburs|付款|支付|打款)
  submitted: &submitted
    kind: date
    names: [submitted, submit date, submitted date, date submitted, submitted on, submitted at, submission date, first submitted date,
      last submitted date, 发起时间, 提交时间, 提交日期, 申请日期, 申请时间, 发起日期, 报销日期, report date, claim date, 单据日期, 制单日期]
    like: submi|提交|发起|申请
  claim_total: &claim_total
    kind: amount
    names: [report total, claim total, report amount, claim amount, total claimed, total claimed amount, total report amount, total amount,
      total, 报销总额, 报销总金额, 总报销金额, 费用汇总, 合计金额, 总金额, 金额合计, 报销合计, 费用合计, 报销金额合计, 申请总额]
    like: (report|claim).*(total|amount)|总额|总金额|汇总
  line_amount: &line_amount
    kind: amount
    names: [amount, expense amount, line amount, entry amount, converted amount, posted amount, billing amount, billed amount, 报销金额, 费用金额,
      明细金额, 金额, 入账金额, 本币金额, 本位币金额, transaction amount, approved amount, claimed amount, reimbursable amount, 交易金额, 消费金额,
      申请金额, 申请报销金额, gross amount, gross, value, cost]
    like: ^(?!.*(tax|vat|paid|due|remain|open|total|税|已付|未付|余|总)).*(amount|金额)
  reimbursable: &reimbursable
    kind: yes_no
    names: [reimbursable, is reimbursable, 是否报销, 是否可报销]

tables:
  people:
    needs: [[name, last_name], [email]]
    titles: roster|directory|employee|worker|staff|people|head ?count|personnel|census|通讯录|花名册|员工|人员|成员|名册
    against: ^parent|上级部门|budget|accountant|核算|owner|负责人$
    cues: hire|start date|job title|business title|supervisor|reports? ?(ing )?to|employment|first name|入职|职位|职务|岗位|直属|手机|性别
    fields:
      id:
        kind: text
        names: [employee id, "employee #", employee number, employee no, emp id, emp no, staff id, staff number, worker id, associate id,
          personnel number, payroll id, 工号, 员工工号, 员工编号, 员工编码, 人员编码, 职员编码, id, 编号, 编码, internal id, eeid]
      user_id: {kind: text, names: [user id, 员工userid, 用户id, 成员id, 账号, 帐号, username]}
      name:
        kind: label
        names: [name, full name, employee name, display name, worker, employee, legal name, "last name, first name", first name last name,
          staff name, payroll name, 姓名, 员工姓名, 人员姓名, 名称, 成员]
      first_name: {kind: label, names: [first name, legal first name, given name, forename, 名]}
      last_name: {kind: label, names: [last name, legal last name, surname, family name, 姓]}
      nickname: {kind: label, names: [preferred name, preferred first name, nickname, known as, 别名, 英文名, 花名, 昵称]}
      email:
        kind: email
        several: true
        names: [work email, email - primary work, primary work email, email - work, business email, company email, 企业邮箱, 工作邮箱, 公司邮箱,
          email, email address, 邮箱, 电子邮箱, 电子邮件, 邮件, user principal name]
        like: ^(?!.*(manager|supervisor|home|personal|上级|主管|个人)).*(e-?mail|邮箱)
      department:
        kind: label
        names: [department, department name, dept, home department, 部门, 主部门, 所属部门, 所在部门, 部门名称, 部门全称, 部门路径, cost center, cost centre,
          team, supervisory organization, org unit, 成本中心, division]
      grade:
        kind: label
        names: [grade, pay grade, job grade, job level, level, band, compensation grade, management level, career level, 职级, 级别, 人员级别,
          岗位级别, 职等]
      region: {kind: label, names: [region, 区域, 地区, 大区]}
      country:
        kind: country
        names: [country of employment, employment country, work country, location address - country, location country, country,
          country/region, country code, 用工国家, 工作国家, 国家, 国家/地区, 国家或地区]
        like: ^(?!.*(birth|citizen|national|home|phone|国籍|手机)).*(country|国家)
      manager:
        kind: person
        several: true
        names: [manager id, supervisor id, manager employee id, "supervisor employee #", manager email, supervisor email, 直属上级工号, 上级工号,
          直属主管工号, 直属上级邮箱, manager, manager name, worker's manager, line manager, supervisor, supervisor name, reports to, reporting to,
          reports to name, 直属上级, 直属主管, 直接上级, 直线经理, 汇报对象, 汇报上级, 上级, 上级主管, 主管, 经理]
        like: ^(?!.*(\bis\b|dotted|是否|虚线)).*(manager|supervisor|上级(?!部门)|主管)
      delegate: {kind: person, names: [delegate, deputy, 代理人]}
      roles: {kind: label, names: [askfin roles]}
      language: {kind: label, names: [language, preferred language, 语言]}
      timezone: {kind: label, names: [timezone, 时区]}
      phone: {kind: text, names: [work phone, phone, mobile phone, mobile, 手机号, 手机, 联系手机, 手机号码, 电话]}
      status:
        kind: text
        several: true
        names: [active, is active, active status, status, employee status, employment status, worker status, account status, enabled, 状态,
          员工状态, 在职状态, 人员状态, 雇佣状态, 任职状态, 账号状态, 帐号状态, 是否在职]
        like: (employ|worker|staff|hr|position|assignment|job).* status|在职
      inactive: {kind: yes_no, several: true, names: [inactive, is inactive, terminated, disabled, suspended, 是否离职, 已离职, 禁用状态, 是否禁用, 停用]}
      hired: {kind: text, names: [hire date, start date, rehire date, 入职日期, 入职时间]}
      terminated:
        kind: text
        names: [termination date, terminated on, date terminated, term date, termination/release date, leaving date, date left, exit date,
          separation date, last day of work, last working day, employment end date, end date, 离职日期, 离职时间, 最后工作日]
        like: (terminat|leav(er|ing)).* date|离职日

  projects:
    needs: [[name]]
    titles: department|cost.?cent|class|project|team|organi[sz]ation|tracking|budget (holder|owner)|部门|成本中心|项目|组织
    against: hire|first name|job title|入职|^工号|^employee
    cues: parent|superior|sub-?\w+ of|owner|holder|\bhead\b|accountant|business partner|上级部门|上级项目|负责人|会计|部门全称
    fields:
      id:
        kind: text
        names: [code, cost center code, cost centre code, cost center id, cost center number, department code, department id, dept code, dept id,
          project code, project id, class id, class code, team code, 编码, 部门编码, 部门编号, 部门代码, 成本中心编码, 项目编码, 项目编号, 项目代码, 代码, 编号,
          id, external id, reference id, number, 部门id, internal id]
      name:
        kind: label
        names: [name (no hierarchy), name, cost center name, cost centre name, department name, project name, class name, team name, 名称, 部门名称,
          成本中心名称, 项目名称, cost center, cost centre, department, project, class, team, tracking option, option, organization, 部门, 成本中心, 项目,
          full name, class full name, 部门全称, 部门路径, description]
      path: {kind: label, names: [full name, class full name, hierarchy, path, 部门全称, 部门全名, 部门路径, 部门全路径, 全称, 全名, name]}
      aliases:
        kind: label
        several: true
        names: [aliases, alias, short name, abbreviation, also known as, aka, other names, nickname, 简称, 别名, 部门简称, 项目简称]
      parent:
        kind: text
        several: true
        names: [parent code, parent id, 上级部门编码, 上级编码, 上级部门id, parent, parent department, parent name, parent class, parent cost center,
          parent cost centre, parent project, superior organization, subdepartment of, subclass of, rolls up to, 上级部门, 上级部门名称, 上级, 上级项目,
          上级组织, 父部门]
        like: parent|superior|上级(部门|组织|成本)
      manager:
        kind: person
        several: true
        names: [manager id, manager email, owner email, 负责人工号, 负责人编码, budget owner, budget holder, budget manager, manager,
          cost center manager, cost centre manager, department manager, department head, project manager, owner, head, lead, 负责人, 部门负责人,
          项目负责人, 项目经理, 部门主管, 部门经理, 负责人名称, 负责人姓名, 主管, 经理]
        like: manager|owner|holder|\bhead\b|\blead\b|负责人|主管(?!会计)
      accountant:
        kind: person
        names: [accountant, finance partner, finance business partner, finance contact, financial analyst, controller, 会计, 核算会计, 财务bp,
          财务对接人, 财务负责人]
        like: accountant|financ|fp&a|analyst|会计|财务
      role: {kind: label, names: [role, assignable role, organization role, role name, 角色]}
      holder: {kind: person, names: [role assignee, assignee, assigned to, worker, person, member, employee, 人员, 成员, 姓名]}
      viewers:
        kind: person
        several: true
        names: [viewers, viewer, watchers, read only, 查看人, 可查看人]
        like: view|visib|access|watch|read.?only|查看|可见|查询

  categories:
    needs: [[account], [account_type, parent]]
    titles: chart.?of.?accounts|account.?list|科目表|会计科目|科目列表
    cues: detail type|tax code|tax rate|sub-?account|余额方向|助记码|上级科目|级次
    fields:
      account: {kind: label, names: [full name, account, account name, name, category, 科目全名, 科目名称, 名称, 科目]}
      account_code: {kind: text, names: [code, number, account code, account number, "account #", 科目编码, 科目代码, 编码]}
      account_type: {kind: account_type, names: [account type, type, class, 科目类别, 科目类型, 类别]}
      parent: {kind: text, names: [parent account, subaccount of, parent, 上级科目]}
      aliases: {kind: label, names: [aliases, alias, 别名, 简称]}

  budgets:
    needs: [[account, account_code, account_group], [amount, periods]]
    titles: budget|\bplan\b|预算
    cues: budget|预算
    fields:
      project: *project
      project_code: *project_code
      account: *account
      account_code: *account_code
      account_group: *account_group
      account_type: *account_type
      period: {kind: text, names: [period, month, budget period, accounting period, fiscal period, period name, quarter, 期间, 预算期间, 会计期间, 月份, 月, 季度]}
      year: {kind: year, names: [fiscal year, financial year, year, fy, budget year, 年度, 预算年度, 会计年度, 年份, 年, 财年]}
      amount:
        kind: amount
        names: [budget, budget amount, budgeted amount, annual budget, approved budget, 调整后预算, 预算金额, 预算数, 预算, 年度预算, 全年预算, 预算额,
          amount, 金额]
        like: ^(?!.*(remain|used|left|over|%|剩余|执行|已用)).*(budget|预算)
      scenario: {kind: label, names: [scenario, version, budget version, budget name, budget category, 版本, 预算版本, 预算方案]}
      currency: *currency

  actuals:
    needs: [[date, day], [amount, debit, home_amount]]
    titles: ledger|journal|\bgl\b|transactions?.?(detail|list)|account.?transactions|profit and loss|actuals|spend|posting|明细账|序时|凭证|总账|分录|辅助.*账
    against: \bdue\b|到期|approver|审批|报销|merchant|receipt|card ?holder|open balance
    cues: debit|^credit|^split|running balance|journal|voucher|^posting|^(gl )?account|nominal|expense area|借方|贷方|凭证|科目|摘要|辅助核算
    fields:
      id:
        kind: text
        names: [id, line id, transaction id, transaction number, document number, journal number, journal id, journal no, voucher, voucher number,
          num, "no", number, entry number, trans no, "trans #", reference, ref, doc, 凭证字号, 凭证号, 凭证号数, 凭证编号, 单据编号, 单号, internal id]
      date:
        kind: date
        names: [posting date, posted date, posted dt, gl date, accounting date, date, transaction date, journal date, effective date, entry date,
          记账日期, 入账日期, 日期, 凭证日期, 制单日期, 业务日期, document date, payment date, date paid, 交易日期, 交易时间]
        like: ^(?!.*(due|creat|modif|到期|审核)).*(date|日期)
      year: {kind: year, names: [year, 年, 年度, 会计年度]}
      month: {kind: text, names: [month, 月, 月份]}
      day: {kind: text, names: [day, 日]}
      project: *project
      project_code: *project_code
      account: *account
      account_code: *account_code
      account_group: *account_group
      account_type: *account_type
      debit:
        kind: amount
        names: [debit (base), 借方本币, 本币借方, 借方本位币, 借方金额(本位币), 借方金额(本币), 本币借方金额, debit, debit amount, amount (debit), debits, dr,
          accounted dr, ledger debit amount, 借方, 借方金额, 借方发生额, 本期借方, 借, 支出, 支出金额, money out]
      credit:
        kind: amount
        names: [credit (base), 贷方本币, 本币贷方, 贷方本位币, 贷方金额(本位币), 贷方金额(本币), 本币贷方金额, credit, credit amount, amount (credit), credits, cr,
          accounted cr, ledger credit amount, 贷方, 贷方金额, 贷方发生额, 本期贷方, 贷, 收入, 收入金额, money in]
      home_amount:
        kind: amount
        names: [base amount, amount (base), home amount, amount (home currency), functional amount, amount in local currency, 本位币金额, 本币金额, 本币,
          本位币, 金额(本位币), 金额(本币)]
      amount:
        kind: amount
        names: [amount, net amount, net, amount (net), line amount, value, 金额, 发生额, 发生金额, actual, spend, gross, total]
        like: ^(?!.*(tax|vat|paid|due|remain|open|税|余)).*(amount|金额)
      balance: {kind: amount, names: [balance, running balance, 余额, 余额本币, 余额金额]}
      side: *side
      original_amount: {<<: *original_amount, several: true}
      currency: *currency
      original_currency: *original_currency
      rate: {kind: amount, names: [exchange rate, fx rate, 汇率]}
      vendor:
        kind: label
        several: true
        names: [vendor, vendor name, supplier, supplier name, payee, contact, contact name, 供应商, 供应商名称, 往来单位, 客商, 客商名称, 对方单位, 收款单位,
          交易对方, name, entity (line), merchant, counterparty]
      memo:
        kind: text
        several: true
        names: [memo, memo/description, line description, line memo, description, 摘要, narration, narrative, details, memo (main), particulars, 备注]
      type: *type
      status: {kind: label, names: [status, 状态, 凭证状态, 作废状态]}
      is_void: *is_void

  claims:
    needs: [[employee], [total, amount], [status, submitted, paid]]
    titles: reports?\b|claim|reimburs|报销|审批
    against: &of_bills \bdue date|purchase order|^po\b|^terms|到期|采购订单|供应商|收款单位|对公|debit|借方
    cues: report (id|name|number|total|status|title)|claim|submit|reimburs|报销|发起|审批
    fields:
      id:
        kind: text
        names: [report number, report id, report no, "report #", claim id, claim number, claim no, claim ref, claim, expense report,
          expense report number, expense report id, report key, 报销单号, 报销单编号, 审批编号, 申请编号, 审批单号, 单据编号, 单据号, 申请单号, 单号, 流程编号,
          document number, reference, number, id, 编号]
      employee: *employee
      own_department: *own_department
      submitted: *submitted
      date: &spent
        kind: date
        names: [transaction date, expense date, date of expense, spend date, purchase date, 费用发生日期, 费用日期, 发生日期, 消费日期, 交易日期, 消费时间,
          交易时间, 发生时间, date, timestamp, 日期, receipt date, created, posted date, post date, 记账日期]
        like: (transaction|expense|spen[dt]).* (date|on)|(费用|消费|发生|交易).*(日期|时间)
      total: *claim_total
      amount: *line_amount
      currency: *currency
      original_amount: *original_amount
      original_currency: *original_currency
      reimbursable: *reimbursable
      status: *status
      is_paid: *is_paid
      is_void: *is_void
      project: *project
      project_code: *project_code
      description:
        kind: text
        names: [report name, report title, claim name, claim title, claim description, 报销事由, 事由, 申请事由, 报销说明, purpose, business purpose, title,
          description, memo, 摘要, 用途, 说明, 标题]
      paid: *paid
      note:
        kind: label
        several: true
        names: [rejection reason, return reason, reason returned, decline reason, approver comment, approver comments, last comment,
          latest comment, report comments, 拒绝原因, 退回原因, 驳回原因, 驳回理由, 拒绝理由, 审批意见, note]
        like: (reject|return|declin|approv|last|latest).*(reason|comment|note)|(拒绝|退回|驳回).*(原因|理由|意见|说明)
      approver: *approver
      bank_account: {kind: text, names: [bank account, bank account number, iban, 收款账号, 收款账户, 银行账号, 银行卡号]}

  expenses:
    needs: [[date, submitted], [amount, total], [employee, claim], [merchant, category]]
    titles: expense|\bcard|receipt|报销|消费|公务卡|商务卡|信用卡
    against: *of_bills
    cues: merchant|receipt|card|\bmcc\b|reimburs|expense type|payment type|report (id|name|number)|商户|商家|持卡人|支付方式|报销|消费
    fields:
      id:
        kind: text
        names: [expense id, entry id, entry key, transaction id, line id, expense number, transaction reference, 交易流水号, 流水号, 明细编号, 费用编号,
          交易单号, 交易号, id, reference]
      claim:
        kind: text
        names: [report number, report id, report no, "report #", claim id, claim number, claim no, claim ref, claim, expense report,
          expense report number, expense report id, report key, 报销单号, 报销单编号, 关联报销单, 审批编号, 申请编号, 审批单号, 单据编号, 单据号, 申请单号, 流程编号]
      employee: *employee
      own_department: *own_department
      date: *spent
      submitted: *submitted
      amount: *line_amount
      total: *claim_total
      side: *side
      type: *type
      currency: *currency
      original_amount: *original_amount
      original_currency: *original_currency
      merchant:
        kind: label
        names: [merchant, merchant name, vendor, vendor name, supplier, payee, spent at, 商户名称, 商户, 商家, 商家名称, 消费商户, 销售方, 销售方名称, 销方名称,
          开票方, 开票单位, 收款方, 供应商, 交易对方]
        like: merchant(?! (cat|city|state|country))|商户|商家
      category:
        kind: label
        names: [expense type, expense category, category, expense type name, category name, spend category, expense item, 费用类别, 费用类型, 费用项目,
          支出类别, 消费类别, 消费类型, 费用科目, 报销类别, 报销类型, 类别, account, gl account, 科目]
        like: categor|(费用|支出|消费).*类
      project: *project
      project_code: *project_code
      paid_with:
        kind: label
        names: [payment type, payment method, paid with, paid by, payment source, 支付方式, 付款方式, 结算方式, 支付类型]
      card: {kind: text, names: [card, card name, card number, card last 4, last 4, 卡号, 卡号后四位, 卡号末四位]}
      reimbursable: *reimbursable
      receipt:
        kind: text
        names: [receipt, has receipt, receipt attached, receipt received, receipt status, receipt url, receipt link, receipts, 是否有发票, 有无发票, 发票,
          票据, 发票状态, 发票张数, 发票号码, 发票号, attachment, 附件]
        like: ^(?!.*(required|date|amount|日期|金额|类型|抬头)).*(receipt|发票|票据)
      missing_receipt: {kind: yes_no, names: [missing receipt, receipt missing, no receipt, 是否无票, 无票]}
      memo:
        kind: text
        names: [memo, comment, description, expense description, business purpose, purpose, notes, comments, 费用说明, 费用明细, 明细说明, 费用描述, 报销内容,
          内容, 用途, 摘要, 说明, 备注]
      status: *status

  invoices:
    needs: [[vendor, due], [total, amount], [status, due, balance, paid, is_paid]]
    titles: bills?\b|invoice|payable|\bap\b|应付|发票|付款申请|付款单|对公
    against: debit|借方|报销|merchant|receipt|card ?holder
    cues: \bdue\b|invoice|bill|terms|^p\.?o\b|purchase order|open balance|到期|应付|价税|采购订单|发票号
    fields:
      id:
        kind: text
        names: [invoice number, invoice no, "invoice #", invoice id, bill number, bill no, "bill #", vendor invoice number,
          supplier invoice number, supplier's invoice number, invoice, num, document number, reference no, reference, ref, number, "no", 单据编号,
          单据号, 应付单号, 发票号码, 发票号, 单号, 申请编号, 审批编号, 编号, transaction number, id, internal id]
      vendor:
        kind: label
        names: [vendor, vendor name, vendor display name, supplier, supplier name, contact, contact name, payee, from, 供应商, 供应商名称, 供应商全称, 往来单位,
          客商, 收款单位, 收款方, 销售方名称, 销方名称, name, company name]
        like: ^(vendor|supplier)|供应商|收款(方|单位)
      date:
        kind: date
        names: [invoice date, bill date, date, document date, transaction date, issue date, 发票日期, 开票日期, 业务日期, 单据日期, 日期, 申请日期, 发起时间]
      due:
        kind: date
        names: [due date, due, date due, payment due, due date/receive by, 到期日, 到期日期, 应付日期, 付款到期日, 付款期限, 计划付款日期, 最迟付款日期]
        like: \bdue\b|到期|截止
      total:
        kind: amount
        names: [invoice total, invoice amount, bill total, bill amount, total, total amount, amount (transaction total), gross, gross amount, 价税合计,
          含税金额, 应付金额, 发票金额, 总金额, 合计金额, 本币价税合计, 本币金额]
      amount: {kind: amount, names: [amount, line amount, 金额, 付款金额, 申请金额, 申请付款金额, value]}
      balance:
        kind: amount
        names: [open balance, balance, balance due, amount due, invoice amount due, amount remaining, outstanding, due, 未付金额, 未付款金额, 未核销金额, 余额]
      line: {kind: text, names: [line, line number, quantity, unit amount, item, account, account code, 行号, 数量, 物料名称, 存货名称, 费用项目]}
      currency: *currency
      original_amount: *original_amount
      original_currency: *original_currency
      status: *status
      is_paid: *is_paid
      is_void: *is_void
      type: *type
      project: *project
      project_code: *project_code
      requester:
        kind: person
        several: true
        names: [requester, requestor, requested by, requester email, 申请人工号, 申请人, 请购人, 经办人, 发起人工号, 发起人, 发起人姓名, 业务员, 采购员, owner,
          buyer, raised by, submitted by]
        like: request|申请人|经办
      approver: *approver
      paid: *paid
      purchase_order:
        kind: text
        names: [purchase order, po number, po, "po #", po no, purchase order number, created from, 采购订单号, 采购订单, 订单号, 订单编号, 采购单号, 源单编号]
        like: purchase order|^po\b(?! ?(address|city|region|postal|country|box))|订单

  vendors:
    needs: [[name], [tax_id, email, address]]
    titles: vendor|supplier|contacts|供应商|客商
    cues: tax|1099|terms|^vendor|^supplier|税|供应商|开户
    fields:
      id: {kind: text, names: [vendor id, supplier id, vendor number, supplier code, vendor code, 供应商编码, 供应商编号, id, 编码, internal id]}
      name: {kind: label, names: [vendor, vendor name, supplier, supplier name, company name, company, contact name, 供应商名称, 供应商, name, 名称]}
      aliases: {kind: label, names: [aliases, dba, short name, 简称, 供应商简称]}
      email: {kind: email, names: [email, email address, 邮箱, 电子邮箱]}
      city: {kind: label, names: [city, billing city, po city, 城市]}
      address: {kind: text, names: [address, billing address, po address line 1, 地址, 通讯地址]}
      tax_id: {kind: text, names: [tax id, tax number, ein, tin, vat number, 税号, 纳税人识别号, 纳税登记号, 统一社会信用代码]}
      tax_class: {kind: label, names: [tax class, tax classification, 纳税人类型]}

# Headers that only sound like one of the above.
unused: [split, related account, contra account, offset account, 对方科目, 对方科目名称, 对方科目编码, 序号, original hire date, birth date,
  past due, days overdue, tax, tax amount, vat, 税额, 历史审批人, 历史审批人姓名, 历史办理人, 审批记录, 审批节点, 完成时间, 激活状态, 部门负责人(是/否),
  发起人部门id, 发起人userid, created by, last modified, 制单人, 记账人, exported, export status, bank account, subsidiary, tracking name 1,
  tracking name 2, marital status, personal, billable]
