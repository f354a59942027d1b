"""A sum as lines of arithmetic over figures that each stand in a source."""

from collections.abc import Sequence
from decimal import Decimal
from math import prod
from typing import Literal

from pydantic import BaseModel, Field

from core.audience import EVERYONE
from core.money import Money, percent, round_half_up
from tools.calculators.currency import Conversion, convert
from tools.calculators.mileage import Drive, Mileage, mileage
from tools.calculators.operands import (
    Calculated,
    Count,
    Earlier,
    Figure,
    Label,
    Operand,
    Quoted,
    RateRow,
    Said,
    rate_of,
    source_of,
    unfounded,
)
from tools.calculators.spending import SpendCheck, check_spend
from tools.calculators.trips import Trip, TripAllowance, trip_allowance
from tools.gate import Arguments, Context, Evidence, Unclear, run, tool
from tools.rates import Window

Operation = Literal["add", "subtract", "times", "divide", "percent", "cap", "compare", "convert"]
MOST_LINES = 60
LARGEST = 10**14


class Line(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    operation: Operation
    """`subtract` takes the rest from the first. `times` takes an amount and counts. `divide` by an amount
    gives a percentage. `percent` takes an amount and a percentage. `cap` is the lesser of an amount and a
    limit. `compare` is an amount less a limit. `convert` puts one amount into `currency`."""
    of: list[Operand] = Field(min_length=1, max_length=40)
    currency: str = ""
    label: Label = ""


class Sum(Arguments, frozen=True):
    lines: list[Line] = Field(min_length=1, max_length=MOST_LINES)
    """The last line is the result."""
    window: Window
    """When the rates and documents must hold."""
    stated: frozenset[Decimal]
    """The figures that code has read in the asker's own messages."""


class Worked(BaseModel, frozen=True):
    operation: Operation
    operands: list[Figure]
    result: Figure
    gap: Money | None = None
    """For `cap` and `compare`, how far the amount is from the limit."""


class Worksheet(Evidence, frozen=True):
    lines: list[Worked]
    parts: list[TripAllowance | Mileage | SpendCheck]
    """What the other calculators found."""
    conversions: list[Conversion]


@tool("calculate")
def worksheet(query: Sum, context: Context) -> Worksheet:
    """Lines of arithmetic over the asker's figures, rate rows and figures quoted from documents."""
    return _Working(query, context).done()


def work_out(lines: Sequence[Line], context: Context) -> Worksheet:
    """For lines that code itself has read from a message, at today's rates."""
    stated = {each.value for line in lines for each in line.of if isinstance(each, Said)}
    today = Window(first=context.today, last=context.today)
    return _Working(Sum(lines=list(lines), window=today, stated=frozenset(stated)), context).done()


class _Working:
    def __init__(self, query: Sum, context: Context) -> None:
        self.query, self.context = query, context
        self.lines: list[Worked] = []
        self.sources: list[Evidence] = []
        self.parts: list[TripAllowance | Mileage | SpendCheck] = []
        self.conversions: list[Conversion] = []

    def done(self) -> Worksheet:
        for line in self.query.lines:
            self.lines.append(self._worked(line))
        sources = [*self.sources, *self.parts]
        citations = {(each.document, each.quote): each for source in sources for each in source.citations}
        return Worksheet(
            lines=self.lines,
            parts=self.parts,
            conversions=self.conversions,
            citations=list(citations.values()),
            audience=EVERYONE.union(*(source.audience for source in sources)),
        )

    def _worked(self, line: Line) -> Worked:
        figures = [figure for operand in line.of for figure in self._figures(operand)]
        if len({figure.currency for figure in figures} - {""}) > 1:
            home = self.context.company.profile.currency
            figures = [self._in(home, figure) for figure in figures]
        if line.operation in ("times", "percent"):
            figures.sort(key=lambda figure: not figure.currency)
        if not _fits(line, figures):
            raise Unclear("worksheet.malformed", slot="lines", audience=EVERYONE)
        first, values = figures[0], [figure.value for figure in figures]
        if line.operation == "convert":
            first = self._in(line.currency, first)
            values = [first.value]
        value = _value(line.operation, values)
        if abs(value) >= LARGEST:
            raise Unclear("worksheet.too_large", slot="lines", audience=EVERYONE)
        if line.operation == "divide" and figures[1].currency:
            first, value = Figure(value=value, unit="percent"), percent(values[0], values[1])
        elif first.currency:
            value = Money(value=value, currency=first.currency).rounded().value
        elif value != int(value):
            value = round_half_up(value, 4).normalize()
        is_limit = line.operation in ("cap", "compare")
        return Worked(
            operation=line.operation,
            operands=figures,
            result=Figure(value=value, currency=first.currency, unit=first.unit, label=line.label),
            gap=Money(value=abs(values[0] - values[1]), currency=first.currency)
            if is_limit and first.currency
            else None,
        )

    def _figures(self, operand: Operand) -> list[Figure]:
        match operand:
            case Said():
                self._check([operand.value])
                return [Figure(**operand.model_dump(exclude={"source"}))]
            case Count():
                return [Figure(value=Decimal(operand.value), unit=operand.unit)]
            case Quoted():
                self.sources.append(source_of(operand, self.query.window.last, self.context))
                return [Figure(**operand.model_dump(include=set(Figure.model_fields)))]
            case RateRow():
                rate, source = rate_of(operand, self.query.window, self.context)
                self.sources.append(source)
                return [_figure(rate)]
            case Earlier():
                if operand.line > len(self.lines):
                    raise Unclear("worksheet.malformed", slot="lines", audience=EVERYONE)
                return [self.lines[operand.line - 1].result]
            case Calculated():
                return list(map(_figure, self._calculated(operand)))

    def _calculated(self, operand: Calculated) -> list[Money]:
        query = operand.of
        if isinstance(query, Trip):
            self.parts.append(trip := run(self.context, trip_allowance, query))
            return trip.totals
        if isinstance(query, Drive):
            self._check(query.distances)
            self.parts.append(drive := run(self.context, mileage, query))
            return [drive.total]
        self._check([amount.value for amount in query.amounts])
        self.parts.append(check := run(self.context, check_spend, query))
        self.conversions += check.conversions
        return [check.covered]

    def _check(self, values: Sequence[Decimal]) -> None:
        if not self.query.stated.issuperset(values):
            raise unfounded()

    def _in(self, currency: str, figure: Figure) -> Figure:
        if figure.currency in ("", currency):
            return figure
        today, window = self.context.today, self.query.window
        until_today = Window(first=min(window.first, today), last=min(window.last, today))
        self.conversions.append(found := convert(self.context.company, figure.money, currency, until_today))
        return _figure(found.converted).model_copy(update={"label": figure.label})


def _figure(money: Money) -> Figure:
    return Figure(value=money.value, currency=money.currency)


def _fits(line: Line, figures: Sequence[Figure]) -> bool:
    """Whether the operation means anything for figures of these kinds."""
    kinds = ["money" if f.currency else "percent" if f.unit == "percent" else "count" for f in figures]
    match line.operation:
        case "add" | "subtract":
            return len(set(kinds)) == 1
        case "times":
            return "percent" not in kinds and "money" not in kinds[1:]
        case "divide":
            return kinds in (["money", "count"], ["count"] * 2, ["money"] * 2) and figures[1].value > 0
        case "percent":
            return kinds in (["money", "percent"], ["count", "percent"])
        case "cap" | "compare":
            return len(kinds) == 2 and kinds[0] == kinds[1]
        case "convert":
            return kinds == ["money"] and bool(line.currency)


def _value(operation: Operation, values: Sequence[Decimal]) -> Decimal:
    first, *rest = values
    match operation:
        case "add" | "convert":
            return sum(rest, first)
        case "subtract" | "compare":
            return first - sum(rest)
        case "times":
            return prod(rest, start=first)
        case "divide":
            return first / rest[0]
        case "percent":
            return first * rest[0] / 100
        case "cap":
            return min(values)
