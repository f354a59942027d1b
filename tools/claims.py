"""Expense claims and their status."""

import operator
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, Row, func, select

from company.tables import claims
from core.audience import Audience, only
from core.money import Money
from permissions.identifiers import cut_identifiers
from permissions.scopes import in_scope, row_audience, select_rows
from tools.gate import MOST_ROWS, Arguments, Context, Evidence, Refused, tool
from tools.people import names
from tools.rates import Window

_COMPARE = {"exactly": operator.eq, "over": operator.gt, "under": operator.lt}


class ClaimQuery(Arguments, frozen=True):
    """With no ids, employees or `awaiting_me`, it asks for everyone's claims."""

    ids: list[str] = Field(default=[], max_length=50)
    employees: list[str] = []
    awaiting_me: bool = False
    statuses: list[str] | None = None
    projects: list[str] = []
    submitted: Window | None = None
    paid: Window | None = None
    described_as: list[str] = Field(default=[], max_length=12)
    amount: Money | None = None
    amount_is: Literal["exactly", "over", "under"] = "exactly"
    latest: bool = False


class ClaimRow(BaseModel, frozen=True):
    id: str
    employee: str
    submitted: date
    amount: Money
    status: str
    description: str
    account: str
    paid: date | None
    note: str
    approver: str


class Claims(Evidence, frozen=True):
    rows: list[ClaimRow]
    described_as: list[str]
    statuses: list[str] | None
    count: int
    omitted: int
    totals: list[Money]
    as_of: datetime | None


def has_payment_dates(context: Context) -> bool:
    dated = select(claims.c.id).where(
        in_scope(context.company, context.principal, claims), claims.c.paid.is_not(None)
    )
    with context.store.db.read() as connection:
        return connection.scalar(dated.limit(1)) is not None


@tool("query", needs="claims")
def find_claims(query: ClaimQuery, context: Context) -> Claims:
    """Claims within the asker's scope, newest first, with their totals."""
    company, principal = context.company, context.principal
    listing = select_rows(company, principal, claims).order_by(claims.c.submitted.desc(), claims.c.id.desc())
    sums = select(claims.c.currency, func.sum(claims.c.amount_minor), func.count()).group_by(
        claims.c.currency
    )
    with context.store.db.read() as connection:
        described = _described(query, context, connection)
        conditions = [*_conditions(query, context), *described.values()]
        # "Is my taxi claim paid?" asks for a status, and does not narrow by one.
        statuses = None if query.ids or query.latest or described else query.statuses
        conditions += [] if statuses is None else [claims.c.status.in_(statuses)]
        rows = connection.execute(listing.where(*conditions).limit(1 if query.latest else MOST_ROWS)).all()
        totals = [(row.currency, row.amount_minor, 1) for row in rows]
        if len(rows) == MOST_ROWS:
            totals = list(connection.execute(sums.where(in_scope(company, principal, claims), *conditions)))
        _check_scope(query, rows, context)
        called = names(
            connection, company, {person for row in rows for person in (row.employee, row.approver)}
        )
    count = sum(count for *_, count in totals)
    return Claims(
        rows=[_row(row, called) for row in rows],
        described_as=list(described),
        statuses=statuses,
        count=count,
        omitted=count - len(rows),
        totals=[
            Money.from_minor(sum(int(units) for each, units, _ in totals if each == currency), currency)
            for currency in sorted({currency for currency, *_ in totals})
        ],
        as_of=company.as_of("claims"),
        audience=_audience(query, rows, context),
    )


def _conditions(query: ClaimQuery, context: Context) -> list[ColumnElement[bool]]:
    column = claims.c
    projects = [under for top in query.projects for under in context.company.descendants(top)]
    lists = {column.id: query.ids, column.employee: query.employees, column.project: projects}
    conditions: list[ColumnElement[bool]] = [name.in_(values) for name, values in lists.items() if values]
    if query.awaiting_me:
        conditions.append(column.approver == context.principal.id)
    if query.paid:
        conditions.append(column.paid.between(query.paid.first, query.paid.last))
    if query.submitted:
        conditions.append(column.submitted.between(query.submitted.first, query.submitted.last))
    if query.amount:
        conditions.append(_COMPARE[query.amount_is](column.amount_minor, query.amount.minor))
    if query.amount and query.amount_is != "exactly":  # 15,000 yen are not over 100 pounds
        conditions.append(column.currency == query.amount.currency)
    return conditions


def _described(query: ClaimQuery, context: Context, connection: Connection) -> dict[str, ColumnElement[bool]]:
    """Of the words, those that pick out some claim together. The rest were just conversation."""
    found: dict[str, ColumnElement[bool]] = {}
    some = select(claims.c.id).where(
        in_scope(context.company, context.principal, claims), *_conditions(query, context)
    )
    for word in query.described_as:
        holds = claims.c.description.icontains(word, autoescape=True)
        if connection.scalar(some.where(*found.values(), holds).limit(1)):
            found[word] = holds
    return found


def _check_scope(query: ClaimQuery, rows: Sequence[Row[Any]], context: Context) -> None:
    """A part is never passed off as the whole, and "none" is never said of claims that one cannot see."""
    principal = context.principal
    if query.ids and not rows:
        raise Refused("claims.no_such")
    if principal.has("claims", "all") or query.ids or query.awaiting_me:
        return
    known = (
        {row.employee for row in rows}
        | {principal.id}
        | (principal.reports if principal.has("claims", "reports") else set())
    )
    by_project = (
        query.projects and principal.has("claims", "projects") and principal.projects >= set(query.projects)
    )
    if not by_project and not (query.employees and known.issuperset(query.employees)):
        raise Refused("claims.not_yours")


def _row(row: Row[Any], called: dict[str, str]) -> ClaimRow:
    return ClaimRow(
        id=row.id,
        employee=called[row.employee],
        submitted=row.submitted,
        amount=Money.from_minor(row.amount_minor, row.currency),
        status=row.status,
        description=cut_identifiers(row.description),
        account=row.bank_account,
        paid=row.paid,
        note=cut_identifiers(row.note),
        approver=called.get(row.approver, ""),
    )


def _audience(query: ClaimQuery, rows: Sequence[Row[Any]], context: Context) -> Audience:
    if len(rows) == MOST_ROWS or not rows:  # a total, or a "none", speaks of rows that are not listed
        if context.principal.has("claims", "all"):
            return only("all", "claims")
        if query.employees == [context.principal.id]:
            return row_audience("claims", owner=context.principal.id)
        return only("person", context.principal.id)
    return frozenset(
        label
        for row in rows
        for label in row_audience("claims", owner=row.employee, approver=row.approver, project=row.project)
    )
