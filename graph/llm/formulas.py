"""A model's formulas as the lines of a worksheet. Code finds the source of every number in them."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from core.text.numerals import PLAIN_FIGURES
from graph.llm.counts import implied_counts
from graph.llm.figures import MONEY, Figure, figures, values_in
from graph.llm.passages import Shown
from graph.llm.replies import Formula
from llm.calls import Rejected
from tools.calculators.operands import Count, Earlier, Quoted, Said
from tools.calculators.worksheet import Line

_NUMBER = re.compile(rf"(?P<sign>[$¥€£])? ?(?P<value>{PLAIN_FIGURES}) ?(?P<unit>%|[A-Z]{{3}}\b|元)?")
_OPERATIONS = {ast.Add: "add", ast.Sub: "subtract"}
_SYMBOLS = str.maketrans("×÷−（）", "*/-()")
MOST_COUNTED = 366
_FOREIGN = {"€": "EUR", "£": "GBP"}


@dataclass(frozen=True)
class _Term:
    operand: Any
    kind: str
    """`money`, `percent` or `count`."""


@dataclass
class Compiler:
    said: Sequence[str]
    cited: Sequence[Shown]
    currency: str
    today: date
    lines: list[Line] = field(default_factory=list)
    _named: dict[str, _Term] = field(default_factory=dict)

    def compile(self, formulas: Sequence[Formula], *, compares: bool) -> list[Line]:
        for letter, each in zip("ABCDEFGHIJKLMNOPQRST", formulas, strict=False):
            try:
                self._named[letter] = self._line(each)
            except (SyntaxError, ValueError, RecursionError, ValidationError):
                raise Rejected(
                    f"line {letter} is not a formula as described, or its label has a number"
                ) from None
        if not any(isinstance(each, Said | Quoted) for line in self.lines for each in line.of):
            raise Rejected("a worksheet starts from a figure of the messages or the listed sentences")
        if compares:
            if self.lines[-1].operation != "subtract" or len(self.lines[-1].of) != 2:
                raise Rejected("with `question`, the last line is one amount less one limit")
            self.lines[-1] = self.lines[-1].model_copy(update={"operation": "compare"})
        return self.lines

    def _line(self, each: Formula) -> _Term:
        numbers: dict[str, _Term] = {}

        def name(found: re.Match[str]) -> str:
            numbers[key := f"n{len(numbers)}"] = self._number(found)
            return f" {key} "

        before = len(self.lines)
        formula = _NUMBER.sub(name, each.formula.translate(_SYMBOLS)).strip()
        term = self._term(ast.parse(formula, mode="eval").body, {**self._named, **numbers})
        if len(self.lines) == before:
            term = self._add("add", [term], term.kind)
        self.lines[-1] = Line(**{**dict(self.lines[-1]), "label": each.label})
        return term

    def _term(self, node: ast.expr, names: Mapping[str, _Term]) -> _Term:
        match node:
            case ast.Name(id) if id in names:
                return names[id]
            case ast.Call(ast.Name("min"), [first, second], []):
                terms = [self._term(first, names), self._term(second, names)]
                return self._add("cap", terms, terms[0].kind)
            case ast.BinOp(_, ast.Mult() | ast.Div(), _):
                factors, divisors = _fraction(node)
                term = self._product([self._term(each, names) for each in factors])
                for divisor in divisors:
                    term = self._add("divide", [term, self._term(divisor, names)], term.kind)
                return term
            case ast.BinOp(_, operator, _) if type(operator) in _OPERATIONS:
                terms = [self._term(each, names) for each in _chained(node)]
                if len({term.kind for term in terms}) > 1:
                    raise Rejected(
                        "a formula adds an amount to a count or a percentage; write amounts with $"
                    )
                return self._add(_OPERATIONS[type(operator)], terms, terms[0].kind)
        raise ValueError

    def _product(self, terms: list[_Term]) -> _Term:
        """Percentages are taken last, so that nothing is rounded before it is multiplied."""
        factors = sorted((t for t in terms if t.kind != "percent"), key=lambda term: term.kind != "money")
        percents = [term for term in terms if term.kind == "percent"]
        if [term.kind for term in factors].count("money") > 1 or (percents and not factors):
            raise Rejected("a formula multiplies two amounts, or two percentages; write counts without $")
        product = self._add("times", factors, factors[0].kind) if factors[1:] else factors[0]
        for percent in percents:
            product = self._add("percent", [product, percent], product.kind)
        return product

    def _add(self, operation: Any, terms: Sequence[_Term], kind: str) -> _Term:
        self.lines.append(Line(operation=operation, of=[term.operand for term in terms]))
        return _Term(Earlier(line=len(self.lines)), kind)

    def _number(self, found: re.Match[str]) -> _Term:
        value, unit = Decimal(found["value"].replace(",", "")), found["unit"] or ""
        kind = "percent" if unit == "%" else "money" if unit or found["sign"] else "count"
        currency = unit if len(unit) == 3 else _FOREIGN.get(found["sign"] or "", self.currency)
        figure: dict[str, Any] = {"value": value}
        figure |= {"money": {"currency": currency}, "percent": {"unit": "percent"}}.get(kind, {})

        def stands_in(text: str) -> bool:
            given = figures(text, self.currency)
            return any(value in values_in(each) and _may_be(each, kind, currency) for each in given)

        if any(map(stands_in, self.said)):
            return _Term(Said(**figure), kind)
        shown = next((each for each in self.cited if stands_in(each.text)), None)
        is_small = kind == "count" and value == int(value) and value <= MOST_COUNTED
        if is_small and (shown or value in self._implied):
            return _Term(Count(value=int(value)), kind)
        if shown:
            return _Term(Quoted(**figure, document=shown.id.file, sentence=shown.prose), kind)
        raise Rejected(
            f"{found[0].strip()} is not, in that unit or currency, in the messages or a listed sentence: "
            "list its sentence, or let the formula work it out, as in (2 + 1)"
        )

    @cached_property
    def _implied(self) -> set[int]:
        texts = [*self.said, *(each.text for each in self.cited)]
        return {count for text in texts for count in implied_counts(text, self.today)}


def _may_be(figure: Figure, kind: str, currency: str) -> bool:
    if kind == "percent":
        return figure.unit in ("percent", "")
    if figure.currencies and currency not in figure.currencies:
        return False
    return not figure.unit or (figure.unit != "percent" and (figure.unit in MONEY) == (kind == "money"))


def _fraction(node: ast.expr) -> tuple[list[ast.expr], list[ast.expr]]:
    """The factors and the divisors of a product. Dividing comes last, so that nothing is rounded early."""
    match node:
        case ast.BinOp(left, ast.Mult(), right):
            (ours, under_ours), (theirs, under_theirs) = _fraction(left), _fraction(right)
            return ours + theirs, under_ours + under_theirs
        case ast.BinOp(left, ast.Div(), right):
            factors, divisors = _fraction(left)
            return factors, [*divisors, right]
    return [node], []


def _chained(node: ast.BinOp) -> list[ast.expr]:
    """`a + b + c` as one line of three."""
    left = node.left
    if isinstance(left, ast.BinOp) and type(left.op) is type(node.op):
        return [*_chained(left), node.right]
    return [left, node.right]
