pays:
  en: '{total} for {distance}.'
  zh: '{distance}，可报 {total}。'
how_far:
  en: How far did you drive?
  zh: 开了多少公里（里程）？
in_all:
  en: What is the total distance to claim?
  zh: 要报销的总里程是多少公里？
next_step:
  en: 'This assumes that you stay within {after} this year. Beyond that the rate is {rate}: tell me how far you
    have already driven.'
  zh: 以上假定你全年未超过 {after}；超过部分按 {rate} 计算，可告诉我今年已经开了多少。
column_distance:
  en: Distance
  zh: 里程
column_rate:
  en: Rate
  zh: 标准
column_amount:
  en: Amount
  zh: 金额
other_vehicle:
  en: I have no rate for that kind of vehicle. The mileage rate is for your own car.
  zh: 没有这种交通工具的里程标准。里程补贴适用于本人的汽车。
