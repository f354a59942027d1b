"""Spreadsheets as documents: each sheet is a heading over its tables."""

from collections.abc import Iterator
from pathlib import Path

from core.tabular import open_sheets
from kb.readers import limits
from kb.readers.blocks import Block, Heading, one_line
from kb.readers.grids import Rows, is_amount, table


def read(path: Path) -> Iterator[Block]:
    if path.suffix.lower() == ".xlsx":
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
