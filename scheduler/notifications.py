"""A message that nobody asked for: sent once, logged with it, and open to a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from audit.log import Entry, Part, append, new_id
from company.schema import Person
from company.snapshot import Company, live_id
from core.answer import Answer
from core.audience import only
from core.chunks import in_chunks
from core.outbox import notify, withdraw
from core.store import Store
from core.switches import PILOT_PEOPLE, in_pilot, stopped, thrown
from graph.assistant import Assistant
from graph.turn.frames import Frame
from permissions.principal import principal_of
from scheduler.once import first_time, is_done
from tools.gate import Context

ACTOR = "scheduler"
IN_ONE_TRANSACTION = 50
DAILY = " daily"
FRESH = timedelta(hours=12)


@dataclass(frozen=True, kw_only=True)
class Notification:
    job: str
    key: str
    """With `job`, what makes it the same notification on another replica or a later tick."""
    to: Person
    answer: Answer
    kind: str = "notice"
    """In the log, where every reader sees it. What a notice is about stays in its scoped part."""
    subject: Frame | None = None
    """What a reply to it continues."""
    settles: Sequence[tuple[str, str]] = ()
    """Further once-only work that it does, as (job, key)."""
    pilot_only: bool = False
    """During a pilot it is dropped for anyone outside it, who has not met askfin yet."""
    daily: bool = False
    """Tomorrow's says all that it does, so it is dropped if it has not left by then."""

    @property
    def name(self) -> str:
        return f"{self.job} {self.key}"


def open_company(assistant: Assistant) -> Company | None:
    """None while there is nothing loaded, or askfin is stopped."""
    with assistant.store.db.read() as connection:
        if live_id(connection) is None or stopped(connection):
            return None
    return assistant.companies.live()


def send_once(
    assistant: Assistant, company: Company, notifications: Sequence[Notification], now: datetime
) -> bool:
    """Send those not yet sent. False if it broke off because of a stop or newer data: work them out again."""
    store = assistant.store
    for some in in_chunks(notifications, IN_ONE_TRANSACTION):
        with store.db.read() as connection:
            unsent = [
                notification
                for notification in some
                if not is_done(connection, notification.job, notification.key)
            ]
        for notification in unsent:
            if notification.subject:
                assistant.seed(notification.to.email, notification.name, [notification.subject])
        with store.db.write() as connection:
            if not still_holds(connection, company):
                return False
            # All claims come first and in one order, or two replicas could each wait for the other.
            unsent.sort(key=lambda notification: notification.name)
            send(
                store,
                connection,
                [each for each in unsent if first_time(connection, each.job, each.key, now)],
                now,
            )
    return True


def still_holds(connection: Connection, company: Company) -> bool:
    return live_id(connection) == company.generation and not stopped(connection)


def send(store: Store, connection: Connection, notifications: Sequence[Notification], now: datetime) -> None:
    """For notifications that the caller has claimed in this transaction."""
    entries, held = [], thrown(connection)
    for notification in notifications:
        answer, person = (
            notification.answer.model_copy(update={"id": new_id(), "intent": notification.job}),
            notification.to.id,
        )
        for job, key in notification.settles:
            first_time(connection, job, key, now)
        if notification.pilot_only and not in_pilot(held, PILOT_PEOPLE, person):
            continue
        thread = notification.name if notification.subject else None
        key = f"{notification.kind} {answer.id}{DAILY if notification.daily else ''}"
        notify(connection, key=key, person=person, answer=answer, now=now, thread=thread)
        said = Part("answer", only("about", person) | answer.audience, answer)
        entries.append(
            Entry(kind=notification.kind, id=answer.id, actor=ACTOR, facts={"to": person}, parts=[said])
        )
    for entry in entries:
        append(store, connection, entry)


def drop_stale(store: Store, now: datetime) -> None:
    """Or the days on which Slack was off would all arrive at once, each with its own count of days left."""
    with store.db.write() as connection:
        withdraw(
            connection,
            lambda each: (
                each.key.endswith(DAILY) and each.state == "prepared" and each.created_at < now - FRESH
            ),
        )


def local_time(company: Company, zone: str, now: datetime) -> datetime:
    return now.astimezone(ZoneInfo(zone or company.profile.timezone))


def context_of(store: Store, connection: Connection, company: Company, person: Person, day: date) -> Context:
    """What a message is worked out with, so that it holds only what its active recipient may see."""
    principal = principal_of(connection, company, person)
    assert principal, "only active people are written to"
    return Context(store=store, company=company, principal=principal, today=day, id=new_id(), channel=ACTOR)
