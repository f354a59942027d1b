name: 岚川冷链物流有限公司
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
fiscal_year_starts: 1
contact: tao.ran@example.com
roles:
  group_finance: [ji.shuhua@example.com, mo.xiaotang@example.com]
  payables: [tao.ran@example.com, yin.peipei@example.com]
