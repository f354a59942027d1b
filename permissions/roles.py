"""The roles that mean something to askfin. Any other is a company's own label."""

ADMIN = "admin"
AUDITOR = "auditor"
FINANCE = "group_finance"
PAYABLES = "payables"
