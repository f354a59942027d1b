from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("files", nargs=-1, required=True, type=_FILE)
@click.option("--into", "folder", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--table", default="", help="Which table the files are, where askfin cannot tell.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="A setting of sources.yaml for these files, such as dates=day-first or columns.amount=Betrag.",
)
@click.option("--replace", is_flag=True, help="Drop the earlier exports of the same tables.")
def command(
    files: tuple[Path, ...], folder: Path, table: str, settings: tuple[str, ...], replace: bool
) -> None:
    """Add the files that your systems export to a company folder: all or nothing."""
    from bot.cli.imports import import_files
    from company.schema import MODELS

    if table and table not in MODELS:
        raise click.BadParameter(", ".join(MODELS), param_hint="--table")
    import_files(files, folder, table, _parsed(settings), replace=replace)


def _parsed(settings: Sequence[str]) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for setting in settings:
        name, is_set, value = setting.partition("=")
        group, _, inner = name.partition(".")
        if not is_set or (group in ("columns", "only")) != bool(inner):
            raise click.BadParameter(setting, param_hint="--set")
        if inner:
            parsed.setdefault(group, {})[inner] = value
        else:
            parsed[name] = value.split("|") if name in ("spend", "not_spend") else value
    return parsed
