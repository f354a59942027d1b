"""Some rows of a table: testing them, narrowing them, adding them up and reading them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np

from company.columns.kinds import Coded
from company.columns.storage import Columns
from core.integers import Integers, Mask, sums_at

_FEW_CODES = 12
"""Comparing every row with this many codes costs about as much as looking each row's code up."""
_BLOCK = 1 << 16
"""Rows whose working arrays stay in the processor's cache."""


class Totals(NamedTuple):
    """An entry for each combination of codes that some row has."""

    codes: Sequence[Integers]
    counts: Integers
    sums: Integers


@dataclass(frozen=True, eq=False)
class Rows:
    """A mask has an entry for each of these rows, in their order."""

    columns: Columns
    at: slice | Integers

    @classmethod
    def every(cls, columns: Columns) -> "Rows":
        return cls(columns, slice(0, columns.size))

    def __len__(self) -> int:
        return int(self.at.stop - self.at.start) if isinstance(self.at, slice) else len(self.at)

    @cached_property
    def amounts(self) -> Integers:
        """In minor units."""
        return self.columns.numbers("amount_minor")[self.at]

    def codes(self, column: Coded) -> Integers:
        return column.codes[self.at]

    def each(self, answer: bool) -> Mask:
        return np.full(len(self), answer)

    def has(self, name: str, values: Collection[Any]) -> Mask:
        if self.columns.is_coded(name):
            column = self.columns.coded(name)
            return self._has_code(column, column.codes_of(values))
        found = np.zeros(self.columns.size, bool)
        for value in values:
            found[self.columns.texts(name).equal_to(value)] = True
        return found[self.at]

    def passes(self, column: Coded, test: Callable[[Any], bool]) -> Mask:
        """A row with None passes no test."""
        codes = [code for code, value in enumerate(column.values) if value is not None and test(value)]
        return self._has_code(column, codes)

    def has_word(self, name: str, pattern: bytes) -> Mask:
        return self.columns.words(name).having(pattern)[self.at]

    def _has_code(self, column: Coded, wanted: list[int]) -> Mask:
        codes, found = self.codes(column), self.each(False)
        if len(wanted) <= _FEW_CODES:
            for code in wanted:
                found |= codes == code
            return found
        is_wanted = np.zeros(len(column.values), bool)
        is_wanted[wanted] = True
        for block in _blocks(len(codes)):
            found[block] = is_wanted.take(codes[block])
        return found

    def where(self, *masks: Mask) -> "Rows":
        if not masks or (passing := reduce(np.logical_and, masks)).all():
            return self
        return self.take(np.flatnonzero(passing))

    def take(self, places: Integers) -> "Rows":
        return Rows(self.columns, places + self.at.start if isinstance(self.at, slice) else self.at[places])

    def during(self, days: Coded, first: date, last: date) -> "Rows":
        if not (days.is_sorted and isinstance(self.at, slice)):
            return self.where(self.passes(days, lambda day: first <= day <= last))
        ends = np.array([bisect_left(days.values, first), bisect_right(days.values, last)], days.codes.dtype)
        start, stop = self.at.start + np.searchsorted(self.codes(days), ends)
        return Rows(self.columns, slice(start, stop))

    def distinct(self, name: str) -> list[Any]:
        column = self.columns.coded(name)
        is_used = np.zeros(len(column.values), bool)
        is_used[self.codes(column)] = True
        return [column.values[code] for code in np.flatnonzero(is_used).tolist()]

    def sums_by(self, name: str) -> dict[Any, int]:
        column = self.columns.coded(name)
        [codes], _, sums = self.totals([column])
        return {column.values[code]: total for code, total in zip(codes.tolist(), sums.tolist(), strict=True)}

    def totals(self, by: Sequence[Coded]) -> Totals:
        amounts, codes = self.amounts, [self.codes(column) for column in by]
        shape = [len(column.values) for column in by]
        if not len(self):
            return Totals(codes, np.zeros(0, int), amounts)
        if not by:
            return Totals([], np.array([len(self)]), amounts.sum(keepdims=True))
        if len(by) == 1 and by[0].is_sorted:
            starts = np.flatnonzero(np.append(True, codes[0][1:] != codes[0][:-1]))
            counts = np.diff(starts, append=len(self))
            return Totals([codes[0][starts]], counts, np.add.reduceat(amounts, starts))
        if (size := math.prod(shape)) > max(_BLOCK, 4 * len(self)):
            used, places, counts = np.unique(_keys(codes, shape), return_inverse=True, return_counts=True)
            return Totals(np.unravel_index(used, shape), counts, sums_at(places, amounts, len(used)))
        counts, sums = np.zeros(size, int), np.zeros(size, amounts.dtype)
        for block in _blocks(len(self)):
            keys = _keys([each[block] for each in codes], shape)
            np.add.at(counts, keys, 1)
            np.add.at(sums, keys, amounts[block])
        used = np.flatnonzero(counts > 0)
        return Totals(np.unravel_index(used, shape), counts[used], sums[used])

    def values(self, name: str) -> list[Any]:
        if self.columns.is_coded(name):
            column = self.columns.coded(name)
            return [column.values[code] for code in self.codes(column).tolist()]
        if self.columns.is_numeric(name):
            return list(self.columns.numbers(name)[self.at].tolist())
        places = np.arange(self.at.start, self.at.stop) if isinstance(self.at, slice) else self.at
        return self.columns.texts(name).at(places)


def _blocks(size: int) -> list[slice]:
    return [slice(start, start + _BLOCK) for start in range(0, size, _BLOCK)]


def _keys(codes: Sequence[Integers], shape: Sequence[int]) -> Integers:
    """`np.ravel_multi_index`, without its slow checks."""
    keys = codes[0].astype(np.intp)
    for each, size in zip(codes[1:], shape[1:], strict=True):
        keys *= size
        keys += each
    return keys
