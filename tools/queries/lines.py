"""Single rows: lists, the largest and the latest, and likely duplicates."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select, tuple_

from core.money import Money
from permissions.identifiers import cut_identifiers
from tools.gate import Unclear
from tools.people import names
from tools.queries.request import Dates
from tools.queries.results import Line
from tools.queries.selection import Selection
from tools.queries.sources import CLAIMS, EXPENSES, INVOICES, LEDGER, Book

MOST_EXPORTED = 100_000
DUPLICATE_DAYS = 14
"""Shorter than a month, so that rent and subscriptions are not taken for duplicates."""
_ALIKE = {
    LEDGER: ("vendor", "project", "amount_minor"),
    EXPENSES: ("vendor", "person", "amount_minor", "currency"),
    CLAIMS: ("person", "amount_minor", "currency"),
    INVOICES: ("vendor", "amount_minor", "currency"),
}
_FREE_TEXT = ("vendor", "memo", "note")


@cache
def _select(book: Book) -> Select[Any]:
    wanted = book.columns.keys() & {*Line.model_fields, "amount_minor", "currency"}
    return select(*(book.columns[name].label(name) for name in sorted(wanted)))


def listed(
    selection: Selection, connection: Connection, dates: Dates | None, most: int, currencies: Iterable[str]
) -> Sequence[Row[Any]]:
    """The first rows in the order that suits the query. `currencies` are those that the rows are in."""
    book, query = selection.book, selection.query
    rows, column = _select(book).where(*selection.where(book, dates)), book.columns
    by_size = query.measure in ("largest", "smallest", "drivers") or (
        book is LEDGER and query.measure != "latest"
    )
    if not by_size:
        return connection.execute(rows.order_by(*_by_date(selection), column["id"].desc()).limit(most)).all()
    smallest_first = query.measure == "smallest" or (query.measure == "list" and query.order == "ascending")
    sign = 1 if smallest_first != bool(query.is_credit) else -1
    amount = column["amount_minor"]
    rows = rows.order_by(amount if sign > 0 else amount.desc(), column["id"]).limit(most)
    if "currency" not in column:
        return connection.execute(rows).all()
    worth = {currency: selection.worth(currency) or Decimal(1) for currency in currencies}
    found = [row for each in worth for row in connection.execute(rows.where(column["currency"] == each))]
    found.sort(
        key=lambda row: sign * Money.from_minor(row.amount_minor, row.currency).value * worth[row.currency]
    )
    return found[:most]


def _by_date(selection: Selection) -> list[ColumnElement[Any]]:
    """Newest first, except that a list of invoices opens with the unpaid ones, by when they are due."""
    book, query = selection.book, selection.query
    if book is INVOICES and query.measure != "latest":
        paid = book.columns["paid"]
        return [paid.is_not(None), paid.desc(), book.columns["due"].nulls_last()]
    day = selection.day(book)
    return [(day.asc() if query.order == "ascending" else day.desc()).nulls_last()]


def every_row(selection: Selection, connection: Connection, dates: Dates | None, count: int) -> list[Line]:
    book = selection.book
    _refuse_too_many(count)
    rows = (
        _select(book).where(*selection.where(book, dates)).order_by(book.columns["date"], book.columns["id"])
    )
    return as_lines(selection, connection, connection.execute(rows).all())


def duplicates(selection: Selection, connection: Connection, dates: Dates | None) -> list[list[Row[Any]]]:
    """Sets of rows of one amount and party, each within some days of the last, largest first."""
    book = selection.book
    alike = [book.columns[name] for name in _ALIKE[book]]
    conditions = [*selection.where(book, dates), alike[0] != "", book.columns["amount_minor"] > 0]
    if "status" in book.columns:  # what was turned down and handed in again is no duplicate
        conditions.append(~selection.in_states(book, ["rejected", "withdrawn"]))
    repeated = select(*alike).where(*conditions).group_by(*alike).having(func.count() > 1).correlate(None)
    candidates = _select(book).where(*conditions, tuple_(*alike).in_(repeated)).limit(MOST_EXPORTED + 1)
    rows = connection.execute(candidates).all()
    _refuse_too_many(len(rows))
    sets: dict[tuple[Any, ...], list[list[Row[Any]]]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: (_day(row), row.id)):
        runs = sets[tuple(getattr(row, name) for name in _ALIKE[book])]
        if runs and (_day(row) - _day(runs[-1][-1])).days <= DUPLICATE_DAYS:
            runs[-1].append(row)
        else:
            runs.append([row])
    found = [run for runs in sets.values() for run in runs if len(run) > 1]
    return sorted(found, key=lambda run: (-run[0].amount_minor, run[0].id))


def _day(row: Row[Any]) -> date:
    return row.date or getattr(row, "due", None) or date.min


def _refuse_too_many(count: int) -> None:
    if count > MOST_EXPORTED:
        raise Unclear("books.too_many", slot="period", most=f"{MOST_EXPORTED:,}", audience=frozenset())


def as_lines(selection: Selection, connection: Connection, rows: Sequence[Row[Any]]) -> list[Line]:
    company, principal = selection.context.company, selection.context.principal
    cells = [row._asdict() for row in rows]
    ids = {row[name] for row in cells for name in ("person", "approver") if row.get(name)}
    called = names(connection, company, ids) if ids else {}
    screened = cache(cut_identifiers)
    for row in cells:
        row["amount"] = Money.from_minor(row["amount_minor"], row.get("currency", company.profile.currency))
        row |= {name: called.get(row[name], row[name]) for name in ("person", "approver") if name in row}
        row |= {name: screened(row[name]) for name in _FREE_TEXT if name in row}
        if row["project"] in company.projects:
            row["project"] = company.projects[row["project"]].name
        if not principal.has("bank_account", "last_four"):
            row["bank_account"] = ""
    return [Line.model_validate(row) for row in cells]
