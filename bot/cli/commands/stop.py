import click


@click.command()
def command() -> None:
    """Halt answers, reminders and all other messages, on every server."""
    from bot.cli.stop import request_stop_or_resume

    request_stop_or_resume("stop")
