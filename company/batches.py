"""Writing and deleting a table's rows in transactions so short that no turn notices them."""

import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Connection, Row, Table, func, literal_column, select

from company.folder.staging import CHUNK, Chunk, Staged
from company.tables import SQL_TABLES, actuals, batches, daily_totals
from core.progress import Progress
from core.store import Store

BREATH = 0.02
"""Seconds between two chunks. SQLite has no queue of writers: another process must find the lock free."""


def reusable(store: Store, digest: str) -> Staged | None:
    with store.db.write() as connection:
        found = _claim(connection, digest, store.clock())
        return as_staged(found) if found else None


def as_staged(batch: Row[Any]) -> Staged:
    return Staged(
        batch.name,
        batch.source_file,
        batch.digest,
        batch.size,
        batch.vocabulary,
        batch.mentions,
        content=batch.content,
        reading=batch.reading,
    )


def _claim(connection: Connection, digest: str, now: datetime) -> Row[Any] | None:
    """Touching a batch keeps it from being pruned before a generation names it."""
    touch = batches.update().where(batches.c.digest == digest).values(touched_at=now)
    return min(connection.execute(touch.returning(batches)), key=lambda batch: batch.id, default=None)


def write_batch(store: Store, table: Staged, progress: Progress) -> int:
    described = ("name", "source_file", "size", "vocabulary", "mentions", "content", "reading")
    with store.db.write() as connection:
        if found := _claim(connection, table.digest, store.clock()):
            return int(found.id)
        values = {name: getattr(table, name) for name in described} | {"touched_at": store.clock()}
        batch: int = connection.execute(batches.insert().returning(batches.c.id), values).scalar_one()
    if table.name in SQL_TABLES:
        chunks = progress(table.chunks(), table.name, total=-(-table.size // CHUNK))
        _insert(store, SQL_TABLES[table.name], batch, chunks)
    if table.name == actuals.name:
        _insert(store, daily_totals, batch, _totals(store, batch))
    with store.db.write() as connection:
        done = {"digest": table.digest, "touched_at": store.clock()}
        connection.execute(batches.update().where(batches.c.id == batch), done)
    return batch


def _insert(store: Store, table: Table, batch: int, chunks: Iterable[Chunk]) -> None:
    """Straight to the driver, several times faster than through SQLAlchemy's parameters."""
    columns = ", ".join(f'"{column.name}"' for column in table.c)
    for number, chunk in enumerate(chunks):
        rows = [(batch, *row) for row in chunk]
        _breathe(store, number)
        with store.db.write() as connection:
            if store.db.is_sqlite:
                marks = ", ".join("?" * len(table.c))
                connection.exec_driver_sql(f"INSERT INTO {table.name} ({columns}) VALUES ({marks})", rows)
            else:
                cursor: Any = connection.connection.cursor()
                with cursor, cursor.copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
    # Or PostgreSQL expects the new batch to be empty, and SQLite takes `batch = ?` to be selective.
    with store.db.write() as connection:
        connection.exec_driver_sql(f"ANALYZE {table.name}")


def _totals(store: Store, batch: int) -> Iterator[Chunk]:
    by = actuals.c["project", "date", "category"]
    total = func.sum(actuals.c.amount_minor).cast(BigInteger)
    query = select(*by, total).where(actuals.c.batch == batch).group_by(*by).order_by(*by)
    with store.db.read() as connection:
        for rows in connection.execute(query.execution_options(yield_per=CHUNK)).partitions():
            yield [(row[0], row[1].isoformat(), *row[2:]) for row in rows]


def delete_batch(store: Store, batch: int, name: str) -> None:
    tables = (
        [actuals, daily_totals] if name == actuals.name else [SQL_TABLES[name]] if name in SQL_TABLES else []
    )
    for table in tables:
        rows = table.c.batch == batch
        if store.db.is_sqlite:
            rowid = literal_column("rowid", BigInteger)
            rows = rowid.in_(select(rowid).select_from(table).where(rows).limit(2 * CHUNK).correlate(None))
        deleted = 0
        while True:
            _breathe(store, deleted)
            with store.db.write() as connection:
                deleted = connection.execute(table.delete().where(rows)).rowcount
            if deleted < 2 * CHUNK:
                break
    with store.db.write() as connection:
        connection.execute(batches.delete().where(batches.c.id == batch))


def _breathe(store: Store, busy: int) -> None:
    if busy and store.db.is_sqlite:
        time.sleep(BREATH)
