"""Who is asked to grant a scope. Only what a person holds in their own right can be granted."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import Connection

from company.snapshot import Company
from permissions.grants import holders
from permissions.principal import Principal, find_person, principal_of, rules_of
from permissions.scopes import Scope, may_grant
from tools.gate import Context
from tools.people import finance_partner
from tools.stand_ins import is_present

MOST_ASKED = 5


def in_own_right(connection: Connection, company: Company, person: str, now: datetime) -> Principal | None:
    return principal_of(connection, company, find_person(connection, company, person), now, temporary=False)


def employee(connection: Connection, company: Company, person: str, now: datetime) -> Principal | None:
    return principal_of(connection, company, find_person(connection, company, person), now)


def approvers(context: Context, connection: Connection, scope: Scope | None) -> list[Principal]:
    """The nearest who hold it and are at work. With no scope, those who could grant any project."""
    company, asker, now = context.company, context.principal, context.store.clock()
    wanted, away = scope or Scope(data="budgets"), list[Principal]()
    for circle in _circles(context, connection, wanted):
        found = (in_own_right(connection, company, id, now) for id in dict.fromkeys(circle))
        able = [each for each in found if each and may_grant(company, each, asker, wanted)]
        if present := [each for each in able if is_present(each.person, context.today)]:
            return present[:MOST_ASKED]
        away = away or able
    return away[:MOST_ASKED]


def _circles(context: Context, connection: Connection, scope: Scope) -> Iterator[Sequence[str]]:
    """The project's own people, those of each project above it, the finance partner, and all who hold it."""
    company, project = context.company, context.company.projects.get(scope.project)
    while project:
        yield [project.manager, project.accountant]
        project = company.projects.get(project.parent)
    if partner := finance_partner(connection, company, context.principal.person):
        yield [partner.id]
    given = rules_of(company).grants[scope.data or "budgets"]
    roles = [role for role, scopes in given.items() if "all" in scopes]
    yield [person.id for person in holders(connection, company, roles, context.store.clock())]
