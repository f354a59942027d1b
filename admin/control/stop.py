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
class Order:
    kind: str
    """`stop` or `resume`."""
    actor: str
    channel: str
    id: str = field(default_factory=new_id)
    drill: bool = False


def obey(store: Store, connection: Connection, company: Company | None, order: Order) -> str:
    """Throw or release the switch, tell the other admins, and log it. Returns the key of the reply."""
    if order.kind == "stop":
        real = switches.thrown(connection).get(switches.STOP) == ""
        value = DRILL if order.drill else ""
        changed = not real and switches.throw(connection, switches.STOP, order.actor, store.clock(), value)
    else:
        changed = switches.release(connection, switches.STOP, DRILL if order.drill else None)
    if changed:
        person = find_person(connection, company, order.actor) if company and company.has_people else None
        news = f"control.{order.kind}_{'drill' if order.drill else 'done'}"
        tell(store, connection, company, news, but=order.actor, name=person.name if person else order.actor)
    facts = {"door": order.channel, "changed": changed, "drill": order.drill}
    append(
        store,
        connection,
        Entry(kind=order.kind, id=order.id, actor=order.actor, outcome="answered", facts=facts),
    )
    return f"control.{order.kind}_{'done' if changed else 'already'}"
