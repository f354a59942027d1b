"""One database: SQLite in the home folder, or PostgreSQL shared by replicas."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache, partial
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    DateTime,
    Dialect,
    Engine,
    Executable,
    MetaData,
    Row,
    Table,
    Text,
    TypeDecorator,
    create_engine,
    event,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite

from core.errors import UserError
from core.locks import Locks
from core.settings import Settings

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

DATABASE_FILE = "askfin.db"
OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`."""
POOLER_SAFE = {"prepare_threshold": None}
"""A prepared statement belongs to a session, which PgBouncer in transaction mode hands to other clients."""
# Without these, a connection to a server that has vanished hangs for a quarter of an hour or more.
_PATIENCE = {"connect_timeout": "10", "keepalives_idle": "20", "tcp_user_timeout": "30000"}


class Instant(TypeDecorator[datetime]):
    """An aware time, stored as UTC. SQLite would otherwise drop the offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        if value.tzinfo is None:
            raise ValueError("a stored time needs a time zone")
        return value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)


class Exact(TypeDecorator[Decimal]):
    """A decimal stored as its digits. SQLite would make a float of `Numeric`."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Decimal | None:
        return None if value is None else Decimal(value)


_INSERTS: Mapping[str, Callable[[Table], sqlite.Insert | postgresql.Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update` on either database."""
    return _INSERTS[connection.dialect.name](table)


def insert_new(connection: Connection, table: Table, row: Mapping[str, Any]) -> Row[Any] | None:
    """Its primary key, or None if a row with one of its unique values was there already."""
    return connection.execute(_inserting_new(connection.dialect.name, table), row).first()


def insert_or_update(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], *changing: str
) -> None:
    """Where a row's primary key is there already, only the `changing` columns are written."""
    connection.execute(_inserting_or_updating(connection.dialect.name, table, changing), rows)


# Building a statement costs several times what running it does, and every turn needs these.
@cache
def _inserting_new(dialect: str, table: Table) -> Executable:
    return _INSERTS[dialect](table).on_conflict_do_nothing().returning(*table.primary_key)


@cache
def _inserting_or_updating(dialect: str, table: Table, changing: tuple[str, ...]) -> Executable:
    insert = _INSERTS[dialect](table)
    changes = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / DATABASE_FILE))
    scheme, _, rest = settings.database_url.get_secret_value().partition("://")
    if scheme == "sqlite":
        return make_url(f"sqlite://{rest}")
    if scheme.split("+")[0] in ("postgres", "postgresql"):
        try:
            url = make_url(f"postgresql+psycopg://{rest}")
        except ValueError:  # whose text may quote the password
            raise UserError("errors.database_url_form") from None
        if "@" in f"{url.host}{url.database}":  # the rest of a password, which messages would show
            raise UserError("errors.database_url_form")
        return url.set(query={**_PATIENCE, **url.query})
    raise UserError("errors.database_url")


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        if self.is_sqlite and sqlite3.sqlite_version_info < OLDEST_SQLITE:
            found, oldest = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
            raise UserError("errors.old_sqlite", found=found, oldest=oldest)
        self.engine: Engine = create_engine(
            url,
            connect_args={} if self.is_sqlite else POOLER_SAFE,
            hide_parameters=True,  # or an error would quote personal data into the logs
            json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
            pool_size=16,
            max_overflow=16,
            pool_pre_ping=not self.is_sqlite,
        )
        self.locks = Locks(
            Path(url.database or "").with_name("locks")
            if self.is_sqlite
            else create_engine(url, connect_args=POOLER_SAFE, max_overflow=-1, pool_pre_ping=True)
        )
        # SQLite makes a second writer poll; within one process a lock hands over at once.
        self._one_writer: AbstractContextManager[Any] = threading.RLock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            create_private(Path(url.database or ""))
            event.listen(self.engine, "connect", _configure_sqlite)

    def read(self) -> Connection:
        """A connection for reading, to be used in a `with` block."""
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits at the end of the block. Keep it short, and never nest it."""
        with self._one_writer, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
        for callback in connection.get_execution_options().get("after_commit", {}).values():
            callback()

    def flush(self) -> None:
        """After an erasure: SQLite's write-ahead file would go on holding what was deleted."""
        if self.is_sqlite:
            with self._one_writer, self.read() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()
        self.locks.close()


def after_commit(connection: Connection, name: str, callback: Callable[[], object]) -> None:
    """Call back once `Database.write` has committed. A later callback of the same name replaces this one."""
    callbacks = connection.get_execution_options().get("after_commit", {})
    connection.execution_options(after_commit={**callbacks, name: callback})


def create_private(file: Path) -> None:
    """SQLite would let everyone read a new file. Its write-ahead file takes the same mode."""
    if not file.exists():
        file.touch(0o600)


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out DDL and savepoints
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
