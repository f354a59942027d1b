# Word lists for reading questions and documents. Words are compared by their stems.

# Words that say nothing of a subject. Chinese is listed character by character.
empty: >-
  a an the this that these those there here it its it's i i'm i've i'd i'll im ive me my mine myself we we're our ours us you your
  yours he she him her his they they're them their am is are was were be been being do does did done doing don't doesn't didn't
  isn't aren't wasn't haven't hasn't won't can't cant have has had having can could shall should will would may might must
  of to in on at by for from with about as into onto up out off than then so and or but if whether because while though
  what what's whats which who who's whom whose when where why how any some anything something someone anyone no not nor yes
  just only also too very really still even ever again already yet else such each much many more most get got gets gotten go goes
  went going want wanna need like know tell let say said think please pls plz thanks hi hey hello ok okay u r ur
  quick question wondering actually exactly possible able supposed thing stuff way kind sort one now today yesterday tomorrow
  next put take make give come happen usually normally typically roughly basically regarding according
  的 了 吗 呢 吧 啊 呀 嘛 么 哦 哈 啦 我 你 您 他 她 它 们 咱 这 那 哪 啥 咋 怎 什 谁 是 在 有 没 不 和 与 或 及 就 都 也 还 又
  才 很 太 能 可 以 要 得 地 着 过 把 被 给 让 对 从 到 个 些 一 下 多 少 几 请 问 想 去 来 该 应 须 如 何 果 否 之 其 等 为 于
  而 且 但 所 由 按 说 样 儿 呗 弄 搞

# A word before a number or letter (after it, in Chinese) that points at a place on a form.
places_on_a_form: box line field column row item part 栏 行 格

# What a question asks for, the wording that asks for a figure outright, and the marks of a text that gives it.
asked:
  amount:
    question: >-
      how much|\b(max(imum)?|limit|cap|ceiling|threshold|rate|minimum|allowance|stipend)\b|what (percent|%)|how many (cents|dollars|euros|pounds)|多少(?!天|日|年|个|小时|久)|几个点|上限|限额|标准|额度|比例|几[块折成分]
    outright: >-
      how much(?! (time|notice|longer|detail))|\bwhat('?s| is| are| was)? (\w+ ){0,5}(max(imum)?|most|limits?|caps?|ceiling|threshold|rates?|minimum|allowance|per diem|stipend|budget|interest|discount|fee|share|percent(age)?|deductible)\b|how many (cents|dollars|euros|pounds)|(?<!号)(?<!号是)(?<!电话)(?<!电话是)多少(?!天|日|年|个|小时|久|人|家|次|号|公里|岁|份)|几个点|什么比例|几[块折成]
    answer: >-
      [$£€¥]\s?\d|\d\s?(%|percent|usd|eur|gbp|cad|aud|dollar|cent|pence|p\b|k\b|美?元|万|分)|(usd|eur|gbp|cad|aud|sgd|inr|rmb|cny)\s?\d|\bhalf\b|actual cost|at cost|[一二三四五六七八九十百千万两]元|百分之|[\d一二三四五六七八九][折成倍]|据实|实报|: \d{2,}
  share:
    question: &share >-
      (what|which)('?s| is)? (the )?(percent(age)?|%|share|proportion|fraction|interest|(\w+ )?ratio\b)|几个点|(什么|多少|多大)(比例|利率)|(比例|利率|税率)是?多少|百分之[几多]
    outright: *share
    answer: >-
      %|per ?cent|\d(:| to )\d|\b(half|thirds?|quarters?|in full)\b|分之|[\d一二三四五六七八九][折成倍]|一半|减半|全额
  time:
    question: >-
      how (long|soon|early|far (ahead|in advance)|often|quickly|fast|late|many (\w+ )?(days|weeks|months|years|hours))|\bwhen (do|does|will|is|are|am|should|must|can)\b|deadline|what (day|time|date)|cut-?off|多久|多长时间|[几少]个?(工作日|天|日|年|月|小时|号)|什么时候|啥时候|何时|最晚|最迟|截止|期限|时限|哪天|周几
    outright: >-
      how (long|soon|early|far (ahead|in advance)|often|many (\w+ )?(days|weeks|months|years|hours|nights))|多久|多长时间|[几少]个?(工作日|天|年|月|小时)(?![的都])
    answer: >-
      (\d|\b(a|one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|thirty|forty|five|sixty|ninety|each|every|per|same|last|first|next))\)?[ -]?(\w+ )?(day|night|week|month|year|yr|hour|quarter)|\d\s?[ap]\.?m\b|\d:\d\d|\d(st|nd|rd|th)\b|(mon|tues|wednes|thurs|fri)day|(jan|febr)uary|march|april|june|july|august|(sept|nov|dec)ember|october|monthly|weekly|annually|immediately|[\d一二三四五六七八九十两半每当次]\s?个?(工作日|自然日|天|日|年|月|周|小时|季度)|永久
  number:
    question: &number >-
      (what|which)('?s| is)? (\w+ ){0,4}(number|no$|extension|email address|e-?mail|url|website|pin|passcode)\b(?! of)|(号|号码|电话|邮箱|网址|分机)是?(多少|什么|啥)
    outright: *number
    answer: >-
      \d[\d ()-]{2,}\d{2}|\w@\w|\w\.(com|org|gov|net|cn|edu|example)\b
  person:
    question: >-
      \bwho(m|'s)?\b(?! pays)|(找|问|联系|由|报给|交给)谁|谁(来)?(批|审|签|负责|管)|哪个部门
    answer: >-
      @|manager|director|officer|controller|team|department|\bhead\b|\bcfo\b|\bceo\b|finance|contact|supervisor|approver|负责人|经理|领导|部门|中心|总监|会计|董事|单位
  papers:
    question: >-
      (what|which) (\w+ )?(receipts?|documents?|paperwork|proof|evidence)|what .{0,30}attach|(哪些|什么|啥).{0,3}(材料|资料|发票|单据|附件|凭证|票据)
    answer: >-
      attach|includ|provide|accompan|required|附|提供|提交|准备|单据|材料|(票|单|证)、
  permission:
    question: >-
      \b(can|could|may) (i|we) (\w+ )?(expense|claim|charge)|reimbursable|reimbursed|covered|allowed|(company|you) (pay|cover|reimburse)|(能|可以|给)[^多]{0,2}报(?!多)
    answer: >-
      reimburs|\bcover|allow|\bmay\b|\bcan(not)?\b|permit|prohibit|\bpa(y|id)|expens|claim|\bnot\b|never|budget|报销|不报|另报|自理|不得|禁止|可|承担|不予

# A question that leans on the one before.
leaning: ^(and|but|so|also|then|what about|how about)\b|\b(too|as well|they|them|this|that|it)\b|^那|呢|这个|这种|它

# Words by which a title shows that its document reports what happened and sets no rule, and by which a question asks for one.
findings: \baudit(s|ors?)?\b|\bfindings?\b|\binvestigation|\bminutes of|\b(compliance|controls?|assurance) (review|report|memo|bulletin)|\breview (memo|report|results?)|\blessons learn|\binspection report|自查|复盘|审计|整改|通报|巡[视察]|纪要|检查(报告|情况)
rules: polic(y|ies)|procedure|manual|charter|guide|办法|制度|规定|细则|条例|章程

# A question about filling in a form.
form: >-
  \b(forms?|template|fill(ing|ed)?|box|field|column|line \d+)\b|what do i (put|enter|write)|填|表格|模板|[哪那这]一?[栏格]|栏|单上|表[里上中]

# A second question inside a message.
second_question: >-
  (?:\band|,|\?)\s+(?:also\s+)?(?=(?:when|what|whats|how|who|where|which|can|do|does|is|are)\b)|[，？?,\s](?:另外|还有|以及)?
question_word: >-
  \b(when|what|whats|how|who|where|which)\b|^(can|do|does|is|are) |多少|多久|几|哪|谁|啥|什么|怎|咋|吗

# A pause between two parts of a message, and the marks of a part that asks.
pause: >-
  (?<=\?)|[.!;]\s|。|…|,\s(?=(?:so |and |but )?(?:when|what|whats|how|who|where|which|can|could|do|does|is|are|will|am|should|any)\b)|(?<=[\u3400-\u9fff])[,!;]|[,!;](?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])\s+(?=[\u3400-\u9fff])
asking: >-
  \?$|\b(what|whats|how)\b|^(so |and |but )?(when|who|where|which|can|could|do|does|is|are|will|am|should|may|must|any)\b|多少|多久|(?<![那这好十])几|哪|谁|啥|什么|怎|咋|吗|呢|是否|(.)不\4|[么不没吧]$

# A question for a figure that has to be worked out, or looked up in the books.
total: >-
  how much (\w+ ){0,5}(did|have|has) (\w+ ){1,4}(spen[dt]|used?|paid|claimed)|\b(in total|altogether|add up to|work out to|what (does|will|would) (\w+ ){1,3}come to|what('?s| is| was) (my|our|the) total)\b|(一共|总共|合计|加起来).{0,8}(多少|几)|(花|用|报|付|投)了多少|还剩多少|^(which|how many) (\w+ ){1,6}(were|was|did (we|i|they)|have (we|i|they)|are still)\b|^哪[些几].{1,20}(了的?|过)\??$
how_much: >-
  how much(?! (time|notice))|what (do|will|can|would) i (get|claim|owe)|what('?s| is) my|(报|拿|领|补|付|扣|退|发|给|算|交|出|掏)[^,]{0,4}多少|多少钱
money: '[$£€¥]\s?\d|\d\s?(k\b|dollars|bucks|pounds|euros|usd|gbp|eur|元|块|万|千)|[一二两三四五六七八九十][百千万]'
value: \bwhat(?!('?s| is) the (rule|policy|process))(?! (do|should) (i|we) (do|need))|\bhow (much|high|low|big|large|little)\b|多少
quantity: >-
  [$£€¥]\s?\d|(\d|\b(two|three|four|five|six|seven|eight|nine|ten))[ -]?(\w+ )?(nights?|days?|miles?|km|people|of us|months|dollars|bucks)\b|(\d|[两二三四五六七八九十])\s?个?(天|晚|夜|人|位|公里|元|块|万|学时|个月)

# A question about how something is done.
steps: >-
  \bhow (do|can|should|to|does)\b|\b(steps|process|procedure)\b|walk me|怎么(办|操作|弄|申请|走|报|提)|如何|流程|手续|步骤|程序

# A sentence that limits the one before it, and one that cannot be read without the one before it.
exception: >-
  ^(however|but|except|unless|otherwise|provided|only|note|if not|after that|an exception|exceptions|this (does not|doesn't|excludes)|failure to)\b|\bdoes not apply\b|^(但|其中|否则|如确|确[因需有]|特殊情况|因特殊|超[出过支标]|未按|逾期)|除外|不受.{0,12}限制
dependent: >-
  ^(however|but|otherwise|it|it's|its|this|that|these|those|they|they're|such|then|after that|if (so|not)|in (that|this|such) case)\b|^(但|其中|否则|上述|前款|该|此|超[出过支]部分)

# For telling whether two questions are the same: words that change nothing, notions that do, and yes and no.
slight: >-
  work back use used using done day days week happens long soon best right good fine alright help sure thank morning afternoon earn
  getting find copy date mean lot bit time chance idea guys team folks per through
  时 候 办 做 用 需 必 行 般 常 通 上 里 中 己 自 咨 询 好 帮 忙 知 道 现 刚 已 经 还 直 接 算 走 处 理 底 究 竟 才 拿 看 查 搞 急
# Words of which one is not the other, however alike they read.
opposites:
  - [under, over, below, above, less, more]
  - [before, after]
  - [first, last]
  - [with, without]
  - [to the, from the]
  - [economy, business, first]
  - [前, 后]
  - [内, 外]
  - [以下, 以上]
  - [经济舱, 公务舱, 商务舱, 头等舱]
  - [一等座, 二等座, 商务座]
  - [专票, 普票]
acts: [cancel, approve, change, reject, replace, transfer, late, over the limit, delegate]
directions: \b(what|where|when|who|which|how)\b|怎么|如何|什么|哪|多久|谁|是多少
negation: >-
  \b(not|no|never|without|nothing)\b|n't\b|(?<![有])没(?!$)|未|无(?!论)
consent: ^\W*(yes|yep|sure|可以|能|是|行|要|需要)
refusal: >-
  \b(no|not|never|cannot|ineligible|prohibited|personal (cost|expense))\b|n't\b|不(?!超|得超|低于|少于)|无需|禁止|自理|否

# A clause named by its heading or label, and the words around it that only ask to read it.
clause_reference:
  - ^(?:show|查看) ?[“"](?P<label>.+)[”"]
  - (?P<label>第[\d一二三四五六七八九十百零]+[条章节](?:第?\(?[\d一二三四五六七八九十]+\)?项)?)
  - 第? ?(?P<label>\d+(?:\.\d+)+) ?[条节款]
  - (?:\b(?:clause|section|article|rule|paragraph|para|art|sec)\.?|§) ?(?P<label>(?:[a-z]{1,6}[.-])?\d+(?:[.-]\d+)*(?:\([a-z\d]{1,3}\))*)
  - (?<![\w.$£€¥])(?P<label>(?:[a-z]{1,6}\.)?\d+(?:\.\d+)+(?:\([a-z\d]{1,3}\))*)(?![\w%])
reading: >-
  says show read quote text wording words full whole exact open see look print paste state mean contain policy document
  原 文 全 内 容 写 讲 规 定 具 体 看 查 发 条 款 里 中 制 度 意 思 贴

# Words, and lines of the thesaurus, that a rule must speak of, to settle a question that does.
decisive: ["#spouse", "#childcare", son, daughter, "#pet", "~approve"]

# Where or what a thing is for: "a taxi to the airport".
purpose: >-
  \b(?P<thing>\w+(?: \w+)?) (?P<link>to|from|for|at) (?:the|an?|my|our|your) (?P<end>\w+(?: \w+)?)

# A sentence that points at the list under it.
announces: \b(as follows|the following|below)\b|如下|下列|以下
