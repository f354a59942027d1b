"""Workbooks made on the spot."""

import io
import zipfile
from html import escape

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


def ods(rows):
    """The least that LibreOffice's format must hold."""

    def cell(value):
        if isinstance(value, str):
            text = f' office:value-type="string"><text:p>{escape(value)}</text:p>' if value else ">"
            return f"<table:table-cell{text}</table:table-cell>"
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<office:spreadsheet><table:table table:name="Sheet1">{body}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", '<manifest:manifest xmlns:manifest="m"></manifest:manifest>'
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>",
        )
    return saved.getvalue()
