"""Who answers for a person's work on a day: they do, unless they are away or have left."""

from collections.abc import Callable
from datetime import date

from company.schema import Person
from company.snapshot import Company

Directory = Callable[[str], Person | None]


def stand_in(person_id: str, day: date, find: Directory, company: Company) -> Person | None:
    """A leaver's nearest active manager, or the company's contact; then an absent one's delegate."""
    person = _first(find(person_id), lambda each: each.active, lambda each: find(each.manager))
    person = person or find(company.profile.contact)
    if person is None or not person.active:
        return None
    return _first(person, lambda each: is_present(each, day), lambda each: find(each.delegate)) or person


def is_present(person: Person, day: date) -> bool:
    return person.active and not (person.away_until and day <= person.away_until)


def _first(
    person: Person | None, will_do: Callable[[Person], bool], onward: Callable[[Person], Person | None]
) -> Person | None:
    seen = set()
    while person and person.id not in seen:  # two people may name each other
        if will_do(person):
            return person
        seen.add(person.id)
        person = onward(person)
    return None
