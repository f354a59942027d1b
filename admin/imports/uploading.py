"""Exports that are uploaded in the console. They become drafts, which keep the mapping but not the files."""

import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import select

from admin.console_changes import Pieces
from admin.drafts import records
from admin.drafts.uploads import MOST_ROWS, on_disk, put_table, uploadable
from admin.imports.planning import Planner, Propose
from admin.imports.trial import Outcome, Trial, open_files
from company.exports.names import Names
from company.folder.reader import TableReader
from company.folder.references import Directory
from company.folder.report import Report
from company.folder.sources import Export
from company.folder.staging import Staged
from company.schema import MODELS, Profile
from company.tables import people
from core.errors import UserError
from core.messages import say
from permissions.identifiers import cut_identifiers
from tools.gate import Context

MOST_FILES = 40


class Uploaded(NamedTuple):
    outcome: Outcome
    drafts: dict[str, list[str]]
    """The tables in each, by its id."""


def upload(
    context: Context,
    uploads: Sequence[tuple[str, bytes]],
    propose: Propose,
    table: str = "",
    settings: Mapping[str, Any] | None = None,
) -> Uploaded:
    """The files of each table replace all of it. Raises `Problems`, and then has started no draft."""
    if not 0 < len(uploads) <= MOST_FILES:
        raise UserError("exports.how_many", most=MOST_FILES)
    company, report, profile = context.company, Report(), _with_roles(context)
    live, readers = Pieces.of(context.store, company).tables, []

    def new_reader(report: Report) -> TableReader:
        reader = TableReader(context.store, profile, report, cut_identifiers, reuses=False, rates=company.fx)
        reader.directory = Directory.of(context.store, company)
        reader.spellings = {name: company.distinct(name, "category") for name in ("budgets", "actuals")}
        readers.append(reader)
        return reader

    with ExitStack() as stack:
        paths = [stack.enter_context(on_disk(*each)) for each in uploads]
        files = open_files(paths, Path(stack.enter_context(tempfile.TemporaryDirectory())), report)
        planner = Planner(profile, Names(Directory(), ""), report, _saved(live), table, settings or {})
        planner.propose = propose
        outcome = Trial(planner, new_reader).run(files)
    tables, exported = dict(outcome.tables), readers[-1].exported
    if "projects" not in tables and live["projects"].source_file and exported and exported.names.unlisted:
        tables["projects"] = readers[-1].with_unlisted(live["projects"])
    for name, staged in tables.items():
        # Rows that rest on a document may be hidden from the author, which a draft's own upload looks after.
        if name not in uploadable(company) or "document" in MODELS[name].model_fields:
            raise UserError("exports.not_here", table=name)
        if staged.size > MOST_ROWS:
            raise UserError("publishing.too_many_rows", most=f"{MOST_ROWS:,}")
    drafts = {}
    for names in filter(None, ([*tables.keys() & {"people"}], [name for name in tables if name != "people"])):
        id = records.start(context, say(profile.language, "exports.draft_title", tables=", ".join(names)))
        drafts[id] = names
        for name in names:
            put_table(context, id, tables[name], _notes_on(tables[name].source_file, outcome.report))
    return Uploaded(outcome, drafts)


def _saved(live: Mapping[str, Staged]) -> dict[str, list[Export]]:
    """The mappings that the live tables were read with. Next year's file may have this year's name."""
    return {
        name: [Export(**{**export, "year": None}) for export in table.reading.get("exports", ())]
        for name, table in live.items()
    }


def _with_roles(context: Context) -> Profile:
    """A personnel system knows nothing of askfin's roles, so everyone keeps theirs."""
    company = context.company
    roles = {role: list(holders) for role, holders in company.profile.roles.items()}
    with context.store.db.read() as connection:
        for email, held in connection.execute(
            select(*people.c["email", "roles"]).where(company.current(people))
        ):
            for role in held:
                roles.setdefault(role, []).append(email)
    by_email = {role: tuple(each for each in holders if "@" in each) for role, holders in roles.items()}
    return company.profile.model_copy(update={"roles": by_email})


def _notes_on(files: str, report: Report) -> Report:
    return Report(notes=[note for note in report.notes if note.file.partition(" [")[0] in files])
