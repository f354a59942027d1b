"""Members of the Slack workspace whom askfin would turn away, for want of a row in `people`."""

from sqlalchemy import select

from bot.slack.directory import Directory, User
from company.snapshot import Companies
from company.tables import people
from core.store import Store


def unmatched(store: Store, directory: Directory) -> list[User]:
    """Lists the whole workspace, which Slack allows at about 20,000 people a minute."""
    company = Companies(store).live()
    if not company.has_people:
        return []
    with store.db.read() as connection:
        known = set(
            connection.scalars(select(people.c.email).where(company.current(people), people.c.active))
        )
    members = (user for user in directory.everyone(patient=True) if user.standing == "member")
    return [user for user in members if user.email not in known]
