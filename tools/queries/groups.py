"""Sums by group. Rows are added up by their own values, and those sums are then placed in the groups."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from dateutil.relativedelta import relativedelta

from company.columns.kinds import Coded, numbering
from company.columns.rows import Rows, Totals
from core.integers import Integers, ranges
from tools.people import names
from tools.queries.periods import TIMES, time_key
from tools.queries.request import BooksQuery, Dates
from tools.queries.selection import Selection
from tools.queries.sources import BUDGETS, INVOICES, Book

Key = tuple[str, ...]
AGES = {"0": 0, "1-30": 30, "31-60": 60, "61-90": 90, "91+": 10**7}
"""Each band of an ageing, with the most days that it holds."""
_BITS = 32
"""A group's id holds a number of this many bits for each dimension."""


@dataclass(frozen=True)
class Tally:
    """Partial sums, each of one group and one currency. For a median, each is a single row."""

    currencies: Sequence[str]
    group: Integers
    currency: Integers
    counts: Integers
    sums: Integers
    """In minor units."""
    counted: Integers
    """A number for each different value that `count_of` counts, and 0 for none."""

    @cached_property
    def count(self) -> int:
        return int(self.counts.sum())

    @cached_property
    def used(self) -> dict[str, int]:
        """The currencies that its rows are in, with their codes."""
        return {name: code for code, name in enumerate(self.currencies) if (self.currency == code).any()}

    def take(self, places: Integers, group: Integers) -> "Tally":
        parts = self.currency, self.counts, self.sums, self.counted
        return Tally(self.currencies, group, *(each[places] for each in parts))


@dataclass(frozen=True)
class Sums:
    total: Tally
    """All in group 0. A row counts once here, though it may lie in two groups or none."""
    groups: Tally


class Keys:
    """Numbers a dimension's keys. A column's own values keep their codes, which spares looking each up."""

    def __init__(self, column: Coded) -> None:
        self.column, self._others = column, numbering()

    def number(self, key: str) -> int:
        code = self.column.places.get(key)
        return len(self.column.values) + self._others[key] if code is None else code

    def at(self, numbers: Integers) -> list[str]:
        keys = [*self.column.values, *self._others]
        return [keys[number] for number in numbers.tolist()]


@dataclass
class Grouping:
    selection: Selection
    dimensions: Sequence[str]
    merged: dict[str, Mapping[str, str]] = field(default_factory=dict)
    """For a dimension, the group in which a value is counted if that is not its own."""
    named_by: BooksQuery | None = None
    """The query whose names make the groups, if not that of the selection."""
    _keys: dict[str, Keys] = field(default_factory=dict)
    """A copy shares them, so that a group has one id in all the sums that are compared."""

    def keys_of(self, dimension: str) -> Keys:
        if dimension not in self._keys:
            self._keys[dimension] = Keys(self._column(self.selection.book, dimension))
        return self._keys[dimension]

    def sums(self, dates: Dates | None, months_later: int = 0) -> Sums:
        """`months_later` names an earlier period's months for those that they are compared with."""
        book = self.selection.book
        return self.add_up(book, self.selection.rows(book, dates), months_later)

    def add_up(self, book: Book, rows: Rows, months_later: int = 0) -> Sums:
        query = self.selection.query
        extra = [*filter(None, [query.count_of]), *(["currency"] if "currency" in book.columns else [])]
        by = {name: self._column(book, name) for name in (*self.dimensions, *extra)}
        if query.measure == "median":
            totals = Totals([rows.codes(each) for each in by.values()], np.ones(len(rows), int), rows.amounts)
        else:
            totals = rows.totals(list(by.values()))
        codes, zeros = dict(zip(by, totals.codes, strict=True)), np.zeros(len(totals.sums), int)
        counted = self._counted(name, by[name])[codes[name]] if (name := query.count_of) else zeros
        currencies = by["currency"].values if "currency" in by else [self.selection.home]
        total = Tally(currencies, zeros, codes.get("currency", zeros), totals.counts, totals.sums, counted)
        if not self.dimensions:
            return Sums(total, total)
        places, ids = np.arange(len(zeros)), zeros
        for dimension in self.dimensions:
            spread, numbers = self._place(
                book, dimension, by[dimension], codes[dimension][places], months_later
            )
            places, ids = places[spread], ids[spread] << _BITS | numbers
        return Sums(total, total.take(places, ids))

    def _column(self, book: Book, dimension: str) -> Coded:
        if dimension in TIMES:
            return (
                self.selection.coded(book, "period") if book is BUDGETS else self.selection.day(book).months
            )
        if dimension == "age":
            return self.selection.coded(book, "due" if book is INVOICES else "date")
        return self.selection.coded(book, dimension)

    def _counted(self, dimension: str, column: Coded) -> Integers:
        if dimension in TIMES:
            column = replace(column, codes=np.arange(len(column.values)))
            column = column.mapped(lambda day: self._time_key(dimension, day))
            return np.where(np.isin(column.codes, column.codes_of([""])), 0, column.codes.astype(int) + 1)
        numbers = np.arange(1, len(column.values) + 1)
        numbers[column.codes_of([""])] = 0
        return numbers

    def _place(
        self, book: Book, dimension: str, column: Coded, codes: Integers, months_later: int
    ) -> tuple[Integers, Integers]:
        """Each place in `codes`, once for each group that it lies in, and that group's number."""
        keys, every = self.keys_of(dimension), np.arange(len(codes))
        is_own = column is keys.column and dimension not in (*TIMES, "age")
        if is_own and not (self.merged.get(dimension) or self._named(dimension)):
            return every, codes.astype(int)
        used = np.flatnonzero(np.bincount(codes))
        values, number = [column.values[code] for code in used.tolist()], keys.number
        if (shared := self._shared_keys(book, dimension, values)) is None:
            numbers = np.zeros(len(column.values), int)
            numbers[used] = list(map(number, self._own_keys(dimension, values, months_later)))
            return every, numbers[codes]
        many = np.zeros(len(column.values), int)
        many[used] = list(map(len, shared))
        numbers = np.array([number(key) for its in shared for key in its], int)
        spread = np.repeat(np.arange(len(codes)), many[codes])
        return spread, numbers[ranges((np.cumsum(many) - many)[codes], many[codes])]

    def _shared_keys(self, book: Book, dimension: str, values: list[Any]) -> list[list[str]] | None:
        """Where a value may lie in several groups, or none. A budget lies in what holds all of its period."""
        if dimension in TIMES and book is BUDGETS:
            span = self.selection.context.company.fiscal.span
            ends = ({self._time_key(dimension, day) for day in span(period)} for period in values)
            return [list(keys) if len(keys) == 1 else [] for keys in ends]
        under = self._named(dimension)
        return [[name for name in under if value in under[name]] for value in values] if under else None

    def _named(self, dimension: str) -> dict[str, frozenset[str]]:
        """Where several projects or categories are named, each is a group with all that lies under it."""
        query = self.named_by or self.selection.query
        if dimension == "project" and len(query.projects) > 1:
            return {top: self.selection.context.company.descendants(top) for top in query.projects}
        if dimension == "category" and len(query.categories) > 1:
            return {name: self.selection.accounts.under(name) for name in query.categories}
        return {}

    def _own_keys(self, dimension: str, values: list[Any], months_later: int) -> list[str]:
        if dimension in TIMES:
            later = relativedelta(months=months_later)
            return [self._time_key(dimension, day and day + later) for day in values]
        if dimension == "age":
            today = self.selection.context.today
            return [
                next(band for band, most in AGES.items() if (today - day).days <= most) if day else ""
                for day in values
            ]
        merged = self.merged.get(dimension)
        return [merged.get(value, value) for value in values] if merged else values

    def _time_key(self, dimension: str, day: date | None) -> str:
        return time_key(dimension, day, self.selection.context.company.fiscal) if day else ""

    def expected(self, dates: Dates | None) -> Integers:
        """The groups that are shown even with no rows: those that were named, or the months of a series."""
        if len(self.dimensions) != 1:
            return np.zeros(0, int)
        [dimension], query, today = self.dimensions, self.selection.query, self.selection.context.today
        lists = {"project": query.projects, "category": query.categories, "vendor": query.vendors}
        listed = {**lists, "person": query.people}.get(dimension, [])
        keys = listed if len(listed) > 1 else []
        if dimension in TIMES and dates and dates.first and dates.last and not query.without.period:
            keys = [self._time_key(dimension, day) for day in _months(dates.first, min(dates.last, today))]
        return np.array([self.keys_of(dimension).number(key) for key in keys], int)

    def keys(self, ids: Integers) -> list[Key]:
        return list(zip(*(self.keys_of(name).at(numbers) for name, numbers in self._split(ids)), strict=True))

    def in_order(self, ids: Integers) -> Integers:
        """The places of the ids, by their keys: in time, in age or else in the alphabet."""
        ranks = np.zeros(len(ids), int)
        for name, numbers in self._split(ids):
            used, places = np.unique(numbers, return_inverse=True)
            keys = self.keys_of(name).at(used)
            by: list[Any] = [["", *AGES].index(key) for key in keys] if name == "age" else keys
            ranks = ranks << _BITS | np.argsort(sorted(range(len(by)), key=by.__getitem__))[places]
        return np.argsort(ranks)

    def _split(self, ids: Integers) -> list[tuple[str, Integers]]:
        shifts = range(_BITS * (len(self.dimensions) - 1), -1, -_BITS)
        return [
            (name, ids >> by & (1 << _BITS) - 1) for name, by in zip(self.dimensions, shifts, strict=True)
        ]

    def labels(self, keys: Sequence[Key]) -> list[Key]:
        called = [self._called(name, {key[at] for key in keys}) for at, name in enumerate(self.dimensions)]
        return [tuple(one.get(part, part) for one, part in zip(called, key, strict=True)) for key in keys]

    def _called(self, dimension: str, values: set[str]) -> dict[str, str]:
        company = self.selection.context.company
        if dimension == "project":
            return {id: company.projects[id].name for id in values if id in company.projects}
        if dimension == "person":
            return called(self.selection, values)
        if dimension == "category":
            return category_labels(self.selection, values)
        return {}


def called(selection: Selection, people: set[str]) -> dict[str, str]:
    """Their names, by their ids."""
    if not people:
        return {}
    with selection.context.store.db.read() as connection:
        return names(connection, selection.context.company, people)


def category_labels(selection: Selection, categories: set[str]) -> dict[str, str]:
    """The last step of each one's path, or its name in full where two would be alike."""
    short = {name: selection.accounts.path(name)[-1] for name in categories if name}
    times = Counter(short.values())
    return {name: label if times[label] == 1 else name for name, label in short.items()}


def _months(first: date, last: date) -> Iterable[date]:
    day = first.replace(day=1)
    while day <= last:
        yield day
        day += relativedelta(months=1)
