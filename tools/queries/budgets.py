"""The budget that goes with a query. It is never split below the period for which it was set."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from company.budget_periods import Span, periods_touching
from company.columns.rows import Rows
from tools.queries.groups import Grouping, Sums
from tools.queries.periods import DAY, TIMES
from tools.queries.request import Dates
from tools.queries.selection import no_such_budget
from tools.queries.sources import BUDGETS


@dataclass
class Budget:
    dates: Dates
    """Those that were asked about, widened to hold every period that they cut."""
    sums: Sums | None = None
    """None where no budget is set."""
    has_gap: bool = False
    """Whether the company has set no budget at all for some of these days."""


def budget_for(grouping: Grouping, first: date, last: date) -> Budget:
    """It also tells the grouping to count spending under the heading that holds its budget."""
    company, query = grouping.selection.context.company, grouping.selection.query
    if query.without.period or query.among.period or {*grouping.dimensions} - {"project", "category", *TIMES}:
        raise no_such_budget()
    lines = grouping.selection.rows(BUDGETS)
    while True:
        periods = periods_touching(company, first, last)
        rows = _once_each(lines.where(lines.has("period", periods)), periods, (first, last))
        spans = [(first, last), *(periods[period] for period in rows.distinct("period"))]
        widened = min(span[0] for span in spans), max(span[1] for span in spans)
        if widened == (first, last):
            break
        first, last = widened
    sums = grouping.add_up(BUDGETS, rows) if rows else None
    if "project" in grouping.dimensions and (parents := company.parents):
        grouping.merged["project"] = _heads(rows.distinct("project"), parents, company.descendants)
    if "category" in grouping.dimensions:
        budgeted = rows.distinct("category")
        grouping.merged["category"] = _heads(budgeted, budgeted, company.accounts.under)
    return Budget(Dates(first=first, last=last), sums, _has_gap(periods.values(), first, last))


def _once_each(rows: Rows, periods: Mapping[str, Span], within: Span) -> Rows:
    """Where a line has a budget for a year and for its parts too, the longest that fits the dates counts."""

    def gives_way(span: Span, other: Span) -> bool:
        if _holds(other, span):
            return other != span and _holds(within, other)
        return _holds(span, other) and not _holds(within, span)

    rivals = {
        name: [each for each in periods if gives_way(span, periods[each])] for name, span in periods.items()
    }
    if not any(rivals.values()):
        return rows
    project, category = map(rows.columns.coded, ("project", "category"))
    line = rows.codes(project).astype(int) * len(category.values) + rows.codes(category)
    counts = rows.each(True)
    for period, others in rivals.items():
        if others:
            counts &= ~(rows.has("period", [period]) & np.isin(line, line[rows.has("period", others)]))
    return rows.where(counts)


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _has_gap(spans: Collection[Span], first: date, last: date) -> bool:
    reached = first - DAY
    for start, end in sorted(spans):
        if start - DAY <= reached:
            reached = max(reached, end)
    return reached < last


def _heads(
    budgeted: list[str], headings: Iterable[str], under: Callable[[str], frozenset[str]]
) -> dict[str, str]:
    """For whatever has no budget of its own, the nearest heading above it that has one."""
    has_own = set(budgeted)
    below = [(under(name), name) for name in sorted(has_own.intersection(headings))]
    below.sort(key=lambda pair: -len(pair[0]))
    return {each: name for members, name in below for each in members - has_own}
