"""Where conversations are kept between turns: LangGraph's checkpointer, and a row that vouches for it."""

import sqlite3
import time
from collections.abc import Collection
from datetime import datetime
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from sqlalchemy import Column, Connection, Table, Text, bindparam, select

from core.db import Instant, create_private, insert_or_update, metadata
from core.store import Store

CHECKPOINT_FILE = "checkpoints.db"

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


def open_checkpointer(store: Store) -> BaseCheckpointSaver[Any]:
    # Only plain values are ever stored, so loading a checkpoint may construct no other type.
    serde = JsonPlusSerializer(allowed_msgpack_modules=None)
    if store.db.is_sqlite:
        from langgraph.checkpoint.sqlite import SqliteSaver

        create_private(store.home / CHECKPOINT_FILE)
        connection = sqlite3.connect(store.home / CHECKPOINT_FILE, timeout=30, check_same_thread=False)
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute("PRAGMA secure_delete=ON")
        return SqliteSaver(connection, serde=serde)

    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import ConnectionPool

    url = store.db.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    options = {"autocommit": True, "row_factory": dict_row}
    pool: Any = ConnectionPool(
        url,
        min_size=1,
        max_size=2,  # the saver uses one at a time, and `setup` is guarded by another
        kwargs=options,
        check=ConnectionPool.check_connection,
        open=True,
        # Its pauses between attempts double, so after a long outage it would be slow to come back.
        reconnect_timeout=3,
        timeout=5,
    )
    saver = PostgresSaver(pool, serde=serde)
    with pool.connection() as guard:
        # Waiting inside a statement would deadlock with the concurrent index builds of `setup`.
        while not guard.execute(
            "SELECT pg_try_advisory_lock(hashtext('askfin checkpoints')) AS held"
        ).fetchone()["held"]:
            time.sleep(0.1)
        try:
            saver.setup()
        finally:
            guard.execute("SELECT pg_advisory_unlock_all()")
    return saver


def close_checkpointer(saver: BaseCheckpointSaver[Any]) -> None:
    saver.conn.close()  # type: ignore[attr-defined]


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
