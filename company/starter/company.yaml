name: Example Company
country: US                  # ISO code. A rate with no place holds anywhere in this country
timezone: America/New_York   # for people whose row names none
currency: USD                # of every amount whose row names no other
language: en                 # en or zh
fiscal_year_starts: 1        # the month; a fiscal year is named for the year in which it ends
contact: E1                  # who takes the questions that askfin cannot answer: an id from people.csv
budget_warning_percent: 85   # warn when this much of a budget is spent
reminders:
  days_before: 3             # remind a filing's owner daily from this many days before it is due
  at: "09:00"                # in the owner's time zone
