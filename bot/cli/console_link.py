"""Sign-in links that an operator hands out."""

from audit.log import Entry, append
from bot.cli.operator import system_user
from company.snapshot import Companies
from core.errors import UserError
from core.store import Store
from permissions.principal import find_principal
from permissions.sessions import issue, link_to, new_token


def sign_in_link(store: Store, email: str) -> str:
    company, token = Companies(store).live(), new_token()
    with store.db.write() as connection:
        if not (principal := find_principal(connection, company, email)):
            raise UserError("console.no_such_person", email=email)
        issue(store, connection, "link", token, email)
        append(store, connection, Entry(kind="link_issued", actor=system_user(), facts={"for": principal.id}))
    return link_to(store, token)
