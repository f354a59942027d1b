"""Who held which role, and what each role could see, at the end of a day."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Row, Text, select

from audit.log import chain
from audit.search.entries import Reader, parts_of
from audit.search.query import first_on
from company.tables import people
from core.errors import UserError
from permissions.grants import grants, in_force_at
from permissions.rules import Rules, read_rules
from tools.access.grants import Grant, during

_PUBLISHING = ("load", "rollback", "refresh")


@dataclass(frozen=True)
class Access:
    rules: Rules
    roles: Mapping[str, list[str]]
    """Of each active person who has any."""
    temporary: list[Grant]
    """The grants of a scope that held at any time of that day."""


def role_holders(reader: Reader) -> dict[str, list[str]]:
    holders = select(people.c.id, people.c.roles).where(
        reader.company.current(people), people.c.active, people.c.roles.cast(Text) != "[]"
    )
    with reader.store.db.read() as connection:
        return {person: list(held) for person, held in connection.execute(holders)}


def access_on(reader: Reader, day: date) -> Access:
    """Today's access, with each change that was logged after that day undone."""
    roles, rules = role_holders(reader), reader.company.access
    zone = ZoneInfo(reader.principal.timezone)
    end = min(datetime.combine(day, time.max, zone), reader.store.clock())
    with reader.store.db.read() as connection:
        cut = first_on(connection, day + timedelta(1), zone)
        published = select(chain).where(chain.c.kind.in_(_PUBLISHING))
        if not connection.execute(published.where(chain.c.seq < cut).limit(1)).first():
            raise UserError("matrix.before_first_load")
        changes = connection.execute(
            published.where(chain.c.digests.contains('"rights"')).order_by(chain.c.seq.desc())
        ).all()
        for change in (change for change in changes if change.seq >= cut):
            undone = _rights(connection, change).get("roles", {})
            roles |= {person: held["before"] for person, held in undone.items()}
        for person, role in connection.execute(
            select(grants.c.person, grants.c.role).where(in_force_at(end))
        ):
            roles[person] = [*roles.get(person, ()), role]
        temporary = during(connection, datetime.combine(day, time.min, zone), end)
        of_rules = [change for change in changes if "access.yaml" in json.loads(change.facts)["changed"]]
        if of_rules and of_rules[0].seq >= cut:
            standing = next((change for change in of_rules if change.seq < cut), None)
            rules = _rights(connection, standing)["access.yaml"] if standing else {}
    return Access(
        read_rules(rules), {person: sorted(held) for person, held in roles.items() if held}, temporary
    )


def _rights(connection: Connection, change: Row[Any]) -> Any:
    if part := parts_of(connection, [change.seq])[change.seq].get("rights"):
        return part.content
    raise UserError("matrix.archived")
