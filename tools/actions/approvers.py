"""From the title in `approvals` to the people who hold it."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from company.schema import Person
from core.data_files import read_yaml
from permissions.grants import holders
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


def approvers_of(context: Context, title: str, project: str) -> list[str]:
    """Active people, with the delegate of anyone who is away. Never the requester."""
    requester = context.principal.id
    found = [person for person in holding(context, title, project) if person.id != requester]
    with context.store.db.read() as connection:
        delegates = [
            find_person(connection, context.company, person.delegate)
            for person in found
            if person.away_until and context.today <= person.away_until
        ]
    return sorted({person.id for person in (*found, *delegates) if person and person.active} - {requester})


def holding(context: Context, title: str, project: str) -> list[Person]:
    """Whoever has this title for a request of this person's, who may be among them."""
    company, requester = context.company, context.principal.person
    who = next((row.who for row in company.approvers if row.approver.casefold() == title.casefold()), "")
    managers = {
        "manager": requester.manager,
        "project_manager": company.projects[project].manager if project in company.projects else "",
    }
    with context.store.db.read() as connection:
        now = context.store.clock()
        return holders(connection, company, [managers.get(who, who)], now, unless_lent_by=requester.id)
