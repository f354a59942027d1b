"""Temporary grants of a role or of one scope. They lapse by the clock, never by a business date."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Table,
    Text,
    and_,
    bindparam,
    literal_column,
    or_,
    select,
)

from company.schema import Person
from company.snapshot import Company
from company.tables import people
from core.db import Instant, metadata

grants = Table(
    "role_grants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("role", Text, nullable=False),
    Column("granted_by", Text, nullable=False),
    Column("granted_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
)
scope_grants = Table(
    "scope_grants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("data", Text, nullable=False),
    Column("project", Text, nullable=False),
    Column("granted_by", Text, nullable=False),
    Column("granted_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("closed", Boolean, nullable=False),
)
_NONE, _PERSON, _NOW = (
    literal_column("''", Text),
    bindparam("person", type_=Text),
    bindparam("now", type_=Instant),
)
_GRANTED = (
    select(grants.c.role, _NONE, _NONE)
    .where(grants.c.person == _PERSON, grants.c.expires_at > _NOW)
    .union_all(
        select(_NONE, scope_grants.c.data, scope_grants.c.project).where(
            scope_grants.c.person == _PERSON, scope_grants.c.expires_at > _NOW
        )
    )
)


class Granted(NamedTuple):
    roles: frozenset[str] = frozenset()
    data: frozenset[str] = frozenset()
    """The kinds of which every row may be seen."""
    projects: frozenset[str] = frozenset()


def granted_to(connection: Connection, person: str, now: datetime) -> Granted:
    columns = zip(*connection.execute(_GRANTED, {"person": person, "now": now}), strict=True)
    return Granted(*(frozenset(filter(None, column)) for column in columns))


def in_force_at(instant: datetime) -> ColumnElement[bool]:
    """A grant that has ended keeps its row, so this holds for the past too."""
    return and_(grants.c.granted_at <= instant, grants.c.expires_at > instant)


def holders(
    connection: Connection,
    company: Company,
    names: Collection[str],
    now: datetime,
    *,
    unless_lent_by: str = "",
) -> list[Person]:
    """The active people who are named by id, or hold a named role for good or on loan.

    Whoever asks for an approval gives `unless_lent_by`, so that nobody appoints their own approver.
    """
    if not company.has_people:
        return []
    roles = {name.casefold() for name in names}
    loans = select(grants.c.person).where(grants.c.role.in_(roles), in_force_at(now))
    named = {*names, *connection.scalars(loans.where(grants.c.granted_by != unless_lent_by))}
    likely = or_(people.c.id.in_(named), people.c.roles.cast(Text) != "[]")
    query = select(people).where(company.current(people), people.c.active, likely)
    rows = connection.execute(query.order_by(people.c.source_row))
    return [company.model(Person, row) for row in rows if row.id in named or roles & set(row.roles)]
