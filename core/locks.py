"""Named locks that hold across replicas, and die with the process that holds them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from sqlalchemy import Engine, text
from sqlalchemy.exc import DBAPIError

_LOCK = text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 1))")


class Locks:
    def __init__(self, engine: Engine | None) -> None:
        """An engine of their own, or those who hold locks could use up the connections they go on to need."""
        self._engine = engine
        self._local = WeakValueDictionary[str, threading.Lock]()
        self._naming = threading.Lock()

    @contextmanager
    def alone(self, name: str) -> Iterator[None]:
        """On SQLite, where one process serves, only its own threads are kept out."""
        with self._naming:
            local = self._local.setdefault(name, threading.Lock())
        with local, self._among_replicas(name):
            yield

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def _among_replicas(self, name: str) -> Iterator[None]:
        if self._engine is None:
            yield
            return
        with self._engine.connect() as connection:
            connection.execute(_LOCK, {"name": name})
            try:
                yield
            finally:
                with suppress(DBAPIError):  # a lost connection has let go already, and the work stands
                    connection.rollback()
