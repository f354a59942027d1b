"""Names from the directory, and the finance partner whom a person should ask."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from company.schema import Person
from company.snapshot import Company
from company.tables import people
from permissions.principal import find_person


def names(connection: Connection, company: Company, ids: Iterable[str]) -> dict[str, str]:
    query = select(people.c.id, people.c.name).where(company.current(people), people.c.id.in_(set(ids)))
    return {row.id: row.name for row in connection.execute(query)}


def finance_partner(
    connection: Connection, company: Company, asker: Person, topics: Iterable[str] = ()
) -> Person | None:
    """The most specific active entry of `contacts`, then the company's contact. The asker comes last."""
    about = {"", *(topic.casefold() for topic in topics)}
    fitting = [
        contact
        for contact in company.contacts
        if contact.department in ("", asker.department)
        and contact.region in ("", asker.region)
        and contact.topic.casefold() in about
    ]
    fitting.sort(key=lambda contact: -sum(map(bool, (contact.department, contact.region, contact.topic))))
    ids = [*(contact.person for contact in fitting), company.profile.contact]
    candidates = (find_person(connection, company, id) for id in sorted(ids, key=lambda id: id == asker.id))
    return next((person for person in candidates if person and person.active), None)
