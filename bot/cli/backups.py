"""`askfin move`, `backup` and `restore`. Each ends by verifying the log that it has written."""

from contextlib import closing
from pathlib import Path

import click

from admin.backups.backup import back_up
from admin.backups.move import move
from admin.backups.restore import restore
from audit.verify import Tampered, verify
from bot.cli.operator import system_user
from core.messages import say
from core.progress import on_terminal
from core.settings import Settings
from core.store import Store


def move_home() -> None:
    rows = move(Settings.from_environment(), system_user(), on_terminal)
    click.echo(say("en", "moving.moved", rows=rows))
    _verify()


def save_backup(file: Path) -> None:
    try:
        verified = back_up(Settings.from_environment(), file, system_user(), on_terminal)
    except Tampered:
        click.echo(say("en", "moving.saved", file=file))
        raise
    click.echo(say("en", "moving.saved", file=file))
    click.echo(say("en", "audit.whole", **vars(verified)))


def restore_backup(file: Path) -> None:
    restored = restore(Settings.from_environment(), file, system_user(), on_terminal)
    click.echo(say("en", "moving.restored", rows=restored.rows))
    if restored.lost_entries:
        click.echo(say("en", "moving.lost", count=restored.lost_entries))
    _verify()


def _verify() -> None:
    store = Store.open()
    with closing(store.db):
        click.echo(say("en", "audit.whole", **vars(verify(store))))
