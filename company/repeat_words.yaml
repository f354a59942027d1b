# What a `repeat` cell may say. Each pattern is cut out in turn, and only `filler` may be left.
per_project: (per|each|every|by) project|(每个?|按|分|各)项目
nth: '\b(?P<a>\d\d?|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)(st|nd|rd|th)? ((working|business) ?|work ?)day|((working|business) day|workday|wd) ?(?P<b>\d\d?)\b|第 ?(?P<c>\d\d?|[一二三四五六七八九十]) ?个?工作日'
last_working_day: last ((working|business) ?|work ?)day|最后一个?工作日
last_day: last day|month[- ]end|最后一天|(?<=月)[末底]
earlier: (previous|preceding) (working|business) day|(遇节假日)?提前
later: (next|following) (working|business) day|(遇节假日)?顺延
months:
  3: quarterly|(every|each|per) quarter|每个?季度?|按季度?|季度
  6: half[- ]?yearly|semi-?annual(ly)?|每半年
  12: yearly|annual(ly)?|(every|each|per) year|每年|按年|年度
  1: monthly|(every|each|per) month|每个?月|按月|月度?
never: ^(no|none|never|once|one-off|否|无|不重复|一次性?)$
filler: \b(on|the|of|or|and|month)\b|的|[\W_]
ordinals:
  - [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
  - [一, 二, 三, 四, 五, 六, 七, 八, 九, 十]
