import shutil
from importlib.resources import files
from pathlib import Path

import click

from core.errors import UserError
from core.messages import say


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Write a small, commented company folder to start from."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UserError("company.not_empty", folder=folder)
        starter = str(files("company") / "starter")
        shutil.copytree(starter, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    except OSError as error:
        raise UserError("company.cannot_write", folder=folder, why=error.strerror) from None
    click.echo(say("en", "company.started", folder=folder))
