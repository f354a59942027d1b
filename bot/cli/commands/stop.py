import click


@click.command()
def command() -> None:
    """Halt answers, reminders and all other messages, on every server."""
    from bot.cli.stop import give_order

    give_order("stop")
