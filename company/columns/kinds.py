"""The kinds of column: values that repeat, free text, and the index of a free text's words."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import Any

import numpy as np

from core.integers import Integers, Mask, ranges

END = b"\xff"
"""Closes each text. UTF-8 never has this byte."""


@dataclass(frozen=True, eq=False)
class Coded:
    """Each row holds the place of its value in a list."""

    codes: Integers
    values: Sequence[Any]
    is_sorted: bool = False
    """Whether the rows are in the order of their values, and so of their codes."""

    @classmethod
    def of(cls, codes: Integers, values: Sequence[Any], is_sorted: bool = False) -> "Coded":
        return cls(codes.astype(np.min_scalar_type(len(values))), values, is_sorted)

    def codes_of(self, values: Collection[Any]) -> list[int]:
        places = self.places
        return [places[value] for value in values if value in places]

    def mapped(self, change: Callable[[Any], Any]) -> "Coded":
        places = numbering()
        codes = np.array([places[change(value)] for value in self.values], np.int32)
        return Coded.of(codes[self.codes], list(places))

    @cached_property
    def months(self) -> "Coded":
        """Of a column of dates: the first day of each one's month."""
        months = self.mapped(lambda day: day and day.replace(day=1))
        return Coded(months.codes, months.values, self.is_sorted)

    def otherwise(self, other: "Coded") -> "Coded":
        """The other's value where a row has None."""
        is_empty = np.isin(self.codes, self.codes_of([None]))
        codes = np.where(is_empty, other.codes.astype(np.int32) + len(self.values), self.codes)
        return Coded(codes, [*self.values, *other.values]).mapped(lambda value: value)

    @cached_property
    def places(self) -> dict[Any, int]:
        return {value: code for code, value in enumerate(self.values)}


def numbering() -> defaultdict[Any, int]:
    """Numbers each key from 0, when it is first looked up."""
    return defaultdict(count().__next__)


@dataclass(frozen=True, eq=False)
class Texts:
    """One after another, each closed by `END`. As objects they would take four times the memory."""

    content: bytes

    @staticmethod
    def encode(texts: Collection[str]) -> bytes:
        return END.join([*map(str.encode, texts), b""])

    def at(self, rows: Integers) -> list[str]:
        starts, ends = self._starts[rows].tolist(), self._starts[rows + 1].tolist()
        return [self.content[start : end - 1].decode() for start, end in zip(starts, ends, strict=True)]

    def matching(self, pattern: bytes) -> Integers:
        """Which of them hold a match. A pattern that opens with plain letters is by far the quickest."""
        found = re.finditer(pattern + b"[^\xff]*", self.content)
        offsets = np.fromiter((match.start() for match in found), self._starts.dtype)
        return np.searchsorted(self._starts, offsets, "right") - 1

    def equal_to(self, text: str) -> Integers:
        whole = re.escape(text.encode())
        return self.matching(b"%s(?<![^\xff]%s)(?=\xff)" % (whole, whole)) if text else np.zeros(0, int)

    @cached_property
    def _starts(self) -> Integers:
        ends = np.flatnonzero(np.frombuffer(self.content, np.uint8) == END[0])
        return np.concatenate(([0], ends + 1)).astype(np.min_scalar_type(len(self.content)))


@dataclass(frozen=True, eq=False)
class Words:
    """What stands between spaces, in lower case, with the rows that have each. A word may be listed again."""

    listed: Texts
    starts: Integers
    """Where each word's rows begin in `rows`, and then where the last one's end."""
    rows: Integers
    size: int

    @staticmethod
    def index(texts: Sequence[str]) -> tuple[bytes, Integers, Integers]:
        """The words, how many rows have each, and those rows."""
        split, places = [text.lower().split() for text in texts], numbering()
        codes = np.fromiter(map(places.__getitem__, chain.from_iterable(split)), np.int32)
        rows = np.repeat(np.arange(len(texts)), list(map(len, split)))
        return Texts.encode(places), np.bincount(codes), rows[np.argsort(codes, kind="stable")]

    def having(self, pattern: bytes) -> Mask:
        """For every row, whether one of its words holds a match."""
        words, found = self.listed.matching(pattern), np.zeros(self.size, bool)
        starts = self.starts[words].astype(np.intp)
        found[self.rows[ranges(starts, self.starts[words + 1] - starts)]] = True
        return found
