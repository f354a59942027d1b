"""People are told once when a claim of theirs is returned, rejected or paid."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Column, Connection, Row, Table, Text, select

from company.snapshot import Company
from company.tables import claims
from core.chunks import in_chunks
from core.db import metadata, upsert
from core.money import Money
from core.store import Store
from graph.assistant import Assistant
from graph.wording import Words
from permissions.identifiers import cut_identifiers
from permissions.principal import find_person, principal_of
from permissions.scopes import may_read, row_audience
from scheduler.notifications import Notification, local_time, open_company, send, still_holds
from scheduler.once import first_time, is_done, mark_done
from tools.notices import muted

CLAIM_NOTICE, CLAIMS_SEEN = "claim_notice", "claims seen"
WORTH_TELLING = ("returned", "rejected", "withdrawn", "paid")
NEWS = timedelta(14)
"""A claim first seen when it is older than this is history, from a longer export."""
CLAIMS_AT_ONCE, MOST_LINES = 500, 20

last_seen = Table(
    "claims_last_seen",
    metadata,
    Column("claim", Text, primary_key=True),
    Column("status", Text, nullable=False),
)


def tell_of_claims(assistant: Assistant, now: datetime) -> None:
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("claims") or not company.batches["claims"].size:
        return
    # A rollback returns to a batch that has been seen, and so tells nobody anything.
    data = str(company.batch("claims"))
    with store.db.read() as connection:
        if is_done(connection, CLAIMS_SEEN, data):
            return
    _begin(store, company, now)
    for changed in _changes(store, company):
        with store.db.write() as connection:
            if not still_holds(connection, company):
                return
            send(
                store,
                connection,
                _notifications(connection, company, _claimed(connection, changed), now),
                now,
            )
    mark_done(store, CLAIMS_SEEN, [data], now)


def _begin(store: Store, company: Company, now: datetime) -> None:
    """The first claims ever seen are where things stand, and no news."""
    with store.db.write() as connection:
        if first_time(connection, CLAIM_NOTICE, "begun", now):
            current = select(claims.c.id, claims.c.status).where(company.current(claims))
            connection.execute(last_seen.insert().from_select(["claim", "status"], current))


def _changes(store: Store, company: Company) -> list[Sequence[Row[Any]]]:
    query = (
        select(claims, last_seen.c.status.label("before"))
        .outerjoin(last_seen, last_seen.c.claim == claims.c.id)
        .where(company.current(claims), claims.c.status.is_distinct_from(last_seen.c.status))
        .order_by(claims.c.employee, claims.c.id)
    )
    with store.db.read() as connection:
        # Paid is final: a stale export that unpays a claim must not lead to a second notice.
        rows = [row for row in connection.execute(query) if company.state_of(row.before or "") != "paid"]
    return list(in_chunks(rows, CLAIMS_AT_ONCE))


def _claimed(connection: Connection, changed: Sequence[Row[Any]]) -> list[Row[Any]]:
    """Those whose new status this replica is the first to write down."""
    insert = upsert(connection, last_seen)
    status = insert.excluded.status
    write = insert.on_conflict_do_update(
        index_elements=["claim"], set_={"status": status}, where=last_seen.c.status != status
    )
    values = [{"claim": row.id, "status": row.status} for row in changed]
    ours = set(connection.scalars(write.returning(last_seen.c.claim), values))
    return [row for row in changed if row.id in ours]


def _is_news(company: Company, row: Row[Any], today: date) -> bool:
    if company.state_of(row.status) not in WORTH_TELLING:
        return False
    if row.before is None:
        return bool(today - (row.paid or row.submitted) <= NEWS)
    return company.state_of(row.before) != company.state_of(row.status)


def _notifications(
    connection: Connection, company: Company, rows: Sequence[Row[Any]], now: datetime
) -> list[Notification]:
    today, by_employee = local_time(company, "", now).date(), defaultdict(list)
    for row in rows:
        if _is_news(company, row, today):
            by_employee[row.employee].append(row)
    unwilling = set(connection.scalars(select(muted.c.person).where(muted.c.person.in_(by_employee))))
    notifications = []
    for id in by_employee.keys() - unwilling:
        reader = principal_of(connection, company, find_person(connection, company, id))
        audience = row_audience("claims", owner=id)
        if reader is None or not may_read(reader, audience):
            continue
        words, theirs = Words(reader.language), by_employee[id]
        first, *others = (_line(company, row, words) for row in theirs[:MOST_LINES])
        others += [words("notices.more", count=len(theirs) - MOST_LINES)] if theirs[MOST_LINES:] else []
        answer = words.answer(first, details=others, notes=[words("notices.how_to_stop")], audience=audience)
        notifications.append(
            Notification(job=CLAIM_NOTICE, key=id, to=reader.person, answer=answer, pilot_only=True)
        )
    return notifications


def _line(company: Company, row: Row[Any], words: Words) -> str:
    """In the company's own word for the status, which stays true however it was understood."""
    about = words.aside([cut_identifiers(row.description), Money.from_minor(row.amount_minor, row.currency)])
    is_paid = company.state_of(row.status) == "paid"
    return words.sentences(
        words("notices.claim", id=row.id, about=about, status=row.status),
        words("notices.paid_on", day=row.paid) if is_paid and row.paid else "",
        words("notices.why", note=cut_identifiers(row.note)) if row.note and not is_paid else "",
    )
