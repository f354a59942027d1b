converted:
  en: '{amount} is {converted}.'
  zh: '{amount}折合 {converted}。'
rate:
  en: The company rate of {day} is {rate} for one {currency}.
  zh: 按{day}的公司汇率，每一 {currency} 折合 {rate}。
no_rate:
  en: The company has published no exchange rate for {currency} on or before {day}.
  zh: 截至{day}，公司没有公布 {currency} 的汇率。
which_day:
  en: The {currency} rate changed within that period. On which date was it?
  zh: 这段时间内 {currency} 汇率有变动，具体是哪一天？
what:
  en: Which amount should I convert, and in which currency is it?
  zh: 要换算多少金额？是什么币种？
which:
  en: In which currency is that amount?
  zh: 这笔金额是什么币种？
into_which:
  en: Into which currency?
  zh: 要换算成什么币种？
