"""The period of a question: the default, the one it is compared with, and its whole months."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from core.fiscal import FiscalCalendar
from tools.queries.request import BooksQuery, Dates
from tools.queries.results import Period

DAY = timedelta(1)
TIMES = ("month", "quarter", "year")
PER_MONTH = ("monthly_mean", "run_rate")
_OF_ROWS = ("list", "count", "largest", "smallest", "duplicates", "ageing")


def default_period(query: BooksQuery, fiscal: FiscalCalendar, today: date) -> Dates | None:
    """None means all dates, as for whatever is looked up by its number or is still open."""
    year, quarter = fiscal.quarter_of(today)
    so_far = Dates(first=fiscal.year(year)[0], last=today)
    if query.measure in PER_MONTH:
        return so_far
    if not (query.compare_with or query.source == "budgets" or _is_spending(query)):
        return None
    if query.vendors or query.memo or set(query.group_by) & set(TIMES):
        return so_far
    first, last = fiscal.quarter(year, quarter)
    return Dates(first=first, last=last)


def _is_spending(query: BooksQuery) -> bool:
    if query.ids or query.measure == "latest" or query.older_than_days is not None:
        return False
    if query.source == "expenses":
        is_open = query.has_receipt is False or query.is_claimed is False or query.awaiting or query.statuses
        return not is_open and query.measure not in _OF_ROWS
    return query.source == "actuals"


def month_end(day: date) -> date:
    end: date = day + relativedelta(day=31)
    return end


def months_between(first: date, last: date) -> int:
    return 12 * (last.year - first.year) + last.month - first.month


def whole_months(first: date, last: date, today: date) -> Dates | None:
    """Those within the dates that are over."""
    first = first if first.day == 1 else month_end(first) + DAY
    last = (min(last, today - DAY) + DAY).replace(day=1) - DAY
    return Dates(first=first, last=last) if first <= last else None


def shifted(first: date, last: date, months: int) -> Dates:
    """The end of a month stays the end of a month."""
    back = relativedelta(months=months)
    return Dates(first=first - back, last=month_end(last - back) if last == month_end(last) else last - back)


def previous(first: date, last: date) -> Dates:
    if first.day == 1:
        return shifted(first, last, months_between(first, last) + 1)
    return Dates(first=first - (last - first) - DAY, last=first - DAY)


def time_key(dimension: str, day: date, fiscal: FiscalCalendar) -> str:
    """The month, fiscal quarter or fiscal year that holds the day, as budgets name it."""
    if dimension == "month":
        return f"{day.year:04}-{day.month:02}"
    return fiscal.label(day) if dimension == "quarter" else f"FY{fiscal.quarter_of(day)[0]}"


def named(dates: Dates, fiscal: FiscalCalendar) -> Period:
    keys = [time_key(dimension, dates.first, fiscal) for dimension in TIMES] if dates.first else []
    name = next((key for key in keys if fiscal.span(key) == (dates.first, dates.last)), "")
    return Period(first=dates.first, last=dates.last, name=name)
