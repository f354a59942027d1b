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
other_vehicle:
  en: I have no rate for that kind of vehicle. The mileage rate is for your own car.
  zh: 没有这种交通工具的里程标准。里程补贴适用于本人的汽车。
which_ways:
  en: Do you want to claim the drive back as well?
  zh: 回程也要一起算吗？
option_both_ways:
  en: both ways
  zh: 来回都算
option_one_way:
  en: one way only
  zh: 只算单程
other_rate:
  en: This is at the {rate} that you gave, which is not the company's rate. Ask without it for what the company pays.
  zh: 以上按你给的 {rate} 计算，这不是公司的标准。不给单价再问一次，即可得到公司支付的金额。
own_car:
  en: own car|my car|personal car|own vehicle|personal vehicle|private car
  zh: 私家车|自己的车|私车|自驾
so_far:
  en: so far this year|so far this tax year|already this year|year to date|ytd|already claimed
  zh: 今年已|今年累计|已经报
to_work:
  en: home to work|home to the office|home to the works
  zh: 从家到公司|从家到单位|上下班
driving:
  en: drove|drive|driving|driven
  zh: 开车|开了|驾车
rides:
  en: flight|flew|plane|train|rail|bus|coach|ferry|taxi|cab|walked
  zh: 飞机|航班|火车|高铁|动车|大巴|公交|地铁|出租车|打车|步行
vehicles:
  en: |-
    motorcycle|motorbike|motor bike|motor cycle|moped|scooter|two wheeler
    bicycle|bike|pushbike|ebike|cycle|cycled|cycling|biked
    company car|company vehicle|company truck|company van|company ev|company ute|work car|work van|work truck|work ute|pool car|pool van|fleet car|fleet vehicle
    rental|rented car|hire car|hired car
  zh: |-
    摩托
    自行车|单车|电瓶车|电动车
    公车|公务车|公司的车|单位的车
    租车|租的车
