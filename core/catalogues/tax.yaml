inside:
  en: '{gross} is {net} before tax, plus {tax} tax at {percent}%.'
  zh: 含税 {gross}，按 {percent}% 计算：不含税金额 {net}，税额 {tax}。
on_top:
  en: '{gross} with tax: {net} plus {tax} tax at {percent}%.'
  zh: 含税合计 {gross}：不含税金额 {net}，按 {percent}% 计算税额 {tax}。
which_amount:
  en: What is the amount?
  zh: 金额是多少？
which_rate:
  en: What is the tax rate, as a percentage?
  zh: 税率是百分之几？
which_side:
  en: Does {amount} already include the tax?
  zh: '{amount}是含税价还是不含税价？'
option_inside:
  en: including tax
  zh: 含税
option_on_top:
  en: before tax
  zh: 不含税
search:
  en: What is the {name} rate?
  zh: '{name}税率是多少'
column_net:
  en: Before tax
  zh: 不含税
column_tax:
  en: Tax at {percent}%
  zh: 税额（{percent}%）
column_gross:
  en: With tax
  zh: 含税
