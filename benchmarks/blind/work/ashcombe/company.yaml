name: Ashcombe Land & Water Trust
country: US
timezone: America/New_York
currency: USD
language: en
fiscal_year_starts: 7
contact: yvette.lacombe@example.org
roles:
  group_finance: [desmond.achebe@example.org, yvette.lacombe@example.org, corinne.ashby@example.org, imogen.sayre@example.org]
  payables: [bonnie.strickler@example.org, teo.marchetti@example.org]
