name: 岚星智能科技有限公司
country: CN
timezone: Asia/Shanghai
currency: CNY
language: zh
contact: L02
fiscal_year_starts: 1
