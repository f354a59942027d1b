from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Restore a backup into an empty home or database."""
    from bot.cli.backups import restore_backup

    restore_backup(file)
