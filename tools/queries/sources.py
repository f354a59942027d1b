"""The tables that can be asked about, and which column of each holds what."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Table, func, select

from company import tables
from company.snapshot import Company, per_generation
from core.store import Store


@dataclass(frozen=True, eq=False)
class Book:
    name: str
    table: Table
    access: str
    """The kind of data, as in `access.yaml`."""
    columns: Mapping[str, ColumnElement[Any]]
    """By the names of a `Line`'s fields."""


def _book(name: str, table: Table, access: str, **renamed: str) -> Book:
    ours = {theirs: name for name, theirs in renamed.items()}
    return Book(name, table, access, {ours.get(key, key): column for key, column in table.c.items()})


LEDGER = _book("actuals", tables.actuals, "budgets")
DAILY = _book("actuals", tables.daily_totals, "budgets")
"""The ledger added up by project, day and category: enough for most totals, and much smaller."""
BUDGETS = _book("budgets", tables.budgets, "budgets")
EXPENSES = _book("expenses", tables.expenses, "claims", person="employee", vendor="merchant")
CLAIMS = _book("claims", tables.claims, "claims", person="employee", date="submitted", memo="description")
INVOICES = _book("invoices", tables.invoices, "invoices", person="requester")
BOOKS = {"actuals": LEDGER, "budgets": LEDGER, "expenses": EXPENSES, "claims": CLAIMS, "invoices": INVOICES}


@per_generation
def extent(store: Store, company: Company, book: Book, column: str = "date") -> tuple[date, date] | None:
    """The first and the last date of the whole table. None if no row has one."""
    book = DAILY if book is LEDGER else book
    ends = select(func.min(book.columns[column]), func.max(book.columns[column]))
    with store.db.read() as connection:
        first, last = connection.execute(ends.where(company.current(book.table))).one()
    return (first, last) if first else None


@per_generation
def currencies(store: Store, company: Company, book: Book) -> tuple[str, ...]:
    """Those of the whole table, so a reply may name only the ones that are on its own rows."""
    if "currency" not in book.columns:
        return (company.profile.currency,)
    with store.db.read() as connection:
        used = select(book.columns["currency"]).where(company.current(book.table)).distinct()
        return tuple(connection.scalars(used))
