# How policies word their tables. Each entry is a regular expression, matched in any letter case.
items:
  lodging: \b(lodging|hotels?|accommodation|rooms?)\b|住宿费?
  meals: \b(meals?( (and|&) incidentals?)?|m&ie|per diem|subsistence)\b|伙食(补助)?费?|餐费|餐补
  incidentals: \bincidentals?\b|公?杂费
  mileage: \bmileage\b|里程(补贴)?
units:
  night: \b((per|a|each) )?night(ly)?\b|[每/按][晚夜]|间夜
  day: \b((per|a|each|full) )?day\b|\bdaily\b|[每/.·][天日]
  mile: \b(per )?mile\b|英里
  km: \b(per )?(km|kilomet(re|er))\b|[每/]?公里
usual_unit: {lodging: night, meals: day, incidentals: day}

# Headers.
place: \b(place|location|city|cities|destination|country|region|area|zone|tier)\b|地[点区]|出差地|目的地|城市|省份|国家
grade: \b(grade|level|band|role|position|rank|staff category)\b|职[级务位]|级别|人员
tier: \b(tier|zone|class|category|group|band)\b|类别|[一二三四五甲乙丙][类线]|等级
approver: \bapprov(er|ed by|al by|ing \w+)\b|\bauthority\b|\bsign(ed)?[- ]off\b|^approval$|审批[人权]|批准人|签批
season: \b(season(al)?|peak|months?|dates?|period)\b|[淡旺]季|期间
# What is left of a header without these, its item and its unit, names a grade or a place.
filler: \b(limits?|caps?|max(imum)?|rates?|amounts?|allowances?|up to|expenses?|per|in)\b|标准|限额|上限|金额|补助|\([^)]*\)

# Cells.
elsewhere: ^(any |all )?(others?|elsewhere|rest of|everywhere)\b|^其[他它余]
everyone: ^(all|any|every(one)?|other)\b|^(其[他它余]|全体|所有)
travel_days: \bfirst\b.*\blast\b|\btravel days?\b|\bdeparture\b.*\breturn\b|出发.*返回|在途
up_to: \bup to\b|\bor less\b|\bnot (more than|exceeding|over)\b|\b(under|below|less than)\b|[≤<]|不超过|以[下内]|不足|低于
below: (?<!not )\b(under|below|less than)\b|<(?!=)|不足|(?<!不)低于|以下 ?\(不含|\(不含\) ?以下
at_least: \bat least\b|\b(or|and) (more|above|over)\b|≥|>=|及以上|\(含[^)]*\) ?以上|以上 ?\(含|不低于

# Destinations of the per diem workbook that people know by another name.
also_called:
  District of Columbia: [Washington]
  New York City: [New York, NYC, Manhattan]
