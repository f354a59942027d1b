name: Thornwick Lighting Ltd
country: GB
timezone: Europe/London
currency: GBP
language: en
fiscal_year_starts: 4
contact: imran.sethi@example.com
