"""A temporary grant of one scope: its beginning, its end, and who may see and end it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from sqlalchemy import ColumnElement, Connection, select

from audit.log import Entry, Part, append
from company.snapshot import Company
from core.errors import UserError
from core.messages import say
from core.store import Store
from permissions.grants import scope_grants
from permissions.principal import Principal
from permissions.roles import ADMIN
from permissions.scopes import Scope, may_grant, row_audience
from tools.access.approvers import employee, in_own_right
from tools.access.notices import local_time, scope_name, tell
from tools.gate import Context


@dataclass(frozen=True)
class Grant:
    id: str
    """Also that of the request."""
    person: str
    data: str
    project: str
    granted_by: str
    granted_at: datetime
    expires_at: datetime
    """It ends then, whether or not anything runs. Ending it early moves this."""
    closed: bool = False
    """Its end has been logged and told."""

    @classmethod
    def of(cls, id: str, scope: Scope, person: str, approver: str, now: datetime, days: int) -> Self:
        return cls(id, person, *scope, approver, now, now + timedelta(days))

    @property
    def scope(self) -> Scope:
        return Scope(self.data, self.project)

    def may_be_ended_by(self, principal: Principal) -> bool:
        return principal.id in (self.person, self.granted_by) or ADMIN in principal.roles


def begin(context: Context, grant: Grant, grantee: Principal, connection: Connection) -> None:
    connection.execute(scope_grants.insert(), vars(grant))
    language, approver = grantee.language, context.principal.person
    what, until = scope_name(context.company, grant.scope, language), local_time(grant.expires_at, grantee)
    news = say(language, "grants.granted", name=approver.name, what=what, until=until)
    tell(context.store, connection, grantee, f"granted {grant.id}", news)
    append(context.store, connection, _entry(grant, approver.id, "granted"))


def during(connection: Connection, start: datetime, end: datetime) -> list[Grant]:
    """Those in force at any moment between the two. An ended grant keeps its row."""
    return _where(connection, scope_grants.c.granted_at <= end, scope_grants.c.expires_at > start)


def end_as(context: Context, id: str) -> None:
    with context.store.db.write() as connection:
        if not any(
            grant.may_be_ended_by(context.principal) for grant in _where(connection, scope_grants.c.id == id)
        ) or not end(context.store, connection, context.company, id, context.principal.id):
            raise UserError("control.no_such_grant")


def end(store: Store, connection: Connection, company: Company, id: str, actor: str) -> bool:
    """False if it is not in force."""
    now = store.clock()
    which = (scope_grants.c.id == id) & (scope_grants.c.expires_at > now)
    return _close(store, connection, company, which, actor, "ended", expires_at=now)


def tend(store: Store, connection: Connection, company: Company, now: datetime, actor: str) -> None:
    """Log and tell of those that have run out, and end those that their approver could no longer make."""
    _close(store, connection, company, scope_grants.c.expires_at <= now, actor, "expired")
    for grant in _where(connection, ~scope_grants.c.closed):
        approver = in_own_right(connection, company, grant.granted_by, now)
        grantee = employee(connection, company, grant.person, store.clock())
        if not (approver and grantee and may_grant(company, approver, grantee, grant.scope)):
            end(store, connection, company, grant.id, actor)


def erase(connection: Connection, person: str) -> None:
    connection.execute(scope_grants.delete().where(scope_grants.c.person == person))


def prune(connection: Connection, before: datetime) -> None:
    connection.execute(scope_grants.delete().where(scope_grants.c.expires_at < before))


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Grant]:
    rows = connection.execute(select(scope_grants).where(*conditions).order_by(scope_grants.c.granted_at))
    return [Grant(**row) for row in rows.mappings()]


def _close(
    store: Store,
    connection: Connection,
    company: Company,
    which: ColumnElement[bool],
    actor: str,
    outcome: str,
    **changes: datetime,
) -> bool:
    closing = scope_grants.update().where(which, ~scope_grants.c.closed).values(closed=True, **changes)
    closed = [Grant(**row) for row in connection.execute(closing.returning(scope_grants)).mappings()]
    for grant in closed:
        if actor != grant.person and (grantee := employee(connection, company, grant.person, store.clock())):
            what = scope_name(company, grant.scope, grantee.language)
            news = say(grantee.language, "grants.over", what=what)
            tell(store, connection, grantee, f"over {grant.id}", news)
        append(store, connection, _entry(grant, actor, outcome))
    return bool(closed)


def _entry(grant: Grant, actor: str, outcome: str) -> Entry:
    """A reader of the log learns which project only if they may see it."""
    facts = {"grant": grant.id, "person": grant.person, "scope": grant.data or "project"}
    project = Part("project", row_audience("budgets", project=grant.project), grant.project)
    return Entry(
        kind="scope_grant",
        actor=actor,
        outcome=outcome,
        facts={**facts, "expires_at": grant.expires_at},
        parts=[project] if grant.project else [],
    )
