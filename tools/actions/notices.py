"""How a run speaks to people."""

from datetime import datetime, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from company.snapshot import Company
from core.answer import Answer, Button, Link
from core.audience import only
from core.messages import Language, say
from core.outbox import notify
from core.store import Store
from permissions.principal import Principal, find_person, principal_of
from tools.actions import runs
from tools.actions.runs import Run, page_of
from tools.actions.texts import Shown, Text

DAILY_LINE_WITHIN = timedelta(hours=9)
"""After an outage, a morning's line is not sent at night."""


def active(connection: Connection, company: Company, person: str) -> Principal | None:
    return principal_of(connection, company, find_person(connection, company, person))


def asking(store: Store, run_id: str, shown: Shown, ticket: str, reader: str, language: Language) -> Answer:
    """`ticket` is the decision's id and digest, which come back with the click."""
    return Answer(
        outcome="proposed",
        language=language,
        conclusion=shown.title[language],
        details=[line[language] for line in shown.lines],
        citations=shown.citations,
        buttons=[
            Button(action="approve_step", label=say(language, "run.approve"), value=ticket, style="primary"),
            Button(action="reject_step", label=say(language, "run.reject"), value=ticket, style="danger"),
        ],
        links=[link_to(store, run_id, language), *_links_to_receipts(store, run_id, shown, language)],
        audience=only("person", reader),
    )


def _links_to_receipts(store: Store, run_id: str, shown: Shown, language: Language) -> list[Link]:
    """The console hands a file over only to someone who has signed in and may see the claim."""
    return [
        Link(label=say(language, "receipts.open", position=n), url=f"{page_of(store, run_id)}/receipts/{n}")
        for n in range(1, shown.receipts + 1)
    ]


def link_to(store: Store, run_id: str, language: Language) -> Link:
    return Link(label=say(language, "run.open", id=run_id), url=page_of(store, run_id))


def line(run: Run, language: Language) -> str:
    return say(language, "run.line", title=run.title[language], id=run.id, status=run.status[language])


def tell(store: Store, connection: Connection, company: Company, run: Run, key: str, news: Text) -> None:
    if reader := active(connection, company, run.requester):
        answer = Answer(
            outcome="answered",
            intent="run_notice",
            language=reader.language,
            conclusion=line(run.model_copy(update={"status": news}), reader.language),
            links=[link_to(store, run.id, reader.language)],
            audience=only("person", reader.id),
        )
        notify(connection, key=f"{run.id} {key}", person=reader.id, answer=answer, now=store.clock())


def send_daily_lines(store: Store, company: Company, now: datetime) -> None:
    """One message a day to each requester, at the reminders' hour, on all that was open before it."""
    with store.db.read() as connection:
        open_runs = sorted(runs.where(connection, runs.runs.c.state == "open"), key=lambda run: run.requester)
    for person, theirs in groupby(open_runs, lambda run: run.requester):
        with store.db.write() as connection:
            if reader := active(connection, company, person):
                _daily_line(connection, company, reader, list(theirs), now)


def _daily_line(
    connection: Connection, company: Company, reader: Principal, theirs: list[Run], now: datetime
) -> None:
    zone = ZoneInfo(reader.timezone)
    due = datetime.combine(now.astimezone(zone).date(), company.profile.reminders.at, zone)
    lines = [line(run, reader.language) for run in theirs if run.created_at < due]
    if lines and due <= now < due + DAILY_LINE_WITHIN:
        answer = Answer(
            outcome="answered",
            intent="run_daily",
            language=reader.language,
            conclusion=say(reader.language, "run.still_open", count=len(lines)),
            details=lines,
            audience=only("person", reader.id),
        )
        notify(connection, key=f"runs {reader.id} {due.date()}", person=reader.id, answer=answer, now=now)
