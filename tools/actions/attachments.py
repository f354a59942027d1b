"""What comes back from a vendor, and the forms of a run. Any of it may hold a tax ID, so all is sealed."""

import base64
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Boolean, Column, Connection, Table, Text, select

from audit.log import new_id
from core.db import Instant, metadata, upsert
from core.store import Store

LARGEST_DOCUMENT = 15_000_000

replies = Table(
    "run_replies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("run", Text, nullable=False, index=True),
    Column("at", Instant, nullable=False),
    Column("unread", Boolean, nullable=False),
    Column("sealed", Text, nullable=False),
)
documents = Table(
    "run_documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("run", Text, nullable=False, index=True),
    Column("filed_under", Text, index=True),
    Column("at", Instant, nullable=False),
    Column("sealed", Text, nullable=False),
)
_KINDS = {b"%PDF-": "pdf", b"\xff\xd8\xff": "jpg", b"\x89PNG": "png"}


class Reply(BaseModel, frozen=True):
    by: Literal["link", "email"]
    sender: str = ""
    words: str = ""
    values: dict[str, str] = {}
    document: str = ""
    corrections: list[dict[str, str]] = []
    """The values that payables have read off the document, oldest first."""


def kind_of(content: bytes) -> str:
    """The suffix of a PDF or a photograph. Empty for anything else."""
    return next((kind for opening, kind in _KINDS.items() if content.startswith(opening)), "")


def receive(store: Store, connection: Connection, run: str, id: str, reply: Reply | None) -> None:
    """Keep a reply, once. None is a message that says nothing, kept only so that it is not fetched again."""
    sealed = store.keys.seal(reply.model_dump_json()) if reply else ""
    row = {"id": id, "run": run, "at": store.clock(), "unread": reply is not None, "sealed": sealed}
    connection.execute(upsert(connection, replies).on_conflict_do_nothing(), row)


def received(connection: Connection, run: str) -> set[str]:
    return set(connection.scalars(select(replies.c.id).where(replies.c.run == run)))


def first_unread(connection: Connection, run: str) -> str | None:
    unread = select(replies.c.id).where(replies.c.run == run, replies.c.unread)
    id: str | None = connection.scalar(unread.order_by(replies.c.at, replies.c.id).limit(1))
    return id


def mark(connection: Connection, id: str, *, unread: bool) -> None:
    connection.execute(replies.update().where(replies.c.id == id).values(unread=unread))


def open_reply(store: Store, connection: Connection, id: str) -> Reply:
    sealed = connection.execute(select(replies.c.sealed).where(replies.c.id == id)).scalar_one()
    return Reply.model_validate_json(store.keys.unseal(sealed))


def replace_reply(store: Store, connection: Connection, id: str, reply: Reply) -> None:
    sealed = store.keys.seal(reply.model_dump_json())
    connection.execute(replies.update().where(replies.c.id == id).values(sealed=sealed))


def keep_document(store: Store, connection: Connection, run: str, content: bytes) -> str:
    id, sealed = new_id(), store.keys.seal(base64.b64encode(content).decode())
    connection.execute(documents.insert(), {"id": id, "run": run, "at": store.clock(), "sealed": sealed})
    return id


def open_document(store: Store, connection: Connection, id: str) -> bytes:
    sealed = connection.execute(select(documents.c.sealed).where(documents.c.id == id)).scalar_one()
    return base64.b64decode(store.keys.unseal(sealed))


def file_under(connection: Connection, id: str, subject: str) -> None:
    connection.execute(documents.update().where(documents.c.id == id).values(filed_under=subject))


def clear_away(connection: Connection, run: str) -> None:
    """When a run ends, only what it filed is kept."""
    connection.execute(replies.delete().where(replies.c.run == run))
    connection.execute(documents.delete().where(documents.c.run == run, documents.c.filed_under.is_(None)))
