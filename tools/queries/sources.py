"""The tables that can be asked about, and which column of each holds what."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Column, Table

from company import tables
from company.columns.storage import columns_of
from company.snapshot import Company, per_generation
from core.store import Store


@dataclass(frozen=True, eq=False)
class Book:
    name: str
    table: Table
    access: str
    """The kind of data, as in `access.yaml`."""
    columns: Mapping[str, Column[Any]]
    """By the names of a `Line`'s fields."""


def _book(name: str, table: Table, access: str, **renamed: str) -> Book:
    ours = {theirs: name for name, theirs in renamed.items()}
    return Book(name, table, access, {ours.get(key, key): column for key, column in table.c.items()})


LEDGER = _book("actuals", tables.actuals, "budgets")
BUDGETS = _book("budgets", tables.budgets, "budgets")
EXPENSES = _book("expenses", tables.expenses, "claims", person="employee", vendor="merchant")
CLAIMS = _book("claims", tables.claims, "claims", person="employee", date="submitted", memo="description")
INVOICES = _book("invoices", tables.invoices, "invoices", person="requester")
BOOKS = {"actuals": LEDGER, "budgets": LEDGER, "expenses": EXPENSES, "claims": CLAIMS, "invoices": INVOICES}


@per_generation
def extent(store: Store, company: Company, book: Book, column: str = "date") -> tuple[date, date] | None:
    """The first and the last date of the whole table. None if no row has one."""
    days = list(filter(None, columns_of(store, company, book.table).coded(book.columns[column].name).values))
    return (min(days), max(days)) if days else None
