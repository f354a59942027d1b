"""From the title in `approvals` to the people who hold it."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

from company.snapshot import Company
from company.tables import people
from core.data_files import read_yaml
from permissions.principal import find_person
from tools.gate import Context


@cache
def word_lists() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("words.yaml"))


def kind_for(recipe: str, kinds: Iterable[str]) -> str | None:
    """The company's own name for this kind of approval. None where it has none, or several fit."""
    distinct = set(kinds)
    for word in word_lists()["kinds"][recipe]:
        if fitting := [kind for kind in distinct if word in kind.casefold().replace("_", " ")]:
            return fitting[0] if len(fitting) == 1 else None
    return None


def holders(connection: Connection, company: Company, role: str) -> list[str]:
    everyone = select(people.c.id, people.c.roles).where(company.current(people), people.c.active)
    return [person.id for person in connection.execute(everyone) if role.casefold() in person.roles]


def approvers_of(context: Context, title: str, project: str) -> list[str]:
    """Active people, with the delegate of anyone who is away. Never the requester."""
    company, requester = context.company, context.principal.person
    who = next((row.who for row in company.approvers if row.approver.casefold() == title.casefold()), "")
    managers = {
        "manager": requester.manager,
        "project_manager": company.projects[project].manager if project in company.projects else "",
    }
    with context.store.db.read() as connection:
        named = find_person(connection, company, managers.get(who, who))
        ids = [named.id] if named else [] if who in managers else holders(connection, company, who)
        found = [find_person(connection, company, id) for id in ids if id != requester.id]
        found += [
            find_person(connection, company, person.delegate)
            for person in found
            if person and person.away_until and context.today <= person.away_until
        ]
    return sorted({person.id for person in found if person and person.active} - {requester.id})
