"""Reads a table from its source into staged rows."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import func, select

from company.batches import reusable
from company.exports.postings import Rates
from company.exports.tables import ExportedTables
from company.folder.headers import (
    NEVER_READ,
    Header,
    check_contents,
    check_header,
    find_header,
    goes_on_in,
    known_columns,
    match_columns,
)
from company.folder.layout import TABLE_SUFFIXES, Layout
from company.folder.misplaced_tables import table_in
from company.folder.records import Record, Records
from company.folder.references import Directory, Linker
from company.folder.report import SHOWN, Report
from company.folder.sources import Source, database_sheet
from company.folder.staging import Staged, Stager
from company.schema import MODELS, Actual, Category, Fx, Person, Profile, Project, Row
from company.snapshot import Companies, live_id, rows_adapter
from company.tables import SQL_TABLES, batches, people
from core.progress import Progress, no_progress
from core.store import Store
from core.tabular import Sheet, open_sheets

READER_VERSION = 5
"""Raise it when the same file would be read differently, so that no batch of an older reading is reused."""
FREE_TEXT = ("memo", "description", "note")


@dataclass
class TableReader:
    store: Store
    profile: Profile
    report: Report
    cut: Callable[[str], str]
    """Cuts down the account and ID numbers in free text."""
    progress: Progress = no_progress
    categories: Sequence[str] = ()
    """As the budgets spell them, which the ledger then follows."""
    reuses: bool = True
    """Whether a file that is stored already comes without its rows."""
    directory: Directory = field(default_factory=Directory)
    rates: Sequence[Fx] = ()
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The live company's `fx`, and its categories by table, for exports that are read without them."""
    exported: ExportedTables | None = None

    def read_all(self, layout: Layout) -> dict[str, Staged]:
        """The tables that could be read. The report says why any other could not."""
        if "documents" not in layout.sources:
            self._refuse_misnamed_tables(layout)
        return self.read_sources(layout.sources, layout.root)

    def read_sources(
        self, sources: Mapping[str, Source], root: Path, elsewhere: Mapping[str, Path] | None = None
    ) -> dict[str, Staged]:
        """`elsewhere` says where the files are that are not in the folder yet."""
        exports, elsewhere = {name: source.exports for name, source in sources.items()}, elsewhere or {}
        today = self.profile.day(self.store.clock())
        exported = self.exported = ExportedTables(
            root, exports, self.profile, self.directory, self.report, today, elsewhere, self.progress
        )
        exported.rates = Rates(self.rates)
        self.categories = [
            name for table, names in self.spellings.items() if table not in sources for name in names
        ]
        exported.chart.fixed = self.categories
        tables = {}
        for name in sorted(sources, key=["fx", *MODELS].index):
            source = sources[name]
            if source.exports:
                tables[name] = self._stage_exports(name, source, exported)
            elif table := self.read(name, source, root, elsewhere.get(source.file)):
                tables[name] = table
            if name == "categories" and name in tables and not source.exports:
                listed = rows_adapter(Category).validate_json(tables[name].content or "[]")
                exported.chart.fixed = [row.category for row in listed if row.parent or row.aliases]
            if name == "budgets" and name in tables:
                self.categories = tables[name].vocabulary["category"]
                exported.chart.fixed = [*self.categories, *exported.chart.fixed]
            if name == "fx" and name in tables:
                exported.rates = Rates(rows_adapter(Fx).validate_json(tables[name].content or "[]"))
        if "projects" in tables and exported.names.unlisted:
            tables["projects"] = self.with_unlisted(tables["projects"])
        return tables

    def with_unlisted(self, projects: Staged) -> Staged:
        """Spend is not lost because its department has closed, or was left blank."""
        unlisted = list(self.exported.names.unlisted.values()) if self.exported else []
        names = ", ".join(project.id for project in unlisted[:SHOWN])
        self.report.note(projects.source_file, None, "unlisted_projects", names=names)
        rows = [*rows_adapter(Project).validate_json(projects.content or "[]"), *unlisted]
        stager = Stager(self.store.keys, self.profile.currency, self.report)
        whole = stager.stage("projects", projects.source_file, map(dict, rows), unique=False)
        whole.faulty, whole.reading = projects.faulty, projects.reading
        return whole

    def _stage_exports(self, name: str, source: Source, exported: ExportedTables) -> Staged:
        file = " + ".join(source.files)
        how = Source(shared_ids=name == "actuals")
        table = self._stage_records(MODELS[name], how, file, exported.records(name), None)
        for stranger in exported.names.strangers:  # a leaver's claims outlast their place on the roster
            table.mentions.get("employee", {}).pop(stranger, None)
        table.reading |= source.model_dump(exclude_defaults=True)
        table.digest = self.store.keys.sign("batch", f"{table.digest} {table.reading}")
        return table

    def read(self, name: str, source: Source, root: Path = Path(), path: Path | None = None) -> Staged | None:
        model = MODELS[name]
        for column in source.columns.keys() - set(known_columns(model)):
            known = ", ".join(known_columns(model))
            self.report.problem("sources.yaml", None, "unknown_setting", name=column, known=known)
        with self.report.catching(source.file or source.table):
            if source.database:
                return self._stage(model, source, [self._database(model, source)])
            return self._read_file(model, source, path or root / source.file)
        return None

    def _read_file(self, model: type[Row], source: Source, path: Path) -> Staged | None:
        if model.table not in SQL_TABLES:
            return self._stage(model, source, open_sheets(path, formats=True))
        digest = self._fingerprint(model, source, path)
        # A file that names people or projects otherwise than by id must be read again when they change.
        by_name = self.store.keys.sign("batch", f"{digest} {self.directory.digest(model)}")
        if known := self.reuses and (reusable(self.store, digest) or reusable(self.store, by_name)):
            if model is Person:
                stored = select(func.min(batches.c.id)).where(batches.c.digest == known.digest)
                self.directory.learn_stored_people(self.store, people.c.batch == stored.scalar_subquery())
            return known
        linker = Linker(self.directory, source.file, self.report)
        table = self._stage(model, source, open_sheets(path, formats=True), linker)
        if self._fingerprint(model, source, path) != digest:
            self.report.problem(source.file, None, "changed_meanwhile")
        if table:
            table.digest = by_name if linker.by_name and model is not Person else digest
        return table

    def _fingerprint(self, model: type[Row], source: Source, path: Path) -> str:
        """Of all that decides the rows. It is keyed, since the file may hold salaries."""
        try:
            with path.open("rb") as file:
                content = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            content = ""  # opening it to read will say why
        options = source.model_dump_json(exclude_unset=True)
        reading = [READER_VERSION, model.table, list(model.model_fields), options]
        context = [
            self.profile.currency,
            self.profile.language,
            sorted(self.categories) if model is Actual else (),
            (self.profile.roles, self.profile.country) if model is Person else (),
        ]
        return self.store.keys.sign("batch", f"{reading} {context} {content}")

    def _database(self, model: type[Row], source: Source) -> Sheet:
        def wanted(names: list[str]) -> list[str]:
            header = Header(model, 0, names, match_columns(model, source, names, self.profile.currency))
            ours = [names[found[0]] for name, found in header.positions.items() if name not in NEVER_READ]
            return names if header.is_wide else ours

        return database_sheet(source, wanted)

    def _stage(
        self, model: type[Row], source: Source, sheets: list[Sheet], linker: Linker | None = None
    ) -> Staged | None:
        file = source.file or source.table
        chosen = self._choose_sheet(model, source, sheets, file)
        if not chosen or not check_header(chosen[0], source, self.profile.currency, file, self.report):
            return None
        if not source.database and not check_contents(*chosen, self.profile.currency, file, self.report):
            return None
        records = Records(*chosen, source, self.profile, file, self.report, self.categories)
        return self._stage_records(model, source, file, records, linker)

    def _stage_records(
        self, model: type[Row], source: Source, file: str, records: Iterable[Record], linker: Linker | None
    ) -> Staged:
        before = len(self.report.problems)
        records = self._without_identifiers(model, self.progress(records, file))
        stager = Stager(self.store.keys, self.profile.currency, self.report)
        if model in (Person, Project):  # their rows refer to one another
            records = list(records)
            self.directory.learn(model.table, records)
        if model is Person:
            self._add_roles(records)
            today = self.profile.day(self.store.clock())
            for record in records:
                record["active"] &= (record["terminated"] or today) >= today
        records = (linker or Linker(self.directory, file, self.report)).linked(model, records)
        table = stager.stage(model.table, file, records, unique=not (source.shared_ids and model is Actual))
        if not table.size and not source.database and len(self.report.problems) == before:
            self._refuse_emptying(model, file)
        table.faulty = len(self.report.problems) > before
        table.reading = source.model_dump(exclude_defaults=True, exclude={"file"})
        table.digest = self.store.keys.sign("batch", f"{table.digest} {table.reading}")
        return table

    def _without_identifiers(self, model: type[Row], records: Iterable[Record]) -> Iterator[Record]:
        columns = [name for name in FREE_TEXT if name in model.model_fields]
        for record in records:
            for column in columns:
                record[column] = record[column] and self.cut(record[column])
            yield record

    def _refuse_emptying(self, model: type[Row], file: str) -> None:
        """A report that was run for the wrong dates comes out as a header and nothing else."""
        if model.table in SQL_TABLES or model is Project:
            with self.store.db.read() as connection:
                generation = live_id(connection)
            live = Companies(self.store).at(generation).batches.get(model.table) if generation else None
            if live and live.size and live.source_file:
                self.report.problem(file, None, "header_only", table=model.table, rows=live.size)

    def _add_roles(self, records: Iterable[Record]) -> None:
        """Those that `company.yaml` gives. A name that several people have gives none."""
        by_id = {record["id"]: record for record in records}
        for role, holders in self.profile.roles.items():
            for ids in map(self.directory.indexes["people"].find, holders):
                if len(ids) == 1 and role not in (record := by_id[min(ids)])["roles"]:
                    record["roles"] += (role,)

    def _choose_sheet(
        self, model: type[Row], source: Source, sheets: list[Sheet], file: str
    ) -> tuple[Header, Sheet] | None:
        named = [sheet for sheet in sheets if source.sheet in ("", sheet.name)]
        found = [(find_header(model, source, sheet, self.profile.currency), sheet) for sheet in named]
        fitting = [(header, sheet) for header, sheet in found if not header.missing]
        goes_on = len(fitting) == 1 and any(
            goes_on_in(*fitting[0], *other) for other in found if other[0].missing
        )
        if len(fitting) > 1 or goes_on or not found:
            names = ", ".join(sheet.name for sheet in sheets)
            self.report.problem(
                file, None, "which_sheet" if sheets else "no_rows", sheets=names, table=model.table
            )
            return None
        return fitting[0] if fitting else max(found, key=lambda pair: len(pair[0].positions))

    def _refuse_misnamed_tables(self, layout: Layout) -> None:
        """With no register, `staff.csv` would become a document, and everyone would read the salaries."""
        refused = {problem.file for problem in self.report.problems}
        for file, path in layout.documents.items():
            if path.suffix.lower() in TABLE_SUFFIXES and file not in refused:
                with self.report.catching(file):
                    if table := table_in(file, open_sheets(path), self.profile.currency):
                        self.report.problem(file, None, "misnamed_table", table=table)
