# The words by which steps and conditions are understood. Each entry is a regular expression over
# lower-case text. English entries match whole words.

# What a step does. `verbs` decide wherever they stand. Failing one, a word that is also a noun
# (`either`) decides at the start of the name, and failing that one of the `nouns` at its end.
# The earliest match wins; at one position, the act listed first.
acts:
  approve:
    verbs:
      en: ["approves?", "(?:is|are|gets?) (?:approved|authori[sz]ed|signed off)", "authori[sz]es?", "signs? (?:\\w+ ){0,2}off", "countersigns?", "endorses?", "ratif(?:y|ies)",
           "(?:obtain|get|give|grant)s? (?:\\S+ ){0,3}(?:approval|authori[sz]ation|sign off)"]
      zh: [审批, 批准, 核准, 签批, 批复, 审定, 审签, 会签, 审议, 终审, 签字,
           "(?:提交|报送?|提请)[^报付申]{2,8}(?:审批|批准|审议)$"]
    nouns:
      en: ["(?:approvals?|authori[sz]ation)(?: (?:by|of|from) .*)?", "signoff"]
  pay:
    verbs:
      en: ["pays", "(?:is|are|gets?) (?:paid|reimbursed|refunded)", "payment (?:is )?(?:made|released|issued|sent)",
           "reimburses?", "disburses?", "remits?", "settles?",
           "(?:make|release|issue|execute|process|send|run|initiate|transfer|wire|schedule|processe)s? (?:\\S+ ){0,2}\
            (?:payments?|funds|money|cheques?|refunds?|reimbursements?|payouts?|transfers?|salaries|wages|amount|ach|eft|bacs|wire)\
            (?= (?:to|by|via|for|in|on|from|run|batch)\\b|\\W*$)",
           "(?:issue|cut)s? (?:a |the )?checks?", "pay (?:the |an? )?(?:invoice|claim|supplier|vendor|employee|bill)s?",
           "prepares? (?:the |a )?(?:bank|wire) transfer"]
      zh: ["(?:办理|执行|安排|发起|完成)(?:付款|支付|转账|汇款|退款)(?!申请|审批|审核)", "发放.{0,3}(?:工资|薪资|奖金|款|补贴)"]
    either:
      en: ["pay", "refunds?", "wires?"]
      zh: [支付, 付款, 打款, 转账, 汇款, 放款, 拨付, 拨款, 退款, 付讫]
    nouns:
      en: ["^(?:(?:bank|supplier|vendor|invoice|claim|salary|cash|final|advance|online) )?payments?", "payment (?:run|execution|processing|release)", "payouts?", "^reimbursement", "disbursements?", "(?:bank|wire) transfer"]
  request:
    verbs:
      en: ["(?:re)?submits?", "(?:is|are) submitted", "appl(?:y|ies) for",
           "(?:raise|create|file|lodge|prepare|enter|complete|make|fill in|fill out|fills in|fills out)s? \
            (?:\\S+ ){0,3}(?:requests?|claims?|requisitions?|applications?|expense reports?|expense form|po|purchase order)(?: form)?\
            (?= (?:to|for|in|with)\\b|\\W*$)"]
      zh: [提交, 提出, 填报, 发起, 提报, "填[写制].{0,6}(?:申请|报销|请购|借款)"]
    either:
      en: ["requests?"]
      zh: [申请, 请购, 请款]
    nouns:
      en: ["requests?", "requisition", "submission"]
      zh: [申请单?]
  file:
    verbs:
      en: ["archives?", "(?:is|are) (?:archived|filed|retained|kept|stored)", "retains?", "(?:keep|store|save)s? (?:\\S+ ){0,3}(?:records?|cop(?:y|ies)|receipts?|documents?|vouchers?|invoices?)",
           "records? (?:retention|keeping)", "shreds?", "destroys?", "disposes?"]
      zh: [归档, 存档, 建档, 立卷, 留存, 保管, 保存, 装订, 销毁]
    either:
      en: ["files?", "stores?"]
    nouns:
      en: [filing, archiving, retention, disposal]
  check:
    verbs:
      en: ["verif(?:y|ies)", "validates?", "examines?", "inspects?", "reconciles?", "assess(?:es)?", "match(?:es)?"]
      zh: [审核, 复核, 核对, 审查, 核实, 检查, 初审, 校验, 验收]
    either:
      en: ["reviews?", "checks?", "audits?"]
    nouns:
      en: [review, check, verification]
  other:
    verbs:
      en: ["notif(?:y|ies)", "informs?", "tells?", "sends?", "receives?", "prepares?", "creates?", "updates?", "waits?",
           "awaits?", "forwards?", "routes?", "escalates?", "reminds?", "rejects?", "cancels?", "confirms?", "collects?",
           "calculates?", "enters?", "asks?", "seeks?", "chases?", "corrects?", "revises?", "determines?", "generates?",
           "^(?:record|post|book|log|return|schedule|hold|stop|block|track|skip|withdraw|plan|print|email|register|accept|select)s?",
           "^requests? (?:\\S+ ){0,2}(?:approval|information|details|clarification|changes|corrections?|documents|receipts)"]
      zh: [通知, 告知, 发送, 接收, 收到, 收取, 等待, 登记, 记录, 编制, 生成, 打印, 退回, 驳回, 取消, 确认, 录入, 转交, 上报, 报送, 提请,
           催办, 查询, 跟踪, 修改, 记账, 入账, 暂停, 拒绝]

# Phrases that hold an act's word without being that act.
not_acts:
  en: ["(?:for|after|upon|on|pending|without|before) (?:\\w+ )?(?:approval|payment|review)", "(?:customer|client)s? (?:pays|payments?)"]
  zh: ["客户(?:付款|支付|转账|汇款)", "[已经待未](?:审批|批准|审核|核准|付款|支付)", "(?:审批|批准|审核|付款|支付)(?:通过|完成)?后",
       "(?:审批|审核|付款|支付|转账)(?:单|表|结果|意见|记录|凭证|回单|计划|方式|信息|资料|文件|金额|人)", "(?:付款|支付|退款)(?=申请)"]
# What these parties pay is money coming in.
payer_outside:
  en: ["customers?", "clients?"]
  zh: [客户, 顾客]
joiners:
  en: [and, then, "or"]
  zh: [并且, "(?<!合)并(?!购|行)", 然后, 及, 和, 与]

start:
  en: [start, begin, started]
  zh: [开始, 流程开始, 起点]
end:
  en: [end, stop, done, finish, finished]
  zh: [结束, 流程结束, 终点, 完成]
nothing:
  en: [none, n/a, tbd]
  zh: ["[-—/?]+", 无, 待定]
parallel:
  en: [and, parallel, fork, join, in parallel]
  zh: ["\\+", 并行, 同时, 汇合]
otherwise:
  en: [otherwise, else, default, other, all others?, any other]
  zh: [否则, 其他, 其它, 默认, 其他情况, 其余]
"yes":
  en: ["yes", "y", "true", ok]
  zh: [是, 是的, 有]
"no":
  en: ["no", "n", "false", not ok]
  zh: [否, 不是, 无, 没有]
accepted:
  en: ["approved?", approves, "accept(?:ed)?", "authori[sz]ed", granted, signed off]
  zh: [通过, 同意, 批准, 核准]
# An exit so labelled makes a verdict of its decision. A check that merely passes does not.
granted:
  en: ["approved?", "authori[sz]ed?", signed off]
  zh: [同意, 批准, 核准, 审批通过]
rejected:
  en: ["reject(?:ed|s)?", "declined?", "den(?:y|ied)", "refused?", "not (?:approved|accepted|authori[sz]ed)", "return(?:ed)?", "sen[dt] back"]
  zh: ["[不未]予?(?:通过|同意|批准)", 驳回, 拒绝, 退回, 否决]
# A question about whether approval is needed approves nothing.
needed:
  en: ["need(?:s|ed)?", "require[sd]?", necessary, must, "(?:vendor|supplier) list", "approved (?:vendor|supplier)"]
  zh: [需, 须]
question:
  en: ["^(?:if|whether|is|are|does|has)"]
  zh: ["^(?:是否|如果|若|判断)", "[?]$"]

# What a process can be about, for comparing its title, purpose and steps.
subjects:
  expenses:
    en: ["expenses?", "claims?", "reimburse\\w*", travel, "trips?", "receipts?", petty cash, "advances?"]
    zh: [报销, 费用, 差旅, 出差, 备用金, 借款]
  purchasing:
    en: ["purchas\\w+", procurement, "requisitions?", "invoices?", "suppliers?", "vendors?", "subcontract\\w*", "payables?", "contracts?"]
    zh: [采购, 请购, 供应商, 发票, 分包, 货款, 应付, 合同]
  payroll:
    en: [payroll, "salar(?:y|ies)", wages, "timesheets?", "bonus(?:es)?"]
    zh: [工资, 薪资, 薪酬, 奖金, 考勤]
  budgeting:
    en: ["budget\\w*", "forecasts?"]
    zh: [预算, 资金计划]
  sales:
    en: ["customers?", sales, "receivables?", "refunds?", "invoices?", "contracts?"]
    zh: [客户, 销售, 应收, 退款, 发票, 合同]
  assets:
    en: ["assets?", depreciation]
    zh: [资产, 折旧]
  tax:
    en: [tax, vat]
    zh: [税]
  leave:
    en: [leave, "vacations?", "holidays?"]
    zh: [请假, 休假]
  hiring:
    en: [hiring, "recruit\\w*", "candidates?"]
    zh: [招聘, 入职]
title_filler:
  en: [process, procedure, workflow, flow, flowchart]
  zh: [流程图?, 程序]

# Amount conditions. N stands for a figure.
amount:
  en: ["\\w*amount", "\\w*total", value, sum, cost, price, spend]
  zh: [金额, 总额, 额度, 总价, 价款]
amount_filler:
  en: [is, the, if, of, and, but, a, than, "claims?", "invoices?", order, purchase, payment, expense, request, contract, net, gross]
  zh: [是否, 如果, 若, 且, 并且, 但, 单笔, 在, 为, 的, 报销, 付款, 合同, 发票, 采购, 申请, 订单, 费用, 吗]
sum_of_money:
  zh: ["\\d[,.]?\\d{3}", "\\d ?(?:k\\b|万|元)", "[$€£¥] ?\\d", "[一二两三四五六七八九十百][千万亿]"]
currencies:
  "": ["\\$", "¥", "dollars?", 元]  # These name no one currency.
  USD: [usd, "us\\$", 美元]
  EUR: [eur, "€", "euros?", 欧元]
  GBP: [gbp, "£", 英镑]
  CNY: [cny, rmb, yuan, 人民币]
  HKD: [hkd, "hk\\$", 港币, 港元]
  JPY: [jpy, yen, 日元]
  CAD: [cad]
  AUD: [aud]
  SGD: [sgd]
  CHF: [chf]
  INR: [inr, "₹"]
# `from` and `to` do not say whether the figure itself belongs: they yield it to a neighbour that does.
bounds:
  between: ["(?:between |from )?N ?(?:\\(不?含\\))? ?(?:-|–|—|~|to|and|至|到) ?N(?:\\(不?含\\))?(?:之间)?"]
  at_most: ["(?:<=|=<|≤|\\ble|up to and including|up to|at most|no more than|not (?:more than|over|above|exceeding)|less than or equal to|不超过|未超过|不高于|不大于|小于或?等于) ?N",
            "N ?(?:or|and) (?:less|under|below|lower)", "N ?(?:\\(含\\)|及|或)以[下内]", "N ?以[下内] ?\\(含\\)", "N以内", "N ?(?:>=|≥)(?= ?[^\\d ])"]
  at_least: ["(?:>=|=>|≥|\\bge|at least|no less than|not (?:less than|under|below)|(?:greater|more) than or equal to|不低于|不少于|不小于|大于或?等于|(?<!未)达到) ?N",
             "N ?(?:or|and) (?:more|over|above|higher|greater)", "N ?(?:\\(含\\)|及|或)以上", "N ?以上 ?\\(含\\)", "N ?\\+", "N ?(?:<=|≤)(?= ?[^\\d ])"]
  below: ["(?:<|\\blt|under|below|less than|低于|小于|少于|不足|不满|未达到) ?N", "N ?\\(不含\\)以下", "N ?以下 ?\\(不含\\)", "N ?>(?= ?[^\\d= ])"]
  above: ["(?:>|\\bgt|over|above|more than|greater than|exceeds?|exceeding|超过|高于|大于|多于) ?N", "N ?\\(不含\\)以上", "N ?以上 ?\\(不含\\)", "N ?<(?= ?[^\\d= ])"]
  from: ["N ?以上", "from N"]
  to: ["N ?以下"]

# Where a step's name says who approves.
approver_in_name: "(?:^|\\b(?:by|from|obtain|get) |[由报经])(?:the )?(?:ROLE)(?![a-z]|助理| assistant)"

# How a document is referred to. These keep their capitals; the group is the title.
references:
  - "《([^《》]{2,60})》"
  - "\\b(?i:per|under|see|against|following|using|according to|in line with) (?:the )?((?:[A-Z][\\w&-]* (?:and |of )?){1,6}(?:Policy|Procedure|Form|Manual|Handbook|Guidelines?))\\b"
document:
  en: [policy, procedure, form, per, see]
  zh: [制度, 办法, 规定, 表单, 依据, 按照, 根据]

# A step table's headings, and the values of its `type` column. These are plain words.
columns:
  id: [id, step id, "no", number, step no, step number, "#", ref, 编号, 序号, 步骤编号, 步骤号]
  name: [name, step name, activity, task, action, step, 步骤名称, 名称, 活动, 环节, 事项, 步骤]
  kind: [type, kind, step type, 类型, 步骤类型, 节点类型]
  owner: [owner, role, responsible, who, lane, actor, performer, performed by, 负责人, 责任人, 角色, 岗位, 责任岗位, 执行人, 责任部门]
  next: [next, next step, next steps, go to, goes to, then, to, 下一步, 下一步骤, 后续步骤, 下一环节, 流向]
  condition: [condition, when, if, 条件]
  produces: [output, outputs, record, records, produces, 输出, 产出, 记录]
  note: [note, notes, description, details, comments, document, documents, policy, reference, 备注, 说明, 描述, 依据, 文件, 制度]
step_column: [step, 步骤]
headings:
  title: [title, process, process name, 标题, 流程, 流程名称]
  purpose: [purpose, objective, goal, 目的, 目标]
kinds:
  start: [start, begin, start event, 开始]
  end: [end, stop, end event, 结束]
  task: [task, step, activity, action, process, approval, payment, manual, 任务, 步骤, 活动, 操作, 审批]
  exclusive: [decision, gateway, choice, exclusive, xor, merge, 判断, 决策, 分支, 网关, 条件]
  parallel: [parallel, and, fork, join, 并行, 汇合]
