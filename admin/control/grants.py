"""Granting a role for some days, and ending the grant early."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, select

from admin.control.notices import tell
from admin.control.switches import named_person
from audit.log import Entry, append, new_id
from company.schema import Person
from company.snapshot import Company
from core.errors import UserError
from core.store import Store
from permissions.grants import grants, in_force_at
from permissions.principal import rules_of
from permissions.roles import ADMIN, AUDITOR
from permissions.rules import EVERYONE
from tools.gate import Context, Refused

MOST_DAYS = 90


def standing_grants(connection: Connection, now: datetime) -> Sequence[Row[Any]]:
    return connection.execute(select(grants).where(in_force_at(now)).order_by(grants.c.expires_at)).all()


def grantable_roles(grantor: Person) -> list[str]:
    """An admin widens nobody's view of the books beyond their own, and cannot pass on a temporary role."""
    return sorted({AUDITOR, *grantor.roles}) if ADMIN in grantor.roles else []


def grant_as_admin(context: Context, who: str, role: str, days: int) -> datetime:
    grantor = context.principal.person
    if (
        role not in grantable_roles(grantor)
        or named_person(context.store, context.company, who).id == grantor.id
    ):
        raise Refused("control.may_not_lend")
    return grant_role(context.store, context.company, who, role, days, grantor.id)


def grant_role(store: Store, company: Company, who: str, role: str, days: int, actor: str) -> datetime:
    """Returns when it expires."""
    person, role, now = named_person(store, company, who), role.strip().casefold(), store.clock()
    if role not in (known := _roles(company)):
        raise UserError("control.unknown_name", name=role, choices=", ".join(sorted(known)))
    if not 1 <= days <= MOST_DAYS:
        raise UserError("control.bad_days", most=MOST_DAYS)
    until = now + timedelta(days)
    grant = {"person": person.id, "role": role, "expires_at": until}
    with store.db.write() as connection:
        connection.execute(grants.insert(), {"id": new_id(), "granted_by": actor, "granted_at": now, **grant})
        tell(store, connection, company, "control.lent", but=actor, name=person.name, role=role, until=until)
        append(store, connection, Entry(kind="grant", actor=actor, outcome="granted", facts=grant))
    return until


def end_grant(store: Store, id: str, actor: str) -> None:
    now = store.clock()
    ending = grants.update().where(grants.c.id == id, in_force_at(now)).values(expires_at=now)
    with store.db.write() as connection:
        if (ended := connection.execute(ending.returning(grants.c.person, grants.c.role)).first()) is None:
            raise UserError("control.no_such_grant")
        append(store, connection, Entry(kind="grant", actor=actor, outcome="ended", facts=ended._asdict()))


def _roles(company: Company) -> set[str]:
    """Those that open something."""
    by_rule = {role for given in rules_of(company).grants.values() for role in given} - {EVERYONE}
    return {
        ADMIN,
        *by_rule,
        *(role for document in company.documents.values() for role in document.visible_to),
    }
