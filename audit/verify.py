"""Is the log whole and unaltered?"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, RowMapping, select

from audit.anchors import Anchor, anchor_folder, read_anchor
from audit.log import chain, digest, head, link, parts
from core.errors import UserError
from core.store import Store

PAGE = 2000
REMOVED = "removed"
"""The fact by which an entry declares whose content was erased or archived: `[[first seq, last seq], ...]`."""


class Tampered(UserError):
    pass


@dataclass(frozen=True)
class Verified:
    entries: int
    without_content: int


def verify(store: Store) -> Verified:
    """Raises `Tampered`, naming the first entry that is edited, missing or cut off."""
    anchors = _anchors(store)
    last, previous = 0, ""
    emptied: set[int] = set()
    with store.db.read() as connection:
        if end := connection.execute(select(head.c.seq, head.c.hash)).first():
            if not anchors:
                raise Tampered("audit.no_anchor", folder=anchor_folder(store))
            anchors.add(Anchor(*end))
        for row, digests in _entries(connection):
            if row["seq"] != last + 1:
                raise Tampered("audit.missing", seq=last + 1)
            last, previous = row["seq"], link(store.keys, previous, row)
            expected = json.loads(row["digests"]) if previous == row["hash"] else None
            if expected is None or not digests.items() <= expected.items():
                raise Tampered("audit.edited", seq=last)
            if digests != expected:
                emptied.add(last)
            anchors.discard(Anchor(last, previous))
        without_content = len(emptied)
        for facts in connection.scalars(
            select(chain.c.facts).where(chain.c.kind.in_(("erased", "archived")), chain.c.seq <= last)
        ):
            for first, final in json.loads(facts)[REMOVED]:
                emptied.difference_update(range(first, final + 1))
    if anchors:
        raise Tampered("audit.truncated", seq=min(anchors).seq)
    if emptied:
        raise Tampered("audit.content_missing", seq=min(emptied))
    return Verified(last, without_content)


def _anchors(store: Store) -> set[Anchor]:
    anchors = set()
    for path in anchor_folder(store).glob("*.anchor"):
        if (anchor := read_anchor(store.keys, path)) is None:
            raise Tampered("audit.forged_anchor", file=path)
        anchors.add(anchor)
    return anchors


def _entries(connection: Connection) -> Iterator[tuple[RowMapping, dict[str, str]]]:
    """Each entry with the digests of the parts that it has now, a page at a time."""
    after = -1
    while (
        rows := connection.execute(select(chain).where(chain.c.seq > after).order_by(chain.c.seq).limit(PAGE))
        .mappings()
        .all()
    ):
        after = rows[-1]["seq"]
        digests: dict[int, dict[str, str]] = defaultdict(dict)
        for part in connection.execute(
            select(parts).where(parts.c.seq.between(rows[0]["seq"], after))
        ).mappings():
            digests[part["seq"]][part["name"]] = digest(part)
        for row in rows:
            yield row, digests[row["seq"]]
