date:
  en: '{day:%Y-%m-%d}'
  zh: '{day.year}年{day.month}月{day.day}日'
window:
  en: '{first} to {last}'
  zh: '{first}至{last}'
comma:
  en: ', '
  zh: ，
space:
  en: ' '
  zh: ''
sentence:
  en: '{parts}.'
  zh: '{parts}。'
aside:
  en: ' ({parts})'
  zh: （{parts}）
yuan:
  en: yuan
  zh: 元
as_of:
  en: The data stands as of {when}.
  zh: 数据截至 {when}。
version:
  en: version {version}
  zh: '{version}版'
page:
  en: page {page}
  zh: 第{page}页
source:
  en: 'Source: {source}'
  zh: 依据：{source}
omitted:
  en:
    one: 1 more row is not shown.
    other: '{count} more rows are not shown.'
  zh: 另有 {count} 行未列出。
attached:
  en: 'Attached: {name}'
  zh: 附件：{name}
