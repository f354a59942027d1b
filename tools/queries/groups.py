"""Sums by group. The database adds up the rows, and its few results are rolled up here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import product
from typing import Any

from dateutil.relativedelta import relativedelta
from sqlalchemy import ColumnElement, Connection, extract, func, select

from core.money import Money
from tools.people import names
from tools.queries.periods import TIMES, time_key
from tools.queries.request import BooksQuery, Dates
from tools.queries.selection import Selection
from tools.queries.sources import DAILY, INVOICES, Book

Key = tuple[str, ...]
AGES = {"0": 0, "1-30": 30, "31-60": 60, "61-90": 90, "91+": 10**7}
"""Each band of an ageing, with the most days that it holds."""


@dataclass
class Tally:
    count: int = 0
    minor: Counter[str] = field(default_factory=Counter)
    """The sum in each currency, in minor units."""
    seen: Counter[Any] = field(default_factory=Counter)
    """How many rows have each amount, for a median, or each of the values that are being counted."""

    def add(self, count: int, currency: str, minor: int) -> None:
        self.count += count
        self.minor[currency] += minor


@dataclass
class Sums:
    total: Tally = field(default_factory=Tally)
    groups: dict[Key, Tally] = field(default_factory=lambda: defaultdict(Tally))


@dataclass
class Grouping:
    selection: Selection
    connection: Connection
    dimensions: Sequence[str]
    merged: dict[str, Callable[[str], str]] = field(default_factory=dict)
    """For a dimension, the group in which a value is counted if that is not its own."""
    named_by: BooksQuery | None = None
    """The query whose names make the groups, if not that of the selection."""

    def sums(self, dates: Dates | None, months_later: int = 0) -> Sums:
        """`months_later` names an earlier period's months for those that they are compared with."""
        selection, book = self.selection, self.selection.summed
        by = [column for dimension in self.dimensions for column in self._columns(book, dimension)]
        by += [book.columns["currency"]] if "currency" in book.columns else []
        query = selection.query
        by += self._columns(book, query.count_of) if query.count_of else []
        by += [book.columns["amount_minor"]] if query.measure == "median" else []
        statement = select(func.count(), func.sum(book.columns["amount_minor"]), *by).group_by(*by)
        found, home = Sums(), selection.context.company.profile.currency
        for count, minor, *values in self.connection.execute(statement.where(*selection.where(book, dates))):
            if not count:
                continue
            cells = iter(values)
            keys = [self._keys(dimension, cells, months_later) for dimension in self.dimensions]
            currency = next(cells) if "currency" in book.columns else home
            seen = self._keys(query.count_of, cells, 0)[0] if query.count_of in TIMES else next(cells, "")
            for tally in (found.total, *(found.groups[key] for key in product(*keys) if key)):
                tally.add(count, currency, int(minor))
                if seen != "":
                    tally.seen[seen if query.count_of else Money.from_minor(int(seen), currency)] += count
        return found

    @property
    def counts_rows(self) -> bool:
        return self.selection.summed is not DAILY

    def _columns(self, book: Book, dimension: str) -> list[ColumnElement[Any]]:
        if dimension in TIMES:
            return [extract(part, self.selection.day(book)) for part in ("year", "month")]
        if dimension == "age":
            return [book.columns["due" if book is INVOICES else "date"]]
        return [self.selection.column(book, dimension)]

    def _keys(self, dimension: str, cells: Any, months_later: int) -> list[str]:
        value, context = next(cells), self.selection.context
        if dimension in TIMES:
            month = next(cells)
            if value is None:
                return [""]
            day = date(int(value), int(month), 1) + relativedelta(months=months_later)
            return [time_key(dimension, day, context.company.fiscal)]
        if dimension == "age":
            return [
                next(band for band, most in AGES.items() if (context.today - value).days <= most)
                if value
                else ""
            ]
        return self.groups_of(dimension, value)

    def groups_of(self, dimension: str, value: str) -> list[str]:
        """Where several projects or categories are named, each is a group with all that lies under it."""
        query, company = self.named_by or self.selection.query, self.selection.context.company
        if dimension == "project" and len(query.projects) > 1:
            return [top for top in query.projects if value in company.descendants(top)]
        if dimension == "category" and len(query.categories) > 1:
            return [name for name in query.categories if value in self.selection.accounts.under(name)]
        return [self.merged[dimension](value) if dimension in self.merged else value]

    def expected(self, dates: Dates | None) -> list[Key]:
        """The groups that are shown even with no rows: those that were named, or the months of a series."""
        if len(self.dimensions) != 1:
            return []
        [dimension], query, context = self.dimensions, self.selection.query, self.selection.context
        if dimension in TIMES and dates and dates.first and dates.last and not query.without.period:
            months = _months(dates.first, min(dates.last, context.today))
            return [(time_key(dimension, day, context.company.fiscal),) for day in months]
        lists = {"project": query.projects, "category": query.categories, "vendor": query.vendors}
        listed = {**lists, "person": query.people}.get(dimension, [])
        return [(value,) for value in listed] if len(listed) > 1 else []

    def labels(self, keys: Iterable[Key]) -> dict[Key, Key]:
        keys = list(keys)
        called = [self._called(name, {key[at] for key in keys}) for at, name in enumerate(self.dimensions)]
        return {
            key: tuple(one.get(part, part) for one, part in zip(called, key, strict=True)) for key in keys
        }

    def _called(self, dimension: str, values: set[str]) -> dict[str, str]:
        company = self.selection.context.company
        if dimension == "project":
            return {id: company.projects[id].name for id in values if id in company.projects}
        if dimension == "person":
            return names(self.connection, company, values)
        if dimension == "category":
            return category_labels(self.selection, values)
        return {}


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
