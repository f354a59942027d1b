"""Copying a whole installation into an empty database, for a move, a backup or a restore."""

from collections.abc import Iterable
from contextlib import closing

from langchain_core.runnables import RunnableConfig
from sqlalchemy import Connection, inspect, select, table

from admin.backups.rows import REVISION, copy_rows
from core.db import Database, database_url
from core.errors import UserError
from core.progress import Progress
from core.settings import Settings
from core.store import Store, installation, unreachable
from graph.checkpoints import close_checkpointer, open_checkpointer
from graph.conversations import conversations


def refuse_unless_empty(settings: Settings) -> None:
    """Changes nothing. What askfin leaves by opening a database, or by a copy that broke off, is no data."""
    url = database_url(settings)
    with unreachable(url), closing(Database(url)) as db, db.read() as connection:
        for name in inspect(connection).get_table_names():
            no_data = name in (REVISION, installation.name) or name.startswith("checkpoint")
            if not no_data and connection.scalar(select(1).select_from(table(name)).limit(1)):
                raise UserError("moving.not_empty", url=url.set(query={}).render_as_string(), table=name)


def copy_all(
    source: Store, reading: Connection, target: Store, writing: Connection, progress: Progress
) -> int:
    """The rows and conversations that `reading` sees. The rows arrive when `writing` commits."""
    writing.execute(installation.delete())
    rows = copy_rows(reading, writing, progress)
    copy_threads(
        source, target, progress(reading.scalars(select(conversations.c.key)).all(), "conversations")
    )
    return rows


def copy_threads(source: Store, target: Store, threads: Iterable[str]) -> None:
    """Each thread's last checkpoint, with the writes that wait on it. Nothing reads the earlier ones."""
    old, new = open_checkpointer(source), open_checkpointer(target)
    try:
        for thread in threads:
            config: RunnableConfig = {"configurable": {"thread_id": thread, "checkpoint_ns": ""}}
            new.delete_thread(thread)
            if (saved := old.get_tuple(config)) is None:
                continue
            put = new.put(config, saved.checkpoint, saved.metadata, saved.checkpoint["channel_versions"])
            pending = saved.pending_writes or []
            for task in {task for task, _, _ in pending}:
                new.put_writes(put, [(channel, value) for by, channel, value in pending if by == task], task)
            arrived = new.get_tuple(config)
            if not arrived or arrived.checkpoint["channel_values"] != saved.checkpoint["channel_values"]:
                raise UserError("moving.differs", table="checkpoints")
    finally:
        close_checkpointer(old)
        close_checkpointer(new)
