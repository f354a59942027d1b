"""From sums to the figures that were asked for, and their order."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from statistics import median
from typing import Any

from core.money import Money, percent
from tools.queries.groups import AGES, Key, Tally
from tools.queries.periods import TIMES
from tools.queries.request import BooksQuery
from tools.queries.results import Figure
from tools.queries.selection import Selection

Value = Money | int


def number(value: Value) -> Decimal:
    return value.value if isinstance(value, Money) else Decimal(value)


@dataclass(frozen=True)
class Measuring:
    selection: Selection
    currency: str
    """The one that all rows are in or, if they differ, the company's."""
    counts_rows: bool
    months: int = 0
    months_before: int = 0

    @classmethod
    def currency_of(cls, selection: Selection, tallies: Iterable[Tally]) -> str:
        used = {currency for tally in tallies for currency in tally.minor}
        home = selection.query.currency or selection.context.company.profile.currency
        return used.pop() if len(used) == 1 and not selection.query.bounds_groups else home

    def figure(
        self,
        tally: Tally,
        *,
        keys: Key = (),
        labels: Key = (),
        before: Tally | None = None,
        whole: Tally | None = None,
        budget: int | None = None,
    ) -> Figure:
        value = self._value(tally, self.months)
        more: dict[str, Any] = {}
        if before is not None and (then := self._value(before, self.months_before)) is not None:
            more |= {"before": then, **(_change(value, then) if value is not None else {})}
        if whole is not None:
            part, of = (self._value(each, self.months) for each in (tally, whole))
            if part is not None and of is not None and number(of):
                more["share"] = percent(number(part), number(of))
        if budget is not None and isinstance(value, Money):
            more |= self._standing(value, Money.from_minor(budget, self.currency))
        amounts = [Money.from_minor(units, currency) for currency, units in sorted(tally.minor.items())]
        return Figure(
            keys=keys,
            labels=labels,
            count=tally.count if self.counts_rows else None,
            amounts=sorted(amounts, key=lambda amount: amount.currency != self.currency),
            amount=None if (exact := self.exact(tally)) is None else exact.rounded(),
            value=value,
            **more,
        )

    def exact(self, tally: Tally) -> Money | None:
        total = Decimal(0)
        for currency, units in tally.minor.items():
            worth = Decimal(1) if currency == self.currency else self.selection.worth(currency)
            if worth is None:
                return None
            total += Money.from_minor(units, currency).value * worth
        return Money(value=total, currency=self.currency)

    def _value(self, tally: Tally, months: int) -> Value | None:
        measure = self.selection.query.measure
        if measure == "count":
            return len(tally.seen) if self.selection.query.count_of else tally.count
        if measure == "median":
            return self._median(tally)
        scales = {"mean": (1, tally.count), "monthly_mean": (1, months), "run_rate": (12, months)}
        times, over = scales.get(measure, (1, 1))
        if (total := self.exact(tally)) is None or not over:
            return None
        return Money(value=total.value * times / over, currency=self.currency).rounded()

    def _median(self, tally: Tally) -> Money | None:
        if not tally.count or self.exact(tally) is None:
            return None
        worth = {
            each: 1 if each == self.currency else self.selection.worth(each) or 0 for each in tally.minor
        }
        middle = median(each.value * worth[each.currency] for each in tally.seen.elements())
        return Money(value=middle, currency=self.currency).rounded()

    def _standing(self, spent: Money, budget: Money) -> dict[str, Any]:
        used = percent(spent.value, budget.value) if budget.value > 0 else None
        warning = used is not None and used >= self.selection.context.company.profile.budget_warning_percent
        return {"budget": budget, "remaining": budget - spent, "percent": used, "warning": warning}


def less(value: Value, other: Value) -> Value:
    if isinstance(value, Money) and isinstance(other, Money):
        return value - other
    return int(number(value) - number(other))


def _change(value: Value, before: Value) -> dict[str, Any]:
    change = less(value, before)
    rate = percent(number(change), number(before)) if number(before) > 0 else None
    return {"change": change, "change_percent": rate}


def stands(figure: Figure, standing: str | None) -> bool:
    if standing is None or figure.remaining is None:
        return standing is None
    over = figure.remaining.value < 0
    return figure.warning if standing == "warning" else over == (standing == "over")


def is_within(group: Figure, query: BooksQuery) -> bool:
    found = size(group, query)
    for bound, side in ((query.group_above, 1), (query.group_below, -1)):
        if bound and (found is None or found.compare(bound.value) * side < (not bound.inclusive)):
            return False
    return True


def is_ranked(query: BooksQuery, dimensions: list[str]) -> bool:
    """A series stays in the order of time, unless its top or bottom is asked for."""
    in_time = any(dimension in (*TIMES, "age") for dimension in dimensions)
    return not in_time or bool(query.limit) or query.rank_by != "value"


def in_order(groups: list[Figure], query: BooksQuery, dimensions: list[str]) -> list[Figure]:
    """Those that have no figure to be ranked by come last."""
    if not is_ranked(query, dimensions):
        ages = list(AGES)
        return sorted(
            groups, key=lambda group: [(key in ages and ages.index(key), key) for key in group.keys]
        )
    sign = -1 if query.order == "descending" else 1
    sizes = {group.keys: size(group, query) for group in groups}
    return sorted(groups, key=lambda g: (sizes[g.keys] is None, sign * (sizes[g.keys] or 0), g.keys))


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


def size(group: Figure, query: BooksQuery) -> Decimal | None:
    """What a group is ranked by."""
    by = ranked_by(query)
    if by == "overspend":  # spending with no budget is all over it
        value = group.remaining * -1 if group.remaining else group.amount
    else:
        value = getattr(group, by)
    if by == "value" and query.is_credit and isinstance(value, Money):
        value = value * -1
    return None if value is None else number(value)
