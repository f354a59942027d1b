import click


@click.command()
def command() -> None:
    """End a stop. What was held is then answered and sent."""
    from bot.cli.stop import give_order

    give_order("resume")
