"""Applies a draft's files to the live data, and checks the result as a load would."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Row, select

from admin.console_changes import Pieces
from admin.drafts.records import Change, draft_files
from admin.drafts.serialization import ParsedDocument, unpacked_table
from admin.knowledge.lapses import note_lapses
from admin.publish import check
from company import generations
from company.folder.draft import Draft
from company.folder.report import Report
from company.folder.staging import Stager
from company.schema import MODELS
from company.snapshot import Companies, Company
from core.errors import Problem
from kb import document_store
from kb.clauses import Clause
from permissions.scopes import visible_documents
from tools.gate import Context, Refused


@dataclass(frozen=True)
class Built:
    company: Company | None
    """Stored, but not live. None if there are problems."""
    problems: list[Problem]
    notes: list[Problem]


def build(context: Context, change: Change) -> Built:
    store, live, report = context.store, context.company, Report()
    base, files = Pieces.of(store, live), _contents(context, change)
    overtaken = [
        file.name for file in files if file.replaces != base.version(file.name) or file.name in live.sources
    ]
    if overtaken:
        return Built(None, [Problem(name, None, "publishing.overtaken") for name in overtaken], [])
    tables = {file.name: unpacked_table(file.content) for file in files if file.name in MODELS}
    documents = [
        (ParsedDocument.unpacked(file.content), file.original) for file in files if file.name not in MODELS
    ]
    read = {parsed.row.digest: parsed.clauses for parsed, _ in documents}

    def clauses(digest: str) -> Sequence[Clause]:
        return read.get(digest) or document_store.clauses(store, digest)

    top = Pieces(tables, [parsed.row for parsed, _ in documents])
    staged = base.overlaid(top, Stager(store.keys, live.profile.currency, report))
    draft = Draft(live.profile, live.access, live.sources, staged, store.clock(), live.fetched)
    check(draft, clauses, report)
    if report.problems:
        return Built(
            None,
            _as_seen(context, draft.company, report.problems, Problem("…", None, "publishing.out_of_sight")),
            [],
        )
    note_lapses(store, live, draft.company, clauses, report)
    company = Companies(store).at(generations.store_generation(store, draft))
    for parsed, original in documents:
        document_store.add(store, parsed.row.digest, parsed.clauses)
        if parsed.row.kind == "form":
            document_store.keep_original(store, parsed.row.digest, original)
    document_store.add_faq(store, company.faq)
    uploaded = {table.source_file for table in tables.values()}
    return Built(
        company, [], _as_seen(context, company, [note for note in report.notes if note.file in uploaded])
    )


def original(context: Context, change: Change, name: str) -> bytes | None:
    this = (draft_files.c.draft == change.id, draft_files.c.name == name)
    with context.store.db.read() as connection:
        content: bytes | None = connection.scalar(select(draft_files.c.original).where(*this))
    return content


def _contents(context: Context, change: Change) -> Sequence[Row[Any]]:
    with context.store.db.read() as connection:
        files = connection.execute(select(draft_files).where(draft_files.c.draft == change.id)).all()
    if {file.name: (file.version, file.replaces) for file in files} != change.payload:
        raise Refused("decision.changed")
    return files


def _as_seen(
    context: Context, company: Company, found: list[Problem], instead: Problem | None = None
) -> list[Problem]:
    """Nothing that names a document hidden from this person, or a row that rests on one."""
    hidden = company.documents.keys() - visible_documents(company, context.principal.roles)
    rows = {
        (row.source_file, row.source_row)
        for model in MODELS.values()
        for column in model.model_fields.keys() & {"document", "file"}
        for row in company.rows(model)
        if getattr(row, column) in hidden
    }
    seen = [
        replace(each, row=each.row or None)
        for each in found
        if (each.file, each.row) not in rows and hidden.isdisjoint(map(str, each.values.values()))
    ]
    return seen + ([instead] if instead and len(seen) < len(found) else [])
