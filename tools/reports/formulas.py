"""Formulas: `+ - * /` and brackets over names and numbers. They are parsed, and never run as code."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from core.errors import UserError
from core.text.characters import narrow

LONGEST = 20_000
DEEPEST = 50
SHIFTS = ("previous", "year_before")
SPANS = ("month", "quarter", "year")

Kind = Literal["item", "metric", "ledger"]
T = TypeVar("T")

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_CLOSERS = {"(": ")", "[": "]"}
_TYPOGRAPHY = str.maketrans("−–×÷“”", '--*/""')
_TOKEN = re.compile(r'"[^"]+"| *\d+(?:\.\d+)?[eE][+-]\d\d?(?!\w)|[-+*/()\[\],"]|[^-+*/()\[\],"]+')
_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)([eE][+-]\d\d?)?%?", re.ASCII).fullmatch


class Term(NamedTuple):
    """A name in a formula."""

    kind: Kind
    name: str
    shift: str = ""
    or_zero: bool = False


Step = Term | Decimal | str
Resolve = Callable[[str], tuple[Kind, str]]


@dataclass(frozen=True)
class Formula:
    text: str
    steps: tuple[Step, ...]
    """In postfix order, so that a sum of a thousand items needs no recursion."""

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return tuple(dict.fromkeys(step for step in self.steps if isinstance(step, Term)))

    def apply(self, value_of: Callable[[Term], T], constant: Callable[[Decimal], T]) -> T:
        """Work the formula out, in decimals or in anything else that has the four operations."""
        stack: list[Any] = []
        for step in self.steps:
            if isinstance(step, str):
                right = stack.pop()
                stack[-1] = _OPERATIONS[step](stack[-1], right)
            else:
                stack.append(value_of(step) if isinstance(step, Term) else constant(step))
        result: T = stack[0]
        return result


def parse(text: str, resolve: Resolve) -> Formula:
    """`resolve` says what a name stands for. Raises `UserError`."""
    if len(text) > LONGEST:
        raise UserError("formula.too_long", limit=LONGEST)
    parser = _Parser(_tokens(text), resolve)
    parser.sum(_Within())
    parser.expect("")
    return Formula(text, tuple(parser.steps))


def bare_numbers(text: str) -> list[str]:
    return [token for token in _tokens(text) if _NUMBER(token)]


def written(name: str) -> str:
    """A name as a formula must spell it."""
    return name if _tokens(name) == [name] and not _NUMBER(name) else f'"{name}"'


def ledger_parts(name: str) -> tuple[str, str]:
    """The span and the category, if any, of a ledger term."""
    span, _, category = name.removeprefix("actuals(").removesuffix(")").partition(", ")
    return span, category


def _tokens(text: str) -> list[str]:
    plain = narrow(text).translate(_TYPOGRAPHY).strip().removeprefix("=")
    return [token for found in _TOKEN.findall(plain) if (token := " ".join(found.split()))]


class _Within(NamedTuple):
    """What the brackets and functions around a name say about it."""

    depth: int = 0
    shift: str = ""
    or_zero: bool = False


class _Parser:
    def __init__(self, tokens: list[str], resolve: Resolve) -> None:
        self._ahead = ["", *reversed(tokens)]
        self._resolve = resolve
        self.steps: list[Step] = []

    def sum(self, within: _Within) -> None:
        if within.depth > DEEPEST:
            raise UserError("formula.too_deep", limit=DEEPEST)
        self._product(within)
        while sign := self._take("+", "-"):
            self._product(within)
            self.steps.append(sign)

    def expect(self, token: str) -> None:
        if self._ahead[-1] != token:
            raise self._unexpected()
        self._ahead.pop()

    def _product(self, within: _Within) -> None:
        self._signed(within)
        while sign := self._take("*", "/"):
            self._signed(within)
            self.steps.append(sign)

    def _signed(self, within: _Within) -> None:
        negative = self._take("+", "-") == "-"
        if opener := self._take(*_CLOSERS):
            self.sum(within._replace(depth=within.depth + 1))
            self.expect(_CLOSERS[opener])
        else:
            self._operand(self._word(), within)
        if negative:
            self.steps += [Decimal(-1), "*"]

    def _operand(self, word: str, within: _Within) -> None:
        if self._take("("):
            self._call(word.casefold(), within._replace(depth=within.depth + 1))
            self.expect(")")
        elif _NUMBER(word):
            self.steps.append(Decimal(word.removesuffix("%")).scaleb(-2 * word.endswith("%")))
        else:
            self.steps.append(Term(*self._resolve(word.strip('"')), within.shift, within.or_zero))

    def _call(self, function: str, within: _Within) -> None:
        if function == "or_zero":
            self.sum(within._replace(or_zero=True))
        elif function in SHIFTS:
            if within.shift:
                raise UserError("formula.shifted_twice")
            self.sum(within._replace(shift=function))
        elif function == "actuals":
            span = self._word().casefold()
            if span not in SPANS:
                raise UserError("formula.no_span", spans=", ".join(SPANS))
            category = [self._word().strip('"')] if self._take(",") else []
            self.steps.append(Term("ledger", f"actuals({', '.join([span, *category])})", within.shift))
        else:
            raise UserError("formula.no_function", name=function[:60])

    def _word(self) -> str:
        if self._ahead[-1] in ("", *'-+*/()[],"'):
            raise self._unexpected()
        return self._ahead.pop()

    def _take(self, *tokens: str) -> str:
        return self._ahead.pop() if self._ahead[-1] in tokens else ""

    def _unexpected(self) -> UserError:
        token = self._ahead[-1]
        return UserError("formula.unexpected", token=token[:60]) if token else UserError("formula.cut_short")
