"""Spreadsheets as documents: each sheet is a heading over its tables."""

from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from core.errors import UserError
from core.tabular import Sheet, open_sheets
from kb.readers import limits
from kb.readers.blocks import Block, Doubt, Heading
from kb.readers.grids import Rows, is_amount, table

_Numbered = dict[int, list[str]]
_NAMED = 8
"""How many hidden rows or columns a doubt names."""


def read(path: Path) -> Iterator[Block]:
    if path.suffix.lower() != ".xlsx":
        for sheet in open_sheets(path):
            yield from _blocks(sheet, list(_held(sheet).items()))
        return
    limits.check_archive(path, "XLSX")
    try:
        yield from _workbook(path)
    except (LookupError, TypeError, ValueError, SyntaxError) as error:
        raise UserError("readers.corrupt", format="XLSX") from error


def _workbook(path: Path) -> Iterator[Block]:
    from openpyxl.utils import get_column_letter  # slow to import, and CSV files come here too

    from kb.readers.workbook import Workbook

    sheets = open_sheets(path)
    with ZipFile(path) as archive:
        book = Workbook(archive)
        if book.hidden_sheets:
            yield Doubt("readers.hidden_sheets", {"sheets": ", ".join(book.hidden_sheets)})
        for sheet in sheets:
            rows = _held(sheet)
            shown = book.restyle(sheet.name, rows, sheet.left)
            yield from map(Doubt, sorted(shown.left_out))
            filled = {n for cells in rows.values() for n, cell in enumerate(cells, sheet.left + 1) if cell}
            columns = [get_column_letter(n) for n in sorted(shown.hidden_columns & filled)]
            for key, names in (("hidden_rows", sorted(shown.hidden_rows)), ("hidden_columns", columns)):
                if names:
                    listed = ", ".join(map(str, names[:_NAMED])) + "…" * (len(names) > _NAMED)
                    yield Doubt(f"readers.{key}", {"sheet": sheet.name, "names": listed})
            visible, closed_up = [], 0
            for number, cells in rows.items():
                if number in shown.hidden_rows:
                    closed_up += 1
                    continue
                kept = [cell for n, cell in enumerate(cells, sheet.left + 1) if n not in shown.hidden_columns]
                visible.append((number - closed_up, kept))
            yield from _blocks(sheet, visible)


def _held(sheet: Sheet) -> _Numbered:
    rows: _Numbered = {}
    width = 0
    for number, cells in sheet.rows():
        if number == 1 and cells[0].startswith("sep="):  # a hint for Excel
            continue
        width = max(width, len(cells))
        limits.check_cells(width * (len(rows) + 1))
        rows[number] = list(cells)
    return rows


def _blocks(sheet: Sheet, rows: list[tuple[int, list[str]]]) -> Iterator[Block]:
    if sheet.name:
        yield Heading(sheet.name, 2)
    for part in _tables(rows):
        yield from table(part)


def _tables(rows: list[tuple[int, list[str]]]) -> Iterator[Rows]:
    """After figures, an empty row and then a new header begin another table."""
    part: Rows = []
    has_figures = False
    for index, (number, cells) in enumerate(rows):
        if has_figures and number > rows[index - 1][0] + 1:
            wide = (row for _, row in rows[index : index + 4] if len(set(row) - {""}) > 1)
            if not any(map(is_amount, next(wide, []))):
                yield part
                part, has_figures = [], False
        part.append(cells)
        has_figures = has_figures or any(map(is_amount, cells))
    yield part
