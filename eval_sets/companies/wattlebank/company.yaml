name: Wattlebank Agri Services Pty Ltd
country: AU
timezone: Australia/Brisbane
currency: AUD
language: en
contact: W02
budget_warning_percent: 90
fiscal_year_starts: 7
