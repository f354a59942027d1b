# How each country writes a date in figures. Countries not listed put the day first.
month_first: US PR GU AS VI MP FM MH
year_first: CN TW JP KR KP MN HU LT
either: CA PH KE GH PA BZ
