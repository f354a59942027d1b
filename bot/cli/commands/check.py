"""`askfin check`: review process diagrams and step tables."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.errors import UserError
from core.messages import LANGUAGES, Language, say

if TYPE_CHECKING:
    from tools.processes.reviewer import Reviewer


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--json", "for_scripts", is_flag=True, help="Print one JSON line for each file.")
@click.option(
    "--language", type=click.Choice(LANGUAGES), help="Of the report. Default: the company's, or en."
)
def command(files: tuple[str, ...], for_scripts: bool, language: Language | None) -> None:
    """Review processes in BPMN, Mermaid, CSV or XLSX.

    Exits 1 if a finding is an error, and 2 if a file cannot be read.
    """
    import getpass

    from tools.processes.readers import read_file
    from tools.processes.report import as_json, as_text
    from tools.processes.review import review

    reviewer = _reviewer()
    language = language or (reviewer.company.profile.language if reviewer else "en")
    status = 0
    for file in files:
        try:
            content = read_file(Path(file))
            if reviewer:
                # An operator holds the database, and so sees every document.
                result = reviewer.review(
                    file, content, reviewer.company.documents, getpass.getuser(), language
                )
            else:
                result = review(file, content)
        except UserError as error:
            status, why = 2, error.message(language)
            click.echo(say(language, "errors.in_file", file=file, what=why), err=True)
            if for_scripts:
                click.echo(json.dumps({"file": file, "error": why}))
            continue
        click.echo(json.dumps(as_json(result, language)) if for_scripts else as_text(result, language))
        status = max(status, int(result.has_errors))
    raise SystemExit(status)


def _reviewer() -> "Reviewer | None":
    """None where no company is loaded. Checking a file never creates an installation."""
    from core.settings import Settings

    settings = Settings.from_environment()
    if settings.database_url is None and not any(settings.home.glob("*.db")):
        return None

    from company.snapshot import Companies, live_id
    from core.db import database_url
    from core.store import Store
    from llm.gateway import Gateway
    from llm.settings import ModelSettings
    from tools.processes.reviewer import Reviewer

    url = database_url(settings)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        return None
    store = Store.open(settings)
    click.get_current_context().call_on_close(store.db.close)
    with store.db.read() as connection:
        if live_id(connection) is None:
            return None
    return Reviewer(store, Companies(store).live(), Gateway(store, store.settings.of(ModelSettings)))
