day:
  en:
    one: '{number} day'
    other: '{number} days'
  zh: '{number} 天'
night:
  en:
    one: '{number} night'
    other: '{number} nights'
  zh: '{number} 晚'
km:
  en: '{number} km'
  zh: '{number} 公里'
mile:
  en:
    one: '{number} mile'
    other: '{number} miles'
  zh: '{number} 英里'
breakfast:
  en:
    one: '{number} breakfast provided'
    other: '{number} breakfasts provided'
  zh: 已供早餐 {number} 顿
lunch:
  en:
    one: '{number} lunch provided'
    other: '{number} lunches provided'
  zh: 已供午餐 {number} 顿
dinner:
  en:
    one: '{number} dinner provided'
    other: '{number} dinners provided'
  zh: 已供晚餐 {number} 顿
per_day:
  en: a day
  zh: 每天
per_night:
  en: a night
  zh: 每晚
per_km:
  en: a km
  zh: 每公里
per_mile:
  en: a mile
  zh: 每英里
per_meal:
  en: a meal
  zh: 每餐
per_month:
  en: a month
  zh: 每月
per_year:
  en: a year
  zh: 每年
per_head:
  en: a head
  zh: 每人
per_each:
  en: each
  zh: 每次
head:
  en:
    one: '{number} person'
    other: '{number} people'
  zh: '{number} 人'
trip:
  en:
    one: '{number} trip'
    other: '{number} trips'
  zh: '{number} 趟'
month:
  en:
    one: '{number} month'
    other: '{number} months'
  zh: '{number} 个月'
