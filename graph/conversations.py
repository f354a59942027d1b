"""Where conversations are kept between turns: LangGraph's checkpointer, and a row that vouches for it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import Column, Connection, Table, Text, bindparam, select

from core.db import Instant, insert_or_update, metadata
from core.store import Store

conversations = Table(
    "conversations",
    metadata,
    Column("key", Text, primary_key=True),
    Column("last_turn", Text, nullable=False),
    Column("last_at", Instant, nullable=False, index=True),
)
_LAST_TURN = select(conversations.c.last_turn).where(conversations.c.key == bindparam("conversation"))


def conversation_key(store: Store, email: str | None, thread: str) -> str:
    """A thread and a person: a colleague in the same thread inherits nothing."""
    return store.keys.sign("conversation", f"{(email or '').strip().lower()}\n{thread}")[:32]


def last_turn(connection: Connection, key: str) -> str | None:
    turn: str | None = connection.scalar(_LAST_TURN, {"conversation": key})
    return turn


def mark_turn(connection: Connection, key: str, turn: str, now: datetime) -> None:
    row = {"key": key, "last_turn": turn, "last_at": now}
    insert_or_update(connection, conversations, [row], "last_turn", "last_at")


def forget_conversations(store: Store, saver: BaseCheckpointSaver[Any], before: datetime) -> int:
    """Delete the state of conversations last used before then. The log keeps its own record."""
    stale = conversations.c.last_at < before
    with store.db.read() as connection:
        keys = connection.scalars(select(conversations.c.key).where(stale)).all()
    for key in keys:
        saver.delete_thread(key)
    with store.db.write() as connection:
        connection.execute(conversations.delete().where(stale))
    return len(keys)


def erase_conversations(store: Store, saver: BaseCheckpointSaver[Any], keys: Collection[str]) -> None:
    for key in keys:
        saver.delete_thread(key)
    if store.db.is_sqlite:  # whose write-ahead file would go on holding them
        with saver.cursor() as cursor:  # type: ignore[attr-defined]
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
