"""A question of the books, with every name linked to what the asker may see."""

from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import Field, model_validator

from company.statuses import State
from tools.gate import MOST_ROWS, Arguments

Source = Literal["actuals", "budgets", "claims", "expenses", "invoices", "payables"]
Status = State
Dimension = Literal["month", "quarter", "year", "project", "category", "vendor", "person", "status"]
Filter = Literal[
    "projects",
    "categories",
    "vendors",
    "people",
    "statuses",
    "memo",
    "period",
    "paid_with",
    "overdue",
    "has_receipt",
    "has_purchase_order",
]
Measure = Literal[
    "list",
    "sum",
    "count",
    "mean",
    "median",
    "monthly_mean",
    "largest",
    "smallest",
    "latest",
    "share",
    "run_rate",
    "budget_used",
    "left",
    "overspend",
    "drivers",
    "duplicates",
    "ageing",
]
_EARLIEST, _LATEST = date(1900, 1, 1), date(2200, 12, 31)


class Dates(Arguments, frozen=True):
    """Both ends are included. A missing end is open."""

    first: date | None = None
    last: date | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        first, last = self.first or _EARLIEST, self.last or _LATEST
        if not _EARLIEST <= first <= last <= _LATEST:
            raise ValueError("the end comes before the start, or a year is out of range")
        return self


class Bound(Arguments, frozen=True):
    value: Decimal
    inclusive: bool = False


class Filters(Arguments, frozen=True, use_attribute_docstrings=True):
    """A row passes a list if it fits any of its values, and must pass every list that is not empty."""

    projects: list[str] = []
    """Projects, departments or cost centres, each with those under it."""
    categories: list[str] = []
    """Accounts, headings or aliases, each with those under it."""
    vendors: list[str] = []
    """Vendors, or the merchants of expenses."""
    people: list[str] = []
    """Who claimed, spent or requested."""
    statuses: list[Status] = []
    status_words: list[str] = []
    """The company's own words for a status."""
    memo: list[str] = []
    """Words that the memo or description holds."""
    period: Dates | None = None
    """Either end may be left open. With none, the usual period for the source."""


class BooksQuery(Filters, frozen=True):
    source: Source = "actuals"
    """Spending is `actuals`, and `budgets` holds it against the budget. `payables` is claims and invoices."""
    whole_company: bool = False
    """The asker said all of the company, or everyone. It is refused to someone who sees only a part."""
    ids: list[str] = []
    purchase_orders: list[str] = []
    awaiting: list[str] = []
    """The people with whom it waits for approval."""
    without: Filters = Filters()
    """Rows that fit any of these are left out."""
    among: Filters = Filters()
    """Rows must pass these too, and so must a share's whole: lodging as a share of travel."""
    dated_by: Literal["date", "due", "paid"] = "date"
    """Which of a row's dates the period is about."""
    above: Bound | None = None
    below: Bound | None = None
    currency: str | None = Field(default=None, pattern="^[A-Z]{3}$")
    """Only rows in this currency, which `above` and `below` are then in. Else they are in the company's."""
    older_than_days: int | None = Field(default=None, ge=0, le=36_500)
    overdue: bool | None = None
    paid_with: Literal["card", "personal"] | None = None
    has_receipt: bool | None = None
    has_purchase_order: bool | None = None
    is_claimed: bool | None = None
    """Whether an expense is on a claim."""
    is_credit: bool | None = None
    """Whether it is a credit or a refund."""
    standing: Literal["over", "warning", "under"] | None = None
    """Keep only the groups that stand so against their budget."""

    measure: Measure = "sum"
    """`largest`, `smallest` and `latest` give rows. To rank groups, use `sum` with `group_by` and `limit`."""
    count_of: Dimension | None = None
    """With `count`: how many different vendors, people and so on the rows have, not how many rows."""
    part: list[Filter] = []
    """For a share: the filters that pick the part. The whole is the same query without them."""
    group_by: list[Dimension] = Field(default=[], max_length=2)
    """Two values of a filter are compared by grouping on it."""
    compare_with: Dates | Literal["year_before", "previous"] | None = None
    rank_by: Literal["value", "change", "change_percent", "budget"] = "value"
    order: Literal["descending", "ascending"] = "descending"
    limit: int | None = Field(default=None, ge=1, le=200)
    nth: int | None = Field(default=None, ge=1, le=MOST_ROWS)
    """The one place that is wanted in a ranking of rows or groups: 2 for the second largest."""
    group_above: Bound | None = None
    """Keep only the groups whose figure is over this. `above` is about single rows."""
    group_below: Bound | None = None

    lead: Literal["percent", "difference", "status", "paid", "approver", "note", "account"] | None = None
    """What the reply opens with, where the asker wants one thing of a comparison or of a row."""
    form: Literal["text", "chart", "spreadsheet"] = "text"

    @property
    def bounds_groups(self) -> bool:
        return bool(self.group_above or self.group_below)
