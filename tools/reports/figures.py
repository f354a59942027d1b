"""Working out figures. Each remembers where it came from, and one that cannot be had says why."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple, TypeVar

from core.money import round_half_up
from tools.reports.definitions import Book, Definition
from tools.reports.facts import Facts, Postings
from tools.reports.formulas import Formula, Kind, Term

Fault = Literal["", "empty", "no_period", "undefined", "no_ledger", "arithmetic", "blocked"]
N = TypeVar("N", bound=Hashable)
LARGEST = Decimal(10) ** 19
ZERO = Decimal(0)


class Key(NamedTuple):
    kind: Kind
    name: str
    period: date


@dataclass(frozen=True, slots=True)
class Figure:
    key: Key
    value: Decimal | None = None
    fault: Fault = ""
    """`blocked` means that the fault lies with one of its inputs."""
    file: str = ""
    row: int | None = None
    formula: str = ""
    inputs: tuple[Key, ...] = ()
    blocked_by: tuple[Key, ...] = ()
    postings: Postings | None = None


def inputs_first(root: N, inputs_of: Callable[[N], Iterable[N]], done: Container[N]) -> Iterator[N]:
    """The root and all under it that is not done, each after its inputs. The caller marks each as done."""
    stack = [root]
    while stack:
        if stack[-1] in done:
            stack.pop()
        elif waiting := [each for each in inputs_of(stack[-1]) if each not in done]:
            stack += reversed(waiting)
        else:
            yield stack.pop()


@dataclass
class Calculator:
    book: Book
    facts: Facts
    supposing: Mapping[Key, Decimal] = field(default_factory=dict)
    """Values to use in place of reported ones, to see what would follow."""
    known: dict[Key, Figure] = field(default_factory=dict)

    def figure(self, key: Key) -> Figure:
        for each in inputs_first(key, self._inputs, self.known):
            self.known[each] = self._work_out(each)
        return self.known[key]

    def with_postings(self, figure: Figure) -> Figure:
        if figure.key.kind != "ledger" or figure.fault:
            return figure
        return replace(figure, postings=self.facts.postings(figure.key.name, figure.key.period))

    def value(self, key: Key) -> Decimal | None:
        return self.figure(key).value

    def reported(self, key: Key) -> Decimal | None:
        """Rounded, where its definition gives `decimals`. Formulas and checks use the unrounded value."""
        value, definition = self.value(key), self.definition(key)
        if value is None or definition is None or definition.row.decimals is None:
            return value
        return round_half_up(value, int(definition.row.decimals)) + 0

    def definition(self, key: Key) -> Definition | None:
        return self.book.metric(key.name, key.period) if key.kind == "metric" else None

    def shifted(self, key: Key, shift: str) -> Key:
        return Key(key.kind, key.name, self.facts.earlier(shift, key.period))

    def key(self, term: Term, period: date) -> Key:
        return Key(term.kind, term.name, self.facts.earlier(term.shift, period))

    def input(self, term: Term, period: date) -> Decimal | None:
        """The one place where an empty fact can become zero: the formula must say so."""
        key = self.key(term, period)
        figure = self.known.get(key) or self.figure(key)
        return ZERO if term.or_zero and figure.fault == "empty" else figure.value

    def apply(self, formula: Formula, period: date) -> tuple[Decimal | None, tuple[Key, ...]]:
        """The value, or else the inputs that are lacking. With neither, the arithmetic has no result."""
        given = {term: value for term in formula.terms if (value := self.input(term, period)) is not None}
        if len(given) < len(formula.terms):
            return None, tuple(self.key(term, period) for term in formula.terms if term not in given)
        try:
            value = formula.apply(given.__getitem__, Decimal)
        except ArithmeticError:
            return None, ()
        return (value + 0 if abs(value) < LARGEST else None), ()  # adding turns -0 into 0

    def _inputs(self, key: Key) -> tuple[Key, ...]:
        definition = self.facts.of(key.period) and self.definition(key)
        return (
            tuple(dict.fromkeys(self.key(term, key.period) for term in definition.terms))
            if definition
            else ()
        )

    def _work_out(self, key: Key) -> Figure:
        if not self.facts.of(key.period):
            return Figure(key, fault="no_period")
        if key.kind == "metric":
            return self._metric(key)
        if key.kind == "ledger":
            total = self.facts.ledger_total(key.name, key.period)
            if total is None:
                return Figure(key, fault="no_ledger")
            return Figure(key, total, file=self.facts.file("actuals"))
        value, row = self.facts.of(key.period).get(key.name) or (None, None)
        value = self.supposing.get(key, value)
        return Figure(key, value, "empty" if value is None else "", self.facts.file("facts"), row)

    def _metric(self, key: Key) -> Figure:
        definition = self.definition(key)
        if definition is None:
            return Figure(key, fault="undefined")
        value, lacking = self.apply(definition.formula, key.period)
        fault: Fault = "blocked" if lacking else "arithmetic" if value is None else ""
        row = definition.row
        return Figure(
            key, value, fault, row.source_file, row.source_row, row.formula, self._inputs(key), lacking
        )
