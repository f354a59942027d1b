"""The stop switch. Turns, queues and workflows each read it before they take up any work."""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from admin.control.notices import tell
from audit.log import Entry, append, new_id
from company.snapshot import Company
from core import switches
from core.store import Store
from permissions.principal import find_person

DRILL = "drill"
"""The value of a stop that is only practice. A real stop replaces it, and outlasts the drill."""


@dataclass(frozen=True, kw_only=True)
class StopRequest:
    kind: str
    """`stop` or `resume`."""
    actor: str
    channel: str
    id: str = field(default_factory=new_id)
    drill: bool = False


def stop_or_resume(
    store: Store, connection: Connection, company: Company | None, request: StopRequest
) -> str:
    """Turn the switch on or off, tell the other admins, and log it. Returns the key of the reply."""
    if request.kind == "stop":
        real = switches.thrown(connection).get(switches.STOP) == ""
        value = DRILL if request.drill else ""
        changed = not real and switches.throw(connection, switches.STOP, request.actor, store.clock(), value)
    else:
        changed = switches.release(connection, switches.STOP, DRILL if request.drill else None)
    if changed:
        person = find_person(connection, company, request.actor) if company and company.has_people else None
        news = f"control.{request.kind}_{'drill' if request.drill else 'done'}"
        tell(
            store, connection, company, news, but=request.actor, name=person.name if person else request.actor
        )
    facts = {"door": request.channel, "changed": changed, "drill": request.drill}
    append(
        store,
        connection,
        Entry(kind=request.kind, id=request.id, actor=request.actor, outcome="answered", facts=facts),
    )
    return f"control.{request.kind}_{'done' if changed else 'already'}"
