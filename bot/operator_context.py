"""Calling tools as the operator, who is not one of the company's people."""

from audit.log import new_id
from bot.cli.operator import system_user
from company.schema import Person
from company.snapshot import Company
from core.clock import local_date
from core.store import Store
from core.switches import thrown
from permissions.principal import Principal
from permissions.rules import CHOICES
from tools.gate import Context


def operator_context(store: Store, company: Company) -> Context:
    """The operator sees every document, report and budget."""
    name, profile = system_user(), company.profile
    operator = Principal(
        person=Person(id=name, name=name, email=""),
        roles=frozenset(role for document in company.documents.values() for role in document.visible_to),
        scopes={data: frozenset(["all"] if data in ("reports", "budgets") else []) for data in CHOICES},
        projects=frozenset(),
        reports=frozenset(),
        language=profile.language,
        timezone=profile.timezone,
    )
    with store.db.read() as connection:
        switches = thrown(connection)
    today = local_date(store.clock(), profile.timezone)
    return Context(
        store=store,
        company=company,
        principal=operator,
        today=today,
        id=new_id(),
        channel="cli",
        switches=switches,
    )
