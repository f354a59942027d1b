"""CSV files and Excel workbooks as rows of text, however they were saved."""

import csv
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from functools import partial
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, NamedTuple

import chardet
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

from core.errors import Problem, Problems
from core.workbook_xml import Layout, Shown, column_number, special_cells

MAX_MEGABYTES = 1_000
"""Of a file, and of a workbook once unpacked."""
MAX_SHEET_CELLS = 25_000_000
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
UNCALCULATED = "#UNCALCULATED"
"""Stands for a formula whose result was never saved."""
ENCODING_SAMPLE = 1_000_000
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_HANZI_IN_GBK = re.compile(rb"[\xb0-\xf7][\xa1-\xfe](?<![a-z]..)(?![A-Za-z])")
"""Two accented letters make the same bytes, but stand inside a word."""

Rows = Iterable[tuple[int, list[str]]]
"""Each row's number as an editor shows it, and its cells. Empty rows are left out."""


class Typed(str):
    """The text of a value that was stored as a number or a date, so its form is beyond doubt."""


class Spanned(Typed):
    """A number repeated from the first cell of a merged range."""


class Formatted(Typed):
    """A number whose format shows a currency, or shows it in thousands."""

    shown: Shown


class Indented(str):
    """A label that a workbook sets in by spaces, as reports do with the accounts under an account."""

    depth: int


class Grid(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Sheet:
    """Rows that are read as they are needed, as often as needed."""

    name: str
    rows: Callable[[], Rows]
    delimiter: str = ""
    left: int = 0
    """How many empty columns come before each row's first cell."""


def read_grids(path: Path) -> list[Grid]:
    """Each visible sheet, with merged cells filled in. A CSV file is one sheet with no name."""
    return [Grid(sheet.name, list(sheet.rows())) for sheet in open_sheets(path)]


def open_sheets(path: Path, *, formats: bool = False) -> list[Sheet]:
    """With `formats`, a cell may also be `Formatted` or, in XLSX, `UNCALCULATED`."""
    with _naming_faults(path):
        _check_size(path, path.stat().st_size)
        return _workbook(path, formats) if path.suffix.lower() in WORKBOOKS else [_csv(path, _encoding(path))]


def read_text(path: Path) -> str:
    with _naming_faults(path):
        return path.read_text(_encoding(path))


def as_text(value: object) -> str:
    """A value from a workbook or a database as a cell."""
    match value:
        case str() if value[:1].isspace() and (text := _tidy(value)):
            label = Indented(text)
            label.depth = len(value) - len(value.lstrip())
            return label
        case str():
            return _tidy(value)
        case None:
            return ""
        case float():
            return Typed(format(Decimal(f"{value:.15g}"), "f"))  # the digits that Excel keeps
        case Decimal():
            return Typed(format(value, "f"))
        case datetime() if value.time() == time():
            return Typed(value.date())
        case date() | int():
            return Typed(value)
        case CellError():
            return value.value
    return str(value)


def _tidy(cell: str) -> str:
    """Without the spaces that look like others, or like nothing, and come along when text is pasted."""
    return cell.replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "").strip()


def _refusal(path: Path, key: str, row: int | None = None, **values: object) -> Problems:
    return Problems([Problem(path.name, row, f"tabular.{key}", values)])


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (CalamineError, zipfile.BadZipFile, zlib.error, SyntaxError):  # the last, of its XML
        raise _refusal(path, "damaged") from None
    except UnicodeError:
        raise _refusal(path, "not_text") from None
    except OSError as error:
        raise _refusal(path, "unreadable", why=error.strerror) from None


def _check_size(path: Path, size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise _refusal(path, "too_big", limit=MAX_MEGABYTES)


def _encoding(path: Path) -> str:
    """A few names among many figures are too little for chardet to tell GBK from Windows-1252."""
    content = _telling_bytes(path)
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*UNICODE, "gb18030" if _HANZI_IN_GBK.search(content) else "cp1252"),
        no_match_encoding=None,
    )
    if found["encoding"] is None:
        raise _refusal(path, "not_text")
    return found["encoding"]


def _telling_bytes(path: Path) -> bytes:
    """The start of the file, and its later lines that are not ASCII, without holding all of a ledger."""
    with path.open("rb") as file:
        sample = bytearray(file.read(ENCODING_SAMPLE))
        if b"\0" not in sample:  # UTF-16 cannot be cut at its line ends
            sample += file.readline(ENCODING_SAMPLE)
            while len(sample) < 2 * ENCODING_SAMPLE and (lines := file.readlines(ENCODING_SAMPLE)):
                sample += b"".join(line for line in lines if not line.isascii())
    return bytes(sample)


def _csv(path: Path, encoding: str) -> Sheet:
    with path.open(encoding=encoding) as file:
        sample = file.read(64_000).splitlines(keepends=True)
    delimiter = max(",;\t", key=partial(_regularity, sample))
    return Sheet("", partial(_csv_rows, path, encoding, delimiter), delimiter)


def _regularity(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many rows share one width. `csv.Sniffer` is misled by title rows and decimal commas."""
    widths = Counter(len(row) for row in islice(csv.reader(lines, delimiter=delimiter), 100))
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))


def _csv_rows(path: Path, encoding: str, delimiter: str) -> Rows:
    number = 0
    with _naming_faults(path), path.open(encoding=encoding, newline="") as file:
        try:
            rows = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
            for number, row in enumerate(rows, 1):
                line = "".join(row)
                if "\0" in line:
                    raise _refusal(path, "not_text", number)
                cells = list(map(str.strip if line.isascii() else _tidy, row))
                if any(cells):
                    yield number, cells
        except csv.Error:
            raise _refusal(path, "quotes", number + 1) from None


def _workbook(path: Path, formats: bool) -> list[Sheet]:
    if path.suffix.lower() != ".xls":
        with zipfile.ZipFile(path) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
            for name in archive.namelist():
                if "worksheets/" in name and _extent(archive, name) > MAX_SHEET_CELLS:
                    raise _refusal(path, "too_many_cells", limit=MAX_SHEET_CELLS)
    with CalamineWorkbook.from_path(path) as book:
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        is_ods = path.suffix.lower() == ".ods"  # whose merged cells calamine cannot read
        sheets = [book.get_sheet_by_name(name, load_merged_cells=not is_ods) for name in names]
    layouts = defaultdict(Layout, _layouts(path, names) if formats or is_ods else {})
    for sheet in sheets:
        layouts[sheet.name].merges += [] if is_ods else sheet.merged_cell_ranges or []
        if not formats:
            layouts[sheet.name].special.clear()
    return [
        Sheet(sheet.name, partial(_sheet_rows, sheet, layouts[sheet.name]), left=sheet.start[1])
        for sheet in sheets
        if sheet.start
    ]


def _layouts(path: Path, names: list[str]) -> dict[str, Layout]:
    """The readers of the rarer formats are slow to import."""
    if path.suffix.lower() == ".xls":
        from core import workbook_xls

        try:
            return workbook_xls.layouts(path)
        except ValueError:
            raise _refusal(path, "damaged") from None
    with zipfile.ZipFile(path) as archive:
        if path.suffix.lower() == ".ods":
            from core import workbook_ods

            return workbook_ods.layouts(archive)
        return {name: Layout(special=special_cells(archive, name)) for name in names}


def _extent(archive: zipfile.ZipFile, name: str) -> int:
    """Rows times columns in use. Calamine lays them all out, so one stray far cell would fill the memory."""
    height = width = 0
    with archive.open(name) as xml:
        while chunk := xml.read(1 << 22):
            if filled := re.findall(rb'c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>', chunk):
                height = max(height, int(filled[-1][1]))
                for letters in {letters for letters, _ in filled}:
                    width = max(width, column_number(letters))
    return height * width


def _sheet_rows(sheet: CalamineSheet, layout: Layout) -> Rows:
    left, special = sheet.start[1] if sheet.start else 0, layout.special
    merges: dict[int, list[Any]] = defaultdict(list)
    for (top, first), (bottom, last) in layout.merges:
        merges[top].append((bottom, first - left, last - left))
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    # Rows of nothing but uncalculated formulas lie beyond the range that calamine sees.
    beyond = max(special, default=0) - (sheet.end[0] if sheet.end else 0)
    spans: list[tuple[int, int, int, str]] = []
    for index, values in enumerate(chain(rows, repeat((), beyond))):
        cells = [as_text(value) for value in values]
        for column, shown in special.get(index, {}).items():
            _show(cells, column - left, shown)
        spans = [span for span in spans if span[0] >= index]
        spans += [(*merge, cells[merge[1]]) for merge in merges.get(index, ()) if 0 <= merge[1] < len(cells)]
        for _, first, last, text in spans:
            copy = Spanned(text) if isinstance(text, Typed) else text
            cells[first : last + 1] = [cell or copy for cell in cells[first : last + 1]]
        if any(cells):
            yield index + 1, cells


def _show(cells: list[str], at: int, shown: Shown | None) -> None:
    if shown is None and at >= 0:
        cells += [""] * (at + 1 - len(cells))
        cells[at] = UNCALCULATED
    elif shown and 0 <= at < len(cells) and isinstance(cells[at], Typed):
        cells[at] = number = Formatted(cells[at])
        number.shown = shown
