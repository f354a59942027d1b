"""Adds new log entries to the search index, in the background. No turn waits for it."""

import json
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, Integer, Row, Table, select

from audit.legacy_entries import narrowed
from audit.log import chain
from audit.search import bitmaps
from audit.search.bitmaps import BLOCK, Term
from audit.search.entries import parts_of
from audit.search.terms import FROM_CONTENT, INDEXED_PARTS, MARKS, terms_of, turns_named
from audit.verify import REMOVED
from core.db import metadata, upsert
from core.store import Store

BATCH = 1024
VERSION = 3
"""Raise it when entries gain a kind of term: the whole log is then indexed again."""

progress = Table(
    "audit_indexed",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seq", BigInteger, nullable=False),
)


def catch_up(store: Store, stopping: threading.Event | None = None) -> None:
    while _index_batch(store) and not (stopping and stopping.is_set()):
        pass


def _index_batch(store: Store) -> bool:
    """The reading is done before the transaction, which would hold up turns."""
    with store.db.read() as connection:
        done = connection.scalar(select(progress.c.seq).where(progress.c.id == VERSION)) or 0
        later = select(chain).where(chain.c.seq > done).order_by(chain.c.seq).limit(BATCH)
        if not (rows := connection.execute(later).all()):
            return False
        contents = parts_of(connection, [row.seq for row in rows], INDEXED_PARTS)
    entries = [(row, json.loads(row.facts)) for row in rows]
    blocks: dict[int, dict[Term, int]] = defaultdict(lambda: defaultdict(int))
    for row, facts in entries:
        block, place = divmod(row.seq, BLOCK)
        for term in terms_of(row, facts, narrowed(store.db, row, facts, contents[row.seq])):
            blocks[block][term] |= 1 << place
    with store.db.write() as connection:
        connection.execute(upsert(connection, progress).on_conflict_do_nothing(), {"id": VERSION, "seq": 0})
        advance = (
            progress.update().where(progress.c.id == VERSION, progress.c.seq == done).values(seq=rows[-1].seq)
        )
        if connection.execute(advance).rowcount:  # or another replica has done this batch
            if not done:
                connection.execute(bitmaps.terms.delete())  # those of an earlier version
            for block, added in blocks.items():
                bitmaps.add(connection, block, added)
            for row, facts in entries:
                _reach_back(connection, row, facts)
    return True


def _reach_back(connection: Connection, entry: Row[Any], facts: Mapping[str, Any]) -> None:
    """What an entry changes for earlier ones."""
    if entry.kind in MARKS:
        marked = connection.scalars(select(chain.c.seq).where(chain.c.id.in_(turns_named(facts))))
        for block, bits in _by_block([(seq, seq) for seq in marked]).items():
            bitmaps.remove(connection, block, [entry.kind], bits)
            bitmaps.add(connection, block, {(entry.kind, entry.outcome): bits})
    elif entry.kind in ("erased", "archived"):
        for block, bits in _by_block(facts[REMOVED]).items():
            bitmaps.remove(connection, block, FROM_CONTENT, bits)


def _by_block(ranges: Sequence[Sequence[int]]) -> dict[int, int]:
    blocks: dict[int, int] = defaultdict(int)
    for first, last in ranges:
        for block in range(first // BLOCK, last // BLOCK + 1):
            start = block * BLOCK
            blocks[block] |= bitmaps.span(max(first - start, 0), min(last + 1 - start, BLOCK))
    return blocks
