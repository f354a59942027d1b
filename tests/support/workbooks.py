"""Workbooks made on the spot."""

import io

import openpyxl


def workbook(rows=None, /, *, formats=None, merge=(), **sheets):
    """Of one sheet, or of several by name. `formats` and `merge` are for the last."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in (sheets or {"Sheet1": rows}).items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    for address, shown in (formats or {}).items():
        sheet[address].number_format = shown
    for cells in merge:
        sheet.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
