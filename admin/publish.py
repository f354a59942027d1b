"""Loading a company folder: check all of it, store it beside the live data, then switch."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, select

from admin import console_changes
from admin.documents import Intake, check_citations
from admin.knowledge.lapses import note_lapses
from audit.log import Entry, Part, append
from company import generations, tables
from company.folder.checks import check_company
from company.folder.draft import Draft
from company.folder.layout import survey
from company.folder.profile import read_profile
from company.folder.reader import TableReader
from company.folder.register import Found, complete_register, implied_projects
from company.folder.report import Report
from company.folder.staging import Staged, Stager
from company.schema import Document, Faq
from company.snapshot import Companies, Company, live_id
from core.audience import any_role
from core.errors import Problem, Problems
from core.progress import Progress, no_progress
from core.store import Store
from kb import document_store
from kb.clauses import Clause
from kb.readers import SUFFIXES
from permissions.identifiers import cut_identifiers
from permissions.roles import ADMIN, AUDITOR
from permissions.rules import read_rules
from tools.approved_answers import every_approved
from tools.reports.validation import check_definitions

# Checks that belong to other packages. Each is given the company to be, and raises `Problems`.
LOAD_CHECKS: list[Callable[[Company], object]] = [
    lambda company: read_rules(company.access),
    check_definitions,
]


class Prepared(NamedTuple):
    company: Company
    """Stored under its generation, but not live."""
    notes: list[Problem]
    base: int | None
    """The generation that was live, whose changes from the console have been taken into account."""


def prepare(
    store: Store, folder: Path, progress: Progress = no_progress, *, folder_wins: bool = False
) -> Prepared:
    """Raises `Problems` with all that is wrong, and then has stored nothing."""
    report, now = Report(), store.clock()
    layout = survey(folder, SUFFIXES, report)
    intake = Intake(store, layout.documents)
    intake.read(None if "documents" in layout.sources else _known_titles(store), report, progress)
    profile = read_profile(
        layout, (intake.text(digest) for digest, _ in intake.found.values() if digest), report
    )
    access = layout.read_settings("access", report)
    reader = TableReader(store, profile, report, cut_identifiers, progress)
    staged = reader.read_all(layout)
    intake.check_against_staff(reader.directory, report)
    profile = reader.directory.with_ids(profile, report)
    stager = Stager(store.keys, profile.currency, report)
    staged = complete(staged, set(layout.sources), intake.found, stager)
    with store.db.read() as connection:
        base = live_id(connection)
    staged, kept = console_changes.keep(store, base, staged, stager, folder_wins=folder_wins)
    live = {name: source for name, source in layout.sources.items() if source.database}
    sources = {name: source.model_dump(exclude_unset=True) for name, source in live.items()}
    draft = Draft(profile, access, sources, staged, now, fetched=dict.fromkeys(live, now))
    check(draft, intake.clauses, report)
    report.raise_problems()
    note_lapses(store, Companies(store).at(base) if base else None, draft.company, intake.clauses, report)
    company = Companies(store).at(generations.store_generation(store, draft, progress))
    intake.save(company, progress)  # after the generation, which keeps its documents from being pruned
    with store.db.write() as connection:
        console_changes.record(connection, company.generation, kept)
    return Prepared(company, report.notes, base)


def complete(
    staged: Mapping[str, Staged], given: set[str], found: Mapping[str, Found], stager: Stager
) -> dict[str, Staged]:
    """Add what follows from the tables. `given` are those that the company has, readable or not."""
    whole = {**staged, "documents": complete_register(staged.get("documents"), found, stager)}
    if "projects" not in given:
        whole["projects"] = implied_projects(staged, stager)
    return whole


def check(draft: Draft, clauses: Callable[[str], Sequence[Clause]], report: Report) -> None:
    check_company(draft.company, draft.tables, report)
    check_citations(draft.company, clauses, report)
    for other_check in LOAD_CHECKS:
        try:
            other_check(draft.company)
        except Problems as error:
            report.problems += error.problems


def publish(store: Store, prepared: Prepared, actor: str) -> None:
    """Make a prepared generation the live one. Turns that have begun finish on the one they pinned."""
    with store.db.write() as connection:
        console_changes.refuse_if_overtaken(connection, prepared.base)
        go_live(store, connection, prepared.company.generation, actor, "load")
    delete_unused(store)


def load(store: Store, folder: Path, actor: str) -> Company:
    prepared = prepare(store, folder)
    publish(store, prepared, actor)
    return prepared.company


def rollback(store: Store, actor: str) -> tuple[Company, list[str]]:
    """Undo the latest load. Gives the company that is live again, and the names of what differs."""
    with store.db.write() as connection:
        generations.lock_live(connection)
        generation = generations.before_live(connection)
        changed = go_live(store, connection, generation, actor, "rollback")
    return Companies(store).at(generation), changed


def go_live(store: Store, connection: Connection, generation: int, actor: str, kind: str) -> list[str]:
    """Switch and say so in the log, with any change to who may do what."""
    previous = generations.lock_live(connection)
    generations.switch(connection, generation, store.clock(), back=kind == "rollback")
    old, new = _manifest(connection, previous), _manifest(connection, generation)
    changed = sorted(name for name in {*old, *new} if old.get(name) != new.get(name))
    rights = {"access.yaml": new["access.yaml"]} if "access.yaml" in changed else {}
    if "people" in changed:
        rights["roles"] = _role_changes(connection, old.get("people"), new.get("people"))
    parts = [Part("rights", any_role([ADMIN, AUDITOR]), rights)] if rights else []
    facts = {"generation": generation, "previous": previous, "changed": changed}
    append(store, connection, Entry(kind=kind, actor=actor, facts=facts, parts=parts))
    return changed


def delete_unused(store: Store) -> None:
    """Delete the generations, rows and documents that are no longer kept."""
    generations.prune(store)
    documents, faq = generations.kept_rows(store, Document), generations.kept_rows(store, Faq)
    with store.db.read() as connection:
        faq += every_approved(connection)
    document_store.prune(
        store, {*(document.digest for document in documents), *map(document_store.faq_digest, faq)}
    )


def _manifest(connection: Connection, generation: int | None) -> dict[str, Any]:
    row = connection.execute(select(tables.generations).where(tables.generations.c.id == generation)).first()
    return (
        {**row.batches, "company.yaml": row.profile, "access.yaml": row.access}
        if row
        else {"access.yaml": {}}
    )


def _role_changes(
    connection: Connection, old: int | None, new: int | None
) -> dict[str, dict[str, list[str]]]:
    def roles(batch: int | None) -> dict[str, list[str]]:
        people = tables.people.c
        holders = people.batch == batch, people.active, people.roles.cast(Text) != "[]"
        return {
            person: sorted(held)
            for person, held in connection.execute(select(people.id, people.roles).where(*holders))
        }

    before, after = roles(old), roles(new)
    return {
        person: {"before": before.get(person, []), "after": after.get(person, [])}
        for person in sorted({*before, *after})
        if before.get(person) != after.get(person)
    }


def _known_titles(store: Store) -> dict[str, Found]:
    with store.db.read() as connection:
        generation = live_id(connection)
    documents = Companies(store).at(generation).documents if generation else {}
    return {file: Found(row.digest, row.title) for file, row in documents.items() if not row.source_file}
