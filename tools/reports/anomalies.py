"""Figures worth a second look. An anomaly is for the reviewer, and blocks nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from pydantic import Field

from core.money import percent
from core.settings import Section
from tools.reports.figures import LARGEST, Calculator, Key
from tools.reports.movements import Driver, Tracer

SHORTEST_HISTORY = 5
FAR = 2
"""Beyond the range of its history, by this many times the width of that range."""
STEADY = Decimal("0.025")
"""The least width of a range, against the figure's size: else any move of a steady item would be far."""
ALIKE = Decimal("0.75")
"""How large an earlier move must be, against this one, to be like it."""

Reason = Literal["move", "history", "gone", "swing"]
"""A `swing` is a move over the limit that is no news: the figure has made others much like it."""


class ReportSettings(Section):
    report_move_percent: Decimal = Field(default=Decimal(30), gt=0)


@dataclass(frozen=True)
class Anomaly:
    key: Key
    reason: Reason
    value: Decimal | None
    before: Decimal | None
    percent: Decimal | None
    drivers: list[Driver]


def change_percent(before: Decimal | None, after: Decimal | None) -> Decimal | None:
    """Against the size of the earlier figure, so that a smaller loss is a rise."""
    if not before or after is None or abs(after / before) > LARGEST:
        return None
    return percent(after - before, abs(before))


def find_anomalies(calculator: Calculator, keys: Iterable[Key], limit: Decimal) -> Iterator[Anomaly]:
    tracer = Tracer(calculator)
    for key in keys:
        earlier = calculator.shifted(key, "previous")
        value, before = calculator.value(key), calculator.value(earlier)
        reason: Reason
        if value is None:
            if not (before and key.kind == "item"):
                continue
            reason = "gone"
        elif before is not None and 100 * abs(value - before) > limit * abs(before):
            reason = "swing" if _has_swung(calculator, key, abs(value - before)) else "move"
        elif _outside_history(calculator, key, value):
            reason = "history"
        else:
            continue
        drivers = tracer.drivers(earlier, key) if key.kind == "metric" else []
        change = change_percent(before, value)
        yield Anomaly(key, reason, calculator.reported(key), calculator.reported(earlier), change, drivers)


def _has_swung(calculator: Calculator, key: Key, by: Decimal) -> bool:
    """Twice, since one earlier jump may have been a mistake too."""
    found = (calculator.value(key._replace(period=day)) for day in calculator.facts.history(key.period))
    steps = [abs(b - a) for a, b in pairwise(found) if a is not None and b is not None]
    return sum(step >= ALIKE * by for step in steps) >= 2


def _outside_history(calculator: Calculator, key: Key, value: Decimal) -> bool:
    past: list[Decimal] = []
    for day in reversed(calculator.facts.history(key.period)):
        if (found := calculator.value(Key(key.kind, key.name, day))) is not None:
            past.append(found)
            low, high = min(past), max(past)
            if max(low - value, value - high) <= FAR * max(high - low, STEADY * max(abs(low), abs(high))):
                return False  # older periods can only widen the range
    return len(past) >= SHORTEST_HISTORY
