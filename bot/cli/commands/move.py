import click


@click.command()
def command() -> None:
    """Move the SQLite home into the empty PostgreSQL database ASKFIN_DATABASE_URL."""
    from bot.cli.backups import move_home

    move_home()
