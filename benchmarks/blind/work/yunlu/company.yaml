name: 云麓农业科学研究院
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
fiscal_year_starts: 1
contact: zuo.siqi@example.com
roles:
  group_finance: [nie.guoliang@example.com, yang.sufen@example.com]
  payables: [zuo.siqi@example.com, bu.chuntao@example.com]
