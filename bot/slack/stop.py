"""`/askfin stop` and `/askfin resume`: an admin holds, and releases, everything that askfin does."""

from admin.control.stop import Order, obey
from bot.slack.events import KIND
from bot.slack.visit import Visit
from graph.wording import Words
from permissions.roles import ADMIN
from tools.gate import Context


def switch(visit: Visit, context: Context) -> None:
    principal, words = context.principal, Words(context.principal.language)
    if ADMIN not in principal.roles:
        refusal = words.answer(words("slack.admins_only"), outcome="denied")
        visit.close(refusal, entry=visit.entry(visit.event.type, principal.id, "denied"))
        return
    order = Order(kind=visit.event.type, actor=principal.id, door=KIND, id=visit.id)
    with visit.store.db.write() as connection:
        news = obey(visit.store, connection, context.company, order)
        visit.deliver(connection, words.answer(words(news, name=principal.person.name)))
