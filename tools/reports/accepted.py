"""Suggested checks that a person has accepted. They name items, so they outlive a reload."""

from sqlalchemy import Column, Connection, Table, Text, select

from audit.log import Entry, Part, append
from company.schema import Check
from core.audience import only
from core.db import Exact, Instant, metadata, upsert
from tools.gate import Context
from tools.reports.definitions import Book, book_of

accepted_checks = Table(
    "accepted_checks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("left_side", Text, nullable=False),
    Column("right_side", Text, nullable=False),
    Column("tolerance", Exact, nullable=False),
    Column("accepted_by", Text, nullable=False),
    Column("accepted_at", Instant, nullable=False),
)


def accepted(context: Context) -> list[Check]:
    columns = accepted_checks.c["name", "left_side", "right_side", "tolerance"]
    with context.store.db.read() as connection:
        rows = sorted(connection.execute(select(*columns)))
    return [Check(check=name, left=left, right=right, tolerance=most) for name, left, right, most in rows]


def book_in_use(context: Context) -> Book:
    return book_of(context.company).with_checks(accepted(context))


def accept(context: Context, connection: Connection, check: Check) -> None:
    sides = {"left_side": check.left, "right_side": check.right, "tolerance": check.tolerance}
    who = {"accepted_by": context.principal.id, "accepted_at": context.store.clock()}
    insert = upsert(connection, accepted_checks).on_conflict_do_nothing()
    connection.execute(insert, {"name": check.check, **sides, **who})
    _log(context, connection, "accepted", check.check)


def drop(context: Context, connection: Connection, name: str) -> None:
    if connection.execute(accepted_checks.delete().where(accepted_checks.c.name == name)).rowcount:
        _log(context, connection, "withdrawn", name)


def _log(context: Context, connection: Connection, outcome: str, name: str) -> None:
    part = Part("check", only("all", "reports"), name)
    entry = Entry(kind="report_check", actor=context.principal.id, outcome=outcome, parts=[part])
    append(context.store, connection, entry)
