# Everyday words for what money is spent on, and for departments. Model-written.
# The phrases of one entry mean the same thing. A narrower thing has an entry of its own, so that a question about
# electricity is not answered with all utilities. Case, plurals and the words under `filler` are ignored.

filler: >-
  the|a|an|our|my|their|its|his|her|that|this|those|all|any|of|for|on|in|to|at|and|total|cost|expense|expenditure|spend|
  spending|charge|fee|bill|line|account|category|stuff|related|payment|purchase|
  费用|费|支出|成本|开支|经费|花费|款|的|钱|科目|类|相关|方面|这块|那|这|了|和|及|与|等|各种|所有|多少
# A stretch of nothing but these and filler is no condition.
function: >-
  just|only|me|is|are|was|were|be|been|it|so|then|now|also|too|please|there|here|which|what|do|did|have|has|we|i|you|up|
  by|from|with|time|adding|actually|really|still|
  是|有|要|可以|能|就|都|也|还|呢|吗|啊|吧|个|哪|我|我们|一下|里|中|上|来|说|看|过|够
# Entries below that are as often the verbs and small words of a question.
doubtful: >-
  pay|book|due|part|post|print|fix|cover|present|people|staff|employee|moving|function|course|plant|power|interest|
  admin|it|air|app|sub|super|meeting|信息|活动|会议|人员|管理|资料|市场|工程|设计
# What follows a name without being part of it.
company: >-
  inc|llc|llp|ltd|limited|co|corp|corporation|company|plc|gmbh|pty|pte|sa|com|group|holdings|
  有限责任公司|股份有限公司|有限公司|公司|集团|普通合伙|那家|这家|那边
unit: >-
  project|team|department|dept|job|program|programme|cost center|cost centre|site|division|unit|one|side|
  项目部|项目|部门|那个|那边|这边|课题|团队|几个|我们|咱们
# Words for a claim or a trip, which its description need not hold.
record: claim|report|trip|visit|travel|one|reimbursement|money|thing|报销|出差|那笔|那张|那单|那次|那趟|单|去|到|买|赴|笔|趟|次
# A project with one of these as its whole name is recognised only where it is typed as the company spells it.
ordinary: program|programme|project|people|finance|it|team|general|other|total|office|company|all|budget|accounting|财务|公司|总部

same:
  travel: travel|traveling|travelling|business travel|trip|business trip|work trip|staff travel|t&e|差旅|出差|公务出行|外出
  lodging: >-
    lodging|hotel|motel|accommodation|accomodation|hotel room|hotel stay|overnight stay|room night|place to stay|
    住宿|酒店|宾馆|旅馆|房费|住酒店|住宾馆|住店|订酒店
  airfare: airfare|air fare|flight|air travel|air|plane ticket|airline ticket|air ticket|airline|flying|plane|机票|飞机票|航班|坐飞机|飞机
  rail: rail|train|train ticket|train fare|rail fare|railway|火车票|高铁票|高铁|火车|动车
  intercity: intercity transport|long distance transport|城市间交通|城际交通|长途交通|大交通|往返交通|机票火车票|机票高铁|车票机票|机票车票|路费
  ground transport: ground transportation|ground transport|local transport|local transportation|local travel|getting around|市内交通|本地交通|市内通勤|小交通
  taxi: taxi|cab|rideshare|ride share|taxi fare|ride|打车|出租车|网约车|的士
  transport: transport|transportation|交通
  car rental: car rental|rental car|car hire|hire car|vehicle rental|vehicle hire|auto rental|租车|车辆租赁|汽车租赁
  mileage: mileage|mile|personal car|personal car mileage|personal vehicle|own car|driving|里程|私车公用|油补|车补
  per diem: >-
    per diem|perdiem|subsistence|meal allowance|daily allowance|m&ie|travel meal|
    伙食补助|伙食补贴|餐补|饭补|出差补助|出差补贴|差旅补助|差补|餐费补助|误餐补助
  meals: meal|food|dining|restaurant|eating|lunch|dinner|grocery|feeding|餐费|餐饮|伙食|吃饭|用餐|饭|膳食|食材|食品|工作餐
  catering: catering|caterer|refreshment|茶歇|订餐
  entertainment: >-
    entertainment|entertaining|hospitality|client entertainment|client dinner|client meal|business meal|wining dining|
    wining dining customer|wining dining client|entertaining customer|entertaining client|customer entertainment|
    招待|业务招待|接待|公务接待|商务接待|请客|请客吃饭|宴请|应酬|招待客人|招待客户
  gifts: gift|present|礼品|礼物|送礼
  parking: parking|car park|停车
  tolls: toll|road toll|过路|过路过桥|通行|高速|路桥
  fuel: fuel|gas|gasoline|petrol|diesel|motor fuel|fill up|燃油|油|加油|汽油|柴油|燃料|油料
  vehicles: vehicle|car|truck|van|fleet|auto|automobile|motor|motor vehicle|ute|lorry|bus|车辆|汽车|用车|公车|公务用车|养车|车
  repairs: >-
    repair|maintenance|upkeep|fixing|fix|fixing thing|servicing|r&m|repair work|
    维修|修理|维护|维保|修缮|保养|检修|维修护|修东西|修
  cleaning: cleaning|cleaner|janitorial|janitor|custodial|custodian|housekeeping|保洁|清洁|打扫|打扫卫生
  grounds: ground|landscaping|landscaper|groundskeeping|gardening|lawn care|绿化|园林|绿化养护
  snow removal: snow removal|snow|snow clearing|plowing|snow plowing|ploughing|除雪
  security: security|guard|security guard|保安|安保
  waste: waste|trash|garbage|rubbish|refuse|waste removal|waste disposal|垃圾清运|垃圾处理
  rent: rent|lease|rental|office rent|office lease|office space|building rent|landlord|premises|租金|房租|租赁|房屋租赁|租房|租房子|场租
  occupancy: occupancy|facility|building|property|房屋
  property management: property management|service charge|物业|物业管理
  utilities: utility|energy|light heat|heat light|lights on|keeping lights on|水电|水电气|水电暖|能源|能耗|公用事业
  electricity: electricity|electric|power|hydro|电|用电|电力
  water: water|sewer|水|用水
  heating: heating|heat|natural gas|gas|propane|取暖|供暖|暖气|燃气
  phone: phone|telephone|cell phone|mobile phone|cell|mobile|mobile plan|wireless|电话|话费|手机
  internet: internet|broadband|wifi|connectivity|网|宽带|上网|网络
  telecom: telecom|telecommunication|communication|comms|通讯|通信|邮电
  postage: postage|mail|mailing|stamp|post|courier|邮寄|快递|邮|寄快递|寄件
  freight: freight|shipping|delivery|haulage|carriage|trucking|logistics|运|运输|物流|货运|配送
  storage: storage|warehousing|仓储
  printing: printing|print|copying|photocopying|copy|reprographics|印刷|打印|复印|文印|印资料|印制|图文
  office supplies: office supply|stationery|stationary|office product|office consumable|办公|办公用品|文具|办公耗材
  supplies: supply|consumable|耗材|用品|易耗品
  medical supplies: medical supply|clinical supply|clinic supply|medical consumable|医用耗材|卫生材料|医疗耗材|医用材料
  drugs: drug|medicine|medication|pharmaceutical|meds|pharmacy|药品|药|药物
  lab supplies: lab supply|laboratory supply|reagent|lab consumable|试剂|试剂耗材|实验耗材|实验材料
  testing: testing|lab test|lab work|lab service|laboratory service|lab testing|检测|测试|化验|测试化验|检验
  materials: material|raw material|building material|材料|原材料|原料|物料|买材料|建材
  packaging: packaging|packing|包装
  parts: part|spare part|spare|备件|配件|备品备件
  uniforms: uniform|workwear|work clothing|工装|工作服|制服
  safety: safety|ppe|safety gear|protective equipment|safety equipment|protective clothing|protective gear|safety clothing|劳保|劳保用品|安全生产|劳动保护
  tools: tool|small tool|tooling|工具
  equipment: equipment|machinery|machine|plant|gear|kit|设备|机械|机器|仪器|器材|买设备|设备购置|设备采购
  equipment rental: equipment rental|equipment hire|plant hire|equipment lease|设备租赁|机械租赁|租设备
  furniture: furniture|furnishing|家具|桌椅
  computers: computer|hardware|computer equipment|computer hardware|it equipment|it hardware|pc|tech gear|电脑|计算机|硬件|买电脑
  software: >-
    software|saas|software subscription|software license|software licence|license|licence|licensing|app|software tool|
    软件|软件订阅|软件许可|许可|授权|买软件|软件服务
  subscriptions: subscription|订阅
  cloud: cloud|hosting|cloud hosting|web hosting|cloud service|cloud computing|server|cloud infrastructure|云服务|云|云资源|云主机|云计算|服务器|上云|云服务器|租服务器
  technology: technology|tech|it|information technology|ict|信息化|信息网络|信息技术|信息
  marketing: marketing|promotion|promo|publicity|outreach|宣传|推广|市场推广|营销|市场|做宣传|做推广|业务宣传
  advertising: advertising|ad|advert|advertisement|ad spend|paid media|media buy|广告|打广告|投放|广告投放
  events: event|function|活动
  trade shows: trade show|exhibition|expo|展会|展览|参展
  sponsorship: sponsorship|赞助
  meetings: meeting|会议|开会|办会|会务
  conferences: conference|convention|conference registration|registration|seminar|注册|参会
  training: >-
    training|course|professional development|staff development|staff training|learning development|l&d|cpd|
    continuing education|培训|职工教育|进修|搞培训
  books: book|publication|journal|periodical|图书|书|资料|图书资料|买书|书籍
  dues: due|membership|membership due|会员
  recruiting: recruiting|recruitment|hiring|recruiter|job ad|job posting|headhunter|talent acquisition|招聘|招人|猎头
  relocation: relocation|moving|搬迁|搬家
  personnel: personnel|staff|staffing|people|employee|compensation|employment|workforce|人员|人力|人工|用工|职工薪酬|工资福利
  wages: wage|salary|pay|payroll|paycheck|base pay|staff pay|工资|薪酬|薪资|薪水|发工资
  labor: labor|labour|crew|manpower|direct labor|人工|劳动力
  payroll taxes: payroll tax|employer tax|fica|national insurance|employer ni|社保|社会保险|五险
  benefits: benefit|fringe|fringe benefit|employee benefit|perk|welfare|福利|职工福利
  health insurance: health insurance|health benefit|medical insurance|health plan|health coverage|healthcare|health care|medical benefit|医保|医疗保险
  pensions: pension|retirement|superannuation|super|401k|年金|养老
  overtime: overtime|ot|加班
  bonuses: bonus|incentive|奖金|绩效
  temps: temp|temporary staff|agency staff|temp worker|temporary labor|agency worker|casual|临时工|劳务派遣|派遣
  contractors: contractor|freelancer|contract labor|contract staff|contracted service|contract service|outsourcing|外包|外协|找外包|委外
  subcontractors: subcontractor|sub|subbie|subcontract|subcontracting|sub contractor|分包|分包商
  service pay: 劳务|劳务报酬
  consultants: consultant|consulting|consultancy|advisor|adviser|advisory|咨询|顾问|请顾问
  experts: expert|honorarium|honoraria|speaker|专家|专家咨询|请专家|评审
  teaching: instructor|teaching|lecturer|tutor|adjunct|课酬|课时|讲课|授课|上课|代课|请人讲课|上课课酬|讲课课酬
  teachers: teacher|教师|老师|讲师
  external: external|outside|outsourced|third party|外聘|外请|外部|校外|外面|请外面|请校外|外边
  professional services: professional service|professional|outside service|outside help|专业服务|中介|中介服务|委托业务
  legal: legal|lawyer|attorney|counsel|outside counsel|solicitor|law firm|legal advice|legal service|litigation|律师|法律|法务|请律师|法律顾问|打官司|诉讼
  audit: audit|auditor|auditing|审计
  accounting: accounting|accountant|bookkeeping|bookkeeper|accountancy|cpa|代理记账
  bank fees: bank|banking|bank service|手续|银行手续
  interest: interest|利息
  insurance: insurance|premium|insurance premium|insurer|cover|coverage|保险|保
  taxes: tax|税|税金
  permits: permit|permitting|许可证
  depreciation: depreciation|amortization|折旧|摊销
  translation: translation|translator|interpreter|interpreting|interpretation|翻译
  design: design|designer|设计
  research: research|r&d|research development|研发|科研
  donations: donation|charity|charitable giving|contribution|捐赠|捐款
  scholarships: scholarship|bursary|financial aid|student aid|奖学金|助学金|奖助学金|资助
  commissions: commission|佣金|提成
  overhead: overhead|site overhead|indirect|间接
  administration: administration|admin|administrative|g&a|general administrative|行政|行政管理
  renovation: renovation|remodel|remodeling|refurbishment|fit out|装修|改造|翻新
  team building: team building|team event|staff social|团建
  venue: venue|venue hire|room hire|hall hire|场地|场地租赁
  laundry: laundry|linen|dry cleaning|洗涤|洗衣
  human resources: human resource|hr|people ops|people operation|人力资源|人事
  operations: operation|ops|运营
  engineering: engineering|eng|工程
  youth: youth|kid|children|young people|青少年
  elderly: elder|elderly|senior|aging|older adult|老年
  miscellaneous: miscellaneous|misc|sundry|杂|杂项

# Where a chart has no account for one of these, it stands for the accounts of its parts.
made_of:
  travel: [lodging, airfare, rail, intercity, ground transport, taxi, car rental, mileage, per diem]
  intercity: [airfare, rail]
  ground transport: [taxi, car rental, rail]
  transport: [airfare, rail, intercity, ground transport, taxi, car rental, mileage]
  personnel: [wages, labor, payroll taxes, benefits, health insurance, pensions, overtime, bonuses]
  labor: [wages, personnel]
  wages: [labor]
  benefits: [health insurance, pensions]
  utilities: [electricity, water, heating]
  telecom: [phone, internet]
  technology: [computers, software, cloud]
  marketing: [advertising, trade shows, sponsorship]
  professional services: [legal, audit, accounting, consultants]
  contractors: [subcontractors]
  subcontractors: [contractors]
  meals: [catering, per diem]
