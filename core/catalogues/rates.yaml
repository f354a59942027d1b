line:
  en: '{subject}: {rate} {unit}.'
  zh: '{subject}：{unit} {rate}。'
beyond:
  en: beyond {distance} a year
  zh: 全年超过 {distance}的部分
travel_days:
  en: The first and the last day of a trip are paid at {percent}%.
  zh: 出发日和返回日按 {percent}% 计发。
which_dates:
  en: The rate changes within that period. What are the exact dates?
  zh: 这段时间内标准有变化，具体是哪几天？
none:
  en: I have no {item} rate that applies to you on {day}.
  zh: 没有找到{day}适用于你的{item}标准。
none_there:
  en: I have no {item} rate for {place} that applies on {day}.
  zh: 没有找到{day}适用于{place}的{item}标准。
