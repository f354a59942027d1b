# Each entry is a word class, with its words or with each value's words.
# Words stand between spaces; `_` joins the words of a phrase. Case is ignored.
ones: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
teens: {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
  17: seventeen, 18: eighteen, 19: nineteen}
tens: {20: twenty, 30: thirty, 40: forty fourty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
ordinal: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
  10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
  17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}
hundred: hundred
scale:
  1000: k thousand thousands grand
  10000: w
  100000: lakh lakhs lac lacs
  1000000: m mm mn mil mio mln million millions
  10000000: crore crores cr
  1000000000: b bn bln bil billion billions
  1000000000000: tn trillion
point: point
half: half 半
and_a_half: and_a_half
several: 几 数 好几
odd: 多 来 余 ish -ish -odd
number_sign_zh: 第

percent: '% percent per_cent pct percentage_points 个点 个百分点'
percent_of_zh: 百分之
distance:
  km: km kms ks kilometer kilometers kilometre kilometres 公里 千米
  mile: mi mile miles 英里

dollar_sign: $
dollar_prefix: {USD: us u.s., CAD: c ca can cdn, AUD: a au, NZD: nz, HKD: hk, SGD: s sg, TWD: nt, BRL: r, MXN: mx mex}
scaled_currency:
  1000 USD: kusd tusd
  1000 EUR: keur teur
  1000 GBP: kgbp
  1000 CHF: kchf tchf
  1000 SEK: ksek tsek
  1000 NOK: knok tnok
  1000 DKK: kdkk tdkk
  1000 CNY: kcny krmb
  1000000 USD: musd mmusd
  1000000 EUR: meur
  1000000 GBP: mgbp
  1000000 CHF: mchf
  1000000 SEK: msek
  1000000 NOK: mnok
  1000000 DKK: mdkk
  1000000 CNY: mcny mrmb
  1000000 JPY: mjpy
  1000000 CAD: mcad
  1000000 AUD: maud
  1000000000 USD: busd
  1000000000 EUR: beur
dime: 毛 角 mao jiao dime dimes
cent: {any: cent cents ¢ 分 分钱 美分 欧分 便士 fen paise, GBP: pence penny p}
# Codes and prefixes that count only in capitals, or in the company's own currency.
also_a_word: >-
  all try top cup pen mad bob sos gel mop bam cop ron dop rub amd php yer lak ang mur etb kes ils
  ern bod mmk std sdg srd syp svc mdl gip cdf crc ves ssp tnd tmt mvr bnd bsd bbd afn a us can s r
only_after_number: 元 圆 块 块钱 刀 欧 镑 磅 won real rand buck pound kuai dong sol soles lira franc peso crown crowns
weight: pound pounds 磅
weighed: bag bags luggage baggage suitcase weight 行李 重
into: in to into 多少 几 折 折合 折算 折成 成 合 换 按 用
