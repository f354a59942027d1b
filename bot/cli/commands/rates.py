"""`askfin rates draft`: table rows without retyping."""

from pathlib import Path

import click

from core.messages import say


@click.group()
def command() -> None:
    """Propose rates, places, approvals or exchange rates from a file."""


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
def draft(file: Path, folder: Path, currency: str | None) -> None:
    """Draft rows from a policy, GSA's per diem workbook or the ECB's history file. Never overwrites."""
    from admin.rates_draft import draft_from

    proposed = draft_from(file, currency)
    for path, count in proposed.save(folder).items():
        click.echo(say("en", "draft.saved", file=path, count=count))
    for note in (*proposed.notes, say("en", "draft.confirm")):
        click.echo(note, err=True)
