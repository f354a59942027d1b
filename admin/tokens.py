"""Making, listing and revoking the tokens of MCP clients."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select, true

from audit.log import Entry, append, new_id
from core.errors import UserError
from core.switches import MCP_HTTP
from permissions.roles import ADMIN
from permissions.sessions import new_token
from permissions.tokens import PREFIX, digest_of, tokens
from tools.gate import Context

USUAL_DAYS, MOST_DAYS = 30, 90
MOST_TOKENS = 10
"""That one person holds at a time."""


def make_token(context: Context, name: str, days: int) -> str:
    """For the visitor and nobody else. The secret is returned once, and kept nowhere."""
    store, person, now = context.store, context.principal.person, context.store.clock()
    if MCP_HTTP not in context.switches:
        raise UserError("mcp.off")
    if not 1 <= days <= MOST_DAYS:
        raise UserError("mcp.bad_days", most=MOST_DAYS)
    id, secret, until = new_id(), PREFIX + new_token(), now + timedelta(days)
    row = {"id": id, "digest": digest_of(store, secret), "person": person.id, "email": person.email}
    held = select(func.count()).where(tokens.c.person == person.id, tokens.c.expires_at > now)
    with store.db.write() as connection:
        connection.execute(tokens.insert(), {**row, "name": name, "created_at": now, "expires_at": until})
        facts = {"token": id, "person": person.id, "expires_at": until}
        append(store, connection, Entry(kind="token", actor=person.id, outcome="made", facts=facts))
        if connection.execute(held).scalar_one() > MOST_TOKENS:  # counted under the log's lock
            raise UserError("mcp.too_many_tokens", most=MOST_TOKENS)
    return secret


def standing_tokens(context: Context) -> Sequence[Row[Any]]:
    standing = select(tokens).where(_in_their_care(context), tokens.c.expires_at > context.store.clock())
    with context.store.db.read() as connection:
        return connection.execute(standing.order_by(tokens.c.created_at.desc())).all()


def revoke_token(context: Context, id: str) -> None:
    revoking = tokens.delete().where(tokens.c.id == id, _in_their_care(context)).returning(tokens.c.person)
    with context.store.db.write() as connection:
        if (person := connection.scalar(revoking)) is None:
            raise UserError("mcp.no_such_token")
        facts = {"token": id, "person": person}
        entry = Entry(kind="token", actor=context.principal.id, outcome="revoked", facts=facts)
        append(context.store, connection, entry)


def _in_their_care(context: Context) -> ColumnElement[bool]:
    """One's own, and for an admin everyone's."""
    return true() if ADMIN in context.principal.roles else tokens.c.person == context.principal.id
