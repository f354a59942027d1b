"""A dry run of loading the exports, before anything is kept."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from admin.imports.planning import File, Planned, Planner
from admin.imports.scrubbing import scrubbed
from company.exports.lines import Reading
from company.exports.names import Names
from company.folder.layout import EXPORTS, TABLE_SUFFIXES
from company.folder.reader import TableReader
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.staging import Staged
from company.folder.words import file_name
from core.errors import Problem

LISTS = ("people", "projects", "categories", "vendors")
"""A new export of one of these replaces the earlier ones: whoever is missing from it must lose access."""
_QUESTIONS: dict[str, tuple[str, Sequence[str]]] = {
    "company.ambiguous_date": ("dates", ("day-first", "month-first")),
    "company.ambiguous_number": ("decimal", ("point", "comma")),
    "company.which_year": ("year", ()),
}


@dataclass
class Outcome:
    sources: dict[str, Source]
    """Of the tables that the files are for."""
    tables: dict[str, Staged]
    readings: list[Reading]
    report: Report


def open_files(paths: Sequence[Path], scratch: Path, report: Report) -> list[File]:
    files: dict[str, File] = {}
    for path in paths:
        with report.catching(path.name):
            if path.suffix.lower() not in (*TABLE_SUFFIXES, ".txt"):
                report.problem(path.name, None, "not_an_export", formats=", ".join(TABLE_SUFFIXES))
                continue
            kept, private = scrubbed(path, scratch)
            name = file_name(f"{EXPORTS}/{kept.name}")
            if name.casefold() in files:
                report.problem(path.name, None, "same_name")
            files[name.casefold()] = File.open(name, kept)
            if private:
                report.note(name, None, "private_columns", columns=", ".join(private))
    report.raise_problems()
    return list(files.values())


@dataclass
class Trial:
    planner: Planner
    new_reader: Callable[[Report], TableReader]
    root: Path = Path()
    existing: Mapping[str, Source] = field(default_factory=dict)
    """The folder's tables that the exports join, or need in order to be read."""
    replaces: bool = False

    def run(self, files: Sequence[File]) -> Outcome:
        """Raises `Problems` with all that is wrong and that nobody could be asked about."""
        planner = self.planner
        plain = {table: file for file in files if (table := planner.plain_table(file))}
        exports = [file for file in files if file not in plain.values()]
        # A column is told by the people and projects that it names, so their lists are read first.
        for table in ("people", "projects"):
            quiet = Planner(
                planner.profile, planner.names, Report(), planner.saved, planner.table, planner.settings
            )
            lists = [each for each in quiet.plan(exports) if each.table in ("people", table)]
            sources = {**self.existing, **self._sources(lists, plain)}
            reader = self.new_reader(Report())
            wanted = {name: sources[name] for name in ("people", table) if name in sources}
            reader.read_sources(wanted, self.root, {file.name: file.path for file in files})
            planner.names = reader.exported.names if reader.exported else Names(reader.directory, "")
        planned = planner.plan(exports)
        planner.report.raise_problems()
        while True:
            outcome = self._read(self._sources(planned, plain), files)
            if (answered := self._answered(planned, outcome)) == planned:
                outcome.report.raise_problems()
                outcome.report.notes[:0] = planner.report.notes
                return outcome
            planned = answered

    def _sources(self, planned: list[Planned], plain: Mapping[str, File]) -> dict[str, Source]:
        sources = {table: Source(file=file.name) for table, file in plain.items()}
        files = {each.export.file for each in planned}
        for table in dict.fromkeys(each.table for each in planned):
            if table in plain:
                self.planner.report.problem(plain[table].name, None, "two_files", other=table)
            earlier = [] if self.replaces or table in LISTS else self.existing.get(table, Source()).exports
            new = [each.export for each in planned if each.table == table]
            sources[table] = Source(exports=[*(each for each in earlier if each.file not in files), *new])
        return sources

    def _read(self, sources: dict[str, Source], files: Sequence[File]) -> Outcome:
        reader = self.new_reader(Report())
        tables = reader.read_sources(
            {**self.existing, **sources}, self.root, {file.name: file.path for file in files}
        )
        found = reader.exported.readings if reader.exported else {}
        read = {each.export.file for pages in found.values() for each in pages if each.page.sample}
        for file in {each.export.file for pages in found.values() for each in pages} - read:
            reader.report.problem(file, None, "no_data")
        return Outcome(
            sources, tables, [each for table in sources for each in found.get(table, ())], reader.report
        )

    def _answered(self, planned: list[Planned], outcome: Outcome) -> list[Planned]:
        answered = []
        for each in planned:
            export = each.export
            own = {
                problem.key: problem
                for problem in reversed(outcome.report.problems)
                if problem.file.startswith(export.file)
            }
            for key in own.keys() & _QUESTIONS.keys():
                setting, choices = _QUESTIONS[key]
                answer = self.planner.ask(replace(own[key], key=f"exports.ask_{setting}"), choices)
                if answer and (choices or (answer.isdecimal() and len(answer) == 4)):
                    export = export.model_copy(update={setting: answer if choices else int(answer)})
            for reading in outcome.readings if not outcome.report.problems else ():
                for account in reading.in_doubt if reading.export == each.export else ():
                    question = Problem(export.file, None, "exports.ask_spend", {"account": account})
                    if answer := self.planner.ask(question, ("yes", "no")):
                        setting = "spend" if answer == "yes" else "not_spend"
                        export = export.model_copy(update={setting: [*getattr(export, setting), account]})
            answered.append(each._replace(export=export))
        return answered
