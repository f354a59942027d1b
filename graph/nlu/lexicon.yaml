# Closed classes of words that fill a slot: slot, then value, then the phrases for it, separated by "|".
# What a message asks for is learned from examples; only how it is qualified is listed here.
# The longest phrase wins, so one that holds a shorter one is listed under both if it means both.
# Case and plurals are ignored.

neutral:  # longer phrases that keep a shorter one inside them from counting
  words: >-
    line manager|project manager|my manager|hotel staff|most senior|i submitted|ive submitted|have submitted|we submitted|
    i filed|tell me|show me|give me|send me|remind me|let me|help me|can i see|can i get|can i have|all in|at all|
    not sure|not yet|if not|or not|why not|no idea|no dates|last name|all right|thats all|
    项目经理|部门经理|帮我|给我|发我|告诉我|替我|我想|我要查|我问|是不是|对不对|去不去|全部门

item:
  lodging: >-
    lodging|hotel|motel|room|accommodation|accomodation|place to stay|overnight stay|b&b|bed and breakfast|nightly|
    住宿|住宿费|酒店|宾馆|旅馆|房费|房间|住店|房价|住的
  meals: >-
    meal|food|eat|eating|subsistence|伙食|伙食费|餐费|餐补|饭补|饭钱|吃饭|餐饮|用餐|膳食|误餐|吃的|伙补|餐贴|餐标|
    伙食补助|伙食补贴|餐费补助|餐饮补助|餐饮补贴|误餐补助
  incidentals: incidental|sundry|sundries|公杂|公杂费|杂费|杂项|市内交通|市内交通费|交通补助|交通补贴
  mileage: mileage|里程|油补|私车|车补
allowances:  # several items at once
  daily: per diem|perdiem|daily allowance|day allowance|daily rate|m&ie|补助|补贴|津贴|差补|出差补助|差旅补助|差旅补贴
  some: allowance|stipend|supplement
  board_and_lodging: room and board|board and lodging|食宿|吃住
  all: everything|all allowances|all in total|各项|所有费用|全部费用
provided:
  breakfast: breakfast|早餐|早饭
  lunch: lunch|lunches|午餐|午饭|中餐
  dinner: dinner|晚餐|晚饭

tax_name:
  VAT: vat
  GST: gst
  HST: hst
  sales tax: sales tax
  增值税: 增值税

compare:
  year_before: >-
    year on year|year over year|yoy|same quarter last year|same qtr last year|same period last year|same time last year|
    vs last year|versus last year|against last year|compared to last year|compared with last year|than last year|
    a year ago|a year earlier|year before|prior year|同比|去年同期|上年同期|比去年|跟去年比|和去年比|与去年相比

whose:
  mine: my|mine|i|me|ive|im|我|本人

# These say how the parts of a message bear on each other, and are not kept in a conversation's state.
link:
  except: except|excluding|without|other than|apart from|not counting|leaving out|outside|outside of|除了|不含|不包括|不算
  minus: >-
    minus|less|subtract|deduct|take off|knock off|take away|net of|of which|of them|of those|commute|commuting|
    扣除|扣掉|减去|减掉|去掉|其中|通勤
  open_ended: before|prior to|earlier than|after|later than
  open_ended_behind: 之前|以前|之后|以后
  it: it|this|that one|这个|那个|这项|它
  how: >-
    how do i|how can i|how to|how should i|steps|怎么|如何|咋|流程|
    how do i fill|how to fill|how should i fill|怎么填|如何填|咋填
  when: when|due|deadline|by what date|几号|哪天|什么时候|啥时候|截止|ddl
  fill: how do i fill|how to fill|how should i fill|怎么填|如何填|咋填
  asking: >-
    what|when|where|who|why|how|which|status|show|check|news|update on|link|due|account|
    吗|呢|啥|哪|几|多少|什么|怎么|是否|没有|了没|查|看|进度|状态|链接|账号|卡号
  either: or|vs|versus|compared to|或|或者|还是|对比
ordinal:
  "1": first|1st|former|第一|第一个|前者|前一个
  "2": second|2nd|latter|第二|第二个|后者|后一个
  "3": third|3rd|第三|第三个
  "4": fourth|4th|第四|第四个
