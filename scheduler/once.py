"""Runs a piece of work once across replicas: whichever writes its row does it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import Column, Connection, Table, Text, delete, select

from core.db import Instant, insert_new, metadata, upsert
from core.store import Store

done = Table(
    "scheduler_done",
    metadata,
    Column("job", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("at", Instant, nullable=False),
)


def first_time(connection: Connection, job: str, key: str, now: datetime) -> bool:
    """True once for each key, on one replica. Do the work in the same transaction.

    The outbox forgets its keys when it is pruned. This record stays until the job itself forgets it.
    """
    return insert_new(connection, done, {"job": job, "key": key, "at": now}) is not None


def is_done(connection: Connection, job: str, key: str) -> bool:
    return connection.scalar(select(done.c.at).where(done.c.job == job, done.c.key == key)) is not None


def done_keys(connection: Connection, job: str) -> set[str]:
    return set(connection.scalars(select(done.c.key).where(done.c.job == job)))


def done_among(connection: Connection, job: str, keys: Iterable[str]) -> set[str]:
    return set(connection.scalars(select(done.c.key).where(done.c.job == job, done.c.key.in_(list(keys)))))


def mark_done(store: Store, job: str, keys: Iterable[str], now: datetime) -> None:
    """For work that is safe to repeat, once it is finished, so that later ticks can pass over it."""
    with store.db.write() as connection:
        for key in sorted(keys):
            first_time(connection, job, key, now)


def forget(connection: Connection, jobs: Iterable[str], before: datetime) -> None:
    connection.execute(delete(done).where(done.c.job.in_(jobs), done.c.at < before))


def last_turn(store: Store, job: str) -> datetime | None:
    with store.db.read() as connection:
        at: datetime | None = connection.scalar(select(done.c.at).where(done.c.job == job, done.c.key == ""))
    return at


def take_turn(store: Store, job: str, every: timedelta, now: datetime) -> bool:
    """True for one replica, once this long has passed since the last turn. Otherwise it costs one read."""
    last = last_turn(store, job)
    if last is not None and now - last < every:
        return False
    with store.db.write() as connection:
        take = upsert(connection, done).on_conflict_do_update(
            index_elements=["job", "key"], set_={"at": now}, where=done.c.at <= now - every
        )
        return connection.scalar(take.returning(done.c.job), {"job": job, "key": "", "at": now}) is not None
