"""The roles that the examples in `training/tagging/books/` give to words.

Names: `thing` (an account, a vendor or words of a memo), `unit` (used as a project's name), `person`,
`approver`, `memo`, `part` (of a share), `not` (left out), `detail` (describes an invoice) and `status`.
Whose: `me`, `team`, `everyone`, `awaits_me`, `our` (own project), `whole` (company) and `all_units`.
Time: `period`, `before`, `after`, `until`, `from`, `versus`, `this_year`, `ever`, `year_before`, `previous`,
`earlier`, `later`, `age`, `within` and `due`.
Order: `most`, `least`, `rise`, `fall`, `limit`, `nth`, and `by_` with a dimension.
Numbers of records: `id` and `order`.
The class `bound` says whether an amount bounds each group's total, and `lines` whether the contents of a
claim are wanted.
`other` is a condition that no field holds, and `aside` is background. The rest are below.
"""

from typing import Any, get_args

from tools.queries.request import Dimension

NAMES = ("thing", "unit", "person", "approver", "memo", "part", "not", "detail")
TIMES = ("period", "before", "after", "until", "from", "versus")
BOUNDS = ("above", "at_least", "below", "at_most", "exactly", "about")
GROUPS = tuple(f"by_{dimension}" for dimension in get_args(Dimension))
OPEN = ["waiting", "approved", "returned"]
STATES: dict[str, list[str]] = {
    **{state: [state] for state in ("waiting", "approved", "paid", "returned", "rejected", "withdrawn")},
    "unpaid": OPEN,
    "bounced": ["returned", "rejected"],
}
FLAGS: dict[str, tuple[str, Any]] = {
    "card": ("paid_with", "card"),
    "personal": ("paid_with", "personal"),
    "receipt": ("has_receipt", True),
    "no_receipt": ("has_receipt", False),
    "claimed": ("is_claimed", True),
    "unclaimed": ("is_claimed", False),
    "has_order": ("has_purchase_order", True),
    "no_order": ("has_purchase_order", False),
    "overdue": ("overdue", True),
    "not_overdue": ("overdue", False),
    "credit": ("is_credit", True),
    "no_credit": ("is_credit", False),
    "over": ("standing", "over"),
    "warning": ("standing", "warning"),
    "under": ("standing", "under"),
    "chart": ("form", "chart"),
    "sheet": ("form", "spreadsheet"),
}
OF_EXPENSES = ("card", "personal", "receipt", "no_receipt", "claimed", "unclaimed")
OF_BUDGETS = ("over", "warning", "under")
OF_INVOICES = ("order", "has_order", "no_order", "due", "not_overdue")
