"""Runtime switches set by admins. Every replica reads them, in one query, before each piece of work."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, select

from core.db import Instant, metadata, upsert

Switches = Mapping[str, str]
"""Those that are thrown, each with its value, which for most is empty."""

STOP = "stop"
RESTORED = "restored"
"""The queues stand still until what may have left since the backup has been set aside for a person."""
SHADOW = "shadow"
MCP_HTTP = "mcp"
"""MCP is served over HTTP only while this is thrown."""
PILOT_PEOPLE = "pilot:people"
PILOT_INTENTS = "pilot:intents"
"""The value of either is a list, joined by `|`."""
BREAKER = "breaker:"

switches = Table(
    "switches",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("thrown_by", Text, nullable=False),
    Column("thrown_at", Instant, nullable=False),
)
_THROWN = select(switches.c.name, switches.c.value)


def tool_switch(tool: str) -> str:
    return f"tool:{tool}"


def tool_rate(tool: str) -> str:
    return f"rate:tool:{tool}"


def person_rate(person: str = "") -> str:
    """With no person, the rate of everyone who has none of their own."""
    return f"rate:person:{person}"


def breaker(intent: str, person: str = "") -> str:
    """With no person, it holds for everyone."""
    return f"{BREAKER}{intent}:{person}"


def in_pilot(held: Switches, pilot: str, member: str) -> bool:
    """Without a list, everything is in."""
    return pilot not in held or member in held[pilot].split("|")


def thrown(connection: Connection) -> Switches:
    return dict(connection.execute(_THROWN).all())


def stopped(connection: Connection) -> bool:
    return STOP in thrown(connection)


def throw(connection: Connection, name: str, by: str, now: datetime, value: str = "") -> bool:
    """False if it was thrown already, with this value."""
    row = {"value": value, "thrown_by": by, "thrown_at": now}
    insert = upsert(connection, switches).values(name=name, **row)
    change = insert.on_conflict_do_update(index_elements=["name"], set_=row, where=switches.c.value != value)
    return connection.scalar(change.returning(switches.c.name)) is not None


def release(connection: Connection, name: str, value: str | None = None) -> bool:
    """False if it was not thrown, or `value` is given and it has another."""
    delete = switches.delete().where(switches.c.name == name)
    return (
        connection.execute(delete if value is None else delete.where(switches.c.value == value)).rowcount > 0
    )
