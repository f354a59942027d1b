"""The log is a chain of keyed hashes over metadata and salted digests.

Content lives in labelled parts beside the chain, so that it can be scoped per reader, replayed, and
erased without breaking it.
"""

import hashlib
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic_core import to_json
from sqlalchemy import BigInteger, Column, Connection, Index, Integer, Table, Text, bindparam, select

from audit.anchors import Anchor, write_anchor
from core.audience import Audience
from core.db import Instant, after_commit, metadata, upsert
from core.keys import Keys
from core.store import Store

Sequence64 = BigInteger().with_variant(Integer, "sqlite")  # SQLite's row id must be an INTEGER

chain = Table(
    "audit_chain",
    metadata,
    Column("seq", Sequence64, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("at", Instant, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("facts", Text, nullable=False),
    Column("digests", Text, nullable=False),
    Column("hash", Text, nullable=False),
    Index(None, "actor", "at"),
    Index(None, "kind", "seq"),
)
parts = Table(
    "audit_parts",
    metadata,
    Column("seq", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("audience", Text, nullable=False),
    Column("salt", Text, nullable=False),
    Column("content", Text, nullable=False),
)
head = Table(
    "audit_head",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seq", BigInteger, nullable=False),
    Column("hash", Text, nullable=False),
)

_LOCK_HEAD = select(head.c.seq, head.c.hash).with_for_update()
_PARTS = select(parts).join(chain, chain.c.seq == parts.c.seq).where(chain.c.id == bindparam("id"))
_MOVE_HEAD, _ADD_ENTRY, _ADD_PARTS = head.update(), chain.insert(), parts.insert()


def new_id() -> str:
    return secrets.token_hex(12)


@dataclass(frozen=True)
class Part:
    name: str
    audience: Audience
    content: Any
    """Anything that pydantic can write as JSON."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    kind: str
    actor: str
    id: str = field(default_factory=new_id)
    intent: str = ""
    outcome: str = ""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Kept for good and shown to every reader of the log: no one's words, and no scoped figure."""
    parts: Sequence[Part] = ()


def append(store: Store, connection: Connection, entry: Entry) -> str:
    """Add an entry within the transaction of the change that it describes. Do it last: it locks the head."""
    last, previous = _lock_head(connection)
    seq = last + 1
    contents = [
        {
            "seq": seq,
            "name": part.name,
            "audience": _json(sorted(part.audience)),
            "salt": secrets.token_hex(16),
            "content": _json(part.content),
        }
        for part in entry.parts
    ]
    row: dict[str, Any] = {
        "seq": seq,
        "id": entry.id,
        "at": store.clock(),
        "kind": entry.kind,
        "actor": entry.actor,
        "intent": entry.intent,
        "outcome": entry.outcome,
        "facts": _json(entry.facts),
        "digests": _json({part["name"]: digest(part) for part in contents}),
    }
    row["hash"] = link(store.keys, previous, row)
    connection.execute(_ADD_ENTRY, row)
    if contents:
        connection.execute(_ADD_PARTS, contents)
    connection.execute(_MOVE_HEAD, {"seq": seq, "hash": row["hash"]})
    after_commit(connection, "anchor", partial(write_anchor, store, Anchor(seq, row["hash"])))
    return entry.id


def read_parts(connection: Connection, entry_id: str) -> dict[str, Part]:
    """An entry's content, whoever may read it: the caller checks each part's audience."""
    rows = connection.execute(_PARTS, {"id": entry_id})
    return {
        row.name: Part(row.name, frozenset(json.loads(row.audience)), json.loads(row.content)) for row in rows
    }


def digest(part: Mapping[Any, Any]) -> str:
    return hashlib.sha256(_json([part["salt"], part["audience"], part["content"]]).encode()).hexdigest()


def link(keys: Keys, previous: str, row: Mapping[Any, Any]) -> str:
    at = f"{row['at'].timestamp():.6f}"
    fields = [row[name] for name in ("seq", "id", "kind", "actor", "intent", "outcome", "facts", "digests")]
    return keys.sign("audit chain", _json([previous, at, *fields]))


def _lock_head(connection: Connection) -> tuple[int, str]:
    if found := connection.execute(_LOCK_HEAD).first():
        return found.seq, found.hash
    connection.execute(upsert(connection, head).on_conflict_do_nothing(), {"id": 1, "seq": 0, "hash": ""})
    return _lock_head(connection)


def _json(value: object) -> str:
    return to_json(value).decode()
