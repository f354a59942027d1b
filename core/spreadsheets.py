"""Rows as CSV or XLSX. Text stays text, whatever it starts with, and a number stays a number."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

Cell = str | bool | int | float | Decimal | date | None
Rows = Iterable[Sequence[Cell]]
"""The first row is the header."""

# Spreadsheets skip leading blanks, and Chinese editions take the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NOT_IN_A_SHEET_NAME = re.compile(r"[][:*?/\\']")
_EXACT_DIGITS = 15
_LONGEST_CELL = 32_767


def as_csv(rows: Rows) -> bytes:
    """With a byte-order mark, without which Excel misreads Chinese."""
    text = io.StringIO()
    # Quoted, so that text stays in one cell where a spreadsheet splits lines at semicolons or tabs.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def inert(cell: Cell) -> Cell:
    """For a CSV file: text that a spreadsheet would run as a formula is marked as text."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def as_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """One worksheet for each name. A time is written as it reads in its own zone."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        styles = _Styles(book)
        for name, rows in sheets.items():
            sheet = book.add_worksheet(_NOT_IN_A_SHEET_NAME.sub(" ", name)[:31])
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    _write(sheet, (number, column), cell, styles)
            sheet.set_row(0, None, book.add_format({"bold": True}))
            sheet.freeze_panes(1, 0)
            sheet.autofit(420)
    return file.getvalue()


class _Styles(dict[str, Any]):
    def __init__(self, book: Any) -> None:
        self._book = book

    def __missing__(self, pattern: str) -> Any:
        return self.setdefault(pattern, self._book.add_format({"num_format": pattern}))


def _write(sheet: Any, at: tuple[int, int], cell: Cell, styles: _Styles) -> None:
    match cell:
        case None | "":
            pass
        case bool():
            sheet.write_boolean(*at, cell)
        case datetime():
            sheet.write_datetime(*at, cell, styles["yyyy-mm-dd hh:mm"])
        case date():
            sheet.write_datetime(*at, cell, styles["yyyy-mm-dd"])
        case int() | float():
            sheet.write_number(*at, cell)
        case Decimal() if len(cell.normalize().as_tuple().digits) <= _EXACT_DIGITS:
            places = len(f"{cell:f}".partition(".")[2])
            sheet.write_number(*at, cell, styles[f"#,##0.{'0' * places}".rstrip(".")])
        case _:  # text, or a figure with more digits than a spreadsheet would keep
            text = str(cell)
            sheet.write_string(*at, text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…")
