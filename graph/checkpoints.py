"""LangGraph's checkpointer on either database. A thread whose checkpoint is damaged starts afresh.

That loses nothing but context: a conversation asks again, and a workflow's own row says where it stands.
"""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from pydantic import BaseModel

from core.db import POOLER_SAFE, create_private
from core.outages import outage
from core.store import Store

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "checkpoints.db"


class _Resumable(BaseModel):
    """What LangGraph reads of a checkpoint before any node runs. The graph's own state is its to check."""

    v: int
    id: str
    channel_values: dict[str, Any]
    channel_versions: dict[str, str]
    versions_seen: dict[str, dict[str, str]]
    step: int


class _Afresh(BaseCheckpointSaver[str]):
    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        try:
            if saved := super().get_tuple(config):
                _Resumable.model_validate({**saved.checkpoint, "step": saved.metadata.get("step")})
        except Exception as error:  # damaged bytes can raise anything
            if outage(error):
                raise
            log.warning("a checkpoint cannot be read, so its thread starts afresh: %s", error)
            self.delete_thread(config["configurable"]["thread_id"])
            return None
        return saved


def open_checkpointer(store: Store) -> BaseCheckpointSaver[Any]:
    # Only plain values are ever stored, so loading a checkpoint may construct no other type.
    serde = JsonPlusSerializer(allowed_msgpack_modules=None)
    return (
        _on_sqlite(store.home / CHECKPOINT_FILE, serde) if store.db.is_sqlite else _on_postgres(store, serde)
    )


def close_checkpointer(saver: BaseCheckpointSaver[Any]) -> None:
    saver.conn.close()  # type: ignore[attr-defined]


def _on_sqlite(file: Path, serde: JsonPlusSerializer) -> BaseCheckpointSaver[Any]:
    from langgraph.checkpoint.sqlite import SqliteSaver

    class Saver(_Afresh, SqliteSaver):
        pass

    _drop_if_unreadable(file)
    create_private(file)
    connection = sqlite3.connect(file, timeout=30, check_same_thread=False)
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA secure_delete=ON")
    return Saver(connection, serde=serde)


def _drop_if_unreadable(file: Path) -> None:
    """It is deleted, not kept: erasure and retention could not reach the words in it."""
    if not file.exists():
        return
    try:
        with closing(sqlite3.connect(file, timeout=30)) as connection:
            connection.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
        log.warning("%s is damaged, so every thread starts afresh", CHECKPOINT_FILE)
        for suffix in ("", "-wal", "-shm"):
            Path(f"{file}{suffix}").unlink(missing_ok=True)


def _on_postgres(store: Store, serde: JsonPlusSerializer) -> BaseCheckpointSaver[Any]:
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import ConnectionPool

    class Saver(_Afresh, PostgresSaver):
        pass

    # As arguments, not as a URL: SQLAlchemy and libpq escape one differently.
    engine = store.db.engine
    _, address = engine.dialect.create_connect_args(engine.url)
    pool: Any = ConnectionPool(
        min_size=1,
        max_size=1,  # the saver uses one at a time
        kwargs={**address, **POOLER_SAFE, "context": None, "autocommit": True, "row_factory": dict_row},
        check=ConnectionPool.check_connection,
        open=True,
        # Its pauses between attempts double, so after a long outage it would be slow to come back.
        reconnect_timeout=3,
        timeout=5,
    )
    saver = Saver(pool, serde=serde)
    # Waiting for the lock inside a statement would deadlock with the concurrent index builds of `setup`.
    while True:
        with store.db.locks.unless_taken("checkpoints") as held:
            if held:
                saver.setup()
                return saver
        time.sleep(0.1)
