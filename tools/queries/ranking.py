"""Which groups pass a query's tests, and in what order they are shown."""

from collections.abc import Callable
from decimal import Decimal

import numpy as np

from core.integers import Integers, Mask, extremes
from tools.queries.figures import Figures, Series
from tools.queries.periods import TIMES
from tools.queries.request import BooksQuery
from tools.queries.selection import nearest


def is_ranked(query: BooksQuery, dimensions: list[str]) -> bool:
    """A series stays in the order of time, unless its top or bottom is asked for."""
    in_time = any(dimension in (*TIMES, "age") for dimension in dimensions)
    return not in_time or bool(query.limit) or query.rank_by != "value"


def ranked_by(query: BooksQuery) -> str:
    """A field of `Figure`, or `overspend`."""
    if query.rank_by != "value":
        return query.rank_by
    if query.measure == "drivers":
        return "overspend" if query.source == "budgets" else "change"
    if query.measure == "budget_used" or (query.standing and query.measure in ("sum", "list")):
        return "percent"
    if query.measure == "share" and (query.part or query.bounds_groups):
        return "share"
    return {"left": "remaining", "overspend": "overspend"}.get(query.measure, "value")


def sizes(groups: Figures, query: BooksQuery) -> Series:
    """What each group is ranked by."""
    by = ranked_by(query)
    if by == "overspend":  # spending with no budget is all over it
        left, spent = groups.get("remaining"), groups.get("amount")
        return Series(np.where(left.known, -left.units, spent.units), left.known | spent.known)
    found = groups.get(by)
    is_reversed = by == "value" and query.is_credit and query.measure != "count"
    return Series(-found.units, found.known) if is_reversed else found


def passing(groups: Figures, query: BooksQuery) -> Mask:
    left, found = groups.get("remaining"), sizes(groups, query)
    passes = np.full(len(left.known), True)
    if query.standing == "warning":
        passes = groups.warnings
    elif query.standing:
        passes = left.known & ((left.units < 0) == (query.standing == "over"))
    unit = Decimal(1).scaleb(-groups.digits(ranked_by(query)))
    if query.group_above:
        passes &= found.known & (found.units >= nearest(query.group_above, unit, 1))
    if query.group_below:
        passes &= found.known & (found.units <= nearest(query.group_below, unit, -1))
    return passes


def by_size(
    places: Integers, found: Series, query: BooksQuery, most: int, in_order: Callable[[Integers], Integers]
) -> Integers:
    """The first of them. `in_order` settles ties, and those with no figure to be ranked by come last."""
    known, unknown = places[found.known[places]], places[~found.known[places]]
    units = -found.units[known] if query.order == "descending" else found.units[known]
    if len(known) >= most:  # so that few have their keys compared
        near = units <= units[extremes(units, most, largest=False)[-1]]
        known, units, unknown = known[near], units[near], unknown[:0]
    order = in_order(known)
    first = known[order[np.argsort(units[order], kind="stable")]]
    return np.concatenate((first, unknown[in_order(unknown)]))[:most]
