"""Finance's daily list of who has not filed, from the same tool and scope as if they had asked."""

from datetime import datetime

from company.schema import Person
from company.snapshot import Company, per_generation
from core.answer import Answer
from core.store import Store
from graph.assistant import Assistant
from graph.requests.filings import filings_sheet
from graph.wording import Words
from permissions.grants import holders
from scheduler.chasing import is_reminder_day, last_due
from scheduler.notifications import Notification, context_of, local_time, open_company, send_once
from scheduler.once import done_among, mark_done
from scheduler.refreshes import filings_on_their_way
from tools.filings.finding import FilingQuery, find_filings
from tools.gate import Context, Refused, run
from tools.rates import Window

DIGEST = "digest"


def send_digest(assistant: Assistant, now: datetime) -> None:
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("filings") or filings_on_their_way(store, company, now):
        return
    rules, readers = company.profile.reminders, {}
    for person in _readers(store, company, now.replace(minute=0, second=0, microsecond=0)):
        clock = local_time(company, person.timezone, now)
        if clock.time() >= rules.at and is_reminder_day(rules, clock.date()):
            readers[f"{person.id} {clock.date()}"] = person, clock.date()
    with store.db.read() as connection:
        waiting = readers.keys() - done_among(connection, DIGEST, readers)
        contexts = {key: context_of(store, connection, company, *readers[key]) for key in waiting}
    notifications = [
        Notification(
            job=DIGEST, key=key, kind="reminder", to=context.principal.person, answer=answer, daily=True
        )
        for key, context in contexts.items()
        if (answer := _digest(context))
    ]
    if waiting and send_once(assistant, company, notifications, now):
        mark_done(store, DIGEST, waiting, now)


@per_generation
def _readers(store: Store, company: Company, hour: datetime) -> list[Person]:
    """Looked up again each `hour`, since a role may have been lent."""
    named = company.profile.reminders.digest_to
    with store.db.read() as connection:
        return holders(
            connection, company, [company.profile.contact] if named is None else named, store.clock()
        )


def _digest(context: Context) -> Answer | None:
    soon = Window(first=context.today, last=last_due(context.company.profile.reminders, context.today))
    try:
        found = run(context, find_filings, FilingQuery(due=soon))
    except Refused:
        return None
    if not found.rows:
        return None
    words = Words(context.principal.language)
    disputed = sum(row.said_filed is not None for row in found.rows)
    return words.answer(
        words("reminders.digest", count=found.count, day=soon.last),
        found,
        details=[words("reminders.disputed", count=disputed)] if disputed else [],
        sheets=[filings_sheet(words, found)],
        notes=words.as_of(found.as_of),
    )
