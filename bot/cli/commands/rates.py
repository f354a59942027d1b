"""`askfin rates draft`: table rows without retyping."""

from pathlib import Path

import click


@click.group()
def command() -> None:
    """Propose rates, places, approvals, metrics, checks or exchange rates from a file."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--to",
    "folder",
    type=click.Path(path_type=Path),
    default="draft",
    show_default=True,
    help="The folder for the new CSV files.",
)
@click.option("--currency", metavar="CODE", help="The company's currency, for the ECB's exchange rates.")
@click.option(
    "--follows",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The loaded version that this one replaces. Its rates and approvals are carried forward.",
)
def draft(file: Path, folder: Path, currency: str | None, follows: Path | None) -> None:
    """Draft rows from a policy, a regulation, GSA's per diem workbook or the ECB's file. Never overwrites."""
    from bot.cli.rates_draft import draft_file

    draft_file(file, folder, currency, follows)
