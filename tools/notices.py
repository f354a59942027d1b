"""Whether a person wants to be told when a claim of theirs is returned or paid."""

from sqlalchemy import Column, Connection, Table, Text

from core.audience import only
from core.db import metadata, upsert
from tools.gate import Arguments, Context, Evidence, tool

muted = Table("notices_muted", metadata, Column("person", Text, primary_key=True))


class Notices(Arguments, frozen=True):
    wanted: bool


@tool("act", per_minute=10)
def set_claim_notices(notices: Notices, context: Context) -> Evidence:
    """Turn the asker's own claim notices off or on."""
    person = context.principal.id

    def write(connection: Connection) -> None:
        if notices.wanted:
            connection.execute(muted.delete().where(muted.c.person == person))
        else:
            connection.execute(upsert(connection, muted).on_conflict_do_nothing(), {"person": person})

    context.effects.append(write)
    return Evidence(audience=only("about", person))
