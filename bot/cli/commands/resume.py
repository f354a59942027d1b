import click


@click.command()
def command() -> None:
    """End a stop. What was held is then answered and sent."""
    from bot.cli.stop import request_stop_or_resume

    request_stop_or_resume("resume")
