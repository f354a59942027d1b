"""Why a figure moved: its change, shared out among the facts and definitions under it.

Products and quotients are split at the midpoint, so the shares add up to the change exactly and do not
depend on the order of the terms.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from tools.reports.figures import ZERO, Calculator, Key, inputs_first
from tools.reports.formulas import Term

MOST_DRIVERS = 5


class Pair(NamedTuple):
    before: Key
    after: Key


@dataclass(frozen=True)
class Driver:
    kind: Literal["input", "definition"]
    name: str
    before: Decimal | None
    after: Decimal | None
    effect: Decimal
    """In the unit of the figure that moved."""


@dataclass(frozen=True)
class _Move:
    before: Decimal
    after: Decimal
    effects: dict[Pair, Decimal] = field(default_factory=dict)

    def __add__(self, other: "_Move") -> "_Move":
        return _Move(self.before + other.before, self.after + other.after, self._mix(1, other, 1))

    def __sub__(self, other: "_Move") -> "_Move":
        return _Move(self.before - other.before, self.after - other.after, self._mix(1, other, -1))

    def __mul__(self, other: "_Move") -> "_Move":
        ours, theirs = (other.before + other.after) / 2, (self.before + self.after) / 2
        return _Move(self.before * other.before, self.after * other.after, self._mix(ours, other, theirs))

    def __truediv__(self, other: "_Move") -> "_Move":
        ours = (1 / other.before + 1 / other.after) / 2
        theirs = -(self.before + self.after) / 2 / (other.before * other.after)
        return _Move(self.before / other.before, self.after / other.after, self._mix(ours, other, theirs))

    def _mix(self, ours: Decimal | int, other: "_Move", theirs: Decimal | int) -> dict[Pair, Decimal]:
        mixed = dict(self.effects) if ours == 1 else {p: ours * each for p, each in self.effects.items()}
        for pair, effect in other.effects.items():
            mixed[pair] = mixed.get(pair, ZERO) + theirs * effect
        return mixed


@dataclass
class Tracer:
    calculator: Calculator
    _moves: dict[Pair, _Move | None] = field(default_factory=dict)

    def drivers(self, before: Key, after: Key) -> list[Driver]:
        """The largest first."""
        for pair in inputs_first(Pair(before, after), lambda each: self._inputs(each).values(), self._moves):
            self._moves[pair] = self._trace(pair)
        move = self._moves[Pair(before, after)]
        effects = [(pair, effect) for pair, effect in move.effects.items() if effect] if move else []
        effects.sort(key=lambda each: -abs(each[1]))
        return [self._driver(pair, effect) for pair, effect in effects[:MOST_DRIVERS]]

    def _driver(self, pair: Pair, effect: Decimal) -> Driver:
        if pair.after.kind == "metric":
            return Driver("definition", pair.after.name, None, None, effect)
        before, after = map(self.calculator.value, pair)
        return Driver("input", pair.after.name, before, after, effect)

    def _inputs(self, pair: Pair) -> dict[Term, Pair]:
        """The later formula's inputs in both periods."""
        calculator, (before, after) = self.calculator, pair
        definition = calculator.definition(after)
        return {
            term: Pair(calculator.key(term, before.period), calculator.key(term, after.period))
            for term in (definition.terms if definition else ())
        }

    def _trace(self, pair: Pair) -> _Move | None:
        before, after = map(self.calculator.value, pair)
        if before is None or after is None:
            return None
        restated = self._restated(pair)
        if restated is None:
            return _Move(before, after, {pair: after - before})
        # What the later formula gives for the earlier period, less what was reported: the definition's share.
        redefined = {pair: restated.before - before} if restated.before != before else {}
        return _Move(before, after, restated.effects | redefined)

    def _restated(self, pair: Pair) -> _Move | None:
        definition = self.calculator.definition(pair.after)
        if not definition:
            return None
        moves = {}
        for term, each in self._inputs(pair).items():
            before, after = (self.calculator.input(term, key.period) for key in pair)
            if before is None or after is None:
                return None
            moves[term] = self._moves[each] or _Move(before, after, {each: after - before})
        try:
            return definition.formula.apply(moves.__getitem__, lambda number: _Move(number, number))
        except ArithmeticError:
            return None
