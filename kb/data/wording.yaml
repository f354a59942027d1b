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

# What a question asks for, and the marks of a text that gives it.
asked:
  amount:
    question: >-
      how much|\b(max(imum)?|limit|cap|ceiling|threshold|rate|minimum|allowance|stipend)\b|what (percent|%)|how many (cents|dollars|euros|pounds)|多少(?!天|日|年|个|小时|久)|几个点|上限|限额|标准|额度|比例|几[块折成分]
    answer: >-
      [$£€¥]\s?\d|\d\s?(%|percent|usd|eur|gbp|cad|aud|dollar|cent|pence|p\b|k\b|美?元|万|分)|(usd|eur|gbp|cad|aud|sgd|inr|rmb|cny)\s?\d|\bhalf\b|actual cost|at cost|[一二三四五六七八九十百千万两]元|百分之|[:|]\s*\d{2,}
  time:
    question: >-
      how (long|soon|early|far (ahead|in advance)|often|quickly|fast|late|many (\w+ )?(days|weeks|months|years|hours))|\bwhen (do|does|will|is|are|am|should|must|can)\b|deadline|what (day|time|date)|cut-?off|多久|多长时间|[几少]个?(工作日|天|日|年|月|小时|号)|什么时候|啥时候|何时|最晚|最迟|截止|期限|时限|哪天|周几
    answer: >-
      (\d|\b(one|two|three|four|five|six|seven|ten|twelve|thirty|each|every|per|same|last|first|next))\)?[ -]?(\w+ )?(day|week|month|year|yr|hour|quarter)|\d\s?[ap]\.?m\b|\d:\d\d|\d(st|nd|rd|th)\b|(mon|tues|wednes|thurs|fri)day|(jan|febr)uary|march|april|june|july|august|(sept|nov|dec)ember|october|monthly|weekly|annually|immediately|[\d一二三四五六七八九十两半每当次]\s?个?(工作日|自然日|天|日|年|月|周|小时)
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
asking: >-
  \b(when|what|whats|how|who|where|which)\b|^(can|do|does|is|are) |多少|多久|几|哪|谁|啥|什么|怎|咋|吗

# A pause between two parts of a message.
pause: >-
  [.,?!;:]\s|。|[\u3400-\u9fff][\s,?!;]+[\u3400-\u9fff]
