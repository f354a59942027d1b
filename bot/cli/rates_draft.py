"""`askfin rates draft`: a file into proposed rows, with the loaded company's help where there is one."""

from collections.abc import Iterator
from pathlib import Path

import click

from admin.preview.rows import cells
from admin.rates_draft import cited_as, ecb, fill
from admin.rates_draft.carrying import Versions
from admin.rates_draft.draft import FIGURES, Draft
from admin.rates_draft.grades import grades_in
from admin.rates_draft.model import Drafter
from admin.rates_draft.trial import as_definition, tried, vocabulary_of
from bot.cli.operator import system_user
from bot.operator_context import operator_context
from company.schema import MODELS
from company.snapshot import Companies, Company, live_id
from core.audience import any_role
from core.errors import UserError
from core.messages import say
from core.settings import Settings
from core.store import Store
from kb import document_store
from kb.clauses import Clause
from kb.readers import read_document
from llm.gateway import Gateway
from llm.settings import ModelSettings
from llm.tracing import switch_off
from permissions.roles import FINANCE
from permissions.scopes import document_audience
from tools.reports.facts import audience_of


def draft_file(path: Path, folder: Path, currency: str | None, follows: Path | None) -> None:
    said: list[str] = []
    if history := ecb.history(path):
        draft = ecb.draft(history, currency)
    else:
        draft, said = _from_document(path, follows, grades_in(folder))
    if not any(draft.tables.values()):
        for note in draft.notes():
            click.echo(note, err=True)
        raise UserError("draft.nothing", file=path.name)
    for saved, count in draft.save(folder).items():
        click.echo(say("en", "draft.saved", file=saved, count=count))
    for note in (*_about_rows(draft), *said, *draft.notes(), say("en", "draft.confirm")):
        click.echo(note, err=True)


def _from_document(path: Path, follows: Path | None, grades: tuple[str, ...]) -> tuple[Draft, list[str]]:
    document = read_document(path)
    draft = Draft(cited_as(path), doubts=document.doubts)
    settings = Settings.from_environment()
    store, model = _loaded(settings), settings.of(ModelSettings)
    if store is None:
        if follows:
            raise UserError("company.nothing_loaded")
        fill(draft, document.clauses, grades=grades)
        return draft, [say("en", "draft.model_needs_company")] if model.model else []
    switch_off()
    company, gateway = Companies(store).live(), Gateway(store, model)
    if follows:
        _carry(draft, store, company, cited_as(follows), document.clauses)
    drafter = Drafter(gateway, company, system_user()) if gateway.models else None
    grades = grades or company.grades
    fill(draft, document.clauses, grades=grades, vocabulary=vocabulary_of(company), drafter=drafter)
    if drafter:
        listed = document_audience(company, *{draft.document} & company.documents.keys())
        drafter.log(listed | any_role([FINANCE]) | audience_of(company))
    return draft, list(_trial(draft, store, company))


def _loaded(settings: Settings) -> Store | None:
    """Drafting needs no database, and makes none."""
    if not (settings.database_url or settings.home.exists()):
        return None
    store = Store.open(settings)
    click.get_current_context().call_on_close(store.db.close)
    with store.db.read() as connection:
        return store if live_id(connection) else None


def _carry(draft: Draft, store: Store, company: Company, earlier: str, clauses: list[Clause]) -> None:
    if earlier not in company.documents:
        raise UserError("draft.not_loaded", file=earlier)
    versions = Versions(document_store.clauses(store, company.documents[earlier].digest), clauses)
    for table in FIGURES:
        rows = (row for row in map(cells, company.rows(MODELS[table])) if row["document"] == earlier)
        draft.tables[table] = [
            versions.carry(table, row, draft.document, company.loaded_at.date()) for row in rows
        ]


def _trial(draft: Draft, store: Store, company: Company) -> Iterator[str]:
    rows = [row for table in ("metrics", "checks") for row in draft.rows(table) if not row.doubt]
    typed = [(row, definition) for row in rows if (definition := as_definition(row))]
    results = tried(operator_context(store, company), [each for _, each in typed]) if typed else []
    for (row, _), result in zip(typed, results, strict=True):
        key, counts = result.counts
        row.doubt = "name" if result.fault else ""
        yield f"{result.name}: {result.fault.message() if result.fault else say('en', key, **counts)}"


def _about_rows(draft: Draft) -> Iterator[str]:
    for table, rows in draft.tables.items():
        for row in rows if table != "places" else ():
            values = {"clause": row.cells.get("clause", ""), "row": row.summary}
            if row.doubt:
                yield say("en", "draft.left_out", why=say("en", f"draft.doubt_{row.doubt}"), **values)
            elif row.was:
                yield say("en", "draft.changed", was=row.was, **values)
