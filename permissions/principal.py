"""Who is asking. Looked up afresh for every turn and click, so that a change of role holds at once."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from company.schema import Person
from company.snapshot import Company, per_generation
from company.tables import people
from core.clock import utc_now
from core.messages import Language
from permissions.grants import Granted, granted_to
from permissions.roles import AUDITOR, FINANCE
from permissions.rules import Rules, read_rules

_CURRENT = select(people).where(people.c.batch == bindparam("batch"))
_BY_EMAIL = _CURRENT.where(people.c.email == bindparam("key"))
_BY_ID = _CURRENT.where(people.c.id == bindparam("key"))
_REPORTS = _CURRENT.with_only_columns(people.c.id).where(people.c.manager == bindparam("key"))


@dataclass(frozen=True)
class Principal:
    person: Person
    roles: frozenset[str]
    scopes: Mapping[str, frozenset[str]] = field(hash=False)
    projects: frozenset[str]
    """Those they manage, keep the books of or may view, and all under them."""
    reports: frozenset[str]
    """Their direct reports, where any scope makes use of them."""
    language: Language
    timezone: str
    without_grants: "Principal | None" = field(default=None, compare=False)
    """Set while a temporary grant of a scope widens what they may read. It lets them change nothing."""

    @property
    def id(self) -> str:
        return self.person.id

    def has(self, data: str, scope: str) -> bool:
        return scope in self.scopes[data]

    @property
    def audits(self) -> bool:
        """Finance reads the log to review answers. Any other reader reads it to audit who asked what."""
        return self.has("log", "read") and (AUDITOR in self.roles or FINANCE not in self.roles)


def find_principal(
    connection: Connection, company: Company, email: str | None, now: datetime | None = None
) -> Principal | None:
    """None for someone absent or not active. A company with no `people` has only the roles in its yaml."""
    email = (email or "").strip().lower()
    if not company.has_people:
        given = company.profile.roles.items()
        roles = tuple(role for role, holders in given if email in map(str.lower, holders))
        person = Person(id=email or "employee", name=email, email=email, roles=roles)
        return principal_of(connection, company, person, now)
    row = connection.execute(_BY_EMAIL, {"batch": company.batch("people"), "key": email}).first()
    return principal_of(connection, company, company.model(Person, row) if row else None, now)


def find_person(connection: Connection, company: Company, person_id: str) -> Person | None:
    row = connection.execute(_BY_ID, {"batch": company.batch("people"), "key": person_id}).first()
    return company.model(Person, row) if row else None


def principal_of(
    connection: Connection,
    company: Company,
    person: Person | None,
    now: datetime | None = None,
    *,
    temporary: bool = True,
) -> Principal | None:
    """`now` is the clock's time, by which `temporary` grants expire: never a business date."""
    if person is None or not person.active:
        return None
    if person.terminated and person.terminated < company.profile.day(now or utc_now()):
        return None
    granted = granted_to(connection, person.id, now or utc_now()) if temporary else Granted()
    roles = granted.roles.union(person.roles)
    scopes = rules_of(company).granted(roles)
    reports: frozenset[str] = frozenset()
    if any("reports" in given for given in scopes.values()):
        reports = frozenset(
            connection.scalars(_REPORTS, {"batch": company.batch("people"), "key": person.id})
        )
    principal = Principal(
        person=person,
        roles=roles,
        scopes=scopes,
        projects=_projects_by_person(company).get(person.id, frozenset()),
        reports=reports,
        language=person.language or company.profile.language,
        timezone=person.timezone or company.profile.timezone,
    )
    if not (granted.data or granted.projects):
        return principal
    listed = (project for project in granted.projects if project in company.projects)
    return replace(
        principal,
        scopes=scopes | {data: scopes[data] | {"all"} for data in granted.data},
        projects=principal.projects.union(*map(company.descendants, listed)),
        without_grants=principal,
    )


@per_generation
def rules_of(company: Company) -> Rules:
    return read_rules(company.access)


@per_generation
def _projects_by_person(company: Company) -> Mapping[str, frozenset[str]]:
    held: dict[str, set[str]] = defaultdict(set)
    for project in company.projects.values():
        for person in filter(None, (project.manager, project.accountant, *project.viewers)):
            held[person] |= company.descendants(project.id)
    return {person: frozenset(projects) for person, projects in held.items()}
