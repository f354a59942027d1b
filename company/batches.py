"""Writing and deleting a table's rows in transactions so short that no turn notices them."""

import time
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Connection, Row, Table, literal_column, select

from company.columns import storage
from company.folder.staging import CHUNK, Chunk, Staged
from company.tables import SQL_TABLES, batches, column_parts
from core.db import insert_new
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
    batch = _write_rows(store, table, progress)
    if table.name in storage.ORDER and not storage.are_stored(store, batch):
        parts = storage.parts(store, SQL_TABLES[table.name], batch)
        for part, found in enumerate(
            progress(parts, table.name, total=2 + table.size // storage.ROWS_A_PART)
        ):
            with store.db.write() as connection:
                for name, content in found.items():
                    row = {"batch": batch, "name": name, "part": part, "content": content}
                    insert_new(connection, column_parts, row)
    return batch


def _write_rows(store: Store, table: Staged, progress: Progress) -> int:
    described = ("name", "source_file", "size", "vocabulary", "mentions", "content", "reading")
    with store.db.write() as connection:
        if found := _claim(connection, table.digest, store.clock()):
            return int(found.id)
        values = {name: getattr(table, name) for name in described} | {"touched_at": store.clock()}
        batch: int = connection.execute(batches.insert().returning(batches.c.id), values).scalar_one()
    if table.name in SQL_TABLES:
        chunks = progress(table.chunks(), table.name, total=-(-table.size // CHUNK))
        _insert(store, SQL_TABLES[table.name], batch, chunks)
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


def delete_batch(store: Store, batch: int, name: str) -> None:
    ours = column_parts.c.batch == batch
    with store.db.read() as connection:
        parts = connection.scalars(select(column_parts.c.part).where(ours).distinct()).all()
    for number, part in enumerate(sorted(parts, reverse=True)):  # the last says that they are complete
        _breathe(store, number)
        with store.db.write() as connection:
            connection.execute(column_parts.delete().where(ours, column_parts.c.part == part))
    if (table := SQL_TABLES.get(name)) is not None:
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
