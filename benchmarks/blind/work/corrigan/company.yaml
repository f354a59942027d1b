name: Corrigan Software & Services, Inc.
country: US
timezone: America/New_York
currency: USD
language: en
fiscal_year_starts: 2
contact: yolanda.pruitt@example.com
roles:
  group_finance: [maureen.corrigan@example.com, desmond.achterberg@example.com, yolanda.pruitt@example.com, felix.nakagawa@example.com]
  payables: [curtis.malloy@example.com, imelda.quiroga@example.com]
