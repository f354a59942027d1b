import click


@click.command()
@click.option("--as", "email", metavar="EMAIL", help="The person who asks.")
def command(email: str | None) -> None:
    """Hold a conversation in the terminal."""
    from bot.cli.asking import open_assistant
    from bot.cli.chat import Terminal

    with open_assistant() as assistant:
        Terminal(assistant, email).run()
