"""Personal tokens for MCP clients. Only a keyed hash of each is stored."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Column, Connection, Row, Table, Text, select

from core.db import Instant, metadata
from core.store import Store

PREFIX = "askfin_"
"""So that a scanner of secrets, or a person, can tell what a leaked one is."""
USE_NOTED_EVERY = timedelta(minutes=5)

tokens = Table(
    "mcp_tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("person", Text, nullable=False, index=True),
    Column("email", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("used_at", Instant),
)


def digest_of(store: Store, secret: str) -> str:
    return store.keys.sign("mcp token", secret)


def use_token(store: Store, secret: str) -> Row[Any] | None:
    """Its row, if it still holds. The caller checks that its person is still an employee."""
    now = store.clock()
    holding = select(tokens).where(tokens.c.digest == digest_of(store, secret), tokens.c.expires_at > now)
    with store.db.read() as connection:
        token = connection.execute(holding).first()
    if token and (token.used_at is None or now - token.used_at > USE_NOTED_EVERY):
        with store.db.write() as connection:
            connection.execute(tokens.update().where(tokens.c.id == token.id).values(used_at=now))
    return token


def prune_tokens(connection: Connection, before: datetime) -> None:
    connection.execute(tokens.delete().where(tokens.c.expires_at < before))
