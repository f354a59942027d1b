import click


@click.command()
@click.argument("name", type=click.Choice(["harborline", "yuanqiao"]), default="harborline")
def command(name: str) -> None:
    """Chat with a fictional company, English or Chinese. Your own data is not touched."""
    from bot.cli.demo import run_demo

    run_demo(name)
