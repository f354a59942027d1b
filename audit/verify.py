"""Verifies that the log and its archive are complete and unaltered."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, select

from audit.anchors import Anchor, anchor_folder, read_anchor
from audit.log import chain, digest, head, link
from audit.retention.archive import REMOVED, Tampered, stored_parts
from core.store import Store

__all__ = ["REMOVED", "Tampered", "Verified", "verify"]

PAGE = 2000


@dataclass(frozen=True)
class Verified:
    entries: int
    without_content: int


@dataclass
class _Content:
    digests: set[tuple[str, str]] = field(default_factory=set)
    archived: bool = False


def verify(store: Store) -> Verified:
    """Raises `Tampered`, naming the first entry that is edited, missing or cut off."""
    anchors = _anchors(store)
    last, previous, without_content = 0, "", 0
    # A byte for each entry, set while some of its content is gone and no erasure has accounted for it.
    lacking = bytearray(1)
    with store.db.read() as connection:
        if end := connection.execute(select(head.c.seq, head.c.hash)).first():
            if not anchors:
                raise Tampered("audit.no_anchor", folder=anchor_folder(store))
            anchors.add(Anchor(*end))
        for row, content in _entries(store, connection):
            if row["seq"] != last + 1:
                raise Tampered("audit.missing", seq=last + 1)
            last, previous = row["seq"], link(store.keys, previous, row)
            if previous != row["hash"] or not content.digests <= (
                expected := json.loads(row["digests"]).items()
            ):
                raise Tampered("audit.edited", seq=last)
            lacking.append(len(content.digests) < len(expected))
            without_content += lacking[last] or content.archived
            for first, final in json.loads(row["facts"])[REMOVED] if row["kind"] == "erased" else ():
                lacking[first : final + 1] = bytes(len(lacking[first : final + 1]))
            anchors.discard(Anchor(last, previous))
    if anchors:
        raise Tampered("audit.truncated", seq=min(anchors).seq)
    if 1 in lacking:
        raise Tampered("audit.content_missing", seq=lacking.index(1))
    return Verified(last, without_content)


def _anchors(store: Store) -> set[Anchor]:
    anchors = set()
    for path in anchor_folder(store).glob("*.anchor"):
        if (anchor := read_anchor(store.keys, path)) is None:
            raise Tampered("audit.forged_anchor", file=path)
        anchors.add(anchor)
    return anchors


def _entries(store: Store, connection: Connection) -> Iterator[tuple[dict[str, Any], _Content]]:
    """Each entry with the digests of the parts that it has now, a page at a time."""
    after, names, page = -1, chain.c.keys(), select(chain).order_by(chain.c.seq).limit(PAGE)
    while rows := connection.execute(page.where(chain.c.seq > after)).all():
        after = rows[-1].seq
        contents: dict[int, _Content] = defaultdict(_Content)
        for part, archived in stored_parts(store, connection, rows[0].seq, after):
            content = contents[part["seq"]]
            content.digests.add((part["name"], digest(part)))
            content.archived |= archived
        for row in rows:
            yield dict(zip(names, row, strict=True)), contents[row.seq]
