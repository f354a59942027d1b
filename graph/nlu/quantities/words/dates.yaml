# Words of the calendar. The format is described in numbers.yaml.
month:
  1: january jan janaury
  2: february feb febuary feburary
  3: march mar
  4: april apr
  5: may
  6: june jun
  7: july jul
  8: august aug
  9: september sep sept septmber
  10: october oct
  11: november nov novemeber
  12: december dec decemeber
weekday:
  0: monday mon
  1: tuesday tue tues
  2: wednesday wed weds wensday
  3: thursday thu thur thurs
  4: friday fri
  5: saturday sat
  6: sunday sun 周日 周天 星期日 星期天 礼拜日 礼拜天
# Also everyday words or names: a date only where one would stand.
doubtful: may mar jan sat sun wed
relative_day:
  -3: 大前天
  -2: day_before_yesterday the_day_before_yesterday 前天 前晚
  -1: yesterday yday last_night 昨天 昨日 昨晚 昨儿
  0: today tonight this_morning this_afternoon this_evening 今天 今日 今晚 今早
  1: tomorrow tmrw tmr tmw tomorow tommorow tommorrow 明天 明日 明晚 明早
  2: day_after_tomorrow the_day_after_tomorrow 后天
  3: 大后天
relative_year: {-3: 大前年, -2: 前年, -1: 去年 去年度, 0: 今年 今年度, 1: 明年 来年 明年度, 2: 后年}
shift:
  -2: 上上
  -1: last previous prior prev past this_past 上
  0: this current present 这 本 当 当前
  1: next coming upcoming following this_coming 下
  2: 下下
beyond: {-2: before_last before_the_last, 2: after_next after_the_next}
recent: 近 最近 过去 过去的 trailing
final: last final
final_zh: 最后
same: same 同期 同一时期
period: period time

day: day days 天 整天
night: night nights nite nites nts 晚 夜 晚上 宿
week: week weeks wk wks 周 星期 礼拜
trip: trip
weekend: weekend 周末
month_unit: month months mth 月 月份
quarter: quarter quarters qtr 季度 季 财季
year: year years yr yrs 年 年度
day_zh: 号 日
month_zh: 月 月份
quarter_zh: 季度 财季
year_zh: 年 年度
half_zh: {1: 上半年 上半财年 前半年, 2: 下半年 下半财年 后半年}
part_letter: {quarter: q fq, half: h}
fy: fy 财年 财政年度 会计年度
fiscal: fiscal financial
calendar: calendar cy
whole_year: 全年 一整年 整年 full_year all_of the_whole_of
to_date:
  year: ytd year_to_date year-to-date so_far_this_year since_the_start_of_the_year
    since_the_beginning_of_the_year 年初至今 年初到现在 本年累计 年初以来
  fiscal_year: fytd fy_to_date since_the_start_of_the_fiscal_year since_the_beginning_of_the_fiscal_year
  quarter: qtd quarter_to_date quarter-to-date so_far_this_quarter
  month: mtd month_to_date month-to-date so_far_this_month 月初至今
stay:
  1 day: daytrip same_day_trip same-day_trip same_day_return there_and_back_in_a_day in_the_one_day
    back_in_one_day back_in_a_day back_the_same_day back_same_day returning_the_same_day just_for_the_day
    当天往返 当日往返 当天来回 当天去当天回
  1 night: overnight
  14 day: fortnight a_fortnight

to: to till til until untill thru through up_to -> → 到 至
from: from 从 自
between: between
between_zh: 之间 期间
since: since
until_now: to_date to_now until_now till_now so_far 以来 至今 到现在
starting: starting commencing beginning
ago: ago 前 以前 之前
from_now: from_now 后 以后 之后
leaving: coming_back out check_out checking_out checkout check-out back returning return home leaving leave ending ends
leaving_zh: 回 回来 返回 返程 退房 离店 结束
arriving: 去 出发 入住
