"""Whose hand-off it is: the asker's finance partner, or whoever stands in for them."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import partial

from sqlalchemy import Connection

from company.schema import Person
from company.snapshot import Company
from permissions.grants import holders
from permissions.principal import find_person
from permissions.roles import ADMIN, FINANCE
from tools.people import finance_partner
from tools.stand_ins import is_present, stand_in


def route(
    connection: Connection, company: Company, asker: Person, topics: Iterable[str], day: date, now: datetime
) -> Person | None:
    """Someone other than the asker who is at work, or failing that the partner. None if nobody is named."""
    first = None
    for person in _candidates(connection, company, asker, topics, day, now):
        if person.id != asker.id and is_present(person, day):
            return person
        first = first or person
    return first


def _candidates(
    connection: Connection, company: Company, asker: Person, topics: Iterable[str], day: date, now: datetime
) -> Iterator[Person]:
    find = partial(find_person, connection, company)
    partner = finance_partner(connection, company, asker, topics)
    for id in (partner.id if partner else "", company.profile.contact):
        if (person := find(id)) and person.active:
            yield stand_in(id, day, find, company) or person
    for role in (FINANCE, ADMIN):
        yield from holders(connection, company, [role], now)
