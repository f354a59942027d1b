from typing import Literal

import click


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List the messages that failed or whose outcome is unknown."""
    if context.invoked_subcommand:
        return
    from core.outbox import troubled
    from core.store import Store

    with Store.open().db.read() as connection:
        for message in troubled(connection):
            when = message.created_at.isoformat(timespec="seconds")
            to = " ".join(str(value) for value in message.to.values() if isinstance(value, str) and value)
            click.echo("\t".join((when, message.state, message.reason, message.kind, to, message.key)))


@command.command()
@click.argument("key")
@click.argument("verdict", type=click.Choice(["arrived", "drop", "resend"]))
def settle(key: str, verdict: Literal["arrived", "drop", "resend"]) -> None:
    """Say what becomes of one of them."""
    from admin.messages import settle
    from bot.cli.operator import system_user
    from core.store import Store

    settle(Store.open(), key, verdict, system_user())


@command.command()
@click.argument("verdict", type=click.Choice(["arrived", "drop", "resend"]))
def restored(verdict: Literal["arrived", "drop", "resend"]) -> None:
    """Settle all reminders and notices that a restore held back."""
    from admin.messages import settle_restored
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store

    click.echo(say("en", "outbox.settled", count=settle_restored(Store.open(), verdict, system_user())))
