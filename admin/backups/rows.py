"""Copies every table between two databases of the same revision, and proves that each arrived unchanged.

Tables are read from the schema itself, so one that belongs to a layer above is not passed over.
"""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Row, Table, Text, column, func, select, table, text

from core.errors import UserError
from core.progress import Progress

CHUNK = 200
"""Rows held at a time. One can be a whole document."""
SEALED_CHUNK = 10
"""Of a table in which every row may be a photo."""
REVISION = "alembic_version"
Chunk = Sequence[Row[Any]]


def copy_rows(source: Connection, target: Connection, progress: Progress) -> int:
    """Within the caller's transactions. Returns how many rows there were."""
    tables = {"source": _tables(source), "target": _tables(target)}
    # One end is always SQLite, whose file holds askfin's tables and no others.
    names = tables["source" if _is_sqlite(source) else "target"].keys() - {REVISION}
    total = 0
    for name in sorted(names):
        old, new, read, written = tables["source"][name], tables["target"][name], _Tally(), _Tally()
        columns = new.c.keys()
        for rows in progress(_chunks(source, old, columns), name):
            _write(target, new, rows)
            read.add(rows)
        for rows in _chunks(target, new, columns):
            written.add(rows)
        if vars(read) != vars(written):
            raise UserError("moving.differs", table=name)
        _carry_counter(source, target, new)
        total += read.rows
    return total


class _Tally:
    """A sum of digests, since two databases return rows in different orders."""

    def __init__(self) -> None:
        self.rows = self.digests = 0

    def add(self, rows: Chunk) -> None:
        self.rows += len(rows)
        self.digests += sum(int.from_bytes(hashlib.sha256(repr(tuple(r)).encode()).digest()) for r in rows)


def _tables(connection: Connection) -> dict[str, Table]:
    found = MetaData()
    found.reflect(connection)
    return dict(found.tables)


def _is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def _chunks(connection: Connection, stored: Table, names: Sequence[str]) -> Iterator[Chunk]:
    # JSON travels as its text, which keeps a null in it apart from an empty column.
    columns = [c.cast(Text) if isinstance(c.type, JSON) else c for c in stored.c[tuple(names)]]
    size = SEALED_CHUNK if "sealed" in stored.c else CHUNK
    yield from connection.execute(select(*columns).execution_options(yield_per=size)).partitions()


def _write(connection: Connection, stored: Table, rows: Chunk) -> None:
    names = stored.c.keys()
    if _is_sqlite(connection):
        columns = [column(c.name, Text if isinstance(c.type, JSON) else c.type) for c in stored.c]
        connection.execute(
            table(stored.name, *columns).insert(), [dict(zip(names, r, strict=True)) for r in rows]
        )
        return

    import psycopg

    listed = ", ".join(f'"{name}"' for name in names)
    cursor: Any = connection.connection.cursor()
    try:
        with cursor, cursor.copy(f'COPY "{stored.name}" ({listed}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    except psycopg.DataError as error:
        raise UserError("moving.refused", table=stored.name, why=type(error).__name__) from None


def _carry_counter(source: Connection, target: Connection, stored: Table) -> None:
    """Go on from the last id given out. It may have been deleted since, and must not come round again."""
    if (id := stored.autoincrement_column) is None:
        return
    names = {"table": stored.name, "column": id.name}
    if _is_sqlite(source):
        given = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        given = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))"
    last = max(source.scalar(text(given), names) or 0, target.scalar(select(func.max(id))) or 0)
    if not last:
        return
    if _is_sqlite(target):
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), names)
        go_on = "INSERT INTO sqlite_sequence VALUES (:table, :last)"
    else:
        go_on = "SELECT setval(pg_get_serial_sequence(:table, :column), :last)"
    target.execute(text(go_on), {**names, "last": last})
