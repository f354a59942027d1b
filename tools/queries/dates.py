"""Settling the dates of a query against what the books cover. A period that they lack is not a zero."""

from dataclasses import dataclass, field
from datetime import date

from company.budget_periods import periods_touching
from core.audience import EVERYONE
from tools.gate import Context, NotFound, Unclear
from tools.queries import periods
from tools.queries.request import BooksQuery, Dates
from tools.queries.results import Caveat, Period, Remark
from tools.queries.sources import BOOKS, EXPENSES, LEDGER, extent


@dataclass
class Timing:
    dates: Dates | None
    held: Period | None = None
    """From the first month that the table covers to its last row."""
    compared: Dates | None = None
    caveats: list[Caveat] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def span(self) -> tuple[date, date]:
        assert self.dates and self.dates.first and self.dates.last, "`settle` closes the ends where needed"
        return self.dates.first, self.dates.last

    @property
    def covered(self) -> Dates | None:
        """The dates, as far as the table has rows."""
        if not (self.dates and self.held and self.held.first and self.held.last):
            return None
        first, last = self.dates.first or date.min, self.dates.last or date.max
        first, last = max(first, self.held.first), min(last, self.held.last)
        return Dates(first=first, last=last) if first <= last else None


def settle(query: BooksQuery, context: Context) -> Timing:
    today = context.today
    timing = Timing(query.period or periods.default_period(query, context.company.fiscal, today))
    if timing.dates is None:
        return timing
    if query.period is None:
        timing.remarks.append("default_period")
    timing.held = _held(query, context)
    if query.source == "budgets" or query.compare_with or query.measure in periods.PER_MONTH:
        last = timing.dates.last or max(today, timing.dates.first or today)
        first = timing.dates.first or min((timing.held and timing.held.first) or last, last)
        timing.dates = Dates(first=first, last=last)
    if query.measure in periods.PER_MONTH:
        _keep_whole_months(timing, today)
    _check_cover(query, timing, today)
    return timing


def _held(query: BooksQuery, context: Context) -> Period | None:
    book = BOOKS[query.source]
    if query.dated_by != "date" or not (ends := extent(context.store, context.company, book)):
        return None
    first, last = ends
    if book is not LEDGER:
        return Period(first=first.replace(day=1), last=periods.month_end(last))  # the day is of someone's row
    # A ledger whose first entry falls late in a budget's period is taken to cover that period.
    budgeted = periods_touching(context.company, first, first).values()
    return Period(
        first=min(first.replace(day=1), max((span[0] for span in budgeted), default=first)), last=last
    )


def _keep_whole_months(timing: Timing, today: date) -> None:
    first, last = timing.span
    if timing.held and timing.held.last and first <= timing.held.last < min(last, today):
        last = min(last, periods.month_end(timing.held.last))
    if not (months := periods.whole_months(first, last, today)):
        raise NotFound("books.no_whole_month", audience=EVERYONE)
    if timing.held and timing.held.first and months.last and first < timing.held.first <= months.last:
        months = Dates(first=timing.held.first, last=months.last)
        timing.remarks.append("begins")
    timing.dates = months
    timing.remarks = [remark for remark in timing.remarks if remark != "default_period"]


def _check_cover(query: BooksQuery, timing: Timing, today: date) -> None:
    held, dates, book = timing.held, timing.dates, BOOKS[query.source]
    if not (held and held.first and held.last and dates):
        return
    first, last = dates.first or held.first, dates.last or today
    is_later = first > held.last and (book is LEDGER or book is EXPENSES)
    if last < held.first or (is_later and query.source != "budgets"):
        raise NotFound("books.not_covered", first=held.first, last=held.last, audience=EVERYONE)
    if first < held.first:
        if book is LEDGER:
            timing.caveats.append("starts_late")
        else:
            timing.remarks.append("begins")
    if book is LEDGER and periods.month_end(held.last) < min(last, today):
        timing.remarks.append("ends")


def add_comparison(timing: Timing, other: Dates | str, today: date) -> None:
    """A period that is still running is compared with last year's up to the same day."""
    first, last = timing.span
    if isinstance(other, Dates):
        if not (other.first and other.last):
            raise Unclear("books.which_comparison", slot="period", audience=EVERYONE)
        compared = other
    elif other == "previous":
        compared = periods.previous(first, last)
    else:
        if first <= today < last:
            last, timing.dates = today, Dates(first=first, last=today)
            timing.remarks.append("same_day")
        compared = periods.shifted(first, last, 12)
    held = timing.held
    if held and held.first and held.last and compared.first and not held.first <= compared.first <= held.last:
        timing.caveats.append("no_comparison")
    else:
        timing.compared = compared
