name: 蘅芷生物医药研究院
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
contact: H02
budget_warning_percent: 80
fiscal_year_starts: 1
