"""`/askfin stop` and `/askfin resume`: an admin holds, and releases, everything that askfin does."""

from sqlalchemy import Connection, Text, cast, select

from audit.log import append
from bot.slack.visit import Visit
from company.tables import people
from core import switches
from core.answer import Answer, Outcome
from core.messages import Language, say
from core.outbox import notify
from tools.gate import Context

ADMIN = "admin"


def _plainly(language: Language, outcome: Outcome, key: str, /, **values: object) -> Answer:
    return Answer(outcome=outcome, language=language, conclusion=say(language, key, **values))


def switch(visit: Visit, context: Context) -> None:
    store, principal, order = visit.store, context.principal, visit.event.type
    with store.db.write() as connection:
        outcome: Outcome = "answered" if ADMIN in principal.roles else "denied"
        if outcome == "denied":
            words = "slack.admins_only"
        elif _throw(connection, visit, principal.id):
            words = f"slack.{order}_done"
            _tell_other_admins(connection, visit, context, words)
        else:
            words = f"slack.{order}_already"
        visit.deliver(connection, _plainly(principal.language, outcome, words, name=principal.person.name))
        append(store, connection, visit.entry(order, principal.id, outcome))


def _throw(connection: Connection, visit: Visit, by: str) -> bool:
    if visit.event.type == "stop":
        return switches.throw(connection, switches.STOP, by, visit.store.clock())
    return switches.release(connection, switches.STOP)


def _tell_other_admins(connection: Connection, visit: Visit, context: Context, words: str) -> None:
    company, actor = context.company, context.principal.person
    likely = select(people).where(
        company.current(people), people.c.active, cast(people.c.roles, Text).contains(ADMIN)
    )
    for admin in connection.execute(likely).all():
        if ADMIN in admin.roles and admin.id != actor.id:
            answer = _plainly(admin.language or company.profile.language, "answered", words, name=actor.name)
            key = f"{visit.item.key} admin {admin.id}"
            notify(connection, key=key, person=admin.id, answer=answer, now=visit.store.clock(), urgent=True)
