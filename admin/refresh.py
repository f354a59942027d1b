"""Bringing the tables that come from the company's own database up to date."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from admin.publish import check, complete, delete_unused, go_live
from audit.log import Entry, append
from company import generations
from company.folder.draft import Draft
from company.folder.reader import TableReader
from company.folder.references import Directory
from company.folder.register import Found
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.staging import Staged, Stager
from company.snapshot import Companies, Company
from core.errors import Problem
from core.store import Store
from kb import document_store
from permissions.identifiers import cut_identifiers

# A view is empty for a moment while it is rebuilt. For these tables, empty is never the truth.
NEVER_EMPTIED = ("people", "projects", "budgets", "actuals")


@dataclass(frozen=True)
class Refreshed:
    tables: tuple[str, ...]
    """Those that are up to date now."""
    problems: list[Problem]
    """Why the others keep their last good rows. Tell an admin."""


def refresh_interval(company: Company) -> timedelta | None:
    """None where no table comes from a database."""
    minutes = [Source(**source).refresh_minutes for source in company.sources.values()]
    return timedelta(minutes=min(minutes)) if minutes else None


def refresh(store: Store, actor: str = "scheduler") -> Refreshed:
    """All live tables or none, except that `people` goes ahead alone: a leaver must not wait on a ledger."""
    company = Companies(store).live()
    if not company.sources:
        return Refreshed((), [])
    draft, found = _as_draft(store, company)
    reports = {name: Report() for name in company.sources}
    directory = Directory.of(store, company)
    read = {name: _read(store, company, name, report, directory) for name, report in reports.items()}
    fresh = {name: table for name, table in read.items() if table and not reports[name].problems}
    problems = [problem for report in reports.values() for problem in report.problems]
    attempt = None
    if not problems:
        attempt, problems = _with(store, draft, fresh, found)
    if problems:
        fresh = {name: table for name, table in fresh.items() if name == "people"}
        attempt = _with(store, draft, fresh, found)[0] if fresh else None
        _log_failure(store, actor, company.sources.keys() - fresh.keys())
    applied = attempt is not None and _apply(store, company, attempt, actor)
    return Refreshed(tuple(fresh) if applied else (), problems)


def _as_draft(store: Store, company: Company) -> tuple[Draft, dict[str, Found]]:
    with store.db.read() as connection:
        tables = generations.stored_tables(connection, company)
        load = generations.load_of(connection, company.generation)
    draft = Draft(
        company.profile, company.access, company.sources, tables, store.clock(), company.fetched, load
    )
    return draft, {file: Found(row.digest, row.title) for file, row in company.documents.items()}


def _read(store: Store, company: Company, name: str, report: Report, directory: Directory) -> Staged | None:
    source = Source(**company.sources[name])
    categories = company.distinct("budgets", "category")
    reader = TableReader(
        store, company.profile, report, cut_identifiers, categories=categories, directory=directory
    )
    table = reader.read(name, source)
    if table and not table.size and not table.faulty and name in NEVER_EMPTIED and company.batches[name].size:
        report.problem(source.table, None, "emptied")
    return table


def _with(
    store: Store, draft: Draft, fresh: Mapping[str, Staged], found: Mapping[str, Found]
) -> tuple[Draft, list[Problem]]:
    report = Report()
    tables = {name: table for name, table in {**draft.tables, **fresh}.items() if table.source_file}
    tables = complete(tables, set(tables), found, Stager(store.keys, draft.profile.currency, report))
    updated = replace(draft, tables=tables, fetched={**draft.fetched, **dict.fromkeys(fresh, draft.read_at)})
    check(updated, partial(document_store.clauses, store), report)
    return updated, report.problems


def _apply(store: Store, base: Company, draft: Draft, actor: str) -> bool:
    """False if someone loaded or rolled back meanwhile: their data stands."""
    generation = generations.store_generation(store, draft)
    document_store.add_faq(store, draft.company.faq)
    with store.db.write() as connection:
        if generations.lock_live(connection) != base.generation:
            return False
        go_live(store, connection, generation, actor, "refresh")
    delete_unused(store)
    return True


def _log_failure(store: Store, actor: str, stale: Collection[str]) -> None:
    with store.db.write() as connection:
        append(
            store,
            connection,
            Entry(kind="refresh", actor=actor, outcome="failed", facts={"stale": sorted(stale)}),
        )
