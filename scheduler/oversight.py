"""The jobs that watch askfin itself."""

from contextlib import suppress
from datetime import datetime, timedelta

from admin.control.auditing import run_daily_audit
from admin.control.breakers import trip_breakers
from audit.daily.examination import last_audit
from audit.retention.archive import archive
from audit.retention.holds import OnHold
from graph.assistant import Assistant
from scheduler.once import take_turn

ACTOR = "system:scheduler"
DAY = timedelta(days=1)
RETRY = timedelta(hours=1)


def watch_verification(assistant: Assistant, now: datetime) -> None:
    trip_breakers(assistant.store, now)


def audit_daily(assistant: Assistant, now: datetime) -> None:
    """Due by the log's own record, so an audit that was cut short is tried again."""
    with assistant.store.db.read() as connection:
        last = last_audit(connection)
    if (last is None or now - last.at >= DAY) and take_turn(assistant.store, "daily audit", RETRY, now):
        run_daily_audit(assistant.store, ACTOR)


def archive_old_entries(assistant: Assistant, now: datetime) -> None:
    if take_turn(assistant.store, "retention", DAY, now):
        with suppress(OnHold):
            archive(assistant.store, ACTOR)
