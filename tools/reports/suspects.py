"""Which input of a failed check is likeliest to be wrong.

Each is given the value that would mend the check. The best suspect leaves the fewest checks failing, is
one slip of the hand away from that value, and is brought back into line with its own history by it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import pairwise
from math import log1p
from statistics import median
from typing import Literal

from core.money import round_half_up
from tools.reports.checks import Outcome, cross_check
from tools.reports.definitions import Rule
from tools.reports.figures import LARGEST, Calculator, Key
from tools.reports.lineage import under

Slip = Literal["", "empty", "sign", "scale", "digits"]
MOST_TRIED = 40
MOST_NAMED = 3
_EVIDENCE: dict[Slip, float] = {"": 0, "digits": 3, "sign": 5, "scale": 5}
"""How much a slip that fits counts for, on the scale of `_surprise`. Swapped digits can fit by chance."""


@dataclass(frozen=True)
class Suspect:
    key: Key
    value: Decimal | None
    mended: Decimal | None
    """The value with which the check would hold."""
    slip: Slip


class Inquiry:
    def __init__(self, calculator: Calculator, period: date, checked: Sequence[tuple[Rule, Outcome]]) -> None:
        self._calculator, self._period = calculator, period
        self._checks_of: dict[Key, list[tuple[Rule, Outcome]]] = defaultdict(list)
        for rule, outcome in checked:
            for key in self._items(outcome):
                self._checks_of[key].append((rule, outcome))

    def suspects(self, rule: Rule, outcome: Outcome, changed: Collection[Key]) -> list[Suspect]:
        """`changed` are the facts that differ from when the report last passed."""
        if outcome.lacking:
            empty = [key for key in outcome.lacking if self._calculator.known[key].fault == "empty"]
            return [self._empty(key, rule) for key in empty[:MOST_NAMED]]
        values = {
            key: value for key in self._items(outcome) if (value := self._calculator.value(key)) is not None
        }
        oddest = sorted(values, key=lambda key: (key not in changed, -self._surprise(key, values[key])))
        weighed = [self._weigh(key, values[key], rule) for key in oddest[:MOST_TRIED]]
        weighed.sort(key=lambda pair: (pair[1].key not in changed, pair[0]))
        return [suspect for _, suspect in weighed[:MOST_NAMED]]

    def _items(self, outcome: Outcome) -> list[Key]:
        return [f.key for f in under(outcome.inputs, self._calculator.known) if f.key.kind == "item"]

    def _empty(self, key: Key, rule: Rule) -> Suspect:
        zero_fits = rule.row.relation == "=" and self._suppose(key, Decimal(0), rule).state == "passed"
        return Suspect(key, None, Decimal(0) if zero_fits else None, "empty")

    def _weigh(self, key: Key, value: Decimal, rule: Rule) -> tuple[tuple[int, float], Suspect]:
        """The lower, the likelier."""
        solved = self._solve(key, value, rule)
        if solved is None:
            return (1, 0), Suspect(key, value, None, "")
        slip, undone = min(_slips(value), key=lambda each: abs(each[1] - solved))
        if rule.row.relation != "=" or self._suppose(key, undone, rule).state != "passed":
            slip, undone = "", solved
        mended = sum(self._mends(key, undone, *each) for each in self._checks_of[key])
        evidence = _EVIDENCE[slip] + self._surprise(key, value) - self._surprise(key, undone)
        return (-mended, -evidence), Suspect(key, value, undone, slip)

    def _mends(self, key: Key, value: Decimal, rule: Rule, before: Outcome) -> int:
        """1 for a check that it mends, -1 for one that it breaks. Two checks may round opposite ways."""
        lenient = rule.row.model_copy(update={"tolerance": 2 * rule.row.tolerance})
        after = self._suppose(key, value, Rule(rule.name, lenient, rule.left, rule.right))
        return (before.state == "failed") - (after.state == "failed")

    def _solve(self, key: Key, value: Decimal, rule: Rule) -> Decimal | None:
        """From three trials, which is exact for an input that stands in a sum, a product or a divisor."""
        step = value or Decimal(1)
        y0, y1, y2 = (self._suppose(key, value + n * step, rule).difference for n in range(3))
        if y0 is None or y1 is None or y2 is None:
            return None
        try:
            near, far = (y1 - y0) / step, (y2 - y0) / (2 * step)
            root = value - y0 / (near - y1 * (far - near) / (y2 - y1))
        except ArithmeticError:
            return None
        places = max(len(f"{each:f}".partition(".")[2]) for each in (value, rule.row.tolerance))
        coarse = round_half_up(root, min(places, 8)) if abs(root) < LARGEST else None
        if coarse is None or self._suppose(key, coarse, rule).state == "passed":
            return coarse
        return round_half_up(root, 8).normalize() + 0

    def _suppose(self, key: Key, value: Decimal, rule: Rule) -> Outcome:
        supposing = Calculator(self._calculator.book, self._calculator.facts, {key: value})
        return cross_check(supposing, rule, self._period)

    def _surprise(self, key: Key, value: Decimal) -> float:
        """The logarithm of its distance from the last value, in the item's usual steps."""
        earlier = (key._replace(period=day) for day in self._calculator.facts.history(key.period))
        past = [float(found) for each in earlier if (found := self._calculator.value(each)) is not None]
        if not past:
            return 0
        steps = [abs(later - sooner) for sooner, later in pairwise(past)] or [abs(past[-1]) / 10]
        return log1p(abs(float(value) - past[-1]) / (max(median(steps), abs(past[-1]) / 1000) or 1))


def _slips(value: Decimal) -> Iterator[tuple[Slip, Decimal]]:
    """What may have been meant."""
    yield "sign", -value
    for power in (1, 2, 3, 4, 6):
        yield "scale", value * 10**power
        yield "scale", value / 10**power
    sign, digits, exponent = value.as_tuple()
    for at in range(len(digits) - 1):
        swapped = (*digits[:at], digits[at + 1], digits[at], *digits[at + 2 :])
        yield "digits", Decimal((sign, swapped, int(exponent)))
