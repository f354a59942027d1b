"""Telling the people who were given an answer that a published draft has since changed, once each."""

from collections import defaultdict
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from admin.console_changes import Pieces
from admin.drafts.records import Change, as_change, drafts, update
from admin.preview.answers import Affected, affected_answers
from admin.preview.comparison import Comparison
from company import generations
from core.answer import Answer
from graph.assistant import Assistant
from graph.wording import Words
from permissions.principal import find_person, principal_of
from permissions.scopes import may_read
from scheduler.notifications import Notification, local_time, open_company, send_once
from scheduler.once import take_turn
from tools.handoffs.queue import brief

CORRECTION = "correction"
AT_ONCE, MOST_QUESTIONS = 200, 3
EVERY, STALE = timedelta(seconds=20), timedelta(days=7)


def tell_of_changes(assistant: Assistant, now: datetime) -> None:
    """A part of the log at each tick, however long it is."""
    store, company = assistant.store, open_company(assistant)
    due = select(drafts).where(drafts.c.tell_before.is_not(None), drafts.c.published_at > now - STALE)
    with store.db.read() as connection:
        row = connection.execute(due.order_by(drafts.c.published_at).limit(1)).first()
        if not (company and row):
            return
        change, can_compare = as_change(connection, row), generations.load_of(connection, row.previous)
    if not take_turn(store, CORRECTION, EVERY, now):
        return
    live, reached = Pieces.of(store, company), None
    if can_compare and all(live.version(file.name) == file.version for file in change.files):
        comparison = Comparison(store, assistant.companies.at(row.previous), company)
        found = affected_answers(comparison, most=AT_ONCE, before=change.tell_before)
        with store.db.read() as connection:
            notifications = _notifications(connection, comparison, change, found.answers)
        if not send_once(assistant, company, notifications, now):
            return
        reached = found.reached if found.left else None
    with store.db.write() as connection:
        update(connection, change.id, tell_before=reached)


def _notifications(
    connection: Connection, comparison: Comparison, change: Change, answers: list[Affected]
) -> list[Notification]:
    by_asker, notifications, company = defaultdict(list), [], comparison.new
    for each in answers:
        by_asker[each.asker].append(each)
    for id, theirs in by_asker.items():
        asker = principal_of(connection, company, find_person(connection, company, id))
        if asker and (shown := [each for each in theirs if may_read(asker, each.audience)]):
            answer = _worded(comparison, shown, Words(asker.language), asker.timezone)
            notifications.append(
                Notification(job=CORRECTION, key=f"{change.id} {id}", to=asker.person, answer=answer)
            )
    return notifications


def _worded(comparison: Comparison, theirs: list[Affected], words: Words, zone: str) -> Answer:
    """It gives no new figure: only a turn, with its checks and citations, does that."""
    latest = list({each.question: each for each in reversed(theirs)}.values())[-MOST_QUESTIONS:]
    lines = [
        words(
            "publishing.you_were_told",
            day=local_time(comparison.new, zone, each.at).date(),
            question=brief(each.question),
            told=brief(each.told),
        )
        for each in latest
    ]
    return words.answer(
        words("publishing.answer_changed", day=comparison.day),
        details=lines,
        notes=[words("publishing.ask_again")],
        options=[each.question for each in latest],
        audience=frozenset().union(*(each.audience for each in latest)),
    )
