"""Filings: what is due, what is late, and who has not filed."""

from datetime import date, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, false, func, select

from company.tables import filings
from core.audience import Audience, only
from permissions.scopes import in_scope, may_read, row_audience
from tools.filings.marks import marks_of
from tools.filings.occurrences import COLUMNS, Occurrence, repeated
from tools.gate import MOST_ROWS, Arguments, Context, Evidence, Refused, tool
from tools.people import names
from tools.rates import Window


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
    said_filed: date | None
    """When someone gave their word, if the source does not bear it out yet."""
    said_by: str
    in_source: bool


class Filings(Evidence, frozen=True):
    rows: list[FilingRow]
    count: int
    omitted: int
    as_of: datetime | None


def filing_names(context: Context) -> list[str]:
    """What the filings that this person may see are called."""
    query = select(filings.c.filing).where(in_scope(context.company, context.principal, filings)).distinct()
    with context.store.db.read() as connection:
        found = set(connection.scalars(query))
        spread = repeated(connection, context.company, context.today, context.today, [false()])
        found |= {each.filing for each in spread if may_read(context.principal, audience_of(each))}
    return sorted(found)


def audience_of(each: Occurrence) -> Audience:
    return row_audience("filings", owner=each.owner, project=each.project)


@tool("query", needs="filings", version=2)
def find_filings(query: FilingQuery, context: Context) -> Filings:
    """Filings within the asker's scope, open ones first, by due date."""
    company, principal = context.company, context.principal
    with context.store.db.read() as connection:
        found, count = _single(connection, query, context)
        repeats = _repeated(connection, query, context)
        others = set(query.owners) - {principal.id}
        if others and not principal.has("filings", "all") and not repeats:
            _refuse_if_unseen(connection, query, context)
        repeats = _fitting(connection, repeats, query, context.today)
        found = sorted([*found, *repeats], key=lambda each: (each.submitted is not None, each.due))[
            :MOST_ROWS
        ]
        marks = marks_of(connection, found)
        said = {each: mark for each, mark in marks.items() if mark.filed_on and not each.submitted}
        people = [*(each.owner for each in found), *(mark.filed_by for mark in said.values())]
        called = names(connection, company, people)
    count += len(repeats)
    whole = only("all", "filings") if principal.has("filings", "all") else only("person", principal.id)
    return Filings(
        rows=[_row(each, said.get(each), called, context) for each in found],
        count=count,
        omitted=count - len(found),
        as_of=company.as_of("filings"),
        audience=frozenset().union(*map(audience_of, found)) if 0 < len(found) < MOST_ROWS else whole,
    )


def _row(each: Occurrence, said: Row[Any] | None, called: dict[str, str], context: Context) -> FilingRow:
    project = context.company.projects.get(each.project)
    return FilingRow(
        filing=each.filing,
        owner=called[each.owner],
        project=f"{project.name} ({project.id})" if project else "",
        due=each.due,
        submitted=each.submitted,
        overdue=each.submitted is None and each.due < context.today,
        link=each.link,
        said_filed=said.filed_on if said else None,
        said_by=called.get(said.filed_by, said.filed_by) if said else "",
        in_source=each.in_source,
    )


def _named(query: FilingQuery) -> dict[str, list[str]]:
    given = {"filing": query.filings, "owner": query.owners, "project": query.projects}
    return {column: keys for column, keys in given.items() if keys}


def _narrowed(query: FilingQuery, context: Context) -> list[ColumnElement[bool]]:
    named = (filings.c[column].in_(keys) for column, keys in _named(query).items())
    return [in_scope(context.company, context.principal, filings), *named]


def _refuse_if_unseen(connection: Connection, query: FilingQuery, context: Context) -> None:
    """Otherwise "none is open" would be said of someone whose filings the asker cannot see."""
    if not connection.execute(select(filings.c.due).where(*_narrowed(query, context)).limit(1)).first():
        raise Refused("filings.not_yours")


def _single(connection: Connection, query: FilingQuery, context: Context) -> tuple[list[Occurrence], int]:
    """The first of the rows that do not repeat, and how many there are."""
    listing = select(*COLUMNS).where(
        *_narrowed(query, context), filings.c.repeat == "", *_when(query, context.today)
    )
    order = filings.c.submitted.is_not(None), filings.c.due, filings.c.source_row
    found = [Occurrence(*row) for row in connection.execute(listing.order_by(*order).limit(MOST_ROWS))]
    if len(found) < MOST_ROWS:
        return found, len(found)
    return found, connection.execute(select(func.count()).select_from(listing.subquery())).scalar_one()


def _repeated(connection: Connection, query: FilingQuery, context: Context) -> list[Occurrence]:
    company, today, named = context.company, context.today, _named(query).items()
    until = today + timedelta(company.profile.reminders.days_before)
    until = max(until, query.due.last) if query.due else until
    return [
        each
        for each in repeated(connection, company, today, until, _narrowed(query, context))
        if all(getattr(each, column) in keys for column, keys in named)
        and may_read(context.principal, audience_of(each))
    ]


def _fitting(
    connection: Connection, repeats: list[Occurrence], query: FilingQuery, today: date
) -> list[Occurrence]:
    """As `_when`. Where the source has no row to say otherwise, the owner's word counts as filed."""
    marks = marks_of(connection, [each for each in repeats if not each.in_source])
    said = {each for each, mark in marks.items() if mark.filed_on}

    def fits(each: Occurrence) -> bool:
        is_open = each.submitted is None and each not in said
        late, due = is_open and each.due < today, query.due
        in_state = {"open": is_open, "overdue": late, "filed": not is_open, "any": True}[query.state]
        return in_state and (
            due is None or due.first <= each.due <= due.last or (late and due.first <= today <= due.last)
        )

    return list(filter(fits, repeats))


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
