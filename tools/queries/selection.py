"""From a query's filters to the rows that pass them, in the asker's scope. No filter is ever passed over."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from company.accounts import Accounts
from company.columns.kinds import Coded
from company.columns.rows import Rows
from company.columns.storage import Columns, columns_of
from company.statuses import CLOSED, STATES, State
from core.audience import EVERYONE
from core.integers import Integers, Mask
from core.messages import say
from core.money import Money, minor_digits
from permissions.scopes import grant_of, rows_within
from tools.calculators.currency import ExchangeRate, convert
from tools.gate import Context, NotFound
from tools.queries.names import has_words
from tools.queries.request import BooksQuery, Bound, Dates, Filters
from tools.queries.sources import BOOKS, BUDGETS, CLAIMS, EXPENSES, INVOICES, LEDGER, Book, extent
from tools.rates import Window

OPEN = [state for state in STATES if state not in CLOSED]
_LARGEST = Decimal(10) ** 30


def no_such_budget() -> NotFound:
    return NotFound("books.no_such_budget", audience=EVERYONE)


@dataclass
class Selection:
    """The rows that a query is about, but for their dates, which differ between the periods it compares."""

    query: BooksQuery
    context: Context
    _found: dict[tuple[Book, Dates | None], Rows] = field(default_factory=dict)
    _rates: dict[str, ExchangeRate | None] = field(default_factory=dict)

    @cached_property
    def book(self) -> Book:
        return BOOKS[self.query.source]

    @cached_property
    def accounts(self) -> Accounts:
        company = self.context.company
        return company.expense_types if self.book is EXPENSES else company.accounts

    @property
    def home(self) -> str:
        return self.context.company.profile.currency

    def rows(self, book: Book, dates: Dates | None = None) -> Rows:
        if (book, dates) not in self._found:
            rows = self._visible(book, dates)
            self._found[book, dates] = rows.where(*self._conditions(book, rows))
        return self._found[book, dates]

    def _visible(self, book: Book, dates: Dates | None = None) -> Rows:
        context, rows = self.context, Rows.every(self._columns(book))
        if dates:
            rows = rows.during(self.day(book), dates.first or date.min, dates.last or date.max)
        return rows_within(context.store, context.company, grant_of(context.principal, book.table), rows)

    def _columns(self, book: Book) -> Columns:
        return columns_of(self.context.store, self.context.company, book.table)

    def coded(self, book: Book, name: str) -> Coded:
        return self._columns(book).coded(self._stored_as(book, name))

    def has(self, book: Book, rows: Rows, name: str, values: Collection[Any]) -> Mask:
        return rows.has(self._stored_as(book, name), values)

    def _stored_as(self, book: Book, name: str) -> str:
        if name not in book.columns:
            if book is BUDGETS:
                raise no_such_budget()
            language = self.context.principal.language
            source, column = say(language, f"books.source_{book.name}"), say(language, f"books.column_{name}")
            raise NotFound("books.no_column", source=source, column=column, audience=EVERYONE)
        return book.columns[name].name

    def day(self, book: Book) -> Coded:
        """The date that the period is about."""
        if not self.is_dated_otherwise:
            return self.coded(book, self.query.dated_by)
        if book is INVOICES:
            return self.coded(book, "paid").otherwise(self.coded(book, "due"))
        return self.coded(book, "date")

    @cached_property
    def is_dated_otherwise(self) -> bool:
        """Many an export has no date of payment for a claim, or of issue for an invoice."""
        optional = (self.book, self.query.dated_by) in ((CLAIMS, "paid"), (INVOICES, "date"))
        context = self.context
        return optional and not extent(context.store, context.company, self.book, self.query.dated_by)

    @cached_property
    def counts_rows(self) -> bool:
        """A total of the ledger does not say how many entries it has."""
        return self.book is not LEDGER or needs_lines(self.query)

    def rate(self, currency: str) -> ExchangeRate | None:
        """The company's latest, as of the end of the period or today."""
        if currency not in self._rates:
            self._rates[currency] = self._rate(currency)
        return self._rates[currency]

    def _rate(self, currency: str) -> ExchangeRate | None:
        company, today, period = self.context.company, self.context.today, self.query.period
        day = min(today, period.last) if period and period.last else today
        one = Money(value=Decimal(1), currency=currency)
        try:
            found = convert(company, one, company.profile.currency, Window(first=day, last=day)).rates
        except NotFound:
            return None
        return found[0] if found else None

    def worth(self, currency: str) -> Decimal | None:
        """One unit of it, in the currency of the query."""
        if currency == (self.query.currency or self.context.company.profile.currency):
            return Decimal(1)
        return rate.rate.value if (rate := self.rate(currency)) else None

    def conversion(
        self, used: Iterable[str], into: str, *, at_par: bool = False
    ) -> tuple[dict[str, int], int]:
        """From minor units to those of `into`: a factor for each currency with a rate, and a divisor."""
        worth = {each: 1 if each == into else self.worth(each) or int(at_par) for each in used}
        ratios = {
            each: Fraction(value) * Fraction(10 ** minor_digits(into), 10 ** minor_digits(each))
            for each, value in worth.items()
            if value
        }
        divisor = math.lcm(*(ratio.denominator for ratio in ratios.values()))
        return {each: int(ratio * divisor) for each, ratio in ratios.items()}, divisor

    def _conditions(self, book: Book, rows: Rows) -> Iterator[Mask]:
        query = self.query
        yield from self._fits(book, rows, query)
        for filters, is_wanted in ((query.among, True), (query.without, False)):
            dated = (
                [self._within(book, rows, filters.period)] if filters.period and book is not BUDGETS else []
            )
            for fits in (*self._fits(book, rows, filters), *dated):
                yield fits if is_wanted else ~fits
        if query.ids:
            names = ("id", "claim") if book is EXPENSES else ("id",)
            yield _any(self.has(book, rows, name, spellings(query.ids)) for name in names)
        if query.purchase_orders:
            yield self.has(book, rows, "purchase_order", spellings(query.purchase_orders))
        yield from self._of_waiting(book, rows)
        yield from self._of_payment(book, rows)

    def _of_waiting(self, book: Book, rows: Rows) -> Iterator[Mask]:
        query, today = self.query, self.context.today
        if query.awaiting:
            holder, held = self._holders(book, rows)
            waits = self.has(holder, held, "approver", query.awaiting) & self.in_states(holder, held, OPEN)
            yield _of_claims(rows, held, waits) if book is EXPENSES else waits
        if query.older_than_days is not None:
            since = today - timedelta(query.older_than_days)
            yield rows.passes(self.day(book), lambda day: day < since)
        if query.overdue is not None:
            late = rows.passes(self.coded(book, "due"), lambda day: day < today) & rows.has("paid", [None])
            yield (late & self.in_states(book, rows, OPEN)) == query.overdue

    def _of_payment(self, book: Book, rows: Rows) -> Iterator[Mask]:
        query = self.query
        if query.currency and ("currency" in book.columns or query.currency != self.home):
            yield self.has(book, rows, "currency", [query.currency])
        if query.above or query.below:
            yield self._sized(book, rows)
        if query.paid_with:
            yield self.has(book, rows, "paid_with", [query.paid_with])
        if query.has_receipt is not None:
            yield self.has(book, rows, "receipt", [query.has_receipt])
        for name, wanted in (("purchase_order", query.has_purchase_order), ("claim", query.is_claimed)):
            if wanted is not None:
                yield self.has(book, rows, name, [""]) != wanted
        if query.is_credit is not None:
            yield (_amounts(book, rows) < 0) == query.is_credit

    def _fits(self, book: Book, rows: Rows, filters: Filters) -> Iterator[Mask]:
        if filters.projects:
            under = self.context.company.descendants
            yield rows.has("project", {each for top in filters.projects for each in under(top)})
        if filters.categories:
            column, posted = (
                self._stored_as(book, "category"),
                list(map(self.accounts.under, filters.categories)),
            )
            if unknown := [name for name, found in zip(filters.categories, posted, strict=True) if not found]:
                raise NotFound("books.no_such_category", names=unknown, audience=EVERYONE)
            yield rows.has(column, frozenset().union(*posted))
        if filters.vendors:
            yield self.has(book, rows, "vendor", filters.vendors)
        if filters.people:
            yield self.has(book, rows, "person", filters.people)
        if filters.memo:
            yield _any(has_words(rows, self._stored_as(book, "memo"), phrase) for phrase in filters.memo)
        if filters.statuses or filters.status_words:
            holder, held = self._holders(book, rows)
            said = self.has(holder, held, "status", filters.status_words)
            either = said | self.in_states(holder, held, filters.statuses)
            yield _of_claims(rows, held, either) if book is EXPENSES else either

    def in_states(self, book: Book, rows: Rows, states: list[State]) -> Mask:
        """A status that nothing explains is paid if it has a date of payment, and otherwise still open."""
        company = self.context.company
        meanings = {word: company.state_of(word) for word in company.distinct(book.name, "status")}
        known = self.has(book, rows, "status", [word for word, state in meanings.items() if state in states])
        if not (unknown := [word for word, state in meanings.items() if state is None]):
            return known
        fits = np.where(rows.has("paid", [None]), {"waiting", "approved"} <= set(states), "paid" in states)
        return known | (rows.has("status", unknown) & fits)

    def _holders(self, book: Book, rows: Rows) -> tuple[Book, Rows]:
        """An expense has the status and the approver of its claim."""
        return (CLAIMS, self._visible(CLAIMS)) if book is EXPENSES else (book, rows)

    def _within(self, book: Book, rows: Rows, dates: Dates) -> Mask:
        first, last = dates.first or date.min, dates.last or date.max
        return rows.passes(self.day(book), lambda day: first <= day <= last)

    def _sized(self, book: Book, rows: Rows) -> Mask:
        """A bound is converted into each currency. Rows in one with no rate stay, which the reply says."""
        query, amounts, found = self.query, _amounts(book, rows), rows.each(False)
        amounts, has_currency = -amounts if query.is_credit else amounts, "currency" in book.columns
        for currency in self.coded(book, "currency").values if has_currency else [self.home]:
            fits = rows.has("currency", [currency]) if has_currency else rows.each(True)
            if worth := self.worth(currency):
                unit = worth.scaleb(-minor_digits(currency))
                if query.above:
                    fits &= amounts >= nearest(query.above, unit, 1)
                if query.below:
                    fits &= amounts <= nearest(query.below, unit, -1)
            found |= fits
        return found


def needs_lines(query: BooksQuery) -> bool:
    """Whether a question of the ledger is about its single entries or its vendors, and not only totals."""
    return bool(
        query.measure in ("list", "count", "mean", "median", "largest", "smallest", "latest", "duplicates")
        or any(filters.vendors or filters.memo for filters in (query, query.among, query.without))
        or "vendor" in query.group_by
        or any((query.ids, query.above, query.below, query.is_credit is not None))
        or (query.form == "spreadsheet" and query.source == "actuals" and not query.group_by)
    )


def spellings(ids: list[str]) -> set[str]:
    return {spelling for id in ids for spelling in (id, id.upper(), id.lower())}


def nearest(bound: Bound, unit: Decimal, side: int) -> int:
    """The number of units that is closest to the bound and passes it. `side` is 1 for a lower bound."""
    exact = max(-_LARGEST, min(_LARGEST, bound.value / unit))
    whole = int(exact.to_integral_value(ROUND_CEILING if side > 0 else ROUND_FLOOR))
    return whole + side if whole == exact and not bound.inclusive else whole


def _any(masks: Iterable[Mask]) -> Mask:
    found, *others = masks
    for other in others:
        found |= other
    return found


def _of_claims(expenses: Rows, claims: Rows, passing: Mask) -> Mask:
    return expenses.has("claim", claims.where(passing).values("id"))


def _amounts(book: Book, rows: Rows) -> Integers:
    if book is BUDGETS:
        raise no_such_budget()
    return rows.amounts
