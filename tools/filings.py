"""Filings: what is due, what is late, and who has not filed."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select

from company.tables import filings
from core.audience import only
from permissions.scopes import in_scope, row_audience, select_rows
from tools.gate import Arguments, Context, Evidence, Refused, tool
from tools.people import names
from tools.rates import Window

MOST_ROWS = 200


class FilingQuery(Arguments, frozen=True):
    filings: list[str] = []
    owners: list[str] = []
    projects: list[str] = []
    state: Literal["open", "overdue", "filed", "any"] = "open"
    due: Window | None = None


class FilingRow(BaseModel, frozen=True):
    filing: str
    owner: str
    project: str
    due: date
    submitted: date | None
    overdue: bool
    link: str


class Filings(Evidence, frozen=True):
    rows: list[FilingRow]
    count: int
    omitted: int
    as_of: datetime | None


def filing_names(context: Context) -> list[str]:
    """What the filings that this person may see are called."""
    query = select(filings.c.filing).where(in_scope(context.company, context.principal, filings)).distinct()
    with context.store.db.read() as connection:
        return list(connection.scalars(query))


@tool("query", needs="filings")
def find_filings(query: FilingQuery, context: Context) -> Filings:
    """Filings within the asker's scope, open ones first, by due date."""
    company, principal = context.company, context.principal
    named = {
        filings.c.filing: query.filings,
        filings.c.owner: query.owners,
        filings.c.project: query.projects,
    }
    scope = select_rows(company, principal, filings).where(
        *(c.in_(keys) for c, keys in named.items() if keys)
    )
    listing = scope.where(*_when(query, context.today))
    order = filings.c.submitted.is_not(None), filings.c.due, filings.c.source_row
    with context.store.db.read() as connection:
        rows = connection.execute(listing.order_by(*order).limit(MOST_ROWS)).all()
        count = len(rows)
        if count == MOST_ROWS:
            count = connection.execute(select(func.count()).select_from(listing.subquery())).scalar_one()
        others = set(query.owners) - {principal.id}
        if others and not principal.has("filings", "all") and not connection.execute(scope.limit(1)).first():
            raise Refused("filings.not_yours")
        called = names(connection, company, (row.owner for row in rows))
    labels = (row_audience("filings", owner=row.owner, project=row.project) for row in rows)
    whole = only("all", "filings") if principal.has("filings", "all") else only("person", principal.id)
    return Filings(
        rows=[
            FilingRow(
                filing=row.filing,
                owner=called[row.owner],
                project=f"{company.projects[row.project].name} ({row.project})" if row.project else "",
                due=row.due,
                submitted=row.submitted,
                overdue=row.submitted is None and row.due < context.today,
                link=row.link,
            )
            for row in rows
        ],
        count=count,
        omitted=count - len(rows),
        as_of=company.as_of("filings"),
        audience=frozenset().union(*labels) if 0 < len(rows) < MOST_ROWS else whole,
    )


def _when(query: FilingQuery, today: date) -> list[ColumnElement[bool]]:
    is_open = filings.c.submitted.is_(None)
    states: dict[str, list[ColumnElement[bool]]] = {
        "open": [is_open],
        "overdue": [is_open, filings.c.due < today],
        "filed": [~is_open],
        "any": [],
    }
    if query.due is None:
        return states[query.state]
    within = filings.c.due.between(query.due.first, query.due.last)
    # Whoever asks what is due now needs to hear of what is already late.
    late = is_open & (filings.c.due < today) if query.due.first <= today <= query.due.last else within
    return [*states[query.state], within | late]
