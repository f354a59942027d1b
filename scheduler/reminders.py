"""Daily filing reminders: one message to each person, at the set hour in their own time zone."""

from collections.abc import Collection, Iterator
from datetime import date, datetime

from sqlalchemy import select

from company.snapshot import Company, per_generation
from company.tables import people
from core.store import Store
from graph.assistant import Assistant
from graph.markdown import as_markdown
from scheduler.chasing import ESCALATION, Chase, chases, directory, escalation_key
from scheduler.leavers import handed_over_on
from scheduler.notifications import Notification, context_of, drop_stale, local_time, open_company, send_once
from scheduler.once import done_among, mark_done
from scheduler.refreshes import filings_on_their_way
from scheduler.reminder_text import subject_of, word_reminder
from tools.filings.marks import MOST_AT_ONCE

REMINDER, ROUND = "reminder", "round"


def remind(assistant: Assistant, now: datetime) -> None:
    """After downtime it sends today's, from today's data. Days that were missed are not made up."""
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("filings") or filings_on_their_way(store, company, now):
        return
    rules = company.profile.reminders
    # New data may bring someone a filing after the day's round, so it starts another.
    data = [*map(company.batch, ("filings", "people", "projects")), *rules.model_dump(mode="json").values()]
    clocks = {zone: local_time(company, zone, now) for zone in zones(store, company)}
    rounds = {
        f"{zone} {clock.date()} {data}": zone for zone, clock in clocks.items() if clock.time() >= rules.at
    }
    with store.db.read() as connection:
        waiting = rounds.keys() - done_among(connection, ROUND, rounds)
    if not waiting:
        return
    drop_stale(store, now)
    notifications = [
        notification for notification, _ in reminders(store, company, now, {rounds[key] for key in waiting})
    ]
    if send_once(assistant, company, notifications, now):
        mark_done(store, ROUND, waiting, now)


def reminders(
    store: Store, company: Company, now: datetime, in_zones: Collection[str]
) -> Iterator[tuple[Notification, Chase]]:
    """What the people of these zones are told on the day that `now` is for them, whatever its hour."""
    days: dict[str, date] = {zone: local_time(company, zone, now).date() for zone in in_zones}
    with store.db.read() as connection:
        find, handed_over = directory(connection, company), handed_over_on(connection)
        for day in sorted(set(days.values())):
            for id, chase in chases(connection, company, find, day).items():
                person = find(id)
                if person is None or days.get(person.timezone) != day:
                    continue
                chase.to_file = [each for each in chase.to_file if (each.owner, id, day) not in handed_over]
                if not chase.to_file and not chase.escalated:
                    continue
                context = context_of(store, connection, company, person, day)
                notification = Notification(
                    job=REMINDER,
                    pilot_only=True,
                    daily=not chase.escalated,
                    key=f"{id} {day}",
                    kind="reminder",
                    to=person,
                    answer=word_reminder(chase, context, find),
                    subject=subject_of(chase, context),
                    settles=[
                        (ESCALATION, escalation_key(each, person)) for each in chase.escalated[:MOST_AT_ONCE]
                    ],
                )
                yield notification, chase


def owners_reminders(store: Store, company: Company, now: datetime) -> list[dict[str, str]]:
    """A row for each filing of an active owner, for scripts. `text` is the whole message that it is in."""
    with store.db.read() as connection:
        active = set(connection.scalars(select(people.c.id).where(company.current(people), people.c.active)))
    return [
        {
            "to": notification.to.email,
            "filing": each.filing,
            "project": each.project,
            "due": each.due.isoformat(),
            "text": text,
        }
        for notification, chase in reminders(store, company, now, zones(store, company))
        for text in [as_markdown(notification.answer)]
        for each in chase.to_file
        if each.owner in active
    ]


@per_generation
def zones(store: Store, company: Company) -> frozenset[str]:
    """As people's rows name them: empty for the company's own."""
    with store.db.read() as connection:
        return frozenset(
            connection.scalars(select(people.c.timezone).where(company.current(people)).distinct())
        )
