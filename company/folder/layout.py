"""Identifies each file of a company folder: a table, a document or settings."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from company.exports.vocabulary import TABLES as EXPORTED
from company.folder.report import Report, nearest
from company.folder.sources import Source
from company.folder.words import file_name
from company.schema import MODELS
from company.tables import SQL_TABLES
from core.errors import UserError
from core.tabular import WORKBOOKS, read_text

M = TypeVar("M", bound=BaseModel)
MAX_DOCUMENTS = 20_000
TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOKS)
SETTINGS = ("company", "access", "sources")
DOCUMENT_FOLDERS = ("policies", "forms")
EXPORTS = "exports"
_ABOUT = ("README", "LICENSE", "LICENCE")
_TO_CONVERT = (".doc", ".xls", ".xlsb", ".ppt", ".pptx", ".rtf", ".odt", ".ods", ".wps", ".pages", ".numbers")


class _Settings(yaml.BaseLoader):
    """Every value comes as text: YAML would make False of Norway's `NO`, and 540 of `9:00`."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """A second `claims:` in `access.yaml` must not quietly undo the first."""
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            [(name, _)] = Counter(key.value for key, _ in node.value).most_common(1)
            raise UserError("company.said_twice", name=name)
        return mapping


@dataclass
class Layout:
    root: Path
    settings: dict[str, Path] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    """One for each table that the company has."""
    documents: dict[str, Path] = field(default_factory=dict)
    """By their path within the folder."""

    def read_settings(self, name: str, report: Report) -> dict[str, Any]:
        if name not in self.settings:
            return {}
        path = self.settings[name]
        with report.catching(path.name):
            try:
                settings = yaml.load(read_text(path).replace("\xa0", " "), _Settings) or {}
            except (yaml.YAMLError, RecursionError) as error:
                mark = getattr(error, "problem_mark", None)
                report.problem(path.name, mark and mark.line + 1, "not_yaml")
                return {}
            if isinstance(settings, dict):
                return settings
            report.problem(path.name, None, "not_yaml")
        return {}


def survey(root: Path, document_suffixes: Collection[str], report: Report) -> Layout:
    if not root.is_dir():
        raise UserError("company.no_folder", folder=root)
    files = _files(root, report)
    layout = _with_tables(root, files, report)
    tables = {file.casefold() for source in layout.sources.values() for file in source.files}
    say = report.problem if any(file.startswith(f"{EXPORTS}/") for file in tables) else report.note
    for path in sorted((root / EXPORTS).glob("[!.~]*")):
        if (file := file_name(f"{EXPORTS}/{path.name}")).casefold() not in tables:
            say(file, None, "not_imported")
    for file, path in files.items():
        about_the_folder = "/" not in file and _is_about_the_folder(path, layout)
        if file.casefold() not in tables and not about_the_folder:
            _add_other(layout, file, path, document_suffixes, report)
    if len(layout.documents) > MAX_DOCUMENTS:
        raise UserError("company.too_many_documents", limit=MAX_DOCUMENTS)
    if not (layout.documents or layout.sources or layout.settings or report.problems):
        raise UserError("company.empty_folder", folder=root)
    return layout


def tables_of(root: Path, report: Report) -> Layout:
    """The settings and the tables alone, of a folder that may not exist yet."""
    return _with_tables(root, _files(root, Report()) if root.is_dir() else {}, report)


def _with_tables(root: Path, files: dict[str, Path], report: Report) -> Layout:
    layout = Layout(root)
    for file, path in list(files.items()):
        if "/" not in file and path.suffix.lower() in (".yaml", ".yml"):
            _add_settings(layout, files.pop(file), report)
    _add_sources(layout, files, report)
    return layout


def _is_about_the_folder(path: Path, layout: Layout) -> bool:
    """A README may be policy only among loose documents, and never the one that `askfin init` writes."""
    if path.stem.upper() not in _ABOUT:
        return False
    has_document_folders = any((layout.root / name).is_dir() for name in DOCUMENT_FOLDERS)
    return "documents" in layout.sources or has_document_folders or b"askfin load" in path.read_bytes()


def validated(model: type[M], values: object, file: str, report: Report, within: str = "") -> M | None:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        for fault in error.errors():
            name = ".".join(filter(None, [within, *map(str, fault["loc"])]))
            if fault["type"] == "extra_forbidden":
                report.problem(file, None, "unknown_setting", name=name, known=", ".join(model.model_fields))
            else:
                report.problem(file, None, "bad_setting", name=name, why=fault["msg"])
        return None


def _files(root: Path, report: Report) -> dict[str, Path]:
    paths = []
    for path in sorted(root.iterdir()):
        if not path.is_dir():
            paths.append(path)
        elif path.name.lower() in DOCUMENT_FOLDERS:
            paths += sorted(inner for inner in path.rglob("*") if not inner.is_dir())
        elif not path.name.startswith((".", "_")) and path.name != EXPORTS:
            report.note(f"{path.name}/", None, "other_folder")
    files = {}
    for path in paths:
        within = path.relative_to(root)
        if any(part.startswith((".", "~$", "__MACOSX")) for part in within.parts):
            continue
        if path.is_file() and path.resolve().is_relative_to(root.resolve()):
            files[file_name(within.as_posix())] = path
        else:
            report.problem(within.as_posix(), None, "link_outside")
    return files


def _add_settings(layout: Layout, path: Path, report: Report) -> None:
    name = path.stem.lower()
    if name in layout.settings:
        report.problem(path.name, None, "two_files", other=layout.settings[name].name)
    elif name in SETTINGS:
        layout.settings[name] = path
    elif meant := nearest(name, SETTINGS):
        report.problem(path.name, None, "misspelt_file", meant=f"{meant}.yaml")
    else:
        report.note(path.name, None, "not_read")


def _add_sources(layout: Layout, files: dict[str, Path], report: Report) -> None:
    stated = layout.read_settings("sources", report)
    for name in stated.keys() - MODELS.keys():
        report.problem("sources.yaml", None, "unknown_setting", name=name, known=", ".join(MODELS))
    for name in MODELS:
        source = validated(Source, stated.get(name) or {}, "sources.yaml", report, within=name)
        named = [file for file in files if file.lower() in [name + suffix for suffix in TABLE_SUFFIXES]]
        if source is None:
            for file in named:
                del files[file]
            continue
        origin = _one_origin(source, named, files, report)
        if not _is_allowed(name, source, layout.root.resolve(), report):
            continue
        if source.database or source.exports:
            layout.sources[name] = source
        elif origin:
            layout.sources[name] = source.model_copy(update={"file": origin})
        elif name in stated:
            report.problem("sources.yaml", None, "no_source", table=name)


def _one_origin(source: Source, named: list[str], files: dict[str, Path], report: Report) -> str:
    """Where a table comes from. Any rival is reported, and taken out of `files`."""
    exported = [export.file for export in source.exports]
    named = [file for file in named if file not in exported]
    origins = list(dict.fromkeys(filter(None, [source.file, source.table, *exported[:1], *named])))
    if len(origins) > 1:
        report.problem(origins[1], None, "two_files", other=origins[0])
        for file in files.keys() & origins[1:]:
            del files[file]
    return origins[0] if origins else ""


def _is_allowed(name: str, source: Source, root: Path, report: Report) -> bool:
    for file in (source.file, *(export.file for export in source.exports)):
        if not (root / file).resolve().is_relative_to(root):
            report.problem(file, None, "link_outside")
            return False
    if source.exports and name not in EXPORTED:
        report.problem("sources.yaml", None, "unknown_setting", name=f"{name}.exports", known="file, columns")
        return False
    return True


def _add_other(layout: Layout, file: str, path: Path, suffixes: Collection[str], report: Report) -> None:
    stem, suffix = file.lower().partition(".")[0], path.suffix.lower()
    if suffix in _TO_CONVERT:
        report.problem(file, None, "convert")
    elif (stem in MODELS and suffix not in suffixes) or (stem in SQL_TABLES and suffix == ".txt"):
        report.problem(file, None, "misspelt_file", meant=f"{stem}.csv")
    elif suffix in suffixes:
        layout.documents[file] = path
    else:
        report.note(file, None, "not_read")
