# Each case is one of the sound documents in `documents/` with faults written into it by `edits` (old text: new
# text). `expect` lists what those faults are, as a rule and an element that its finding must name. Model-labelled.
policies:
  currency: {en: USD, zh: CNY}
  documents: {FIN-20: Expenses Policy, FIN-30: Procurement Policy, CW-01: 工程款管理办法, CW-02: 差旅费管理办法}
  approvals:
    - [expense claim, 0, Team Lead, FIN-20]
    - [expense claim, 2000, Finance Director, FIN-20]
    - [purchase order, 0, Budget Holder, FIN-30]
    - [purchase order, 5000, Head of Procurement, FIN-30]
    - [purchase order, 50000, Chief Financial Officer, FIN-30]
    - [工程款支付, 0, 财务经理, CW-01]
    - [工程款支付, 200000, 总经理, CW-01]
    - [差旅费报销, 0, 部门经理, CW-02]
    - [差旅费报销, 2999.99, 财务总监, CW-02]

documents:
  expense-claim.mmd:
    language: en
    cases:
      sound: {}
      sound with a default exit: {edits: {"|over $2,000|": "|otherwise|"}}
      sound with rework: {edits: {"tell --> refused([Refused])": "tell --> submit"}}
      sound with other words:
        edits: {"Pay the approved claim": "Transfer the money to the employee", "Approve claim": "Line approval", "Archive claim and receipts": "Keep a copy for seven years"}
      garbled line: {edits: {"  keep --> paid": "  keep -> audit[Audit\n  keep --> paid"}, expect: [not-read line 16]}
      id used twice: {edits: {"  lead --> verdict": "  lead[Team Lead: Approve the expense] --> verdict"}, expect: [duplicate-id lead]}
      stray step: {edits: {"  keep --> paid": "  stamp[Accountant: Stamp the form]\n  keep --> paid"}, expect: [no-disconnected stamp, no-implicit-start stamp, no-implicit-end stamp]}
      dead end: {edits: {"  tell --> refused([Refused])\n": ""}, expect: [no-implicit-end tell]}
      no start: {edits: {"start([Cost incurred]) --> ": ""}, expect: [start-event-required process, no-implicit-start submit]}
      loop with no way out: {edits: {"tell --> refused([Refused])": "tell --> wait[Employee: Wait a week] --> tell"}, expect: [endless-loop wait]}
      arrow drawn twice: {edits: {"  director --> verdict": "  director --> verdict\n  director --> verdict"}, expect: [no-duplicate-sequence-flows director, no-implicit-split director]}
      exit without a condition: {edits: {"verdict -->|No| tell": "verdict --> tell"}, expect: [conditional-flows verdict->tell]}
      both exits say yes: {edits: {"|No|": "|Yes|"}, expect: [duplicate-condition verdict, no-default-flow verdict]}
      gap: {edits: {"over $2,000": "over $2,500"}, expect: [threshold-gap size]}
      gap at the threshold: {edits: {"up to $2,000": "under $2,000"}, expect: [threshold-gap size]}
      overlap: {edits: {"over $2,000": "$2,000 or more"}, expect: [threshold-overlap size, policy-approver-higher pay]}
      threshold too high: {edits: {"$2,000": "$5,000"}, expect: [policy-approver-missing pay]}
      threshold too low: {edits: {"$2,000": "$500"}, expect: [policy-approver-higher pay]}
      paid although refused: {edits: {"tell --> refused([Refused])": "tell --> pay"}, expect: [payment-after-rejection verdict->tell]}
      approver pays: {edits: {"Treasurer:": "Finance Director:"}, expect: [approves-and-pays pay]}
      unknown policy number: {edits: {FIN-20: FIN-27}, expect: [unknown-document submit]}
      wrong purpose: {edits: {"Reimburse employees for business expenses": "Set next year's budget"}, expect: [title-purpose-mismatch process]}
      small claims skip approval and nothing is filed:
        edits: {"|up to $2,000| lead": "|under $100| pay\n  size -->|$100 to $2,000| lead", "Archive claim and receipts": "Update the ledger"}
        expect: [payment-without-approval pay, policy-approver-missing pay, record-not-filed pay]

  works-payment.mmd:
    language: zh
    cases:
      sound: {}
      sound with other words: {edits: {办理付款: 网银转账, 凭证归档: 整理资料并存档, 付款审批: 签批付款单}}
      sound with bands: {edits: {"金额是否超过20万元？": 付款金额, "-- 否 -->": "-- 不超过20万 -->", "-- 是 -->": "-- 大于200000 -->"}}
      no end: {edits: {" --> e((结束))": "", "  back --> e\n": ""}, expect: [end-event-required process, no-implicit-end file, no-implicit-end back]}
      blank step: {edits: {"核对合同与发票": " "}, expect: [label-required audit]}
      exits unlabelled: {edits: {"-- 同意 -->": "-->", "-- 不同意 -->": "-->"}, expect: [unlabelled-exit ok]}
      question in a box: {edits: {"ok{是否同意}": "ok[是否同意]"}, expect: [condition-as-activity ok, no-owner ok]}
      no way to refuse:
        edits: {"  ok -- 不同意 --> back\n": "", "  back --> e\n": "", "    back[退回申请人]\n": ""}
        expect: [one-exit-decision ok, no-rejection-path mgr, no-rejection-path gm]
      answers swapped: {edits: {"-- 否 --> mgr": "-- 是 --> mgr", "-- 是 --> gm": "-- 否 --> gm"}, expect: [policy-approver-missing pay, policy-approver-higher pay]}
      deputy approves: {edits: {总经理: 副总经理}, expect: [policy-approver-missing pay]}
      unknown policy title: {edits: {工程款管理办法: 资金支付细则}, expect: [unknown-document apply]}
      applicant approves: {edits: {"subgraph 项目部": "subgraph 财务经理"}, expect: [requests-and-approves apply]}
      not filed: {edits: {凭证归档: 登记台账}, expect: [record-not-filed pay]}
      cut-off branch and wrong title:
        edits: {"  back --> e\n": "  back --> e\n  a[会计：催办] --> b[会计：登记台账] --> e\n", 工程款支付流程: 员工请假流程}
        expect: [no-implicit-start a, unreachable-step b, title-purpose-mismatch process]

  purchase-order.csv:
    language: en
    cases:
      sound: {}
      sound with signs: {edits: {"less than 5,000.01: 5 | more than 5,000 up to 50k: 6 | above 50k: 7": "5 (<= 5000); 6 (5000 < amount <= 50000); 7 (> 50000)"}}
      next step missing: {edits: {"declined: 11,": "declined: 11 | on hold: 14,"}, expect: [undefined-step 8->14]}
      decision with one exit:
        edits: {"3,Collect three quotes,task,Buyer,4,": "3,Collect three quotes,task,Buyer,3a,\n3a,Quotes complete?,decision,,4,"}
        expect: [superfluous-gateway 3a]
      no owner: {edits: {"quotes,task,Buyer": "quotes,task,"}, expect: [no-owner 3]}
      two next steps: {edits: {"supplier,task,Buyer,10": "supplier,task,Buyer,10;11"}, expect: [no-implicit-split 9]}
      one duty twice: {edits: {"Send the order to the supplier,task,Buyer": "Collect three quotes,task,Requester"}, expect: [duplicated-duty 9]}
      no default: {edits: {"approved: 9 | declined: 11": "domestic: 9 | foreign: 11"}, expect: [no-default-flow 8]}
      top tier missing: {edits: {"task,CFO": "task,Head of Procurement"}, expect: [policy-approver-missing 10]}
      unknown policy title: {edits: {Procurement Policy: Vendor Selection Manual}, expect: [unknown-document 2]}
      row without an id: {edits: {"10,Order placed": ",Chase delivery,task,Buyer,10,\n10,Order placed"}, expect: [not-read row 13]}
      title from another process:
        edits: {Purchase order process: Payroll process, Commit to suppliers only with approval: Get salaries right}
        expect: [heading-steps-mismatch process]
      requester approves and a gap:
        edits: {"task,Requester": "task,Budget Holder", "above 50k": "above 60k"}
        expect: [requests-and-approves 2, threshold-gap 4]

  travel-claim.csv:
    language: zh
    cases:
      sound: {}
      both bands take the threshold: {edits: {"3000元以下": "3000元（含）以下"}, expect: [threshold-overlap 3, policy-approver-missing 7]}
      gap: {edits: {"3000元以下": "不超过2000元"}, expect: [threshold-gap 3]}
      dead end: {edits: {"存档,会计,结束": "存档,会计,"}, expect: [no-implicit-end 8]}
      paid although refused: {edits: {"通知员工,会计,结束": "通知员工,会计,7"}, expect: [payment-after-rejection 6->9]}
      cashier approves: {edits: {"报销款,出纳": "报销款,部门经理"}, expect: [approves-and-pays 7]}
      nothing filed: {edits: {装订凭证并存档: 登记入账}, expect: [record-not-filed 1, record-not-filed 7]}
      paid straight after the check: {edits: {"会计,3,": "会计,齐全：7；其他：3,"}, expect: [payment-without-approval 7, policy-approver-missing 7]}
      no owner and an id twice:
        edits: {"票据,会计": "票据,", "9,通知员工,会计,结束,": "9,通知员工,会计,结束,\n9,退回单据,会计,结束,"}
        expect: [no-owner 2, duplicate-id 9]

  supplier-invoice.bpmn:
    language: en
    cases:
      sound: {}
      choice into a parallel join:
        edits: {'<parallelGateway id="split"/>': '<exclusiveGateway id="split" name="Has an order?"/>', 'id="f3"': 'id="f3" name="Yes"', 'id="f4"': 'id="f4" name="No"'}
        expect: [deadlock join]
      parallel split into a merge: {edits: {'<parallelGateway id="join"/>': '<exclusiveGateway id="join"/>'}, expect: [runs-twice join]}
      a branch escapes:
        edits:
          'sourceRef="vat" targetRef="join"/>': 'sourceRef="vat" targetRef="valid"/><exclusiveGateway id="valid" name="VAT valid?"/><endEvent id="void" name="Void"/><sequenceFlow id="y" name="Yes" sourceRef="valid" targetRef="join"/><sequenceFlow id="n" name="No" sourceRef="valid" targetRef="void"/>'
        expect: [deadlock valid]
      flow without a target: {edits: {' targetRef="disputed"': "", '<endEvent id="disputed" name="Disputed"/>': ""}, expect: [flow-without-target f13]}
      flow without a source: {edits: {"</process>": '<endEvent id="lost" name="Lost"/><sequenceFlow id="x" targetRef="lost"/></process>'}, expect: [flow-without-source x, unreachable-step lost]}
      ends share an event: {edits: {'targetRef="disputed"': 'targetRef="paid"', '<endEvent id="disputed" name="Disputed"/>': ""}, expect: [fake-join paid]}
      no default: {edits: {' default="f10"': ""}, expect: [conditional-flows f10]}
      lane without a name: {edits: {' name="Tax Accountant"': ""}, expect: [label-required tax, no-owner vat]}
      foreign element: {edits: {"</process>": '<choreographyTask id="talk" name="Negotiate"/></process>'}, expect: [not-read talk]}
      two plain starts:
        edits: {"</process>": '<startEvent id="again" name="Reminder"/><sequenceFlow id="x" sourceRef="again" targetRef="register"/></process>'}
        expect: [single-blank-start-event again, fake-join register]
      controller pays and nothing is filed:
        edits: {'name="Treasury"': 'name="Controller"', "File the invoice": "Notify the supplier"}
        expect: [approves-and-pays pay, record-not-filed pay]

  cash-advance.bpmn:
    language: zh
    cases:
      sound: {}
      time-out leads to payment:
        edits: {'targetRef="lapsed"': 'targetRef="payout"', '<b:endEvent id="lapsed" name="已失效"/>': ""}
        expect: [payment-without-approval pay, fake-join payout]
      sub-process without an end:
        edits: {'<b:endEvent id="over" name="放款完毕"/>': "", '<b:sequenceFlow id="p3" sourceRef="file" targetRef="over"/>': ""}
        expect: [end-event-required payout, no-implicit-end file]
      sub-process waits for a timer: {edits: {'name="开始放款"/>': 'name="开始放款"><b:timerEventDefinition/></b:startEvent>'}, expect: [sub-process-blank-start-event begin]}
      link to nowhere:
        edits: {'<b:endEvent id="lapsed" name="已失效"/>': '<b:intermediateThrowEvent id="lapsed" name="转催办"><b:linkEventDefinition name="催办"/></b:intermediateThrowEvent>'}
        expect: [link-event lapsed]
      approval promised but absent:
        edits: {备用金借款流程: 备用金借款审批流程, 核准借款: 登记借款, 是否批准: 余额充足, 'name="批准"': 'name="是"', 'name="驳回"': 'name="否"'}
        expect: [payment-without-approval pay, promised-step-missing asking]
      manager is the cashier and an event has no name:
        edits: {'name="出纳"': 'name="财务经理"', ' name="三日未处理"': ""}
        expect: [approves-and-pays pay, label-required late]

  payroll.md:
    language: en
    cases:
      sound: {}
      branches never wait: {edits: {"meet{+}": 'meet["Payroll Clerk: Post the journal"]'}, expect: [runs-twice meet]}
      corrections skip the review: {edits: {'errors"] --> calc': 'errors"] --> both'}, expect: [payment-after-rejection ok->fix, deadlock both]}
      reviewer releases the money: {edits: {Treasury Analyst: Finance Manager}, expect: [approves-and-pays bank]}

  customer-refund.csv:
    language: zh
    cases:
      sound: {}
      refusal row missing: {edits: {"3,,,不同意,6\n": "", "6,答复客户,客服专员,,结束\n": ""}, expect: [no-rejection-path 3]}
      refund before approval: {edits: {"应收会计,,3": "应收会计,老客户,4\n2,,,其他,3"}, expect: [payment-without-approval 4]}
