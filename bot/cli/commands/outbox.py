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
            click.echo("\t".join((when, message.state, message.reason, message.key)))


@command.command()
@click.argument("key")
@click.argument("verdict", type=click.Choice(["arrived", "drop", "resend"]))
def settle(key: str, verdict: Literal["arrived", "drop", "resend"]) -> None:
    """Say what becomes of one of them."""
    from admin.messages import settle
    from bot.cli.operator import system_user
    from core.store import Store

    settle(Store.open(), key, verdict, system_user())
