"""A question of each kind, and the person of the demo company who asks it."""

_ENGINEER, _MANAGER = "ana.petrov@example.com", "chris.novak@example.com"
_CONTROLLER = "tom.lindqvist@example.com"

KINDS = {
    "trip": (_ENGINEER, "What can I claim for 3 nights in Chicago?"),
    "trip, in Chinese": (_ENGINEER, "去Chicago出差3天，住宿标准是多少？"),
    "tax": (_ENGINEER, "Add 10% tax to 250 USD"),
    "approver": (_ENGINEER, "Who approves an expense claim of $2,000?"),
    "my claims": (_ENGINEER, "What is the status of my claims?"),
    "my filings": (_MANAGER, "Which filings do I have open?"),
    "invoice": (_CONTROLLER, "Has invoice INV-7701 been paid?"),
    "budget": (_MANAGER, "How was the Lakefront Seawall budget in Q3 2026?"),
    "metric": (_CONTROLLER, "What were the trade payables in Q2 2026?"),
    "policy": (_ENGINEER, "How long do I have to submit an expense claim?"),
    "refusal": (_ENGINEER, "What is Tom Lindqvist's salary?"),
}
SUMS = {
    "sum of 2": (_ENGINEER, "Add up $12.50 and $31.20"),
    "sum of 20": (_ENGINEER, "Add up " + ", ".join(f"${n}.25" for n in range(11, 31))),
}
BOOKS = {
    "all budgets": (_CONTROLLER, "Which projects were over budget in Q3 2026?"),
    "top vendors": (_CONTROLLER, "Top 5 vendors in 2026"),
    "trend, with a chart": (_CONTROLLER, "Chart our spending by month in 2026"),
    "comparison": (_CONTROLLER, "Compare spending by category in Q3 2026 with Q3 2025"),
    "memo search": (_CONTROLLER, 'Spending in 2026 where the memo mentions "drainage"'),
    "duplicates": (_CONTROLLER, "Are there any duplicate postings in the ledger in Q3 2026?"),
    "spreadsheet": (_CONTROLLER, "Spending by category and month in 2026 as a spreadsheet"),
}
"""Each reads the whole company's rows. Its period is named, as only the CLI can set the date."""
EVERY_KIND = (
    KINDS | SUMS | BOOKS | {"all filings": (_CONTROLLER, "Who has not filed the December cash plan?")}
)
MORE_BOOKS = {
    "the year's total": (_CONTROLLER, "How much did we spend in total in 2026?"),
    "budget of all projects": (_CONTROLLER, "Budget against actuals by project for Q3 2026"),
    "every project, the year": (_CONTROLLER, "Spending by project in 2026"),
    "projects by month": (_CONTROLLER, "Spending by project and month in 2026"),
    "one category by vendor": (_CONTROLLER, "Top 5 vendors for Materials in 2026"),
    "largest entries": (_CONTROLLER, "What were the 5 largest transactions in 2026?"),
    "claims by person": ("denise.kowalski@example.com", "Who claimed the most in 2026?"),
    "invoices by vendor": (_CONTROLLER, "Total invoices by vendor"),
}
"""For `benchmarks.ledger` alone."""
