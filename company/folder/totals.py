"""Telling a row that adds up others from a row of data, and checking the data against it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache
from itertools import islice

from company.folder.words import WORDS, fold, plain
from core.text.characters import HAN_RANGE


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_TOTAL, _ALL = _any_of(WORDS["totals"]), _any_of(WORDS["everything"])
_AT_AN_END = re.compile(rf"^\W*(?:{_TOTAL})(?![a-z])(?: for| of)?|(?<![a-z])(?:{_TOTAL})\W*$")
_EVERYTHING = re.compile(rf"^\W*(?:{_ALL})(?![a-z])")
_OF_ANYTHING = re.compile(
    rf"(?:{_any_of(WORDS['totals_of'])}|s\b|q\d|(?:19|20)\d\d(?![-\d])年?|第?[\d一二三四]\d?(?:月份?|期|季度)|\W)*"
).fullmatch
ZERO = Decimal(0)
_SHORT_TABLE = 5_000


class Wording(IntEnum):
    """How surely a label names a total."""

    NOT = 0
    PERHAPS = 1
    """`Total Rewards` may be an account, and `All categories` the one line of a budget."""
    SURELY = 2


@lru_cache(maxsize=20_000)
def total_of(label: str) -> str | None:
    """What the label says that it is the total of, in lower case. None if it does not say `total`."""
    text = re.sub(rf"(?<=[{HAN_RANGE}])\s+(?=[{HAN_RANGE}])", "", plain(label).casefold())
    rest, found = _AT_AN_END.subn("", text, count=1)
    return fold(rest.strip(" -–:")) if found else None


@lru_cache(maxsize=20_000)
def wording(label: str) -> Wording:
    if (rest := total_of(label)) is not None:
        return Wording.SURELY if _OF_ANYTHING(rest) else Wording.PERHAPS
    return Wording.PERHAPS if _EVERYTHING.match(label.casefold()) else Wording.NOT


@dataclass
class Sums:
    """The running sums of one column of amounts, in memory that does not grow with its rows."""

    slack: Decimal = ZERO
    """How far each row may have been rounded."""
    total: Decimal = ZERO
    count: int = 0
    _marks: dict[Decimal, int] = field(default_factory=lambda: {ZERO: 0})
    """The total and the count at each place where a section may have begun."""
    _runs: dict[int, tuple[str, Decimal, int]] = field(default_factory=dict)
    _groups: dict[tuple[str, ...], list[Decimal]] = field(default_factory=dict)

    def add(self, amount: Decimal, labels: Sequence[str] = ()) -> None:
        """`labels` are those by which the report may be grouped, such as the project and the period."""
        for place, label in enumerate(labels):
            if place not in self._runs or self._runs[place][0] != label:
                self._runs[place] = label, self.total, self.count
        for key in _keys(labels):
            group = self._groups.get(key) or self._groups.setdefault(key, [ZERO, ZERO])
            group[0] += amount
            group[1] += 1
        self.total += amount
        self.count += 1

    def mark(self) -> None:
        self._marks[self.total] = self.count

    def has_label(self, folded: str) -> bool:
        return any(fold(label) == folded for label, _, _ in self._runs.values())

    def rows_summed(self, amount: Decimal, labels: Sequence[str] = ()) -> int:
        """Of how many rows so far this is the sum. 0 if it is the sum of none."""
        if (start := self._marks.get(self.total - amount)) is not None and start < self.count:
            return self.count - start
        recent = [(ZERO, 0), *islice(reversed(self._marks.items()), 50 if self.slack else 0)]
        starts = [*recent, *((total, count) for _, total, count in self._runs.values())]
        spans = [(self.total - total, self.count - count) for total, count in starts]
        spans += [(group[0], int(group[1])) for key in _keys(labels) if (group := self._groups.get(key))]
        return max((rows for total, rows in spans if abs(total - amount) <= self.slack * rows), default=0)

    def bears_out(self, amount: Decimal, since: Decimal) -> bool:
        """Once all is read: whether a total that stood above its rows, or far from them, is their sum."""
        if not amount or since + amount == self.total or since + amount in self._marks:
            return True
        return any(abs(total - amount) <= self.slack * rows for total, rows in self._groups.values())


def _keys(labels: Sequence[str]) -> list[tuple[str, ...]]:
    """Each label alone, and with the first."""
    return [(label,) for label in labels] + [(labels[0], label) for label in labels[1:]]


@dataclass
class _Sections:
    """Follows a short table, to see whether its groups are wholly runs of rows that each end in their sum."""

    sums: list[tuple[int, str]] = field(default_factory=list)
    _open: dict[tuple[str, ...], tuple[Decimal, int]] = field(default_factory=dict)
    _rows: int = 0

    def add(self, group: tuple[str, ...], label: str, amount: Decimal, row: int) -> None:
        self._rows += 1
        if self._rows > _SHORT_TABLE:
            return
        total, count = self._open.pop(group, (ZERO, 0))
        if count > 1 and amount == total > 0:
            self.sums.append((row, label))
        else:
            self._open[group] = total + amount, count + 1

    def are_throughout(self) -> bool:
        """A row or two may stand alone."""
        is_closed = all(count < 3 for _, count in self._open.values())
        return self._rows <= _SHORT_TABLE and is_closed and len(self.sums) > max(1, len(self._open))


@dataclass
class Lookalikes:
    """Finds a row that does not say `total`, but is the sum of the rest of its group, and not by chance."""

    _groups: dict[tuple[str, ...], tuple[Decimal, int, Decimal, str, int]] = field(default_factory=dict)
    _uses: Counter[str] = field(default_factory=Counter)
    _sections: _Sections = field(default_factory=_Sections)

    def add(self, group: tuple[str, ...], label: str, amount: Decimal, row: int) -> None:
        self._uses[label] += 1
        self._sections.add(group, label, amount, row)
        total, count, most, its_label, its_row = self._groups.get(group) or (ZERO, 0, amount, label, row)
        if amount > most:
            most, its_label, its_row = amount, label, row
        self._groups[group] = total + amount, count + 1, most, its_label, its_row

    def found(self) -> list[tuple[int, str]]:
        """The first row and the label of each."""
        return list(self._by_label()) or (self._sections.sums[:1] if self._sections.are_throughout() else [])

    def _by_label(self) -> Iterator[tuple[int, str]]:
        """Round budgets often make 100 + 200 = 300, so once is too little. Twice is worth asking."""
        suspects: dict[str, list[tuple[int, Decimal, int]]] = {}
        for total, count, most, label, row in self._groups.values():
            if most > 0 and total == 2 * most and count > (1 if wording(label) else 2):
                suspects.setdefault(label, []).append((row, most, count))
        for label, rows in suspects.items():
            amounts, longest = {amount for _, amount, _ in rows}, max(count for _, _, count in rows)
            is_round = not any(amount % 10 for amount in amounts)
            is_repeated = len(amounts) > 2 or (len(rows) > 1 and longest > 2)
            by_chance = 2 if wording(label) else 5 if is_round else 3
            if len(rows) == self._uses[label] and (is_repeated or longest > by_chance):
                yield min(rows)[0], label
