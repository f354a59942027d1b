"""Running an import at a terminal."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from admin.imports.folder import Import
from admin.imports.planning import nobody
from admin.imports.summary import as_text, summaries
from core.errors import Problem, Problems
from core.messages import say
from core.progress import on_terminal
from core.store import Store


def import_files(
    files: Sequence[Path], folder: Path, table: str, settings: Mapping[str, Any], *, replace: bool
) -> None:
    ask = _ask if sys.stdin.isatty() else nobody
    try:
        outcome = Import(Store.open(), folder, table, settings, replace, ask, on_terminal).run(files)
    except Problems as error:
        click.echo(error.message(), err=True)
        if "sources.yaml" in error.message():
            click.echo(say("en", "exports.use_set"), err=True)
        sys.exit(1)
    for summary in summaries(outcome, "en"):
        click.echo(f"{as_text(summary)}\n")
    for note in outcome.report.notes:
        click.echo(note.message(), err=True)
    click.echo(say("en", "exports.imported", folder=folder))


def _ask(question: Problem, choices: Sequence[str]) -> str | None:
    """By its number or in words. An empty answer passes."""
    click.echo(question.message(), err=True)
    for number, choice in enumerate(choices, 1):
        click.echo(f"  {number}. {choice}", err=True)
    allowed = {str(number): choice for number, choice in enumerate(choices, 1)} | {
        each: each for each in choices
    }
    while (
        answer := click.prompt(">", "", show_default=False, prompt_suffix=" ", err=True).strip()
    ) and choices:
        if answer in allowed:
            return allowed[answer]
    return answer or None
