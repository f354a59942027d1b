"""The jobs that watch askfin itself."""

from contextlib import suppress
from datetime import datetime, timedelta

from admin.control.breakers import trip_breakers
from admin.control.daily_audit import run_daily_audit
from admin.control.notices import tell
from audit.daily.report import last_audit
from audit.retention.archive import archive
from audit.retention.holds import OnHold
from graph.assistant import Assistant
from llm import faults
from scheduler.once import first_time, is_done, take_turn

ACTOR = "system:scheduler"
DAY = timedelta(days=1)
RETRY = timedelta(hours=1)


def watch_verification(assistant: Assistant, now: datetime) -> None:
    trip_breakers(assistant.store, now)


def watch_model_budget(assistant: Assistant, now: datetime) -> None:
    """Admins hear of each budget once on a day on which it runs out."""
    store, today = assistant.store, now.date()
    if not assistant.gateway.models:
        return
    with store.db.read() as connection:
        spent = {"daily_budget", "turn_budget"} & faults.counted(connection, today).keys()
        untold = [cause for cause in sorted(spent) if not is_done(connection, cause, str(today))]
    for cause in untold:
        company = assistant.companies.live()
        with store.db.write() as connection:
            if first_time(connection, cause, str(today), now):
                tell(store, connection, company, f"model.{cause}", page="overview")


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
