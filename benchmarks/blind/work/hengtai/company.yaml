name: 苏州衡泰医疗器械有限公司
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
fiscal_year_starts: 1
contact: ruan.qiuping@example.com
roles:
  group_finance: [zhuo.minhua@example.com, qi.wentao@example.com, liu.xinyi@example.com]
  payables: [ruan.qiuping@example.com, tong.jia@example.com]
