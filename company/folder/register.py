"""Tables that loading completes: the register of documents, and projects where the folder lists none."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from company.folder.report import Report, nearest
from company.folder.staging import Staged, Stager, references
from company.schema import MODELS, Document, Project
from company.snapshot import rows_adapter


class Found(NamedTuple):
    """A document in the folder."""

    digest: str
    title: str


def complete_register(listed: Staged | None, found: Mapping[str, Found], stager: Stager) -> Staged:
    """Give each row its file's digest. Without a register, each file is a policy for everyone."""
    if listed:
        documents = list(rows_adapter(Document).validate_json(listed.content or "[]"))
        if not listed.faulty:
            _check_files(listed.source_file, documents, found, stager.report)
    else:
        documents = [Document(file=file, title=title) for file, (_, title) in found.items()]
    documents = [_completed(document, found) for document in documents]
    _check_versions(documents, stager.report)
    records = (document.model_dump() for document in documents)
    register = stager.stage("documents", listed.source_file if listed else "", records, unique=False)
    register.faulty = bool(listed and listed.faulty)
    return register


def implied_projects(tables: Mapping[str, Staged], stager: Stager) -> Staged:
    """Each project that another table names, with nobody on its staff."""
    names = {
        project: None
        for table in tables.values()
        for column, target in references(MODELS[table.name]).items()
        if target == "projects"
        for project in table.mentions[column]
    }
    return stager.stage("projects", "", (Project(id=name, name=name).model_dump() for name in names))


def _completed(document: Document, found: Mapping[str, Found]) -> Document:
    file = document.file
    return document.model_copy(
        update={
            "series": document.series or document.number or file,
            "digest": found[file].digest if file in found else "",
            "kind": "form" if file.lower().startswith("forms/") else "policy",
        }
    )


def _check_files(
    register: str, documents: list[Document], found: Mapping[str, Found], report: Report
) -> None:
    listed = {document.file for document in documents}
    unlisted = [file for file in found if file not in listed]
    for file in unlisted:
        report.problem(register, None, "not_registered", document=file)
    for document in documents:
        if document.file not in found:
            meant = nearest(document.file, unlisted[:100])
            key = "slip" if meant else "no_such_file"
            report.problem(
                register, document.source_row, key, column="file", value=document.file, meant=meant
            )


def _check_versions(documents: list[Document], report: Report) -> None:
    series = defaultdict(list)
    for document in sorted(documents, key=lambda document: document.effective or date.min):
        series[document.series].append(document)
        if (document.expires or date.max) < (document.effective or date.min):
            report.problem(
                document.source_file, document.source_row, "ends_first", end="expires", start="effective"
            )
    for versions in series.values():
        for older, newer in pairwise(versions):
            where = newer.source_file, newer.source_row
            if older.effective == newer.effective and older.file != newer.file:
                report.problem(*where, "same_effective", other=older.file)
            if set(older.visible_to) != set(newer.visible_to):
                report.problem(*where, "visibility_differs", other=older.file)
