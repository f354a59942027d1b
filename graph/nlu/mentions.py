"""Things found in a message. Each points at the words it came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, Literal, Protocol

from pydantic import TypeAdapter

from core.text.tokens import tokenize


class Stretch(Protocol):
    """A mention, or a span that a tagger labelled."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


@dataclass(frozen=True, kw_only=True)
class Mention:
    start: int
    end: int
    words: str = field(default="", compare=False)

    @property
    def slot(self) -> str:
        return type(self).__name__.lower()

    def gap(self, other: Stretch) -> int:
        """The characters between the two, whichever comes first. Negative where they overlap."""
        return max(self.start - other.end, other.start - self.end)


def joined(text: str, stretches: Iterable[Stretch]) -> list[Mention]:
    """In order, and as one where no word lies between them."""
    runs: list[tuple[int, int]] = []
    for each in sorted(stretches, key=lambda each: each.start):
        if runs and not tokenize(text[runs[-1][1] : each.start]):
            runs[-1] = runs[-1][0], max(each.end, runs[-1][1])
        else:
            runs.append((each.start, each.end))
    return [Mention(start=start, end=end, words=text[start:end]) for start, end in runs]


@dataclass(frozen=True, kw_only=True)
class Amount(Mention):
    """A sum of money, or a bare number that may be one."""

    values: tuple[Decimal, ...]
    """More than one where the spelling is ambiguous, as `1.234` can be."""
    currencies: tuple[str, ...]
    """Empty where none is named; more than one where the sign is ambiguous, as `¥` can be."""


@dataclass(frozen=True, kw_only=True)
class Currency(Mention):
    """A currency named with no amount: "in dollars", "折人民币"."""

    currencies: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Percent(Mention):
    value: Decimal


@dataclass(frozen=True, kw_only=True)
class Duration(Mention):
    count: int
    unit: Literal["day", "night"]


@dataclass(frozen=True, kw_only=True)
class Distance(Mention):
    value: Decimal
    unit: Literal["km", "mile"]


@dataclass(frozen=True)
class Dates:
    """Both ends are inclusive."""

    first: date
    last: date


@dataclass(frozen=True, kw_only=True)
class Period(Mention):
    readings: tuple[Dates, ...]
    """More than one where the spelling is ambiguous, as `3/4` can be. None where no such date exists."""
    grain: Literal["day", "days", "week", "month", "months", "quarter", "half", "year"]
    """`days` is a range whose two ends were named, such as a trip's."""
    year_given: bool
    """Whether the words fix the year ("March 2025", "last quarter") or it was inferred ("March", "Q3")."""


@dataclass(frozen=True, kw_only=True)
class Entity(Mention):
    """Something from the company's own data, or from the lexicon."""

    kind: str
    keys: tuple[str, ...]
    """More than one where the words fit several."""
    misspelt: bool = False
    partial: bool = False
    """Only part of a name, which counts where the question needs such a name and not elsewhere."""

    @property
    def slot(self) -> str:
        return self.kind


_STORED: dict[str, TypeAdapter[Any]] = {kind.__name__: TypeAdapter(kind) for kind in Mention.__subclasses__()}


def dump_mention(mention: Mention) -> dict[str, Any]:
    """As the log keeps it."""
    name = type(mention).__name__
    return {"type": name, **_STORED[name].dump_python(mention, mode="json")}


def load_mention(stored: Mapping[str, Any]) -> Mention:
    mention: Mention = _STORED[stored["type"]].validate_python(stored)
    return mention
