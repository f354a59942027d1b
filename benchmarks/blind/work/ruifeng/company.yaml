name: 睿枫建筑设计研究院有限公司
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
fiscal_year_starts: 1
contact: ke.yutong@example.com
roles:
  group_finance: [zhuo.wenlan@example.com, zhu.xiaolan@example.com, bi.haiyan@example.com]
  payables: [ke.yutong@example.com, tu.jia@example.com]
