import click

from admin.control.notices import live_company
from admin.control.stop import Order, obey
from bot.cli.operator import system_user
from core.messages import say
from core.store import Store


def give_order(kind: str) -> None:
    store, order = Store.open(), Order(kind=kind, actor=system_user(), channel="cli")
    company = live_company(store)
    with store.db.write() as connection:
        news = obey(store, connection, company, order)
    click.echo(say("en", news, name=order.actor))
