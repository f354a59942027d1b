"""Adding exports to a company folder: all of them or none."""

import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from admin.imports.first_profile import first_profile, written_profile
from admin.imports.planning import Ask, File, Planner, nobody
from admin.imports.proposals import proposer
from admin.imports.trial import Outcome, Trial, open_files
from company.exports.names import Names
from company.folder.layout import DOCUMENT_FOLDERS, EXPORTS, Layout, tables_of
from company.folder.profile import read_profile
from company.folder.reader import TableReader
from company.folder.references import Directory
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.words import file_name
from company.snapshot import Company
from core.errors import UserError
from core.progress import Progress, no_progress
from core.store import Store
from core.tabular import read_text
from llm.gateway import Gateway
from llm.settings import ModelSettings
from permissions.identifiers import cut_identifiers

REPLACED = "_replaced"
"""Where a file goes that an import takes the place of. A load passes over it."""
_NEEDED = ("people", "projects", "fx", "categories", "budgets")


@dataclass
class Import:
    store: Store
    folder: Path
    table: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    replaces: bool = False
    ask: Ask = nobody
    progress: Progress = no_progress

    def run(self, paths: Sequence[Path]) -> Outcome:
        """Raises `Problems`, and then has written nothing."""
        report = Report()
        layout = tables_of(self.folder, report)
        with tempfile.TemporaryDirectory() as scratch:
            files = open_files(paths, Path(scratch), report)
            is_new = "company" not in layout.settings
            profile = first_profile(files) if is_new else read_profile(layout, (), Report())
            saved = {table: source.exports for table, source in layout.sources.items()}
            planner = Planner(
                profile, Names(Directory(), ""), report, saved, self.table, self.settings, self.ask
            )
            nothing_loaded = Company(0, profile, self.store.clock(), {}, {})
            gateway = Gateway(self.store, self.store.settings.of(ModelSettings))
            planner.propose = proposer(gateway, nothing_loaded, "operator")

            def new_reader(report: Report) -> TableReader:
                return TableReader(self.store, profile, report, cut_identifiers, self.progress, reuses=False)

            existing = {
                name: source for name, source in layout.sources.items() if name in _NEEDED or source.exports
            }
            outcome = Trial(planner, new_reader, self.folder, existing, self.replaces).run(files)
            for table in outcome.sources:
                if layout.sources.get(table, Source()).database:
                    raise UserError("exports.from_database", table=table)
            if "people" in outcome.sources and layout.sources.get("people", Source()).file:
                outcome.report.note(layout.sources["people"].file, None, "roles_elsewhere")
            try:
                self._write(layout, files, outcome, paths)
                if is_new:
                    (self.folder / "company.yaml").write_text(written_profile(profile), encoding="utf-8")
                    outcome.report.note("company.yaml", None, "profile_written", currency=profile.currency)
            except OSError as error:
                raise UserError("company.cannot_write", folder=self.folder, why=error.strerror) from None
        return outcome

    def _write(self, layout: Layout, files: list[File], outcome: Outcome, given: Sequence[Path]) -> None:
        new = {file.name for file in files}
        sources = {table: _still_used(source, outcome, new) for table, source in outcome.sources.items()}
        before, after = (_files(each) for each in (layout.sources, layout.sources | sources))
        (self.folder / EXPORTS).mkdir(parents=True, exist_ok=True)
        for file in files:
            target = self.folder / file.name
            if not (target.exists() and target.samefile(file.path)):
                shutil.copyfile(file.path, unfinished := target.with_name(f".{target.name}"))
                self._set_aside(target)
                unfinished.replace(target)
        _write_sources(layout, sources)
        # An export that was put in the folder by hand would be taken for a document.
        root = self.folder.resolve()
        inside = [path for path in map(Path.resolve, given) if path.is_relative_to(root)]
        inside = [path for path in inside if file_name(path.relative_to(root).as_posix()) not in after]
        inside = [
            path
            for path in inside
            if path.parent.name.lower() in (root.name.lower(), EXPORTS, *DOCUMENT_FOLDERS)
        ]
        for path in [*(self.folder / name for name in sorted(before - after)), *inside]:
            if self._set_aside(path):
                outcome.report.note(path.name, None, "set_aside", folder=REPLACED)

    def _set_aside(self, path: Path) -> bool:
        if not path.exists():
            return False
        (self.folder / REPLACED).mkdir(exist_ok=True)
        names = (
            path.name if not number else f"{path.stem} ({number}){path.suffix}" for number in range(10**6)
        )
        path.replace(next(target for name in names if not (target := self.folder / REPLACED / name).exists()))
        return True


def _files(sources: Mapping[str, Source]) -> set[str]:
    return {file for source in sources.values() for file in source.files}


def _still_used(source: Source, outcome: Outcome, new: set[str]) -> Source:
    """Without the earlier exports that the new ones cover entirely."""
    giving = [
        reading.export for reading in outcome.readings if reading.rows or "superseded" not in reading.left_out
    ]
    kept = [export for export in source.exports if export.file in new or export in giving]
    return Source(exports=kept) if kept else source


def _write_sources(layout: Layout, sources: Mapping[str, Source]) -> None:
    """The other tables' entries stay as they were typed, with their comments."""
    entries = {table: source.model_dump(exclude_defaults=True) for table, source in sources.items()}
    for export in (export for entry in entries.values() for export in entry.get("exports", ())):
        export["columns"] = {
            name: headers if len(headers) > 1 else headers[0] for name, headers in export["columns"].items()
        }
    path = layout.settings.get("sources", layout.root / "sources.yaml")
    text = read_text(path) if path.exists() else ""
    if re.search(r"(?m)^[\s]*\{|^[\"']", text):
        text, entries = "", layout.read_settings("sources", Report()) | entries
    for table in sources:
        text = re.sub(rf"(?m)^{table} *:.*\n?(?:(?:[ \t].*)?\n|[ \t].*\Z)*", "", text)
    dumped = [
        yaml.safe_dump({table: entry}, allow_unicode=True, sort_keys=False, width=200)
        for table, entry in entries.items()
    ]
    unfinished = path.with_name(f".{path.name}")
    unfinished.write_text("\n".join([f"{text.rstrip()}\n", *dumped]).lstrip(), encoding="utf-8")
    unfinished.replace(path)
