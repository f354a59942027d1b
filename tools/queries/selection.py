"""From a query's filters to the conditions of a scoped statement. No filter is ever passed over."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, and_, false, func, or_, select, true

from company.accounts import Accounts
from company.statuses import CLOSED, STATES, State
from core.audience import EVERYONE
from core.messages import say
from core.money import Money, minor_digits
from permissions.scopes import in_scope
from tools.calculators.currency import ExchangeRate, convert
from tools.gate import Context, NotFound
from tools.queries.names import has_words
from tools.queries.request import BooksQuery, Bound, Dates, Filters
from tools.queries.sources import BOOKS, CLAIMS, DAILY, EXPENSES, INVOICES, LEDGER, Book, currencies, extent
from tools.rates import Window

Condition = ColumnElement[bool]
OPEN = [state for state in STATES if state not in CLOSED]
_LARGEST = Decimal(10) ** 18


def no_such_budget() -> NotFound:
    return NotFound("books.no_such_budget", audience=EVERYONE)


@dataclass
class Selection:
    """The rows that a query is about, but for their dates, which differ between the periods it compares."""

    query: BooksQuery
    context: Context
    _built: dict[Book, list[Condition]] = field(default_factory=dict)

    @cached_property
    def book(self) -> Book:
        return BOOKS[self.query.source]

    @cached_property
    def accounts(self) -> Accounts:
        company = self.context.company
        return company.expense_types if self.book is EXPENSES else company.accounts

    def where(self, book: Book, dates: Dates | None = None) -> list[Condition]:
        if book not in self._built:
            scope = in_scope(self.context.company, self.context.principal, book.table)
            self._built[book] = [scope, *self._conditions(book)]
        return [*self._built[book], *([self._within(book, dates)] if dates else [])]

    def column(self, book: Book, name: str) -> ColumnElement[Any]:
        if name not in book.columns:
            if book.name == "budgets":
                raise no_such_budget()
            language = self.context.principal.language
            source, column = say(language, f"books.source_{book.name}"), say(language, f"books.column_{name}")
            raise NotFound("books.no_column", source=source, column=column, audience=EVERYONE)
        return book.columns[name]

    def day(self, book: Book) -> ColumnElement[Any]:
        """The date that the period is about."""
        if not self.is_dated_otherwise:
            return self.column(book, self.query.dated_by)
        return func.coalesce(*book.table.c["paid", "due"]) if book is INVOICES else book.columns["date"]

    @cached_property
    def is_dated_otherwise(self) -> bool:
        """Many an export has no date of payment for a claim, or of issue for an invoice."""
        optional = (self.book, self.query.dated_by) in ((CLAIMS, "paid"), (INVOICES, "date"))
        context = self.context
        return optional and not extent(context.store, context.company, self.book, self.query.dated_by)

    @cached_property
    def needs_lines(self) -> bool:
        """Whether the ledger's daily totals are not enough."""
        return self.book is LEDGER and needs_lines(self.query)

    @property
    def summed(self) -> Book:
        return DAILY if self.book is LEDGER and not self.needs_lines else self.book

    def rate(self, currency: str) -> ExchangeRate | None:
        """The company's latest, as of the end of the period or today."""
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

    def _conditions(self, book: Book) -> Iterator[Condition]:
        query, today = self.query, self.context.today
        yield from self._fits(book, query)
        for filters, is_wanted in ((query.among, True), (query.without, False)):
            dated = [self._within(book, filters.period)] if filters.period and book.name != "budgets" else []
            for condition in (*self._fits(book, filters), *dated):
                yield condition if is_wanted else _not(condition)
        if query.ids:
            columns = [self.column(book, "id"), *([book.columns["claim"]] if book is EXPENSES else [])]
            yield or_(*(column.in_(spellings(query.ids)) for column in columns))
        if query.purchase_orders:
            yield self.column(book, "purchase_order").in_(spellings(query.purchase_orders))
        if query.awaiting:
            holder = CLAIMS if book is EXPENSES else book
            waits = self.column(holder, "approver").in_(query.awaiting) & self.in_states(holder, OPEN)
            yield self._of_claims(waits) if book is EXPENSES else waits
        if query.currency and ("currency" in book.columns or query.currency != self._home):
            yield self.column(book, "currency") == query.currency
        if query.above or query.below:
            yield self._sized(book)
        if query.older_than_days is not None:
            yield self.day(book) < today - timedelta(query.older_than_days)
        if query.paid_with:
            yield self.column(book, "paid_with") == query.paid_with
        if query.has_receipt is not None:
            yield self.column(book, "receipt") == query.has_receipt
        for name, wanted in (("purchase_order", query.has_purchase_order), ("claim", query.is_claimed)):
            if wanted is not None:
                yield self.column(book, name) != "" if wanted else self.column(book, name) == ""
        if query.is_credit is not None:
            amount = self._amount(book)
            yield amount < 0 if query.is_credit else amount >= 0
        if query.overdue is not None:
            late = (self.column(book, "due") < today) & book.columns["paid"].is_(None)
            late &= self.in_states(book, OPEN)
            yield late if query.overdue else _not(late)

    def _fits(self, book: Book, filters: Filters) -> Iterator[Condition]:
        if filters.projects:
            under = self.context.company.descendants
            yield book.columns["project"].in_({each for top in filters.projects for each in under(top)})
        if filters.categories:
            column, posted = self.column(book, "category"), list(map(self.accounts.under, filters.categories))
            if unknown := [name for name, found in zip(filters.categories, posted, strict=True) if not found]:
                raise NotFound("books.no_such_category", names=unknown, audience=EVERYONE)
            yield column.in_(frozenset().union(*posted))
        if filters.vendors:
            yield self.column(book, "vendor").in_(filters.vendors)
        if filters.people:
            yield self.column(book, "person").in_(filters.people)
        if filters.memo:
            yield or_(*(has_words(self.column(book, "memo"), phrase) for phrase in filters.memo))
        if filters.statuses or filters.status_words:
            holder = CLAIMS if book is EXPENSES else book
            said = self.column(holder, "status").in_(filters.status_words)
            either = said | self.in_states(holder, filters.statuses)
            yield self._of_claims(either) if book is EXPENSES else either

    def in_states(self, book: Book, states: list[State]) -> Condition:
        """A status that nothing explains is paid if it has a date of payment, and otherwise still open."""
        company, status = self.context.company, self.column(book, "status")
        meanings = {word: company.state_of(word) for word in company.distinct(book.name, "status")}
        known = status.in_([word for word, state in meanings.items() if state in states])
        if not (unknown := [word for word, state in meanings.items() if state is None]):
            return known
        paid = book.columns["paid"].is_not(None)
        fits = [paid] * ("paid" in states) + [~paid] * ({"waiting", "approved"} <= set(states))
        return known | (status.in_(unknown) & or_(false(), *fits))

    def _of_claims(self, condition: Condition) -> Condition:
        scope = in_scope(self.context.company, self.context.principal, CLAIMS.table)
        return EXPENSES.columns["claim"].in_(select(CLAIMS.columns["id"]).where(scope, condition))

    def _within(self, book: Book, dates: Dates) -> Condition:
        return self.day(book).between(dates.first or date.min, dates.last or date.max)

    def _amount(self, book: Book) -> ColumnElement[int]:
        if book.name == "budgets":
            raise no_such_budget()
        return book.columns["amount_minor"]

    def _sized(self, book: Book) -> Condition:
        """A bound is converted into each currency. Rows in one with no rate stay, which the reply says."""
        query, amount = self.query, self._amount(book)
        amount = -amount if query.is_credit else amount
        choices = []
        for currency in currencies(self.context.store, self.context.company, book):
            bounds = [book.columns["currency"] == currency] if "currency" in book.columns else []
            if worth := self.worth(currency):
                if query.above:
                    bounds.append(amount >= _nearest(query.above, worth, currency, 1))
                if query.below:
                    bounds.append(amount <= _nearest(query.below, worth, currency, -1))
            choices.append(and_(true(), *bounds))
        return or_(false(), *choices)

    @property
    def _home(self) -> str:
        return self.context.company.profile.currency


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


def _not(condition: Condition) -> Condition:
    """True too where the row lacks the date that the condition is about."""
    return ~func.coalesce(condition, false(), type_=condition.type)


def _nearest(bound: Bound, worth: Decimal, currency: str, side: int) -> int:
    """The amount in minor units that is closest to the bound and passes it. `side` is 1 for a lower bound."""
    exact = max(-_LARGEST, min(_LARGEST, (bound.value / worth).scaleb(minor_digits(currency))))
    whole = int(exact.to_integral_value(ROUND_CEILING if side > 0 else ROUND_FLOOR))
    return whole + side if whole == exact and not bound.inclusive else whole
