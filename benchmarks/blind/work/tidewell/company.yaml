name: Tidewell Aquaculture Limited
country: NZ
timezone: Pacific/Auckland
currency: NZD
language: en
fiscal_year_starts: 4
contact: bridget.loughlin@example.com
roles:
  group_finance: [moira.kinnaird@example.com, anil.deshpande@example.com, bridget.loughlin@example.com]
  payables: [losa.faleolo@example.com, colin.prebble@example.com]
