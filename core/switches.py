"""Switches that every replica reads from the database: the stop switch, and one for each tool."""

from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, select

from core.db import Instant, metadata, upsert

STOP = "stop"

switches = Table(
    "switches",
    metadata,
    Column("name", Text, primary_key=True),
    Column("thrown_by", Text, nullable=False),
    Column("thrown_at", Instant, nullable=False),
)
_THROWN = select(switches.c.name)


def tool_switch(tool: str) -> str:
    return f"tool:{tool}"


def thrown(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(_THROWN))


def stopped(connection: Connection) -> bool:
    return STOP in thrown(connection)


def throw(connection: Connection, name: str, by: str, now: datetime) -> bool:
    """False if it was thrown already."""
    insert = upsert(connection, switches).on_conflict_do_nothing().returning(switches.c.name)
    return connection.scalar(insert, {"name": name, "thrown_by": by, "thrown_at": now}) is not None


def release(connection: Connection, name: str) -> bool:
    """False if it was not thrown."""
    return connection.execute(switches.delete().where(switches.c.name == name)).rowcount > 0
