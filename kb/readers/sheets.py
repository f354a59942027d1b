"""Spreadsheets as documents: each sheet is a heading over its tables."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from warnings import catch_warnings

from core.errors import UserError
from core.tabular import Sheet, as_text, open_sheets
from kb.readers import limits
from kb.readers.blocks import Block, Heading, one_line
from kb.readers.grids import Rows, is_amount, table

_LITERALS = re.compile(r'"[^"]*"|[\\_*].')
"""In a number format, a percent sign within these does not multiply by 100."""


def read(path: Path) -> Iterator[Block]:
    is_workbook = path.suffix.lower() == ".xlsx"
    if is_workbook:
        limits.check_archive(path, "XLSX")
    for sheet in open_sheets(path):
        rows: list[tuple[int, list[str]]] = []
        width = 0
        for number, cells in sheet.rows():
            if number == 1 and cells[0].startswith("sep="):  # a hint for Excel
                continue
            width = max(width, len(cells))
            limits.check_cells(width * (len(rows) + 1))
            rows.append((number, [one_line(cell) for cell in cells]))
        if is_workbook:
            _show_percentages(path, sheet, dict(rows))
        if sheet.name:
            yield Heading(sheet.name, 2)
        for part in _tables(rows):
            yield from table(part)


def _show_percentages(path: Path, sheet: Sheet, rows: dict[int, list[str]]) -> None:
    """A cell that shows 20% holds 0.2, and calamine does not report how a cell is shown."""
    from openpyxl import load_workbook  # slow to import, and CSV files come here too
    from openpyxl.utils import coordinate_to_tuple

    try:
        with path.open("rb") as file, catch_warnings(action="ignore"):
            page = load_workbook(file, read_only=True, data_only=True)[sheet.name]
            page.reset_dimensions()  # some programs state them wrongly
            for cell in chain.from_iterable(page.iter_rows(max_row=max(rows, default=1))):
                if isinstance(cell.value, int | float) and "%" in _LITERALS.sub("", cell.number_format):
                    row, column = coordinate_to_tuple(cell.coordinate)
                    rows[row][column - 1 - sheet.left] = f"{as_text(cell.value * 100.0)}%"
    except (LookupError, TypeError, ValueError, SyntaxError) as error:
        raise UserError("readers.corrupt", format="XLSX") from error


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
