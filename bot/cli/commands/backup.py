from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Save the database, the key and the anchors in one new file. Servers may go on running."""
    from bot.cli.backups import save_backup

    save_backup(file)
