"""Sign-in links and console sessions. Only a keyed hash of each token is stored."""

import secrets
from datetime import timedelta
from typing import Literal

from sqlalchemy import Column, ColumnElement, Connection, Table, Text, select

from core.db import Instant, metadata
from core.store import Store

Kind = Literal["link", "session"]
LINK_MINUTES = 10
_LIFE = {"link": timedelta(minutes=LINK_MINUTES), "session": timedelta(hours=8)}

sessions = Table(
    "console_passes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("email", Text, nullable=False),
    Column("expires_at", Instant, nullable=False, index=True),
)


def new_token() -> str:
    return secrets.token_hex(32)


def link_to(store: Store, token: str) -> str:
    return f"{store.settings.console_url.rstrip('/')}/sign-in/link/{token}"


def issue(store: Store, connection: Connection, kind: Kind, token: str, email: str) -> None:
    now = store.clock()
    connection.execute(sessions.delete().where(sessions.c.expires_at <= now))
    row = {"digest": store.keys.sign(kind, token), "email": email, "expires_at": now + _LIFE[kind]}
    connection.execute(sessions.insert(), row)


def holder(store: Store, connection: Connection, kind: Kind, token: str) -> str | None:
    """The email of the person to whom a token that still holds was given."""
    email: str | None = connection.scalar(select(sessions.c.email).where(_valid(store, kind, token)))
    return email


def spend(store: Store, connection: Connection, kind: Kind, token: str) -> str | None:
    """Like `holder`, and the token is gone. Of two who race for it, one gets it."""
    spent = sessions.delete().where(_valid(store, kind, token)).returning(sessions.c.email)
    email: str | None = connection.scalar(spent)
    return email


def _valid(store: Store, kind: Kind, token: str) -> ColumnElement[bool]:
    return (sessions.c.digest == store.keys.sign(kind, token)) & (sessions.c.expires_at > store.clock())
