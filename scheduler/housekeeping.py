"""Deletes expired working data. The log has a retention period of its own."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import Connection

from admin import tickets
from audit.retention.archive import RetentionSettings
from audit.retention.holds import standing_holds
from core import inbox, outbox
from graph.assistant import Assistant
from graph.conversations import forget_conversations
from permissions.masking.placeholders import expire_placeholders
from permissions.tokens import prune_tokens
from scheduler.access import NOT_GRANTED
from scheduler.budget_alerts import BUDGETS_SEEN
from scheduler.claim_notices import CLAIMS_SEEN
from scheduler.digest import DIGEST
from scheduler.handoffs import CHASE
from scheduler.leavers import HANDOVER_DAY, LEAVERS_SEEN
from scheduler.once import forget, take_turn
from scheduler.reminders import REMINDER, ROUND
from scheduler.tick import Job, SchedulerSettings
from tools.access import grants, requests
from tools.actions import retention
from tools.handoffs import raising
from tools.receipts import records as receipts

Prune = Callable[[Connection, datetime], object]
EVERY = timedelta(hours=1)
_PASSING = (
    REMINDER,
    ROUND,
    DIGEST,
    HANDOVER_DAY,
    LEAVERS_SEEN,
    BUDGETS_SEEN,
    CLAIMS_SEEN,
    CHASE,
    NOT_GRANTED,
)
"""Records of a day, or of data having been looked at. Those that make a message once-only stay."""


def housekeeping(*of_channels: Prune) -> Job:
    def prune_working_data(assistant: Assistant, now: datetime) -> None:
        store = assistant.store
        before = now - timedelta(store.settings.of(SchedulerSettings).working_data_days)
        if not take_turn(store, "housekeeping", EVERY, now):
            return
        with store.db.read() as connection:
            if standing_holds(connection):
                return
        forget_conversations(store, assistant.checkpointer, before)
        for prune in (
            expire_placeholders,
            prune_tokens,
            inbox.prune,
            outbox.prune,
            raising.prune,
            requests.prune,
            tickets.prune,
            receipts.prune,
            _forget_passing,
            *of_channels,
        ):
            with store.db.write() as connection:
                prune(connection, before)
        kept = store.settings.of(RetentionSettings)
        with store.db.write() as connection:
            retention.prune(connection, now, kept)
            grants.prune(connection, now - timedelta(kept.retention_days))

    return prune_working_data


def _forget_passing(connection: Connection, before: datetime) -> None:
    forget(connection, _PASSING, before)
