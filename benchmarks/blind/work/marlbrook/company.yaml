name: Marlbrook Consulting Engineers Ltd
country: GB
timezone: Europe/London
currency: GBP
language: en
fiscal_year_starts: 4
contact: folake.oyelaran@marlbrook.example
roles:
  group_finance: [meera.chaudhry@marlbrook.example, folake.oyelaran@marlbrook.example, alistair.penhale@marlbrook.example]
  payables: [maureen.tranter@marlbrook.example, bilal.rashid@marlbrook.example]
statuses:
  With line manager: waiting
  Passed for payment: approved
  Queried: returned
