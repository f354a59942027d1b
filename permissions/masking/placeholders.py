"""Stable, typed placeholders, and the sealed map that turns them back for the same person."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, select

from core.db import Instant, metadata, upsert
from core.store import Store

maps = Table(
    "placeholder_maps",
    metadata,
    Column("key", Text, primary_key=True),
    Column("sealed", Text, nullable=False),
    Column("used_at", Instant, nullable=False, index=True),
)

PLACEHOLDER = re.compile(r"<([A-Z_]{1,20})_(\d{1,6})>")


class UnknownPlaceholder(Exception):
    pass


class Placeholders:
    def __init__(self, originals: Mapping[str, str] | None = None) -> None:
        self.originals = dict(originals or {})
        self._given = {original: placeholder for placeholder, original in self.originals.items()}
        self._counts = Counter(placeholder[1:].rpartition("_")[0] for placeholder in self.originals)

    def give(self, kind: str, original: str) -> str:
        if original not in self._given:
            self._counts[kind] += 1
            placeholder = f"<{kind}_{self._counts[kind]}>"
            self._given[original], self.originals[placeholder] = placeholder, original
        return self._given[original]

    def hide(self, text: str) -> str:
        """Undo `restore`, also where the words no longer stand as a recognizer would know them."""
        for original in sorted(self._given, key=len, reverse=True):
            text = text.replace(original, "…")
        return text

    def restore(self, text: str) -> str:
        try:
            return PLACEHOLDER.sub(lambda found: self.originals[found[0]], text)
        except KeyError:
            raise UnknownPlaceholder from None


def recall(store: Store, conversation: str, person: str) -> Placeholders:
    with store.db.read() as connection:
        sealed = connection.scalar(
            select(maps.c.sealed).where(maps.c.key == _key(store, conversation, person))
        )
    return Placeholders(json.loads(store.keys.unseal(sealed)) if sealed else None)


def remember(store: Store, conversation: str, person: str, placeholders: Placeholders) -> None:
    if not placeholders.originals:
        return
    row = {"sealed": store.keys.seal(json.dumps(placeholders.originals)), "used_at": store.clock()}
    with store.db.write() as connection:
        insert = upsert(connection, maps).values(key=_key(store, conversation, person), **row)
        connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=row))


def expire_placeholders(connection: Connection, before: datetime) -> int:
    """Delete the maps last used before this time, and say how many there were."""
    return connection.execute(maps.delete().where(maps.c.used_at < before)).rowcount


def forget_placeholders(
    store: Store, connection: Connection, conversations: Iterable[str], person: str
) -> None:
    for conversation in conversations:
        connection.execute(maps.delete().where(maps.c.key == _key(store, conversation, person)))


def _key(store: Store, conversation: str, person: str) -> str:
    return store.keys.sign("placeholders", json.dumps([conversation, person]))
