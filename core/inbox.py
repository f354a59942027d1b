"""Events are stored before they are acknowledged, and then answered once, in order within a conversation."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Protocol

from sqlalchemy import Connection, RowMapping, Table, delete, select

from core.db import insert_new, metadata
from core.locks import lock_until_commit
from core.outages import outage
from core.queues import RetryLater, Workers, queue_columns, release, wake
from core.store import Store

log = logging.getLogger(__name__)

MOST_TRIES = 4
"""A crash counts as a try, so an event that kills the process is given up like one that raises."""
AFTER_AN_OUTAGE = timedelta(seconds=2)

inbox = Table("inbox", metadata, *queue_columns("inbox"))


class ClaimLost(Exception):
    """Another worker has taken the item over. The transaction must roll back."""


@dataclass(frozen=True)
class Item:
    id: int
    claim: int
    key: str
    conversation: str
    payload: dict[str, Any]


class Handler(Protocol):
    def handle(self, item: Item) -> None:
        """Act on the item, calling `finish` in the transaction that records the result."""

    def give_up(self, item: Item) -> None:
        """Tell the sender plainly that the item could not be handled, and `finish` it."""


def put(
    connection: Connection,
    *,
    key: str,
    kind: str,
    conversation: str,
    payload: dict[str, Any],
    now: datetime,
    urgent: bool = False,
) -> bool:
    """Store an event, unless its key has been seen. An urgent one is handled even while askfin is stopped."""
    # Without this a lower id could commit late, and run beside the higher one that had overtaken it.
    lock_until_commit(connection, f"inbox {conversation}")
    row = {"key": key, "kind": kind, "lane": conversation, "payload": payload, "urgent": urgent}
    stored = insert_new(connection, inbox, {**row, "state": "waiting", "created_at": now, "due_at": now})
    wake(connection, inbox, kind)
    return stored is not None


def finish(connection: Connection, item: Item) -> None:
    """Mark the item done, in the caller's transaction. Its words are dropped: the log keeps those."""
    if not release(connection, inbox, item.id, item.claim, state="done", due_at=None, payload={}):
        raise ClaimLost(item.key)


def entry_id(store: Store, key: str) -> str:
    """Under which the item is logged. A retry has the same one, so it finds the conversation as it was."""
    return store.keys.sign("turn", key)[:24]


def withdraw(store: Store, connection: Connection, entries: Collection[str]) -> None:
    """Drop what still waits in the conversations that led to these entries of the log."""
    waiting = inbox.c.due_at.is_not(None)
    busy = select(inbox.c.key, inbox.c.lane).where(inbox.c.lane.in_(select(inbox.c.lane).where(waiting)))
    lanes = {lane for key, lane in connection.execute(busy) if entry_id(store, key) in entries}
    dropped: dict[str, Any] = {"state": "failed", "due_at": None, "payload": {}, "claim": inbox.c.claim + 1}
    connection.execute(inbox.update().where(waiting, inbox.c.lane.in_(lanes)).values(dropped))


def give_up_all(connection: Connection) -> None:
    """For items that may have been handled already. Each sender is told so plainly, and may ask again."""
    connection.execute(inbox.update().where(inbox.c.due_at.is_not(None)).values(tries=MOST_TRIES))


def prune(connection: Connection, before: datetime) -> None:
    """Forget old keys. Slack may deliver an event again for a day, so keep them for longer than that."""
    connection.execute(delete(inbox).where(inbox.c.due_at.is_(None), inbox.c.created_at < before))


def workers(store: Store, kind: str, handler: Handler, spare: int = 0) -> Workers:
    """`spare` more than usual, for work that says it is `about_to_wait`."""

    def work(row: RowMapping) -> None:
        item = Item(row["id"], row["claim"], row["key"], row["lane"], row["payload"])
        try:
            (handler.handle if row["tries"] <= MOST_TRIES else handler.give_up)(item)
        except ClaimLost:
            log.info("inbox item %s was taken over by another worker", item.id)
        except RetryLater as wait:
            put_back(item, due_at=store.clock() + timedelta(seconds=wait.seconds), tries=row["tries"] - 1)
        except Exception as error:
            if cause := outage(error):  # no fault of the item's, so it waits for as long as that lasts
                log.error("inbox item %s waits for the database: %s", item.id, cause)
                put_back(item, due_at=store.clock() + AFTER_AN_OUTAGE, tries=row["tries"] - 1)
                return
            log.exception("inbox item %s failed", item.id)
            if row["tries"] < 2 * MOST_TRIES:
                put_back(item, due_at=store.clock() + timedelta(seconds=row["tries"] - 1))
            else:
                put_back(item, due_at=None, state="failed", payload={})

    def put_back(item: Item, **changes: Any) -> None:
        with store.db.write() as connection:
            release(connection, inbox, item.id, item.claim, **{"state": "waiting", **changes})

    return Workers(store, inbox, kind, work, on_claim={"state": "claimed"}, spare=spare)
