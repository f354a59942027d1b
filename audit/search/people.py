"""The people of the log by name, leavers among them."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from audit.search.bitmaps import having_any
from company.snapshot import Company, per_generation
from company.tables import people
from core.store import Store


@per_generation
def names_of(store: Store, company: Company) -> Mapping[str, str]:
    """By id. Someone whom the latest file no longer lists is named as the last kept one had them."""
    query = select(people.c.id, people.c.name).where(people.c.batch <= company.batch("people"))
    with store.db.read() as connection:
        return {row.id: row.name for row in connection.execute(query.order_by(people.c.batch))}


def entries_by(connection: Connection, names: Mapping[str, str], asked: str) -> int:
    """Those of the person with this id, or else of everyone whose name or email holds each of these words."""
    wanted = asked.casefold().replace(",", " ").split()

    def fits(text: str) -> bool:
        return all(word in text.casefold() for word in wanted)

    if by_id := having_any(connection, "actor", lambda id: id.casefold() == asked.casefold()):
        return by_id
    by_name = having_any(connection, "actor", lambda id: fits(names.get(id, id)))
    return by_name | having_any(
        connection, "email", lambda email: fits(email if "@" in asked else email.partition("@")[0])
    )
