"""From sums to the figures that were asked for. All groups are measured at once, in whole units."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from core.integers import Integers, Mask, product, quotient, sums_at
from core.money import Money, minor_digits
from tools.queries.groups import Key, Tally
from tools.queries.results import Figure
from tools.queries.selection import Selection

Value = Money | int
TOTAL = np.zeros(1, int)
"""The ids of the groups, where there is only the total."""
_PERCENTAGES = ("share", "change_percent", "percent")


def number(value: Value) -> Decimal:
    return value.value if isinstance(value, Money) else Decimal(value)


def less(value: Value, other: Value) -> Value:
    if isinstance(value, Money) and isinstance(other, Money):
        return value - other
    return int(number(value) - number(other))


class Series(NamedTuple):
    """A figure for each group: minor units, a count, or tenths of a percent."""

    units: Integers
    known: Mask

    def at(self, places: Integers) -> list[int | None]:
        pairs = zip(self.units[places].tolist(), self.known[places].tolist(), strict=True)
        return [units if known else None for units, known in pairs]

    def __sub__(self, other: "Series") -> "Series":
        return Series(self.units - other.units, self.known & other.known)

    def percent_of(self, whole: "Series", means_something: Mask) -> "Series":
        tenths = quotient(product(self.units, 1000), whole.units)
        return Series(tenths, self.known & whole.known & means_something)


class Spread(NamedTuple):
    """A tally whose `group` is a place among the groups being measured, added up for each of them."""

    tally: Tally
    counts: Integers
    by_currency: dict[str, Series]


@dataclass(frozen=True)
class Measuring:
    selection: Selection
    currency: str
    """The one that all rows are in or, if they differ, the company's."""
    months: int = 0
    months_before: int = 0

    @classmethod
    def currency_of(cls, selection: Selection, tallies: Iterable[Tally]) -> str:
        used = {currency for tally in tallies for currency in tally.used}
        home = selection.query.currency or selection.home
        return used.pop() if len(used) == 1 and not selection.query.bounds_groups else home

    def figure(self, total: Tally, **others: Tally | None) -> Figure:
        return self.figures(TOTAL, total, **others).at(TOTAL)[0]  # type: ignore[arg-type]

    def figures(
        self,
        ids: Integers,
        tally: Tally,
        *,
        before: Tally | None = None,
        whole: Tally | None = None,
        budget: Tally | None = None,
        whole_ids: Integers | None = None,
    ) -> "Figures":
        """Of the groups with these ids, in order. A share is of the same group, or of `whole_ids`."""
        spread = _spread(tally, ids)
        value = self._value(spread, self.months)
        found = {"amount": self._scaled(spread), "value": value}
        if before:
            then = found["before"] = self._value(_spread(before, ids), self.months_before)
            found |= {
                "change": value - then,
                "change_percent": (value - then).percent_of(then, then.units > 0),
            }
        if whole:
            of = self._value(_spread(whole, ids if whole_ids is None else whole_ids), self.months)
            found["share"] = value.percent_of(of, of.units != 0)
        if budget and budget.count:
            [allowed] = _spread(budget, ids).by_currency.values() or [Series(0 * ids, ids < 0)]
            allowed = Series(allowed.units, allowed.known & value.known)
            used = value.percent_of(allowed, allowed.units > 0)
            found |= {"budget": allowed, "remaining": allowed - value, "percent": used}
        return Figures(self, spread, found)

    def monthly_mean(self, total: Tally) -> Money | None:
        [units], [known] = self._scaled(_spread(total, TOTAL), over=self.months)
        return Money.from_minor(int(units), self.currency) if known else None

    def _value(self, spread: Spread, months: int) -> Series:
        query, counts = self.selection.query, spread.counts
        if query.measure == "count":
            return Series(_different(spread) if query.count_of else counts, np.full(len(counts), True))
        if query.measure == "median":
            return self._median(spread)
        scales = {"mean": (1, counts), "monthly_mean": (1, months), "run_rate": (12, months)}
        return self._scaled(spread, *scales.get(query.measure, (1, 1)))

    def _scaled(self, spread: Spread, times: int = 1, over: Any = 1) -> Series:
        """The sum in one currency, rounded once. Unknown where that needs a rate that the company lacks."""
        factors, divisor = self.selection.conversion(spread.by_currency, self.currency)
        units, over = 0 * spread.counts, over + 0 * spread.counts
        known = over != 0
        for currency, sums in spread.by_currency.items():
            if currency in factors:
                units = units + product(sums.units, times * factors[currency])
            else:
                known &= ~sums.known
        return Series(
            units if (over == 1).all() and divisor == 1 else quotient(units, product(over, divisor)), known
        )

    def _median(self, spread: Spread) -> Series:
        tally, counts = spread.tally, spread.counts
        known = self._scaled(spread).known & (counts > 0)
        if not known.any():
            return Series(counts, known)
        factors, divisor = self.selection.conversion(spread.by_currency, self.currency)
        each = np.array([factors.get(currency, 0) for currency in tally.currencies])
        worth = product(tally.sums, each[tally.currency] if len(each) > 1 else int(each[0]))
        least, span = int(worth.min()), int(worth.max()) - int(worth.min()) + 1
        ordered = np.sort(product(tally.group, span) + (worth - least))
        starts = np.cumsum(counts) - counts
        low, high = (ordered[(starts + at) * known] % span + least for at in ((counts - 1) // 2, counts // 2))
        return Series(quotient(low + high, np.array([2 * divisor])), known)


def _spread(tally: Tally, ids: Integers) -> Spread:
    if ids is not TOTAL:
        place_of = ids.searchsorted(tally.group)
        kept = np.flatnonzero(np.append(ids, -1)[place_of] == tally.group)
        tally = tally.take(kept, place_of[kept])
    by_currency = {}
    for currency, code in sorted(tally.used.items()):
        its = tally.currency == code if len(tally.used) > 1 else slice(None)
        places = tally.group[its]
        sums = sums_at(places, tally.sums[its], len(ids))
        by_currency[currency] = Series(sums, np.bincount(places, minlength=len(ids)) > 0)
    return Spread(tally, sums_at(tally.group, tally.counts, len(ids)), by_currency)


def _different(spread: Spread) -> Integers:
    tally = spread.tally
    pairs = np.sort((tally.group << 32 | tally.counted)[tally.counted > 0])
    return np.bincount(pairs[np.diff(pairs, prepend=-1) > 0] >> 32, minlength=len(spread.counts))


@dataclass(frozen=True)
class Figures:
    measuring: Measuring
    spread: Spread
    series: dict[str, Series]
    """By the names of a `Figure`'s fields."""

    def get(self, name: str) -> Series:
        counts = self.spread.counts
        return self.series.get(name) or Series(counts, counts < 0)

    def digits(self, name: str) -> int:
        """How many decimal places a unit of that series is."""
        return (
            1
            if name in _PERCENTAGES
            else 0
            if self._is_count(name)
            else minor_digits(self.measuring.currency)
        )

    @property
    def warnings(self) -> Mask:
        used, profile = self.get("percent"), self.measuring.selection.context.company.profile
        return used.known & (used.units >= ceil(10 * profile.budget_warning_percent))

    def at(
        self,
        places: Integers,
        keys: Iterable[Key] = ((),),
        labels: Iterable[Key] = ((),),
        sizes: Series | None = None,
    ) -> list[Figure]:
        currency = self.measuring.currency
        sums = sorted(self.spread.by_currency.items(), key=lambda pair: pair[0] != currency)
        amounts = [
            [Money.from_minor(u, name) if u is not None else None for u in each.at(places)]
            for name, each in sums
        ]
        fields = {
            name: [self._shown(name, units) for units in each.at(places)]
            for name, each in self.series.items()
        }
        fields["warning"] = self.warnings[places].tolist()
        if sizes:
            fields["size"] = sizes.at(places)
        if self.measuring.selection.counts_rows:
            fields["count"] = self.spread.counts[places].tolist()
        return [
            Figure(
                keys=key,
                labels=label,
                amounts=[each[at] for each in amounts if each[at]],
                **{name: values[at] for name, values in fields.items()},
            )
            for at, (key, label) in enumerate(zip(keys, labels, strict=True))
        ]

    def _is_count(self, name: str) -> bool:
        return name in ("value", "before", "change") and self.measuring.selection.query.measure == "count"

    def _shown(self, name: str, units: int | None) -> Any:
        if units is None or self._is_count(name):
            return units
        return (
            Decimal(units).scaleb(-1)
            if name in _PERCENTAGES
            else Money.from_minor(units, self.measuring.currency)
        )
