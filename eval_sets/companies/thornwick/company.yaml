name: Thornwick Foods Ltd
country: GB
timezone: Europe/London
currency: GBP
language: en
contact: T02
fiscal_year_starts: 4
