"""Named locks that hold across replicas, and die with the process that holds them.

On PostgreSQL each is a transaction's advisory lock, since a pooler shares sessions out among its clients.
"""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import FileLock
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

LOCK_FILES = 64


def lock_until_commit(connection: Connection, name: str) -> None:
    """Wait for the lock, and hold it to the end of this transaction. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_number(name)})")


class Locks:
    def __init__(self, place: Engine | Path) -> None:
        """For SQLite, a folder for lock files. For PostgreSQL, an engine of their own.

        With the usual engine, those who hold locks could use up the connections that they go on to need.
        """
        self._place = place
        self._local = WeakValueDictionary[str, threading.Lock]()
        self._naming = threading.Lock()

    @contextmanager
    def alone(self, name: str) -> Iterator[None]:
        """Wait for the lock. On SQLite, where one process serves, only its own threads are kept out."""
        with self._naming:
            local = self._local.setdefault(name, threading.Lock())
        with local:
            if isinstance(self._place, Path):
                yield
            else:
                with _transaction(self._place) as connection:
                    lock_until_commit(connection, name)
                    yield

    @contextmanager
    def unless_taken(self, name: str) -> Iterator[bool]:
        """Whether the lock was free, and is now held. On SQLite it waits, and keeps out every process."""
        if isinstance(self._place, Path):
            with FileLock(self._place / str(_number(name) % LOCK_FILES)):
                yield True
        else:
            with _transaction(self._place) as connection:
                taking = f"SELECT pg_try_advisory_xact_lock({_number(name)})"
                yield bool(connection.exec_driver_sql(taking).scalar())

    def close(self) -> None:
        if isinstance(self._place, Engine):
            self._place.dispose()


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        try:
            yield connection
        finally:
            with suppress(DBAPIError):  # a lost connection has let go already, and the work stands
                connection.rollback()


def _number(name: str) -> int:
    """It is written into the statement: one with parameters keeps a snapshot, which holds up index builds."""
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])
