"""Scheduled jobs for workflow runs: reading the mailbox, expiring decisions and daily summaries."""

from datetime import datetime, timedelta

from company.snapshot import live_id
from core.switches import stopped
from graph.assistant import Assistant
from scheduler.once import take_turn
from tools.actions import decisions
from tools.actions.mailbox import fetch_replies
from tools.actions.notices import send_daily_lines
from tools.actions.settings import ActionSettings


def read_mailbox(assistant: Assistant, now: datetime) -> None:
    settings = assistant.store.settings.of(ActionSettings)
    if settings.imap_host and take_turn(assistant.store, "mailbox", timedelta(minutes=1), now):
        fetch_replies(assistant.store, settings)


def expire_decisions(assistant: Assistant, now: datetime) -> None:
    """A lapsed decision is refused whether or not this has run. This puts its lapse in the log."""
    if take_turn(assistant.store, "decisions", timedelta(minutes=5), now):
        with assistant.store.db.write() as connection:
            decisions.expire(assistant.store, connection, now)


def daily_lines(assistant: Assistant, now: datetime) -> None:
    with assistant.store.db.read() as connection:
        working = live_id(connection) is not None and not stopped(connection)
    if working and take_turn(assistant.store, "daily lines", timedelta(minutes=5), now):
        send_daily_lines(assistant.store, assistant.companies.live(), now)
