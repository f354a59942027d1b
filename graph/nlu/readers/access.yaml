# Patterns for the parts of a request for access. Case is ignored. The classifier has already found the intent.

# Each finds what is wanted, in its group.
object:
  - '\b(?:access|permissions?|rights?|visibility) (?:to|for|on|into|of|over) (?!(?:be|do|help|check|prepare|cover)\b)(?:(?:see|view|read|query|look at) )?(.+?)(?={end})'
  - '\b(?:let me|allow me to|(?:want|need|able|like) to) (?:see|view|read|access|look at) (.+?)(?={end})'
  - '\b(?:add|make|put) me (?:to|on|(?:as )?a viewer (?:on|of|for|to)) (.+?)(?={end})'
  - '\b(?:need|request|want|get|have|me|for) ((?:(?!\b(?:to|for|me|get|request|have)\b).)+?) access\b'
  - '(?:我|想|需要|要|请|能不能|能|可以|帮我|给我|麻烦)*(?:申请|开通|开放|授予|需要|开|加|要|给我|让我)(?:开通)?(?:一下|个|下)?(?:查看|查询|访问|看)?(?:一下)?([^,。;!?]*?)的?(?:查看|查询|访问|只读)?(?:权限|(?=[,。;!?]|$))'
  - '^(?!.*申请)([^,。;]+?)的(?:查看|查询|访问)?权限'
end: '[,.;:!?](?: |$)|$| [-–—(]| (?:because|since|as|so|in order|for|to|while|please|pls|thanks)\b'
# What comes before a name, and is no part of it.
lead: '^(?:(?:the|a|an|some|more|temporary|temp|read|view|read-only|viewer)(?: |$)|临时)+'
pronoun: '(?:it|that|this|those|these|them|there|me)(?: (?:one|project|data|budget|figures|numbers|info\w*))?|(?:这|那|该|它|此)[个些]?(?:项目|数据|预算)?|一下|吧|吗'
everything: '(?:(?:all|every|the|of|whole|company|company-wide|company''s|everyone''s|other people''s|others'') |所有|全部|全公司|公司|其他人|他人|的)*'
data:
  budgets: 'budgets?|actuals|spending|ledger|projects?|预算|实际支出|支出|项目'
  claims: 'claims?|expenses|expense (?:claims|reports)|报销单?'
  invoices: 'invoices?|bills|发票'
  filings: 'filings?|填报|报送'
  reports: 'reports?|metrics|financials|报表|报告|指标'
data_tail: '(?: data| figures|数据)?'
anchor: '\b(?:access|permissions?)\b|权限'
reason: '^[\s,.;:!?。(–—-]*(?:(?:please|pls)[ ,.]*)?(?:(?:because|since|as|reason(?: is)?)\b:?|因为|由于|(?:原因|理由)是?:?|(?=(?:so|in order|for|to|while|i|we|my)\b|用于|用来|为了|以便|我|要|需要|做))\s*(.{{2,}})'
months: '\b(?:a|one|(?P<two>two|2)|(?P<three>three|[3-9])|1) months?\b|(?:一|1|(?P<liang>两|2)|(?P<san>三|[3-9]))个月|(?P<longer>\b(?:half )?(?:a|one|1) (?:year|quarter)\b|[一半]年|一个季度)'
before_length: '(?:\b(?:for|until|till|through)(?: the next| about| just)? |为期|期限|到|至)$'
until: '(?:\b(?:until|till|through) |到|至)$'
# While a reason is awaited, a message like this is a new question instead.
question: '\?$|^(?:what|when|where|who|how|which|show|list|tell|give|convert)\b|^(?:查|列出|帮我)|多少|[吗呢]$'
# What is left of a reply that gives only a length of time.
no_reason: '^(?:\W|_|just|only|make it|please|pls|就行|就好|即可|就够了|只要|改成|吧)*$'

# Following a request up. These need no classifier.
a_request: '\baccess requests?\b|\brequests? for access\b|权限申请|申请的.{{0,30}}权限'
withdraw: '^(?:(?:please|pls|can you|could you|i want to|i''d like to) )*(?:cancel|withdraw|retract|drop|take back|call off)\b|^(?:请|帮我|麻烦|我要|我想)*(?:撤回|撤销|取消)'
withdraw_it: '^(?:please )?(?:cancel|withdraw|retract|take back) (?:it|that|this|(?:the|my|that) request)\W*$|^(?:请|帮我)*(?:撤回|撤销|取消)(?:这个|该)?(?:申请)?吧?\W*$'
withdrawn:
  - '\b(?:access|requests?) (?:to|for|on) (?!access\b)(.+)'
  - '(?:撤回|撤销|取消)(?:我的?|对|申请的)*(.*?)的?(?:查看)?权限'
status: >-
  ^(?:(?:what|where|any|show|list|status|has|have|is|are|was|did|do|who)\b.*\b(?:my|any|open|pending) |(?:my|any) )(?:access requests?|requests? for access|temporary (?:access|grants?))\b|^(?:(?:has|have|was|is|did)\b.*\bmy access\b.*\b(?:granted|approved)|when does my (?:temporary )?access\b.*\b(?:end|expire|run out))|^(?:我的|有没有|有待我).{{0,12}}(?:权限申请|临时权限)|权限.{{0,4}}(?:批了|通过了|批准了|开通了|批下来)[吗没]|我的.{{0,12}}权限.{{0,6}}到期|^what access do i have\W*$
