"""What calamine does not report of an XLS file: units in number formats."""

import io
from pathlib import Path

import xlrd
from xlrd.formatting import std_format_strings

from core.workbook_xml import Layout, Shown, shown_by


def layouts(path: Path) -> dict[str, Layout]:
    """By sheet. Raises `ValueError` for a damaged file."""
    try:
        book = xlrd.open_workbook(
            file_contents=path.read_bytes(),
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
    except Exception as error:  # xlrd fails in many ways: assertions, indices, codecs
        raise ValueError(path.name) from error
    # xlrd fills in the built-in formats that the file does not spell out, with a `$` that is not in it.
    stated = (each for key, each in book.format_map.items() if each.format_str != std_format_strings.get(key))
    codes = {each.format_key: shown_by(each.format_str or "") for each in stated}
    styles = [codes.get(style.format_key, Shown()) for style in book.xf_list]
    found = {}
    for sheet in book.sheets():
        found[sheet.name] = layout = Layout()
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_NUMBER and styles[cell.xf_index] != Shown():
                    layout.special.setdefault(row, {})[column] = styles[cell.xf_index]
    return found
