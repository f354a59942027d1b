"""Reassigns hand-offs whose owner is away or has left, and chases those that are late."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import cache, partial

from sqlalchemy import Connection, select

from audit.log import Entry, append
from company.schema import Person
from company.snapshot import Company
from company.working_days import WorkingDays
from core.store import Store
from graph.assistant import Assistant
from graph.handoff_queue import queue_answer
from graph.wording import Words
from permissions.principal import find_person, principal_of
from scheduler.notifications import ACTOR, Notification, context_of, local_time, open_company, send_once
from scheduler.once import is_done, take_turn
from tools.handoffs.raising import OPEN, Raised, handoffs, raised_where, tell_owner
from tools.handoffs.routing import route
from tools.stand_ins import Directory, is_present, stand_in

CHASE = "handoff_chase"
EVERY = timedelta(minutes=1)
PATIENCE = timedelta(days=1)


def tend_handoffs(assistant: Assistant, now: datetime) -> None:
    """Find a new owner for those whose owner has left or is away, and escalate the old ones."""
    store, company = assistant.store, open_company(assistant)
    if company is None:
        return
    with store.db.read() as connection:
        if connection.scalar(select(handoffs.c.id).where(OPEN).limit(1)) is None:
            return
    if not take_turn(store, "handoffs", EVERY, now):
        return
    today, moves = local_time(company, "", now).date(), []
    with store.db.read() as connection:
        find, is_late = cache(partial(find_person, connection, company)), _lateness(company, today)
        for raised in raised_where(connection, OPEN):
            owner = _owner(connection, company, raised, find, today, now)
            late = owner and is_late(local_time(company, "", raised.raised_at).date())
            above = _above(owner, raised, find, company, today) if owner and late else ""
            if (owner.id if owner else "", above) != (raised.owner, raised.escalated_to):
                moves.append((raised, owner, above))
    for move in moves:
        _move(store, company, *move, now)


def chase_handoffs(assistant: Assistant, now: datetime) -> None:
    """One message each working morning to whoever has had a question for more than a day."""
    store, company = assistant.store, open_company(assistant)
    if company is None:
        return
    rules, notifications = company.profile.reminders, []
    with store.db.read() as connection:
        for id, oldest in _oldest_by_person(connection, now - PATIENCE).items():
            if not ((person := find_person(connection, company, id)) and person.active):
                continue
            local = local_time(company, person.timezone, now)
            morning, key = datetime.combine(local.date(), rules.at, local.tzinfo), f"{id} {local.date()}"
            is_due = oldest + PATIENCE <= morning <= local and local.date() in WorkingDays(rules.calendar)
            if is_due and not is_done(connection, CHASE, key):
                context = context_of(store, connection, company, person, local.date())
                answer = queue_answer(context, Words(context.principal.language), chasing=True)
                notifications.append(Notification(job=CHASE, key=key, to=person, answer=answer))
    send_once(assistant, company, notifications, now)


def _oldest_by_person(connection: Connection, before: datetime) -> dict[str, datetime]:
    waiting = select(*handoffs.c["owner", "escalated_to", "raised_at"]).where(
        OPEN, handoffs.c.raised_at <= before
    )
    rows = connection.execute(waiting.order_by(handoffs.c.raised_at.desc()))
    return {id: row.raised_at for row in rows for id in (row.owner, row.escalated_to) if id}


def _owner(
    connection: Connection, company: Company, raised: Raised, find: Directory, today: date, now: datetime
) -> Person | None:
    if (owner := find(raised.owner)) and owner.active:
        deputy = stand_in(owner.id, today, find, company)
        if is_present(owner, today) or (deputy and deputy.id not in (owner.id, raised.asker)):
            return deputy
    asker = find(raised.asker) or Person(id=raised.asker, name=raised.name, email=raised.email)
    return route(connection, company, asker, raised.topics, today, now)


def _above(owner: Person, raised: Raised, find: Directory, company: Company, today: date) -> str:
    manager = stand_in(owner.manager, today, find, company)
    return manager.id if manager and manager.id not in (owner.id, raised.asker) else ""


def _lateness(company: Company, today: date) -> Callable[[date], bool]:
    rules = company.profile.reminders
    calendar, last_late = WorkingDays(rules.calendar), today
    for _ in range(rules.escalate_after_days):
        last_late = calendar.nearest(calendar.nearest(last_late, -1) - timedelta(1), -1)
    return lambda raised_on: bool(rules.escalate_after_days) and raised_on <= last_late


def _move(
    store: Store, company: Company, raised: Raised, owner: Person | None, above: str, now: datetime
) -> None:
    changes = {"owner": owner.id if owner else "", "escalated_to": above}
    unchanged = handoffs.update().where(handoffs.c.id == raised.id, handoffs.c.owner == raised.owner, OPEN)
    moved = changes["owner"] != raised.owner
    entry = Entry(kind="handoff_moved", actor=ACTOR, facts={"handoff": raised.id, **changes})
    with store.db.write() as connection:
        if not connection.execute(unchanged, changes).rowcount:
            return
        if moved and (principal := principal_of(connection, company, owner, now)):
            tell_owner(store, connection, raised, principal, entry.id, now)
        append(store, connection, entry)
