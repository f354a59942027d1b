"""For each term, the set of entries that have it: an integer whose bit `seq` is set.

Any mix of filters is then a few ANDs, at the same cost however common its terms are, on either database.
FTS5 and GIN were slower for the console's counts: see docs/architecture.md.
"""

import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    func,
    select,
)

from core.db import metadata, upsert

Term = tuple[str, str]
"""A field and its value, such as ("outcome", "denied")."""
BLOCK = 4096
"""Entries to a row, so that a new entry rewrites little."""

terms = Table(
    "audit_terms",
    metadata,
    Column("field", Text, primary_key=True),
    Column("value", Text, primary_key=True),
    Column("block", Integer, primary_key=True, autoincrement=False),
    Column("entries", Integer, nullable=False),
    Column("bits", LargeBinary, nullable=False),
    Index(None, "block", "field"),
    sqlite_with_rowid=False,
)
_DELETE = terms.delete().where(*(column == bindparam(f"old_{column.name}") for column in terms.primary_key))


def having(connection: Connection, field: str, *values: str) -> int:
    """The entries with any of these values in the field, or with any value at all if none is given."""
    query = select(terms.c.block, terms.c.bits).where(terms.c.field == field)
    return _united(connection.execute(query.where(terms.c.value.in_(values)) if values else query))


def having_any(
    connection: Connection, field: str, fits: Callable[[str], bool], *where: ColumnElement[bool]
) -> int:
    """The entries with any value in the field that fits."""
    query = select(*terms.c["value", "block", "bits"]).where(terms.c.field == field, *where)
    rows = connection.execute(query)
    fits = cache(fits)
    return _united((block, bits) for value, block, bits in rows if fits(value))


def last_block(connection: Connection) -> int:
    """The one being filled. Those before it get no new entries."""
    return connection.scalar(select(func.max(terms.c.block))) or 0


def _united(rows: Iterable[Any]) -> int:
    blocks: dict[int, int] = {}
    for block, bits in rows:
        blocks[block] = blocks.get(block, 0) | _unpacked(bits)
    whole = (blocks.get(n, 0).to_bytes(BLOCK // 8, "little") for n in range(max(blocks, default=0) + 1))
    return int.from_bytes(b"".join(whole), "little")


def tally(connection: Connection, field: str) -> dict[str, int]:
    """Each value of the field, with the number of entries that have it."""
    query = select(terms.c.value, func.sum(terms.c.entries)).where(terms.c.field == field)
    return {value: int(count) for value, count in connection.execute(query.group_by(terms.c.value))}


def span(first: int, end: int) -> int:
    """The entries from `first` up to but not including `end`."""
    return (1 << end) - (1 << first) if first < end else 0


def newest_first(bits: int) -> Iterator[int]:
    while bits:
        start = max(bits.bit_length() - BLOCK, 0)
        top = bits >> start
        bits ^= top << start
        while top:
            place = top.bit_length() - 1
            top ^= 1 << place
            yield start + place


def add(connection: Connection, block: int, added: Mapping[Term, int]) -> None:
    """`added` holds bits counted from the start of the block."""
    if not added:
        return
    fields, values = ({term[side] for term in added} for side in (0, 1))
    stored = _stored(connection, block, fields, values if len(values) < 500 else ())
    _write(connection, block, {term: bits | stored.get(term, 0) for term, bits in added.items()})


def remove(connection: Connection, block: int, fields: Collection[str], bits: int) -> None:
    stored = _stored(connection, block, fields)
    _write(connection, block, {term: held & ~bits for term, held in stored.items() if held & bits})


def _stored(
    connection: Connection, block: int, fields: Collection[str], values: Collection[str] = ()
) -> dict[Term, int]:
    query = select(terms).where(terms.c.block == block, terms.c.field.in_(fields))
    rows = connection.execute(query.where(terms.c.value.in_(values)) if values else query)
    return {(row.field, row.value): _unpacked(row.bits) for row in rows}


def _write(connection: Connection, block: int, changed: Mapping[Term, int]) -> None:
    kept = [
        {"field": field, "value": value, "block": block, "entries": bits.bit_count(), "bits": _packed(bits)}
        for (field, value), bits in changed.items()
        if bits
    ]
    gone = [
        {"old_field": field, "old_value": value, "old_block": block}
        for (field, value), bits in changed.items()
        if not bits
    ]
    if kept:
        insert = upsert(connection, terms)
        new = {name: insert.excluded[name] for name in ("entries", "bits")}
        connection.execute(insert.on_conflict_do_update(index_elements=terms.primary_key, set_=new), kept)
    if gone:
        connection.execute(_DELETE, gone)


def _packed(bits: int) -> bytes:
    return zlib.compress(bits.to_bytes(BLOCK // 8, "little"), 1)


def _unpacked(bits: bytes) -> int:
    return int.from_bytes(zlib.decompress(bits), "little")
