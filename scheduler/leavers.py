"""A leaver's open filings go to their manager as soon as `people` says so, however far off they are due."""

import json
from collections import defaultdict
from datetime import date, datetime, timedelta

from sqlalchemy import Connection, select

from company.snapshot import Company
from company.tables import people
from core.messages import say
from core.store import Store
from graph.assistant import Assistant
from scheduler.chasing import Chase, directory
from scheduler.notifications import Notification, context_of, local_time, open_company, send_once
from scheduler.once import done_keys, is_done, mark_done
from scheduler.reminder_text import subject_of, word_reminder
from tools.filings.marks import marks_of
from tools.filings.occurrences import Occurrence, unsubmitted
from tools.stand_ins import stand_in

HANDOVER, HANDOVER_DAY, LEAVERS_SEEN = "handover", "handover day", "leavers seen"
HORIZON = timedelta(366)


def hand_over_filings(assistant: Assistant, now: datetime) -> None:
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("filings"):
        return
    data = f"{company.batch('people')} {company.batch('filings')}"
    with store.db.read() as connection:
        if is_done(connection, LEAVERS_SEEN, data):
            return
        notifications = _handovers(store, connection, company, now)
    if send_once(assistant, company, notifications, now):
        mark_done(store, LEAVERS_SEEN, [data], now)


def handed_over_on(connection: Connection) -> set[tuple[str, str, date]]:
    """Leaver, recipient and day: that day's reminder need not say it all again."""
    keys = map(json.loads, done_keys(connection, HANDOVER_DAY))
    return {(leaver, person, date.fromisoformat(day)) for leaver, person, day in keys}


def _handovers(store: Store, connection: Connection, company: Company, now: datetime) -> list[Notification]:
    left = set(connection.scalars(select(people.c.id).where(company.current(people), ~people.c.active)))
    if not left:
        return []
    today = local_time(company, "", now).date()
    theirs = [each for each in unsubmitted(connection, company, today, today + HORIZON) if each.owner in left]
    marks, find = marks_of(connection, theirs), directory(connection, company)
    by_leaver: dict[str, list[Occurrence]] = defaultdict(list)
    for each in theirs:
        if not (each in marks and marks[each].filed_on):
            by_leaver[each.owner].append(each)
    notifications = []
    for id, filings in by_leaver.items():
        leaver, person = find(id), stand_in(id, today, find, company)
        if leaver is None or person is None:
            continue
        day = local_time(company, person.timezone, now).date()
        context, chase = context_of(store, connection, company, person, day), Chase(filings)
        opening = say(context.principal.language, "reminders.handover", name=leaver.name)
        notifications.append(
            Notification(
                job=HANDOVER,
                key=json.dumps([id, person.id]),
                kind="reminder",
                to=person,
                answer=word_reminder(chase, context, find, opening),
                subject=subject_of(chase, context),
                settles=[(HANDOVER_DAY, json.dumps([id, person.id, day.isoformat()]))],
            )
        )
    return notifications
