"""Limits on model calls: a daily token budget shared by all replicas, and a circuit breaker per model."""

import threading
from datetime import date, datetime, timedelta

from sqlalchemy import BigInteger, Column, Date, Table

from core.clock import Clock
from core.db import metadata, upsert
from core.store import Store

spend = Table(
    "model_spend",
    metadata,
    Column("day", Date, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)

FAILURES_TO_OPEN = 3
PAUSE = timedelta(minutes=1)


def estimate_tokens(text: str) -> int:
    """On the high side: three English letters, or one Chinese character, to a token."""
    return len(text.encode()) // 3 + 1


def reserve(store: Store, day: date, tokens: int, budget: int) -> bool:
    """Take tokens from the day's budget before they are used, so that replicas cannot overspend together."""
    take = spend.update().where(spend.c.day == day, spend.c.tokens + tokens <= budget)
    with store.db.write() as connection:
        connection.execute(upsert(connection, spend).on_conflict_do_nothing(), {"day": day, "tokens": 0})
        return connection.execute(take.values(tokens=spend.c.tokens + tokens)).rowcount == 1


def settle(store: Store, day: date, reserved: int, used: int) -> None:
    with store.db.write() as connection:
        connection.execute(
            spend.update().where(spend.c.day == day).values(tokens=spend.c.tokens + (used - reserved))
        )


class Breaker:
    """After repeated failures, lets through one trial call a minute until one succeeds."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failures = 0
        self._next_trial: datetime = clock()

    def allows(self) -> bool:
        with self._lock:
            if self._failures < FAILURES_TO_OPEN:
                return True
            if self._clock() < self._next_trial:
                return False
            self._next_trial = self._clock() + PAUSE
            return True

    def note(self, *, worked: bool) -> None:
        with self._lock:
            self._failures = 0 if worked else self._failures + 1
            self._next_trial = self._clock() + PAUSE
