"""Single rows: lists, the largest and the latest, and likely duplicates."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

import numpy as np

from company.columns.kinds import Coded
from company.columns.rows import Rows
from core.integers import Integers, extremes, product
from core.money import Money
from permissions.identifiers import cut_identifiers
from tools.gate import Unclear
from tools.queries.groups import called
from tools.queries.request import Dates
from tools.queries.results import Line
from tools.queries.selection import Selection
from tools.queries.sources import CLAIMS, EXPENSES, INVOICES, LEDGER

Cells = dict[str, Any]
"""A row, by the names of a `Line`'s fields."""
MOST_EXPORTED = 100_000
DUPLICATE_DAYS = 14
"""Shorter than a month, so that rent and subscriptions are not taken for duplicates."""
_ALIKE = {
    LEDGER: ("vendor", "project"),
    EXPENSES: ("vendor", "person", "currency"),
    CLAIMS: ("person", "currency"),
    INVOICES: ("vendor", "currency"),
}
_FREE_TEXT = ("vendor", "memo", "note")
_NEVER = date.max.toordinal() + 1
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def listed(selection: Selection, dates: Dates | None, most: int) -> Rows:
    """The first rows in the order that suits the query."""
    book, query = selection.book, selection.query
    rows = selection.rows(book, dates)
    if query.measure in ("largest", "smallest", "drivers") or (book is LEDGER and query.measure != "latest"):
        smallest_first = query.measure == "smallest" or (
            query.measure == "list" and query.order == "ascending"
        )
        return rows.take(
            extremes(_worth(selection, rows), most, largest=smallest_first == bool(query.is_credit))
        )
    return rows.take(_by_date(selection, rows, most))


def _worth(selection: Selection, rows: Rows) -> Integers:
    """In one currency, times some constant. One that has no rate is taken at par."""
    if "currency" not in selection.book.columns:
        return rows.amounts
    column = selection.coded(selection.book, "currency")
    factors, _ = selection.conversion(column.values, selection.query.currency or selection.home, at_par=True)
    return product(rows.amounts, np.array([factors[each] for each in column.values])[rows.codes(column)])


def _by_date(selection: Selection, rows: Rows, most: int) -> Integers:
    """Newest first, except that a list of invoices opens with the unpaid ones, by when they are due."""
    book, query, last = selection.book, selection.query, len(rows) - 1
    if book is INVOICES and query.measure != "latest":
        paid, due = (_days(rows, selection.coded(book, name), _NEVER) for name in ("paid", "due"))
        ranks = due - 2 * _NEVER * paid
    elif query.order == "ascending":
        ranks = _days(rows, selection.day(book), _NEVER)
    elif selection.day(book).is_sorted:
        return np.arange(last, max(last - most, -1), -1)
    else:
        ranks = -_days(rows, selection.day(book), 0)
    return last - extremes(ranks[::-1], most, largest=False)


def _days(rows: Rows, column: Coded, missing: int) -> Integers:
    return np.array([day.toordinal() if day else missing for day in column.values], int)[rows.codes(column)]


def every_row(selection: Selection, rows: Rows) -> list[Line]:
    if len(rows) > MOST_EXPORTED:
        raise Unclear("books.too_many", slot="period", most=f"{MOST_EXPORTED:,}", audience=frozenset())
    return as_lines(selection, cells_of(selection, rows))


def duplicates(selection: Selection, dates: Dates | None) -> tuple[Rows, Integers, Integers]:
    """Sets of rows of one amount and party, each within some days of the last.

    Gives rows, and where each set begins among them and how many it has, the largest amount first.
    """
    book = selection.book
    alike = [selection.coded(book, name) for name in _ALIKE[book]]
    rows = _maybe_repeated(selection.rows(book, dates), alike)
    rows = rows.where(~selection.has(book, rows, _ALIKE[book][0], [""]), rows.amounts > 0)
    if "status" in book.columns:  # what was turned down and handed in again is no duplicate
        rows = rows.where(~selection.in_states(book, rows, ["rejected", "withdrawn"]))
    dated = selection.coded(book, "date")
    days = _days(rows, dated.otherwise(selection.coded(book, "due")) if book is INVOICES else dated, 0)
    keys = [rows.amounts, *map(rows.codes, alike)]
    order = np.lexsort([days, *keys])
    is_first = np.diff(days[order], prepend=-_NEVER) > DUPLICATE_DAYS
    for key in keys:
        is_first[1:] |= key[order[1:]] != key[order[:-1]]
    starts = np.flatnonzero(is_first)
    lengths = np.diff(starts, append=len(rows))
    starts, lengths = starts[lengths > 1], lengths[lengths > 1]
    largest = np.lexsort([order[starts], -rows.amounts[order[starts]]])
    return rows.take(order), starts[largest], lengths[largest]


def _maybe_repeated(rows: Rows, alike: Sequence[Coded]) -> Rows:
    """Those that share a hash with another. Sorting one number a row is far quicker than sorting rows."""
    hashes = rows.amounts.astype(np.int64).view(np.uint64)
    for column in alike:
        hashes *= _MIXER
        hashes += rows.codes(column)
    hashes *= _MIXER
    low = np.uint64((1 << len(rows).bit_length()) - 1)
    hashes &= ~low
    hashes |= np.arange(len(rows), dtype=np.uint64)
    hashes.sort()
    pairs = np.flatnonzero(hashes[1:] ^ hashes[:-1] <= low)
    return rows.take(np.union1d(hashes[pairs] & low, hashes[pairs + 1] & low).astype(int))


def cells_of(selection: Selection, rows: Rows) -> list[Cells]:
    columns = selection.book.columns
    names = sorted(columns.keys() & {*Line.model_fields, "amount_minor", "currency"})
    values = zip(*(rows.values(columns[name].name) for name in names), strict=True)
    return [dict(zip(names, row, strict=True)) for row in values]


def as_lines(selection: Selection, rows: Sequence[Cells]) -> list[Line]:
    company, principal = selection.context.company, selection.context.principal
    cells = [dict(row) for row in rows]
    names = called(
        selection, {row[name] for row in cells for name in ("person", "approver") if row.get(name)}
    )
    screened = cache(cut_identifiers)
    for row in cells:
        row["amount"] = Money.from_minor(row["amount_minor"], row.get("currency", company.profile.currency))
        row |= {name: names.get(row[name], row[name]) for name in ("person", "approver") if name in row}
        row |= {name: screened(row[name]) for name in _FREE_TEXT if name in row}
        if row["project"] in company.projects:
            row["project"] = company.projects[row["project"]].name
        if not principal.has("bank_account", "last_four"):
            row["bank_account"] = ""
    return [Line.model_validate(row) for row in cells]
