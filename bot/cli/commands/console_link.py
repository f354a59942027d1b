import click


@click.command("console-link")
@click.argument("email")
def command(email: str) -> None:
    """Print a link that signs this person in to the console: once, within ten minutes."""
    from bot.cli.console_link import sign_in_link
    from core.store import Store

    click.echo(sign_in_link(Store.open(), email))
