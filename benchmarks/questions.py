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
ABOUT_EVERYONE = {
    "all budgets": (_CONTROLLER, "Which projects were over budget in Q3 2026?"),
    "top vendors": (_CONTROLLER, "Top 5 vendors in Q3 2026"),
    "all filings": (_CONTROLLER, "Who has not filed the December cash plan?"),
}
"""Their answers grow with the company."""
