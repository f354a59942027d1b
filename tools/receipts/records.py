"""Receipts at rest. The file and all that was read off it are sealed, and found again by keyed hashes."""

import base64
from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, select

from core.db import Instant, metadata, upsert
from core.store import Store
from tools.actions.limits import LIVE
from tools.actions.runs import runs
from tools.receipts.receipt import Receipt

receipts = Table(
    "receipts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True),
    Column("file_hash", Text, nullable=False, index=True),
    Column("number_hash", Text, index=True),
    Column("at", Instant, nullable=False),
    Column("reading", Text, nullable=False),
    Column("sealed", Text, nullable=False),
)
claimed = Table(
    "run_receipts",
    metadata,
    Column("run", Text, primary_key=True),
    Column("receipt", Text, primary_key=True, index=True),
    Column("expense_hash", Text, nullable=False, index=True),  # of the person, the day and the total
)


def id_of(store: Store, owner: str, sha256: str) -> str:
    """The same whenever this person sends this file."""
    return store.keys.sign("receipt", f"{owner} {sha256}")[:24]


def file_hash(store: Store, receipt: Receipt) -> str:
    return store.keys.sign("receipt file", receipt.sha256)


def number_hash(store: Store, receipt: Receipt) -> str | None:
    return store.keys.sign("receipt number", receipt.number) if receipt.number else None


def keep(store: Store, owner: str, receipt: Receipt, content: bytes) -> None:
    reading = {
        "at": store.clock(),
        "number_hash": number_hash(store, receipt),
        "reading": store.keys.seal(receipt.model_dump_json()),
    }
    row = {
        "id": receipt.id,
        "owner": owner,
        "file_hash": file_hash(store, receipt),
        "sealed": store.keys.seal(base64.b64encode(content).decode()),
    }
    with store.db.write() as connection:
        insert = upsert(connection, receipts).on_conflict_do_update(index_elements=["id"], set_=reading)
        connection.execute(insert, row | reading)


def find(store: Store, connection: Connection, owner: str, id: str) -> Receipt | None:
    reading = connection.scalar(
        select(receipts.c.reading).where(receipts.c.id == id, receipts.c.owner == owner)
    )
    return Receipt.model_validate_json(store.keys.unseal(reading)) if reading else None


def content_of(store: Store, connection: Connection, id: str) -> bytes | None:
    sealed = connection.scalar(select(receipts.c.sealed).where(receipts.c.id == id))
    return base64.b64decode(store.keys.unseal(sealed)) if sealed else None


def prune(connection: Connection, before: datetime) -> None:
    """A receipt stays as long as a claim that stands. Any other is working data."""
    standing = select(runs.c.id).where(LIVE | (runs.c.ended_at >= before))
    connection.execute(claimed.delete().where(claimed.c.run.not_in(standing)))
    unclaimed = receipts.c.id.not_in(select(claimed.c.receipt))
    connection.execute(receipts.delete().where(receipts.c.at < before, unclaimed))


def erase(connection: Connection, owner: str) -> None:
    theirs = receipts.c.owner == owner
    connection.execute(claimed.delete().where(claimed.c.receipt.in_(select(receipts.c.id).where(theirs))))
    connection.execute(receipts.delete().where(theirs))
