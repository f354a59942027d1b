"""What a question of the books finds. Every figure of the reply stands here."""

from datetime import date, datetime
from datetime import date as Day
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from core.money import Money
from tools.calculators.currency import ExchangeRate
from tools.gate import Evidence
from tools.queries.request import BooksQuery

Caveat = Literal[
    "hidden_project",
    "missing_ids",
    "starts_late",
    "no_comparison",
    "no_budget",
    "budget_gap",
    "budget_not_split",
    "budget_not_grouped",
    "no_rate",
    "unknown_status",
]
"""Why a result is only close to what was asked."""
Remark = Literal[
    "default_period",
    "budget_period",
    "only_visible",
    "dated_otherwise",
    "begins",
    "ends",
    "same_day",
    "only_with_rows",
]
"""What the reader should know of a result that does answer the question."""


class Period(BaseModel, frozen=True):
    first: date | None
    last: date | None
    name: str = ""
    """Where it is exactly a month, a fiscal quarter or a fiscal year."""


class Line(BaseModel, frozen=True):
    """A row of any source, with names in place of ids. What its source lacks stays empty."""

    id: str
    amount: Money
    date: Day | None = None
    project: str = ""
    category: str = ""
    vendor: str = ""
    person: str = ""
    memo: str = ""
    status: str = ""
    due: Day | None = None
    paid: Day | None = None
    approver: str = ""
    note: str = ""
    bank_account: str = ""
    purchase_order: str = ""
    claim: str = ""
    paid_with: str = ""
    receipt: bool | None = None


class Figure(BaseModel, frozen=True):
    """The total, or one group."""

    keys: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    count: int | None = None
    amounts: list[Money] = []
    """The sum in each currency."""
    amount: Money | None = None
    """The sum as one amount. None if that would need an exchange rate that the company lacks."""
    value: Money | int | None = None
    """What was measured: the sum, a count, a mean, the median or a run rate."""
    share: Decimal | None = None
    before: Money | int | None = None
    change: Money | int | None = None
    change_percent: Decimal | None = None
    budget: Money | None = None
    remaining: Money | None = None
    percent: Decimal | None = None
    warning: bool = False
    size: int | None = Field(default=None, exclude=True)
    """What a group was ranked by, in the smallest units of that figure."""


class YearBefore(BaseModel, frozen=True):
    period: Period
    figure: Figure
    """Spending up to the same day, against that of a year before."""
    then: Figure
    """How the budget stood then."""


class Books(Evidence, frozen=True):
    query: BooksQuery
    """As it was run: with the default period, and without any project that the asker may not see."""
    total: Figure
    currency: str
    """That of the query's bounds."""
    period: Period | None = None
    compared: Period | None = None
    names: dict[str, str] = {}
    """Of the projects and people that the query names."""
    visible: list[str] = []
    """The projects that it covers, where it names none and the asker may not see all."""
    group_by: list[str] = []
    groups: list[Figure] = []
    ranked: bool = False
    """Whether the groups are in order of size, not of time."""
    group_count: int = 0
    groups_omitted: int = 0
    ungrouped: Figure | None = None
    """The rows that name no vendor, which a ranking of vendors leaves out."""
    difference: Money | int | None = None
    """Between two groups, when there are just two."""
    whole: Figure | None = None
    """What a share is of."""
    whole_period: Period | None = None
    as_asked: Money | None = None
    """The spending of the days that were asked about, where the budget is for a longer period."""
    void: Figure | None = None
    """The rejected and withdrawn rows within the total."""
    without_void: Figure | None = None
    by_payment: dict[str, Figure] = {}
    """Where the question is whether they have been paid: the rows that are `unpaid`, `paid` and `void`."""
    days_waiting: int | None = None
    """Since the one claim that was found was handed in, if it waits for approval."""
    months: int = 0
    monthly_mean: Money | None = None
    year_before: YearBefore | None = None
    warning_percent: Decimal | None = None
    rows: list[Line] = []
    rows_omitted: int = 0
    duplicates: list[list[Line]] = []
    duplicate_sets: int = 0
    duplicate_days: int = 0
    rates: list[ExchangeRate] = []
    extent: Period | None = None
    """The dates that the table holds, where a caveat or a remark needs them."""
    caveats: list[Caveat] = []
    remarks: list[Remark] = []
    as_of: datetime | None = None
    also: "Books | None" = None
    """The invoices, where claims and invoices were asked for together."""
    together: list[Money] = []
    every_row: list[Line] = Field(default=[], exclude=True)
    every_group: list[Figure] = Field(default=[], exclude=True)
    """For a spreadsheet, and not for the log."""

    @property
    def row_ids(self) -> set[str]:
        """The numbers of the records shown, which are nobody's account however long they are."""
        lines = [*self.rows, *(line for lines in self.duplicates for line in lines)]
        ids = {id for line in lines for id in (line.id, line.claim, line.purchase_order)}
        return ids | (self.also.row_ids if self.also else set())
