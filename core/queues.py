"""What the inbox and the outbox share: rows leased to one worker, in order within a lane, on any replica."""

import logging
import math
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import Field
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Engine,
    Index,
    Integer,
    RowMapping,
    Table,
    Text,
    Update,
    bindparam,
    exists,
    func,
    or_,
    select,
    text,
    tuple_,
    update,
)

from core import switches
from core.db import Instant, after_commit
from core.outages import named
from core.settings import Section
from core.store import Store

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
"""How soon work left by another process is noticed. Work from this process wakes a worker at once."""
LONGEST_HOLD_SECONDS = 600
"""A worker that hangs for this long loses its lease, so that its lane moves on."""


class QueueSettings(Section):
    workers: int = Field(default=4, ge=1, le=64)
    lease_seconds: float = Field(default=30, ge=1)


class RetryLater(Exception):
    """Nothing was done, and the same can safely be tried again: a rate limit, a refused connection."""

    def __init__(self, seconds: float, reason: str = "") -> None:
        super().__init__(reason)
        self.seconds = seconds
        self.reason = reason


def queue_columns(name: str) -> list[Column[Any] | Index]:
    unfinished = text("due_at IS NOT NULL")
    return [
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("key", Text, nullable=False, unique=True),
        Column("kind", Text, nullable=False),
        Column("lane", Text, nullable=False),
        Column("payload", JSON, nullable=False),
        Column("state", Text, nullable=False),
        Column("urgent", Boolean, nullable=False),
        Column("created_at", Instant, nullable=False),
        Column("first_tried_at", Instant),
        # When the row may next be claimed, which for a claimed row is the end of its lease. Null once done.
        Column("due_at", Instant),
        # Goes up at every claim and release, so a worker whose lease ran out cannot write to the row.
        Column("claim", Integer, nullable=False, default=0),
        Column("tries", Integer, nullable=False, default=0),
        Index(f"ix_{name}_next", "kind", "id", sqlite_where=unfinished, postgresql_where=unfinished),
        Index(f"ix_{name}_lane", "lane", "id", sqlite_where=unfinished, postgresql_where=unfinished),
    ]


def release(connection: Connection, table: Table, id: int, claim: int, **changes: Any) -> bool:
    """End a claim with these changes to its row. False, changing nothing, if the claim had been lost."""
    values = {"row": id, "held": claim, "claim": claim + 1, **changes}
    return connection.execute(_still_held(table), values).rowcount == 1


@cache
def _still_held(table: Table) -> Update:
    return update(table).where(table.c.id == bindparam("row"), table.c.claim == bindparam("held"))


_wakeups: WeakKeyDictionary[Engine, dict[str, threading.Event]] = WeakKeyDictionary()


def _wakeup(engine: Engine, name: str) -> threading.Event:
    return _wakeups.setdefault(engine, {}).setdefault(name, threading.Event())


def wake(connection: Connection, table: Table, kind: str) -> None:
    """Once the transaction commits, have this process's workers look for rows of this kind."""
    name = f"{table.name}:{kind}"
    after_commit(connection, name, _wakeup(connection.engine, name).set)


def _claiming(table: Table, kind: str, changes: Mapping[str, Any], *, only_urgent: bool) -> Update:
    """Lease the first due row of each lane. A row put off for later does not hold up its lane until tried."""
    row, earlier = table.alias("candidate"), table.alias("earlier")
    now = bindparam("now", type_=Instant)
    in_the_way: list[ColumnElement[bool]] = [
        earlier.c.lane == row.c.lane,
        earlier.c.id < row.c.id,
        earlier.c.due_at.is_not(None),
        or_(earlier.c.claim > 0, earlier.c.due_at <= now),
    ]
    due = select(row.c.id).where(row.c.kind == kind, row.c.due_at.is_not(None), row.c.due_at <= now)
    if only_urgent:
        in_the_way.append(earlier.c.urgent)
        due = due.where(row.c.urgent)
    due = due.where(~exists().where(*in_the_way)).order_by(row.c.id).limit(bindparam("room"))
    return (
        update(table)
        .where(table.c.id.in_(due.with_for_update(skip_locked=True)))
        .values(
            due_at=bindparam("until", type_=Instant),
            first_tried_at=func.coalesce(table.c.first_tried_at, now),
            claim=table.c.claim + 1,
            tries=table.c.tries + 1,
            **changes,
        )
        .returning(table)
    )


_on_waiting = ContextVar[Callable[[], None]]("on_waiting", default=lambda: None)


def about_to_wait() -> None:
    """The work in hand will mostly wait for another server, so more may begin on a spare thread."""
    _on_waiting.get()()


@dataclass(frozen=True)
class _Held:
    id: int
    claim: int
    since: float
    work: Future[None]
    is_waiting: threading.Event


class Workers:
    """Threads that work through one kind of row. One more thread claims rows for them and renews leases.

    `spare` threads are used only while as many others wait. Dozens computing at once would share one
    interpreter, and all finish late.
    """

    def __init__(
        self,
        store: Store,
        table: Table,
        kind: str,
        work: Callable[[RowMapping], None],
        on_claim: Mapping[str, Any],
        spare: int = 0,
    ) -> None:
        settings = store.settings.of(QueueSettings)
        self.lease = timedelta(seconds=settings.lease_seconds)
        self._store, self._table, self._work, self._size = store, table, work, settings.workers + spare
        self._most_active = settings.workers
        self._name = f"{table.name}:{kind}"
        self._claims = {only: _claiming(table, kind, on_claim, only_urgent=only) for only in (False, True)}
        self._wakeup = _wakeup(store.db.engine, self._name)
        self._deadline = math.inf
        self._claimer = threading.Thread(target=self._claim_until_stopped, name=self._name, daemon=True)

    def start(self) -> None:
        self._claimer.start()

    def stop(self, grace_seconds: float = 0) -> None:
        """Go on with what is due for no longer than this, then wait for what is under way."""
        self._deadline = time.monotonic() + grace_seconds
        self._wakeup.set()
        self._claimer.join()

    def drain(self) -> int:
        """Do all that is due in this thread, and say how many rows that was."""
        count = 0
        while rows := self._claim(1):
            for row in rows:
                self._work(row)
            count += len(rows)
        return count

    def _claim(self, room: int) -> list[RowMapping]:
        now = self._store.clock()
        with self._store.db.write() as connection:
            held = switches.thrown(connection)
            statement = self._claims[switches.STOP in held or switches.RESTORED in held]
            values = {"now": now, "until": now + self.lease, "room": room}
            return list(connection.execute(statement, values).mappings())

    def _claim_until_stopped(self) -> None:
        busy: list[_Held] = []
        renewed, trouble = time.monotonic(), ""
        with ThreadPoolExecutor(self._size, self._name) as pool:
            while True:
                self._wakeup.clear()
                busy = [each for each in busy if not each.work.done()]
                stopping = self._deadline < math.inf
                try:
                    if time.monotonic() - renewed > self.lease.total_seconds() / 4:
                        self._renew(busy)
                        renewed = time.monotonic()
                    active = sum(not each.is_waiting.is_set() for each in busy)
                    room = min(self._size - len(busy), self._most_active - active)
                    if time.monotonic() < self._deadline and room > 0:
                        busy += [self._begin(pool, row) for row in self._claim(room)]
                    trouble = ""
                except Exception as error:  # the database is away, and will be asked again
                    if trouble != (trouble := named(error)):
                        log.warning("%s cannot claim work: %s", self._name, trouble)
                if stopping and not busy:
                    return
                self._wakeup.wait(POLL_SECONDS)

    def _begin(self, pool: ThreadPoolExecutor, row: RowMapping) -> _Held:
        def done(work: Future[None]) -> None:
            if error := work.exception():
                log.warning("%s %s is left to its lease: %s", self._name, row["id"], named(error))
            self._wakeup.set()

        def waits() -> None:
            is_waiting.set()
            self._wakeup.set()

        def run() -> None:
            _on_waiting.set(waits)
            self._work(row)

        is_waiting = threading.Event()
        work = pool.submit(run)
        work.add_done_callback(done)
        return _Held(row["id"], row["claim"], time.monotonic(), work, is_waiting)

    def _renew(self, busy: list[_Held]) -> None:
        ours = [
            (each.id, each.claim) for each in busy if time.monotonic() - each.since < LONGEST_HOLD_SECONDS
        ]
        if ours:
            column = self._table.c
            leased = update(self._table).where(tuple_(column.id, column.claim).in_(ours))
            with self._store.db.write() as connection:
                connection.execute(leased.values(due_at=self._store.clock() + self.lease))
