# How policies word their tables. Each entry is a regular expression, matched in any letter case.
items:
  lodging: \b(lodging|hotels?|accommodation|rooms?)\b|住宿费?
  meals: \b(meals?( (and|&) incidentals?)?|m&ie|per diem|subsistence)\b|伙食(补助)?费?|餐费|餐补
  incidentals: \bincidentals?\b|公?杂费
  mileage: \bmileage\b|\b(driving|(own|personal|private) (car|vehicle))\b|自驾|里程(补贴)?
units:
  night: \b((per|a|each) )?night(ly)?\b|[每/按][晚夜]|间夜
  day: \b((for )?(per|a|each|every|full) )?day\b|\bdaily\b|[每/.·][天日]|(?<=人)[、,]?天
  mile: \b((per|a|each) (business )?)?mile\b|英里
  km: \b((per|a|each) )?(km|kilomet(re|er))\b|[每/]?公里
  month: (\b(per|a|each|every) (calendar )?|/ ?)(month|mo)\b|\bmonthly\b|[每/.·]月
  year: (\b(per|a|each|every) (calendar |fiscal |financial )?|/ ?)(year|yr|annum)\b|\b(annual(ly)?|yearly)\b|[每/.·]年
  meal: (\b(per|a|each) |/ ?)meal\b|[每/.·]餐
  head: (\b(per|a|each) |/ ?)(person|head|guest|attendee|employee|recipient)\b|[每/]人
  each: (\bper |/ ?)(trip|event|item|gift|occasion|visit|stay)\b|[每/.·][次件]
  # Units that `rates` does not have.
  other: (\b(per|an?|each) |/ ?)(quarter|week|hour|hr)\b|\b(quarterly|weekly|hourly)\b|[每/](季度?|周|小时)
usual_unit: {lodging: night, meals: day, incidentals: day}
fitting_units: {lodging: [night, day], meals: [day], incidentals: [day], mileage: [km, mile]}

# Headers.
place: \b(place|location|city|cities|destination|country|region|area|zone|tier)\b|地[点区]|出差地|目的地|城市|省[份市]|国家
grade: \b(grade|level|band|role|position|rank|staff category)\b|职[级务位]|级别|人员
tier: \b(tier|zone|class|category|group|band)\b|类别|[一二三四五甲乙丙][类线]|等级
approver: \bapprov(er|ed by|al by|ing \w+)\b|\bauthority\b|\bsign(ed)?[- ]off\b|^approval$|审批[人权]|批准人|签批
approval: \bapprov|审批|批准
season: \b(season(al)?|peak|(?<!per )(?<!a )(?<!/)months?|dates?|period)\b|[淡旺]季|期间
# What is left of a header without these, its item and its unit, names a grade or a place.
filler: \b(limits?|caps?|max(imum)?|rates?|amounts?|allowances?|up to|expenses?|per|in)\b|发放|标准|限额|上限|金额|补助|\([^)]*\)

# Cells.
elsewhere: ^(any |all )?(others?|elsewhere|rest of|everywhere)\b|^(国内|境内)?其[他它余]
everyone: ^(all|any|every(one)?|other)\b|^(其[他它余]|全体|所有)
travel_days: \bfirst\b.*\blast\b|\btravel days?\b|\bdeparture\b.*\breturn\b|出发.*返回|在途
up_to: \bup to\b|\bor less\b|\bnot (more than|exceeding|over)\b|\b(under|below|less than)\b|[≤<]|不超过|以[下内]|不足|低于
below: (?<!not )\b(under|below|less than)\b|<(?!=)|不足|(?<!不)低于|以下 ?\(不含|\(不含\) ?以下
at_least: \bat least\b|\b(or|and) (more|above|over)\b|≥|>=|(?<!不含\))以上(?! ?\(不含)|不低于

total: ^(total|all[- ]in)\b|合计|总计|综合

# Sentences.
money: (?:[美欧港日]?元|英镑|(?i:dollars?|euros?|pounds?|cents?|pence|yuan)\b|¢|p\b)
ceiling: \b(up to|max(imum)?|limit(ed)?|cap(ped)?|(not|no|never) (to )?(exceed|more than|go over)|at most)\b|不得?超过|不高于|上限|限额|最高
threshold: \b(over|above|more than|exceed(s|ing)?|greater than|in excess of|under|below|less than)\W*$|超过\W*$|高于\W*$
example: \b(example|for instance|e\.g|such as a|typical(ly)?|average|approximately|around|about [$£€]|was|were|had|claimed|used|spent|calculated|previously|formerly)\b|例如|比如|举例|约(?=\d)|某|个别|误|违规|追回|原[为标]
conditional: \b(if|when|who|instead|unless|except|only|provided that|first \d|after|beyond|thereafter|additional|extra|reduced)\b|[若如]果?(?!下)|除.*外|仅|另加|增加|上浮|减
for_whom: \b(for|in|at|to|within|outside) (?-i:[A-Z])|\b(managers?|directors?|executives?|interns?|contractors?|senior|junior|abroad|overseas|international|high-cost|major)\b|领导|经理|总监|高管|[一二三]线|境外|随行|(?<!出差)人员
anywhere_else: \b(elsewhere|(any|every)where else|(all |any )?other (cities|places|locations|destinations|areas|countries))\b|其[他它余](地区|城市|省市|地方)
dated: \b(jan|feb|mar(ch)?|apr|june?|july?|aug|sep|oct|nov|dec)(uary|ruary|il|ust|t(ember)?|ober|ember)?\b|\b(from|until|to|in) (?-i:May)\b|\d+ ?月(?![\d])
institution: ^[一-鿿]{0,4}(局|厅|大学|公司|银行)
tier_name: (?:Tier|Zone|Band|Class|Category|Group) [A-Z\d]\b|[一二三四五甲乙丙][类线](?:城市|地区)?
own_item: (?:^|[,;])([一-鿿]{2,6}(?:费|补贴|补助|津贴))(?:用)?(?:标准|按|为|每|不)
tier_members: ' ?(?::|为|是指?|指|包括| (?:cities |places )?(?:are|is|covers|includes|comprises) ) ?'
approved_by:
  - (?i)(?:approv(?:al|ed)|authori[sz](?:ation|ed)|sign(?:ed)?[- ]off|signature) (?:of|from|by) (?:the |an? |your |their )?([^.;,(]+?)(?= before| prior| in advance|[.;,(]|$)
  - (?:requires?|needs?|and) (?:the |an? |your )?(?!(?:additional|prior|written|advance|further|no) (?:approval|sign))((?:(?!\band\b)[^.;,(])+?)(?:'s)? (?:approval|sign-off|signature)
  - (?:[由报须需]|经(?![理费办]))++请?([^,;。由报]{2,24}?)(?:审批|批准|签批|审定|核准)
approved_subject: '^(?:[\d.]+ )?(?:(?:all|any|an?|the|each|every|for) )*+([a-z]+(?: [a-z]+){0,2}?) (?:(?:of |for )?(?:up to|over|above|under|below|(?:less|more) than|exceeding|between|from)\b|of [$£€\d])'
any_subject: \b(anything|amounts?|those|sums?|totals?|values?|not?|if|and|but|or|is|are|it|that)\b|^(requests?|spend(ing)?|costs?|items?|transactions?)$
only_approval: ^(who approves|(approv|authori|sign)[\w-]*( (limits?|levels?|thresholds?|authority|matrix))?)?$
listed_approver: ':\s*(?:the )?([^\d.;]{2,40})[.;]?(?: and)?$'

# Regulations. Groups do not capture, unless a replacement names them.
formulas:
  surely: divided by|ratio of|as a percentage of|除以|之比|[=].*[/÷]
  arithmetic: divided by|ratio|percentage of|sum of|\b(?:plus|minus|less)\b|\bequals?\b|(?:must|shall|may) (?:not exceed|(?:not )?be (?:at|no|less|more|neg))|除以|之[比和差]|减去|等于|不得?[低高]于|=
  preamble: ^(?:[^,]*\d[^,]*|(?i:for|in|at) [^,]*), ?
  defines: ' (?:is|are|shall be|must be) (?:calculated|computed|defined|measured) as:? | means | equals | ?= ?| is | are |是指|等于|为|是|指'
  relations:
    at_most: ' (?:must|shall|should|may|can) ?(?:not|never) (?:exceed|be (?:more|greater|higher) than) | (?:must|shall|should) be (?:no more than|at most|less than or equal to) |不[得应]?(?:高于|超过|大于)| ?(?:≤|<=) ?'
    at_least: ' (?:must|shall|should|may|can) ?(?:not|never) (?:be (?:less|lower) than|(?:fall|be) below|be(?= negative)) | (?:must|shall|should) (?:be|remain) (?:no less than|at least|greater than or equal to|at or above) |不[得应]?(?:低于|少于|小于)| ?(?:≥|>=) ?'
    equal: ' (?:must|shall|should) (?:always )?(?:equal|be equal to|agree (?:to|with)) |(?:应当?|必须|须)等于'
  times_100: ',? (?:multiplied by|times) 100%?$| ?[×*x] ?100%?$|,? (?:expressed|stated|shown) as a percentage$|,?乘以100%?$'
  phrasings:
    - ['^(.+?),? as a percentage of (.+)$', '%(\1) / (\2)']
    - ['^(.+?)占(.+?)的(?:比例|比重|百分比|比率)$', '%(\1) / (\2)']
    - ['^(?:the )?ratio of (.+?) to (.+)$', '(\1) / (\2)']
    - ['^([^除]+)与(.+?)(?:的比率|的比值|之比)$', '(\1) / (\2)']
    - ['^(?:the )?difference between (.+?) and (.+)$', '(\1) - (\2)']
    - ['^([^除]+)与(.+?)(?:之差|的差额)$', '(\1) - (\2)']
    - ['^(.+?减去?.+?)后?的(?:余额|差额|净额)$', '\1']
    - ['^([\d.]+) ?(?:%|per ?cent) of (.+)$', '\1% * (\2)']
    - ['^(.+)的([\d.]+)%$', '\2% * (\1)']
  sum_of: (?:the )?(?:sum|total) of ([^()]+?)(?=,? (?:divided|multiplied|less|minus)\b|\)|$)|((?:(?![除乘]以|减去)[^()/])+?)(?:之和|的合计数?)
  and: ', and |, | and |[、与和及]'
  operators:
    +: ' plus |\+|加上?'
    '-': ' minus | less | net of | - |−|(?<=[一-鿿)])-|减去?|扣除'
    '*': ' multiplied by | times |[×*]|乘以'
    /: ' divided by |[÷/]|除以'
  zero: zero|nil|negative|零
  articles: ^(?:(?:the|an?|its|each|any) |本[一-鿿]{2}所称)+

# Destinations of the per diem workbook that people know by another name.
also_called:
  District of Columbia: [Washington]
  New York City: [New York, NYC, Manhattan]
