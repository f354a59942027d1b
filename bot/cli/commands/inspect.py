"""`askfin inspect`: a document as it was read."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.messages import say

if TYPE_CHECKING:
    from kb.clauses import Clause


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--clause", "label", metavar="LABEL", help="Show only what a table citing this label would get."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(file: Path, label: str | None, as_json: bool) -> None:
    """Show a document's clauses and tables as they are read, and what is doubtful."""
    from kb.readers import read_document, require_clause

    document = read_document(file)
    clauses = [require_clause(document.clauses, label)] if label else document.clauses
    doubts = [doubt.message() for doubt in document.doubts]
    if as_json:
        shown = {"title": document.title, "clauses": [c.model_dump() for c in clauses], "doubts": doubts}
        click.echo(json.dumps(shown, ensure_ascii=False))
        return
    click.secho(document.title, bold=True)
    for clause in clauses:
        click.secho(f"\n{_caption(clause)}", bold=True)
        click.echo("\n".join(f"    {line}" for line in clause.text.split("\n")))
    tables = sum(len(clause.tables) for clause in clauses)
    click.echo("\n" + say("en", "readers.counts", clauses=len(clauses), tables=tables, doubts=len(doubts)))
    for doubt in doubts:
        click.secho(f"! {doubt}", fg="yellow")


def _caption(clause: "Clause") -> str:
    pages = "–".join(dict.fromkeys(str(page) for page in (clause.page, *clause.line_pages[-1:]) if page))
    parts = [
        f"[{clause.label or '-'}]",
        " > ".join(clause.headings),
        pages and say("en", "readers.page", page=pages),
    ]
    return "  ".join(filter(None, parts))
