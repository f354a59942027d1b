# Needed only for a table that is not NAME.csv or NAME.xlsx with askfin's column names.
# `askfin import` adds its own entries here.

# An export as your ledger writes it. Delete actuals.csv first.
# actuals:
#   file: ledger-export.xlsx
#   sheet: Postings
#   dates: day-first           # or month-first, if no date in the file tells
#   decimal: comma             # or point, if no number in the file tells
#   shared_ids: true           # lines of one voucher share its number
#   columns:                   # ours: yours
#     id: Voucher
#     project: Cost object
#     category: Account

# A table or view in your own database, read again while askfin serves. Delete people.csv first.
# people:
#   database: HR_DATABASE_URL  # the environment variable that holds a SQLAlchemy URL
#   table: reporting.employees
#   refresh_minutes: 60
