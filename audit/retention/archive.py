"""Old entries keep their links in the chain. Their content moves into sealed blocks that no page shows."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from itertools import takewhile
from typing import Any

from cryptography.fernet import InvalidToken
from pydantic import Field
from sqlalchemy import BigInteger, Column, Connection, Row, Table, Text, func, select

from audit.log import Entry, append, chain, parts
from audit.retention.holds import refuse_on_hold
from core.db import metadata
from core.errors import UserError
from core.settings import Section
from core.store import Store

BLOCK = 500
"""Entries to a block, so that moving or rewriting one holds up no turn for long."""
REMOVED = "removed"
"""The fact that says whose content an entry erased or archived: `[[first seq, last seq], ...]`."""
StoredPart = dict[str, Any]
"""A row of `audit_parts`, with the salt that its digest in the chain needs."""

archives = Table(
    "audit_archives",
    metadata,
    Column("last", BigInteger, primary_key=True, autoincrement=False),
    Column("first", BigInteger, nullable=False, index=True),
    Column("sealed", Text, nullable=False),
)
# Who held which role stays at hand: the matrix of access on a past date is worked out from it.
_ARCHIVABLE = parts.c.name != "rights"


class RetentionSettings(Section):
    retention_days: int = Field(default=730, ge=30, le=36_600)


class Tampered(UserError):
    pass


class _Overtaken(Exception):
    """An erasure, or another replica, changed these entries after they were read."""


def archive(store: Store, actor: str) -> int:
    """Move the content of all entries older than the period, and say how many entries that was."""
    period, moved = timedelta(store.settings.of(RetentionSettings).retention_days), 0
    while block := _oldest_block(store, period):
        try:
            _move(store, block, actor)
        except _Overtaken:
            continue
        moved += len({part["seq"] for part in block})
    return moved


def archived_through(connection: Connection) -> int:
    return connection.scalar(select(func.max(archives.c.last))) or 0


def stored_parts(
    store: Store, connection: Connection, first: int, last: int
) -> Iterator[tuple[StoredPart, bool]]:
    """The content of these entries wherever it is kept, and whether that is the archive.

    The archive is read second, so that a part which is being moved is met at least once.
    """
    live = connection.execute(select(parts).where(parts.c.seq.between(first, last)))
    names = list(live.keys())
    yield from ((dict(zip(names, row, strict=True)), False) for row in live.all())
    for block in _overlapping(connection, first, last):
        yield from ((part, True) for part in _unsealed(store, block) if first <= part["seq"] <= last)


def erase_archived(store: Store, connection: Connection, seqs: Collection[int]) -> None:
    """Seal the blocks that hold these entries again, without them."""
    for block in _overlapping(connection, min(seqs), max(seqs)):
        if any(block.first <= seq <= block.last for seq in seqs):
            kept = [part for part in _unsealed(store, block) if part["seq"] not in seqs]
            connection.execute(
                archives.update().where(archives.c.last == block.last), {"sealed": _sealed(store, kept)}
            )


def _oldest_block(store: Store, period: timedelta) -> list[StoredPart]:
    cutoff = store.clock() - period
    with store.db.read() as connection:
        waiting = select(parts.c.seq).where(parts.c.seq > archived_through(connection), _ARCHIVABLE)
        if (first := connection.scalar(waiting.order_by(parts.c.seq).limit(1))) is None:
            return []
        times = select(chain.c.at).where(chain.c.seq.between(first, first + BLOCK - 1)).order_by(chain.c.seq)
        old = len(list(takewhile(lambda at: at < cutoff, connection.scalars(times).all())))
        found = select(parts).where(parts.c.seq.between(first, first + old - 1), _ARCHIVABLE)
        return [dict(part) for part in connection.execute(found.order_by(parts.c.seq)).mappings()]


def _move(store: Store, block: Sequence[StoredPart], actor: str) -> None:
    first, last, sealed = block[0]["seq"], block[-1]["seq"], _sealed(store, block)
    with store.db.write() as connection:
        append(store, connection, Entry(kind="archived", actor=actor, facts={REMOVED: [[first, last]]}))
        refuse_on_hold(connection)
        removal = parts.delete().where(parts.c.seq.between(first, last), _ARCHIVABLE)
        if connection.execute(removal).rowcount != len(block):
            raise _Overtaken
        connection.execute(archives.insert(), {"first": first, "last": last, "sealed": sealed})


def _overlapping(connection: Connection, first: int, last: int) -> Sequence[Row[Any]]:
    return connection.execute(
        select(archives).where(archives.c.last >= first, archives.c.first <= last)
    ).all()


def _sealed(store: Store, block: Sequence[StoredPart]) -> str:
    return store.keys.seal(b64encode(zlib.compress(json.dumps(block).encode())).decode())


def _unsealed(store: Store, block: Row[Any]) -> list[StoredPart]:
    try:
        return list(json.loads(zlib.decompress(b64decode(store.keys.unseal(block.sealed)))))
    except (InvalidToken, ValueError, zlib.error):
        raise Tampered("audit.archive_damaged", first=block.first, last=block.last) from None
