"""A link that signs the asker in to the console."""

from pydantic import Field

from core.audience import only
from core.channels import abilities
from permissions.sessions import LINK_MINUTES, issue, link_to, new_token
from tools.gate import Arguments, Context, Evidence, Refused, tool


class SignInLink(Evidence, frozen=True):
    url: str = Field(exclude=True)
    """Kept out of the log, where a reader could use it."""
    minutes: int


@tool("act", per_minute=5)
def console_link(_: Arguments, context: Context) -> SignInLink:
    """Make a single-use sign-in link, for the asker and nobody else."""
    if not abilities(context.channel).signs_in:
        raise Refused("gate.not_from_here")
    store, token, person = context.store, new_token(), context.principal.person
    context.effects.append(lambda connection: issue(store, connection, "link", token, person.email))
    return SignInLink(url=link_to(store, token), minutes=LINK_MINUTES, audience=only("person", person.id))
