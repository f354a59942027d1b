"""Suppliers' invoices, and what waits for someone's approval."""

from datetime import date, datetime

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, func, select

from company.tables import invoices
from core.audience import only
from core.money import Money
from permissions.scopes import in_scope, row_audience, select_rows
from tools.claims import Claims, find_claims
from tools.gate import MOST_ROWS, Arguments, Context, Evidence, Refused, run, tool
from tools.people import names
from tools.rates import Window


class InvoiceQuery(Arguments, frozen=True):
    ids: list[str] = Field(default=[], max_length=50)
    vendors: list[str] = []
    projects: list[str] = []
    requester: str = ""
    awaiting_me: bool = False
    statuses: list[str] | None = None
    overdue: bool = False
    dated: Window | None = None
    """Paid, or if not yet paid then due, within these dates."""


class InvoiceRow(BaseModel, frozen=True):
    id: str
    vendor: str
    amount: Money
    status: str
    due: date | None
    paid: date | None
    approver: str


class Invoices(Evidence, frozen=True):
    rows: list[InvoiceRow]
    count: int
    omitted: int
    totals: list[Money]
    as_of: datetime | None


def invoice_vendors(context: Context) -> list[str]:
    """The suppliers on invoices that this person may see."""
    query = select(invoices.c.vendor).where(in_scope(context.company, context.principal, invoices)).distinct()
    with context.store.db.read() as connection:
        return list(connection.scalars(query))


@tool("query", needs="invoices")
def find_invoices(query: InvoiceQuery, context: Context) -> Invoices:
    """Invoices within the asker's scope, unpaid ones first, with their totals."""
    company, principal = context.company, context.principal
    matching = select_rows(company, principal, invoices).where(*_conditions(query, context))
    order = invoices.c.paid.is_not(None), invoices.c.paid.desc(), invoices.c.due.nulls_last(), invoices.c.id
    found = matching.subquery()
    sums = select(found.c.currency, func.sum(found.c.amount_minor), func.count()).group_by(found.c.currency)
    with context.store.db.read() as connection:
        rows = connection.execute(matching.order_by(*order).limit(MOST_ROWS)).all()
        totals = sorted(connection.execute(sums))
        called = names(connection, company, (row.approver for row in rows))
    if query.ids and not rows:
        raise Refused("invoices.no_such")
    count = sum(count for *_, count in totals)
    labels = (
        row_audience("invoices", owner=r.requester, approver=r.approver, project=r.project) for r in rows
    )
    whole = only("all", "invoices") if principal.has("invoices", "all") else only("person", principal.id)
    return Invoices(
        rows=[
            InvoiceRow(
                id=row.id,
                vendor=row.vendor,
                amount=Money.from_minor(row.amount_minor, row.currency),
                status=row.status,
                due=row.due,
                paid=row.paid,
                approver=called.get(row.approver, ""),
            )
            for row in rows
        ],
        count=count,
        omitted=count - len(rows),
        totals=[Money.from_minor(int(units), currency) for currency, units, _ in totals],
        as_of=company.as_of("invoices"),
        audience=frozenset().union(*labels) if 0 < count == len(rows) else whole,
    )


def _conditions(query: InvoiceQuery, context: Context) -> list[ColumnElement[bool]]:
    column = invoices.c
    lists = {column.id: query.ids, column.vendor: query.vendors, column.project: query.projects}
    conditions: list[ColumnElement[bool]] = [name.in_(values) for name, values in lists.items() if values]
    if query.requester:
        conditions.append(column.requester == query.requester)
    if query.awaiting_me:
        conditions.append(column.approver == context.principal.id)
    if query.statuses is not None:
        conditions.append(column.status.in_(query.statuses))
    if query.overdue:
        conditions += [column.paid.is_(None), column.due < context.today]
    if query.dated:
        conditions.append(func.coalesce(column.paid, column.due).between(query.dated.first, query.dated.last))
    return conditions


class Unfinished(Arguments, frozen=True):
    """The company's words for statuses in which an approver's name still means that it waits."""

    claim_statuses: list[str]
    invoice_statuses: list[str]


class Awaiting(Evidence, frozen=True):
    claims: Claims | None
    invoices: Invoices | None


@tool("query")
def awaiting_approval(query: Unfinished, context: Context) -> Awaiting:
    """The claims and invoices that wait for the asker."""
    company, scopes = context.company, context.principal.scopes
    waiting_claims = waiting_invoices = None
    if company.batch("claims") and scopes["claims"]:
        waiting_claims = run(context, find_claims, {"awaiting_me": True, "statuses": query.claim_statuses})
    if company.batch("invoices") and scopes["invoices"]:
        waiting_invoices = run(
            context, find_invoices, {"awaiting_me": True, "statuses": query.invoice_statuses}
        )
    if not waiting_claims and not waiting_invoices:
        raise Refused("gate.no_access")
    audiences = (found.audience for found in (waiting_claims, waiting_invoices) if found)
    return Awaiting(claims=waiting_claims, invoices=waiting_invoices, audience=frozenset().union(*audiences))
