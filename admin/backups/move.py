"""From a SQLite home to PostgreSQL. The home keeps its key, its anchors and its old database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, select
from sqlalchemy.exc import OperationalError

from admin.backups.copying import copy_all, copy_threads, refuse_unless_empty
from audit.log import Entry, append
from core.db import database_url
from core.errors import UserError
from core.outages import outage
from core.progress import Progress, no_progress
from core.settings import Settings
from core.store import MOVED, Store, installation
from tools.actions.runs import runs


def move(settings: Settings, actor: str, progress: Progress = no_progress) -> int:
    """Into the database that the settings name, all or nothing. Returns how many rows moved."""
    at_home = settings.model_copy(update={"database_url": None})
    if database_url(settings).get_backend_name() != "postgresql":
        raise UserError("moving.no_target")
    if not Path(database_url(at_home).database or "").exists():
        raise UserError("moving.nothing_here", folder=settings.home)
    source = Store.open(at_home)
    with _to_ourselves(source) as reading:
        refuse_unless_empty(settings)
        target = Store.open(settings)
        with closing(target.db), target.db.write() as writing:
            rows = copy_all(source, reading, target, writing, progress)
            copy_threads(source, target, reading.scalars(select(runs.c.id).where(runs.c.state == "open")))
            append(target, writing, Entry(kind="moved", actor=actor, facts={"rows": rows}))
            writing.exec_driver_sql("ANALYZE")
        reading.execute(installation.insert(), {"name": MOVED, "value": source.clock().date().isoformat()})
    return rows


@contextmanager
def _to_ourselves(store: Store) -> Iterator[Connection]:
    """Whatever another process wrote during or after the copy would be left behind."""
    store.db.close()
    with closing(store.db), store.db.engine.begin() as connection:
        try:
            for statement in ("PRAGMA busy_timeout=0", "PRAGMA locking_mode=EXCLUSIVE", "BEGIN IMMEDIATE"):
                connection.exec_driver_sql(statement)
        except OperationalError as error:
            if outage(error) != "SQLITE_BUSY":
                raise
            raise UserError("moving.in_use", folder=store.home) from None
        yield connection
