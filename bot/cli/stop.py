"""`askfin stop` and `askfin resume`."""

import click

from admin.control.notices import live_company
from admin.control.stop import StopRequest, stop_or_resume
from bot.cli.operator import system_user
from core.messages import say
from core.store import Store


def request_stop_or_resume(kind: str) -> None:
    store, request = Store.open(), StopRequest(kind=kind, actor=system_user(), channel="cli")
    company = live_company(store)
    with store.db.write() as connection:
        news = stop_or_resume(store, connection, company, request)
    click.echo(say("en", news, name=request.actor))
