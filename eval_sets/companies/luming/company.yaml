name: 鹿鸣冷链物流有限公司
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
contact: M02
fiscal_year_starts: 1
