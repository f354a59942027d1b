"""Reading an uploaded file into a draft, as `askfin load` would. A table's file is not kept."""

import hashlib
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path, PurePath
from typing import Any

from admin.console_changes import REGISTER, Pieces
from admin.drafts.concerns import printed_start
from admin.drafts.records import Change, editable, put_file
from admin.drafts.serialization import ParsedDocument, packed_table
from admin.personal_records import refuse_personal_records, refuse_staff_records
from admin.preview.rows import AUDIENCES, cells, documents_of_difference
from company.folder.headers import columns_of
from company.folder.layout import TABLE_SUFFIXES
from company.folder.misplaced_tables import table_in
from company.folder.reader import TableReader
from company.folder.references import Directory
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.staging import Staged, Stager
from company.folder.words import file_name
from company.schema import MODELS, Document, Row
from company.snapshot import Company, rows_adapter
from company.tables import SQL_TABLES
from core.audience import EVERYONE, Audience, any_role
from core.errors import Problem, Problems, UserError
from core.messages import LANGUAGES
from core.spreadsheets import as_xlsx
from core.tabular import open_sheets
from kb.readers import read_document
from permissions.identifiers import cut_identifiers
from permissions.scopes import document_audience, may_read
from tools.gate import Context, NotFound, Refused

MOST_MEGABYTES, MOST_ROWS = 50, 250_000
_FILE_NAME = re.compile(r"[^./\\|\x00-\x1f][^/\\|\x00-\x1f]{0,150}")


def uploadable(company: Company) -> list[str]:
    """The register is kept by the form for documents, and a live table by its database."""
    return [name for name in MODELS if name != REGISTER and name not in company.sources]


def add_document(
    context: Context, id: str, upload: tuple[str, bytes], typed: Mapping[str, str], follows: str = ""
) -> str:
    """Gives its file. `typed` is its row of the register, and its `kind`.

    One that `follows` a document takes from it whatever is not typed, and corrects it if it has no new date.
    """
    editable(context, id)
    if follows and follows not in context.documents:
        raise NotFound("publishing.no_such_document")
    (name, content), report = upload, Report()
    with on_disk(name, content) as path:
        _refuse_table(context, path)
        read = read_document(path)
        row = _register_row(context, path, typed, context.company.documents.get(follows), read.title)
    refuse_personal_records(read, is_form=row.kind == "form")
    staff = Directory.of(context.store, context.company)
    refuse_staff_records(read.title, read.clauses, staff, is_form=row.kind == "form")
    printed = printed_start(context, read.clauses)
    if printed and row.effective not in printed and not typed.get("effective", "").strip():
        # Or next year's figures would answer for this year's days.
        raise UserError("publishing.enter_date", file=name, printed=str(printed[0]))
    row = row.model_copy(update={"digest": hashlib.sha256(content).hexdigest()})
    report.notes += read.doubts
    replaced = document_audience(context.company, *{row.file} & context.company.documents.keys())
    file = _file(context, row.file, Pieces(registered=[row]), any_role(row.visible_to) | replaced, report)
    put_file(
        context,
        id,
        row.file,
        {**file, "content": ParsedDocument(row=row, clauses=read.clauses).packed(), "original": content},
    )
    return row.file


def add_table(
    context: Context, id: str, name: str, upload: tuple[str, bytes], *, own_columns: bool = False
) -> None:
    """`own_columns` says that it is no export, to be read as `sources.yaml` has the table's."""
    change, company, report = editable(context, id), context.company, Report()
    if name not in uploadable(company):
        raise Refused("publishing.not_uploadable")
    live = Pieces.of(context.store, company).tables.get(name)
    with on_disk(*upload) as path:
        if path.suffix.lower() not in TABLE_SUFFIXES:
            raise UserError("publishing.not_a_table", formats=", ".join(TABLE_SUFFIXES))
        reading = live.file_settings if live and not own_columns else {}
        if path.suffix.lower() in (".csv", ".tsv"):
            reading.pop("sheet", None)
        categories = company.distinct("budgets", "category") if name == "actuals" else ()
        reader = TableReader(
            context.store, company.profile, report, cut_identifiers, categories=categories, reuses=False
        )
        reader.directory = Directory.of(context.store, company)
        table = reader.read(name, Source(file=path.name, **reading), path.parent)
    report.raise_problems()
    assert table, "a table that cannot be read has problems"
    if table.size > MOST_ROWS:
        raise UserError("publishing.too_many_rows", most=f"{MOST_ROWS:,}")
    audience = EVERYONE
    if "document" in MODELS[name].model_fields:
        table, audience = _with_hidden_rows(context, change, table, report)
    put_table(context, id, table, report, audience)


def put_table(
    context: Context, id: str, table: Staged, report: Report, audience: Audience = EVERYONE
) -> None:
    file = _file(context, table.name, Pieces({table.name: table}), audience, report)
    put_file(context, id, table.name, {**file, "content": packed_table(table)})


def downloadable(context: Context) -> list[str]:
    """The reference tables that could be uploaded again just as they come."""
    live = Pieces.of(context.store, context.company).tables
    return [
        name
        for name in uploadable(context.company)
        if name not in SQL_TABLES and not (name in live and live[name].file_settings)
        if may_read(context.principal, AUDIENCES.get(name, EVERYONE))
    ]


def current_table(context: Context, name: str) -> bytes:
    """As a workbook to edit, without the rows that this person may not see."""
    if name not in downloadable(context):
        raise NotFound("publishing.not_uploadable")
    rows = [row for row in context.company.rows(MODELS[name]) if not _is_hidden(context, row)]
    return as_xlsx({name: [list(columns_of(MODELS[name])), *(list(cells(row).values()) for row in rows)]})


@contextmanager
def on_disk(name: str, content: bytes) -> Iterator[Path]:
    """The readers take a path. The file is gone as soon as it has been read."""
    name = file_name(name).rpartition("/")[2]
    if not _FILE_NAME.fullmatch(name) or len(name.encode()) > 240:
        raise UserError("publishing.bad_file_name")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        yield path


def worded(problem: Problem) -> dict[str, str]:
    return {language: cut_identifiers(problem.message(language)) for language in LANGUAGES}


def _file(context: Context, name: str, piece: Pieces, audience: Audience, report: Report) -> dict[str, Any]:
    return {
        "version": piece.version(name),
        "replaces": Pieces.of(context.store, context.company).version(name),
        "audience": sorted(audience),
        "notes": [worded(note) for note in report.notes],
    }


def _refuse_table(context: Context, path: Path) -> None:
    """As a document, a list of staff would be quoted to everyone, salaries and all."""
    is_sheet = path.suffix.lower() in TABLE_SUFFIXES
    if is_sheet and (table := table_in(path.name, open_sheets(path), context.company.profile.currency)):
        raise UserError("publishing.is_a_table", table=table)


def _register_row(
    context: Context, path: Path, typed: Mapping[str, str], earlier: Document | None, title: str
) -> Document:
    columns, given = columns_of(Document), {name: text for name, text in typed.items() if text.strip()}
    row = {"title": title, **(cells(earlier) if earlier else {})}
    kind = earlier.kind if earlier else "form" if given.get("kind") == "form" else "policy"
    file = f"{'forms' if kind == 'form' else 'policies'}/{path.name}"
    starts = _read_row(
        context, {"file": file, "title": title or file, "effective": given.get("effective", "")}
    ).effective
    if earlier and starts in (None, earlier.effective):
        file = earlier.file
        if kind == "form" and PurePath(file).suffix != path.suffix:  # it is sent to people under this name
            raise UserError("publishing.other_format", file=file)
    elif earlier:
        row |= {"version": "", "expires": ""}
        file = _file_of_version(context, file, earlier, starts)
    row |= {name: text for name, text in given.items() if name in columns and name != "series"}
    document = _read_row(context, row | {"file": file})
    series = document.series or document.number or file
    document = document.model_copy(update={"kind": kind, "source_row": 0, "series": series})
    if _is_taken(context.company, document, earlier):
        raise UserError("publishing.name_taken")
    if not may_read(context.principal, any_role(document.visible_to)):
        raise UserError("publishing.hidden_from_author")
    return document


def _file_of_version(context: Context, file: str, earlier: Document, starts: date | None) -> str:
    """A new version has a file of its own. Only one that has not yet begun can be redated in place."""
    redated = file == earlier.file and (earlier.effective or date.min) > context.today
    if redated or file not in context.company.documents:
        return file
    suffix = PurePath(file).suffix
    return f"{file.removesuffix(suffix)}-{starts}{suffix}"


def _is_taken(company: Company, document: Document, earlier: Document | None) -> bool:
    """Whether its file or its series belongs to another document than the one that it replaces."""
    files, series = set(company.documents), {each.series for each in company.documents.values()}
    if earlier:
        files.discard(earlier.file)
        series.discard(earlier.series)
    return document.file in files or document.series in series


def _read_row(context: Context, row: Mapping[str, str]) -> Document:
    """By the reader of the register itself, so that a typed cell means what it would mean there."""
    report = Report()
    with on_disk(f"{REGISTER}.xlsx", as_xlsx({REGISTER: [list(row), list(row.values())]})) as path:
        read = TableReader(context.store, context.company.profile, report, cut_identifiers).read(
            REGISTER, Source(file=path.name), path.parent
        )
    if report.problems or not read:
        raise Problems(replace(problem, file=row["file"], row=None) for problem in report.problems)
    document: Document = rows_adapter(Document).validate_json(read.content or "[]")[0]
    return document


def _is_hidden(context: Context, row: Row) -> bool:
    file = getattr(row, "document", "")
    return file in context.company.documents and file not in context.documents


def _with_hidden_rows(
    context: Context, change: Change, table: Staged, report: Report
) -> tuple[Staged, Audience]:
    """Rows that rest on a document hidden from the author are not theirs to change or drop, and stay."""
    model, company = MODELS[table.name], context.company
    for file, row in table.mentions["document"].items():
        if file not in context.documents and file not in change.payload:
            report.problem(table.source_file, row, "not_uploaded", document=file)
    report.raise_problems()
    live, uploaded = company.rows(model), rows_adapter(model).validate_json(table.content or "[]")
    rows = [
        *uploaded,
        *(row.model_copy(update={"source_row": 0}) for row in live if _is_hidden(context, row)),
    ]
    stager = Stager(context.store.keys, company.profile.currency, report)
    whole = stager.stage(table.name, table.source_file, (row.model_dump() for row in rows), unique=False)
    whole.reading, whole.digest = table.reading, context.store.keys.sign("batch", whole.digest + table.digest)
    return whole, document_audience(company, *documents_of_difference(live, rows) & company.documents.keys())
