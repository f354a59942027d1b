"""Reading the live tables again at their interval, on one replica, and telling admins when that fails."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from admin.refresh import refresh, refresh_interval
from company.snapshot import Company, live_id
from core.audience import any_role
from core.errors import Problem
from core.store import Store
from graph.assistant import Assistant
from graph.wording import Words
from permissions.grants import holders
from permissions.identifiers import cut_identifiers
from permissions.roles import ADMIN
from scheduler.notifications import Notification, send
from scheduler.once import first_time, forget, is_done, last_turn, take_turn

log = logging.getLogger(__name__)

STARTED, ENDED, FAILING = "refresh", "refresh ended", "refresh_failed"
PRESUMED_DEAD = timedelta(minutes=15)
MOST_PROBLEMS = 5
_NOT_FROM_CELLS = ("column", "columns", "table", "choices", "known", "limit", "digits", "count")


def refresh_live_tables(assistant: Assistant, now: datetime) -> None:
    """It goes on while askfin is stopped, so that a restart does not begin with old rights."""
    store = assistant.store
    with store.db.read() as connection:
        if live_id(connection) is None:
            return
    company = assistant.companies.live()
    interval = refresh_interval(company)
    if interval is None or _under_way(store, now) or not take_turn(store, STARTED, interval, now):
        return
    try:
        problems = refresh(store).problems
    except Exception:
        log.exception("the refresh failed")
        problems = [Problem("sources.yaml", None, "notices.refresh_broke")]
    take_turn(store, ENDED, timedelta(), now)
    _report(store, assistant.companies.live(), problems, now)


def filings_on_their_way(store: Store, company: Company, now: datetime) -> bool:
    """After downtime, reminders wait for the refresh, or they would chase what was filed meanwhile."""
    as_of, interval = company.as_of("filings"), refresh_interval(company)
    return bool(as_of and interval and now - as_of > interval and _under_way(store, now))


def _under_way(store: Store, now: datetime) -> bool:
    started, ended = last_turn(store, STARTED), last_turn(store, ENDED)
    return started is not None and started != ended and now - started < PRESUMED_DEAD


def _report(store: Store, company: Company, problems: Sequence[Problem], now: datetime) -> None:
    """Once for a run of failures, and once when it ends."""
    with store.db.write() as connection:
        if problems:
            is_news = first_time(connection, FAILING, "", now)
        elif is_news := is_done(connection, FAILING, ""):
            forget(connection, [FAILING], now + timedelta(seconds=1))
        notifications = []
        for admin in holders(connection, company, [ADMIN], now) if is_news else ():
            words = Words(admin.language or company.profile.language)
            answer = words.answer(
                words("notices.refresh_failed" if problems else "notices.refresh_mended"),
                details=[_without_cells(problem, words) for problem in problems[:MOST_PROBLEMS]],
                audience=any_role([ADMIN]),
            )
            notifications.append(Notification(job=FAILING, key=admin.id, to=admin, answer=answer))
        send(store, connection, notifications, now)


def _without_cells(problem: Problem, words: Words) -> str:
    """An admin runs the bot, and has no right to the figures or names in the rows."""
    values = {name: value if name in _NOT_FROM_CELLS else "…" for name, value in problem.values.items()}
    return cut_identifiers(replace(problem, values=values).message(words.language))
