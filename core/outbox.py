"""The transactional outbox: every outgoing message is first a row, committed with the change it reports.

prepared → dispatched → succeeded, failed or unknown. An unknown outcome is looked for at the far end by its
opaque reference, and sent again only once it is known not to have arrived. Otherwise a person settles it.
"""

import json
import logging
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    RowMapping,
    Table,
    Text,
    bindparam,
    case,
    delete,
    select,
    update,
)

from core.answer import Answer
from core.db import insert_new, metadata
from core.errors import UserError
from core.outages import outage
from core.queues import POLL_SECONDS, RetryLater, Workers, queue_columns, release, wake
from core.store import Store

log = logging.getLogger(__name__)

State = Literal["prepared", "dispatched", "succeeded", "failed", "unknown"]
Verdict = Literal["arrived", "drop", "resend"]
Result = dict[str, Any]

NOTICE = "notice"
SETTLED = "settled"
MOST_TRIES = 12
"""Sends and look-ups with no clear answer. Waiting as the far end asks is not a try."""
LONGEST_WAIT = timedelta(hours=12)
SPARE_SENDERS = 12
"""Threads beyond the usual, for a kind whose sender says that it is `about_to_wait`."""
GRACE_SECONDS = 3
"""At shutdown, for the answers to the last turns. What is left goes to a replica or the next start."""

outbox = Table(
    "outbox",
    metadata,
    *queue_columns("outbox"),
    Column("reference", Text, nullable=False),
    Column("to", JSON, nullable=False),
    Column("result", JSON, nullable=False),
    Column("reason", Text, nullable=False),
)


@dataclass(frozen=True)
class Message:
    id: int
    key: str
    kind: str
    to: dict[str, Any]
    payload: dict[str, Any]
    """Emptied on success: the log keeps what was said, and can erase it."""
    reference: str
    """Means nothing to anyone else, so it may travel with the message: metadata, an idempotency key."""
    state: State
    result: Result
    reason: str
    """Why it last did not succeed, as a short code."""
    created_at: datetime
    first_tried_at: datetime | None


class Rejected(Exception):
    """The far end certainly did not take the message and never will. The text is a short code."""


class CannotTell(Exception):
    """There is no way to learn whether the message arrived."""


class Sender(ABC):
    @abstractmethod
    def send(self, message: Message) -> Result:
        """Send it once. Raise `RetryLater` or `Rejected` if it did not arrive; any other error is unknown.

        Use the database only before sending, since its outage is taken to mean that nothing left.
        """

    def find(self, message: Message) -> Result | None:
        """What `send` would have returned if the message arrived, or None if it is safe to send again."""
        raise CannotTell

    def arrived(self, connection: Connection, message: Message, result: Result) -> None:  # noqa: B027
        """Record what follows from the message having arrived, in the transaction that says so."""


def enqueue(
    connection: Connection,
    *,
    key: str,
    kind: str,
    to: dict[str, Any],
    payload: dict[str, Any],
    now: datetime,
    not_before: datetime | None = None,
    urgent: bool = False,
    lane: str = "",
) -> int:
    """Prepare a message, once per key. Those of one kind and lane, by default their `to`, leave in order.

    An urgent message leaves even while askfin is stopped.
    """
    row = {
        "key": key,
        "kind": kind,
        "lane": f"{kind} {lane or json.dumps(to, sort_keys=True)}",
        "to": to,
        "payload": payload,
        "reference": uuid.uuid4().hex,
        "state": "prepared",
        "result": {},
        "reason": "",
        "urgent": urgent,
        "created_at": now,
        "due_at": not_before or now,
    }
    stored = insert_new(connection, outbox, row) or connection.execute(_BY_KEY, {"name": key}).one()
    wake(connection, outbox, kind)
    return int(stored.id)


def notify(
    connection: Connection,
    *,
    key: str,
    person: str,
    answer: Answer,
    now: datetime,
    thread: str | None = None,
    not_before: datetime | None = None,
    urgent: bool = False,
) -> int:
    """Prepare a private message to a person, by company id. A reply to it continues `thread`, if given."""
    payload = {"answer": answer.model_dump(mode="json"), "thread": thread}
    return enqueue(
        connection,
        key=key,
        kind=NOTICE,
        to={"person": person},
        payload=payload,
        now=now,
        not_before=not_before,
        urgent=urgent,
    )


_BY_KEY = select(outbox).where(outbox.c.key == bindparam("name"))


def read(connection: Connection, key: str) -> Message | None:
    row = connection.execute(_BY_KEY, {"name": key}).mappings().first()
    return None if row is None else _message(row)


TROUBLED = (outbox.c.state.in_(["failed", "unknown"]), outbox.c.due_at.is_(None), outbox.c.reason != SETTLED)


def troubled(connection: Connection, limit: int = 200) -> list[Message]:
    """Messages that failed or whose outcome only a person can now settle, newest first."""
    rows = connection.execute(select(outbox).where(*TROUBLED).order_by(outbox.c.id.desc()).limit(limit))
    return [_message(row) for row in rows.mappings()]


def settle(connection: Connection, key: str, verdict: Verdict, now: datetime) -> None:
    """A person's word on a troubled message."""
    outcomes: dict[Verdict, dict[str, Any]] = {
        "arrived": {"state": "succeeded", "payload": {}},
        "drop": {"state": "failed", "payload": {}},
        "resend": {"state": "prepared", "due_at": now, "tries": 0, "first_tried_at": None},
    }
    changes = {**outcomes[verdict], "reason": SETTLED if verdict == "drop" else ""}
    settled = update(outbox).where(outbox.c.key == key, *TROUBLED).values(changes)
    kind = connection.scalar(settled.returning(outbox.c.kind))
    if kind is None:
        raise UserError("outbox.nothing_to_settle", name=key)
    wake(connection, outbox, kind)


def hold_back(connection: Connection, reason: str) -> int:
    """Leave every unfinished message for a person to settle, and say how many that was."""
    doubted: dict[str, Any] = {**_ended("unknown", reason), "claim": outbox.c.claim + 1}
    return connection.execute(update(outbox).where(outbox.c.due_at.is_not(None)).values(doubted)).rowcount


def withdraw(connection: Connection, chosen: Callable[[Message], bool]) -> None:
    """Of the messages that still hold their words, empty the chosen ones, which are then never sent."""
    rows = connection.execute(select(outbox).where(outbox.c.state != "succeeded")).mappings()
    dropped: dict[str, Any] = {
        "state": "failed",
        "reason": SETTLED,
        "due_at": None,
        "payload": {},
        "claim": outbox.c.claim + 1,
    }
    for message in filter(chosen, [_message(row) for row in rows]):
        connection.execute(update(outbox).where(outbox.c.id == message.id).values(dropped))


def prune(connection: Connection, before: datetime) -> None:
    """Forget finished messages, and with them that their keys were used. Unknown outcomes stay."""
    finished = outbox.c.state.in_(["succeeded", "failed"])
    connection.execute(delete(outbox).where(finished, outbox.c.created_at < before))


def _message(row: RowMapping) -> Message:
    return Message(**{field.name: row[field.name] for field in fields(Message)})


class Dispatcher:
    """Each kind has workers of its own, so a morning's reminders or a slow mail server delay no reply."""

    def __init__(self, store: Store, senders: Mapping[str, Sender]) -> None:
        self._store, self._senders = store, senders
        # A row claimed while still `dispatched` was left by a worker that died: it may have been sent.
        state = case((outbox.c.state == "prepared", "dispatched"), else_="unknown")
        self._workers = {
            kind: Workers(store, outbox, kind, self._work, {"state": state}, SPARE_SENDERS)
            for kind in senders
        }

    def start(self) -> None:
        for workers in self._workers.values():
            workers.start()

    def stop(self) -> None:
        for workers in self._workers.values():
            workers.stop(GRACE_SECONDS)

    def drain(self) -> int:
        """Send all that is due in this thread, and say how many attempts that took."""
        return sum(workers.drain() for workers in self._workers.values())

    def _work(self, row: RowMapping) -> None:
        message = _message(row)
        changes = self._attempt(message, row["tries"])
        if changes["due_at"] is None and changes["state"] != "succeeded":
            log.warning("outbox message %s is %s: %s", row["id"], changes["state"], changes["reason"])
        # Only this worker knows the outcome, so it outwaits a short outage rather than leave it unknown.
        deadline = time.monotonic() + self._workers[message.kind].lease.total_seconds()
        while True:
            try:
                return self._record(row, message, changes)
            except Exception as error:
                if not outage(error) or time.monotonic() > deadline:
                    raise
                time.sleep(POLL_SECONDS)

    def _record(self, row: RowMapping, message: Message, changes: dict[str, Any]) -> None:
        with self._store.db.write() as connection:
            if release(connection, outbox, row["id"], row["claim"], **changes) and "result" in changes:
                self._senders[message.kind].arrived(connection, message, changes["result"])

    def _attempt(self, message: Message, tries: int) -> dict[str, Any]:
        """Send or look for the message, and return what is now true of its row."""
        sender, sending = self._senders[message.kind], message.state == "dispatched"
        stuck: State = "failed" if sending else "unknown"
        try:
            result = sender.send(message) if sending else sender.find(message)
        except (Rejected, CannotTell) as error:
            return _ended(stuck, str(error) or message.reason or "interrupted")
        except RetryLater as wait:
            if self._store.clock() - (message.first_tried_at or message.created_at) > LONGEST_WAIT:
                return _ended(stuck, wait.reason)
            pause = timedelta(seconds=wait.seconds)
            return self._again("prepared" if sending else "unknown", wait.reason, pause) | {
                "tries": tries - 1
            }
        except Exception as error:
            if sending and (cause := outage(error)):
                return self._again("prepared", cause, timedelta(seconds=POLL_SECONDS)) | {"tries": tries - 1}
            if tries >= MOST_TRIES:
                return _ended("unknown", type(error).__name__)
            # The far end may still be working on it: looking at once could miss it, and send it twice.
            return self._again("unknown", type(error).__name__, self._workers[message.kind].lease)
        if result is not None:
            return _ended("succeeded", "") | {"result": result, "payload": {}}
        if tries >= MOST_TRIES:
            return _ended("failed", message.reason)
        return self._again("prepared", message.reason, timedelta())

    def _again(self, state: State, reason: str, pause: timedelta) -> dict[str, Any]:
        return {"state": state, "reason": reason, "due_at": self._store.clock() + pause}


def _ended(state: State, reason: str) -> dict[str, Any]:
    return {"state": state, "reason": reason, "due_at": None}
