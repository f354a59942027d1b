"""Notices to the admins about a change of a switch, a grant or a fault."""

from collections.abc import Collection

from sqlalchemy import Connection

from audit.log import new_id
from company.snapshot import Companies, Company
from core.answer import Link
from core.errors import UserError
from core.outbox import notify
from core.store import Store
from graph.wording import Words
from permissions.grants import holders
from permissions.roles import ADMIN


def live_company(store: Store) -> Company | None:
    """The switches work before any company is loaded, when there is nobody to tell."""
    try:
        return Companies(store).live()
    except UserError:
        return None


def tell(
    store: Store,
    connection: Connection,
    company: Company | None,
    key: str,
    /,
    *,
    roles: Collection[str] = (ADMIN,),
    but: str = "",
    page: str = "control",
    **values: object,
) -> None:
    """Write to all who hold one of these roles, each in their language. It leaves even during a stop."""
    if company is None:
        return
    now, url = store.clock(), f"{store.settings.console_url.rstrip('/')}/{page}"
    for person in holders(connection, company, roles, now):
        if person.id != but:
            words = Words(person.language or company.profile.language)
            answer = words.answer(words(key, **values), links=[Link(label=words("control.open"), url=url)])
            notify(
                connection, key=f"control {new_id()}", person=person.id, answer=answer, now=now, urgent=True
            )
