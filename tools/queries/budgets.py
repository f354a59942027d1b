"""The budget that goes with a query. It is never split below the period for which it was set."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise, product

from sqlalchemy import func, select

from company.budget_periods import Span, periods_touching
from tools.queries.groups import Grouping, Key
from tools.queries.periods import DAY, TIMES, time_key
from tools.queries.request import Dates
from tools.queries.selection import no_such_budget
from tools.queries.sources import BUDGETS

_COLUMNS = BUDGETS.columns
_SUM = func.sum(_COLUMNS["amount_minor"])


@dataclass
class Budget:
    dates: Dates
    """Those that were asked about, widened to hold every period that they cut."""
    total: int | None = None
    groups: Counter[Key] = field(default_factory=Counter)
    has_gap: bool = False
    """Whether the company has set no budget at all for some of these days."""


def budget_for(grouping: Grouping, first: date, last: date) -> Budget:
    """It also tells the grouping to count spending under the heading that holds its budget."""
    company, query = grouping.selection.context.company, grouping.selection.query
    if query.without.period or query.among.period or {*grouping.dimensions} - {"project", "category", *TIMES}:
        raise no_such_budget()
    while True:
        periods = periods_touching(company, first, last)
        rows = _rows(grouping, periods, (first, last))
        spans = [(first, last), *(periods[row[2]] for row in rows if row[2])]
        widened = min(span[0] for span in spans), max(span[1] for span in spans)
        if widened == (first, last):
            break
        first, last = widened
    budget = Budget(Dates(first=first, last=last), has_gap=_has_gap(periods.values(), first, last))
    for project, category, period, minor in rows:
        budget.total = (budget.total or 0) + minor
        values = {"project": project, "category": category}
        keys = [
            grouping.groups_of(name, values[name]) if name in values else _holding(grouping, name, period)
            for name in grouping.dimensions
        ]
        for key in product(*keys):
            budget.groups[key] += minor
    grouping.merged = {
        "project": _nearest({row[0] for row in rows if row[0]}, company.descendants),
        "category": _nearest({row[1] for row in rows if row[1]}, company.accounts.under),
    }
    return budget


def _rows(grouping: Grouping, periods: Mapping[str, Span], within: Span) -> list[tuple[str, str, str, int]]:
    """Project, category, period and amount. Whichever of the first three does not matter is empty."""
    spans = sorted(periods.values())
    is_plain = all(_holds(within, span) for span in spans) and all(
        one[1] < other[0] for one, other in pairwise(spans)
    )
    wanted = {"period" if name in TIMES else name for name in grouping.dimensions}
    names = [name for name in ("project", "category", "period") if name in wanted or not is_plain]
    by = [_COLUMNS[name] for name in names]
    conditions = *grouping.selection.where(BUDGETS), _COLUMNS["period"].in_(periods)
    rows = []
    for minor, *values in grouping.connection.execute(select(_SUM, *by).where(*conditions).group_by(*by)):
        if minor is not None:
            cells = dict(zip(names, values, strict=True))
            rows.append(
                (cells.get("project", ""), cells.get("category", ""), cells.get("period", ""), int(minor))
            )
    return rows if is_plain else _once_each(rows, periods, within)


def _once_each(
    rows: list[tuple[str, str, str, int]], periods: Mapping[str, Span], within: Span
) -> list[tuple[str, str, str, int]]:
    """Where a line has a budget for a year and for its parts too, the longest that fits the dates counts."""
    lines = defaultdict(list)
    for project, category, period, _ in rows:
        lines[project, category].append(periods[period])

    def counts(span: Span, others: list[Span]) -> bool:
        others = [other for other in others if other != span]
        if any(_holds(other, span) and _holds(within, other) for other in others):
            return False
        return _holds(within, span) or not any(_holds(span, other) for other in others)

    return [row for row in rows if counts(periods[row[2]], lines[row[:2]])]


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _holding(grouping: Grouping, dimension: str, period: str) -> list[str]:
    """The month, quarter or year that holds the whole of a budget's period, if one does."""
    fiscal = grouping.selection.context.company.fiscal
    keys = {time_key(dimension, day, fiscal) for day in fiscal.span(period)}
    return list(keys) if len(keys) == 1 else []


def _has_gap(spans: Collection[Span], first: date, last: date) -> bool:
    reached = first - DAY
    for start, end in sorted(spans):
        if start - DAY <= reached:
            reached = max(reached, end)
    return reached < last


def _nearest(budgeted: set[str], under: Callable[[str], frozenset[str]]) -> Callable[[str], str]:
    below = sorted(((under(name), name) for name in budgeted), key=lambda pair: -len(pair[0]))
    heads = {each: name for members, name in below for each in members}
    return lambda name: name if name in budgeted else heads.get(name, name)
