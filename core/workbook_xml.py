"""What calamine does not report of an XLSX file: formulas with no result, and units in number formats."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from typing import NamedTuple

_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"([^>/]*)>(.*?)</(?:\w+:)?c>', re.DOTALL)
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_RESULT = re.compile(rb"<(?:\w+:)?v>([^<]*)<")
_STYLE = re.compile(rb' s="(\d+)"')
_SIGN = re.compile(r'\[\$([^\]-]+)[^\]]*\]|"\s*([A-Z]{3}|[A-Z]{0,2}\$|[千万]?元)\s*"|([$£€¥￥₹₩])')


class Shown(NamedTuple):
    """What a number format adds to the digits."""

    sign: str = ""
    """Of a currency."""
    shortened: bool = False
    """The format shows thousands or millions, while the cell holds whole units."""


@dataclass
class Layout:
    """Of a sheet. Rows and columns count from 0."""

    merges: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)
    """The first and last cell of each merged range."""
    special: dict[int, dict[int, Shown | None]] = field(default_factory=dict)
    """By row and column: how the cell is shown, or None for a formula that was never calculated."""


def column_number(letters: bytes) -> int:
    """From 1, for `A`."""
    return sum((letter - 64) * int(26**place) for place, letter in enumerate(reversed(letters)))


def special_cells(archive: zipfile.ZipFile, sheet: str) -> dict[int, dict[int, Shown | None]]:
    """See `Layout.special`."""
    book, formats = _text(archive, "xl/workbook.xml"), _formats(_text(archive, "xl/styles.xml"))
    # Programs that write formulas without calculating them store 0, and ask Excel to calculate on opening.
    zero_is_unknown = bool(re.search(r'fullCalcOnLoad="(1|true)"', book))
    found: dict[int, dict[int, Shown | None]] = {}
    for rows in _whole_rows(archive, _part(archive, book, sheet)):
        for letters, row, attributes, body in _CELL.findall(rows) if formats or _FORMULA.search(rows) else ():
            style = _STYLE.search(attributes)
            shown = formats.get(int(style[1])) if style else None
            if _FORMULA.search(body) and not _has_result(attributes, body, zero_is_unknown):
                shown = None
            elif shown is None:
                continue
            found.setdefault(int(row) - 1, {})[column_number(letters) - 1] = shown
    return found


def _has_result(attributes: bytes, body: bytes, zero_is_unknown: bool) -> bool:
    result = match[1] if (match := _RESULT.search(body)) else b""
    return not (zero_is_unknown and result == b"0") if result else b't="str"' in attributes


def _text(archive: zipfile.ZipFile, name: str) -> str:
    return archive.read(name).decode(errors="replace") if name in archive.namelist() else ""


def _elements(xml: str, tag: str) -> list[dict[str, str]]:
    """The attributes of each element, less their prefixes."""
    return [
        {name: unescape(value) for name, value in re.findall(r'(\w+)="([^"]*)"', attributes)}
        for attributes in re.findall(rf'<(?:\w+:)?{tag}((?:\s+[\w:]+="[^"]*")+)', xml)
    ]


def _formats(styles: str) -> dict[int, Shown]:
    codes = {
        each.get("numFmtId"): shown_by(each.get("formatCode", "")) for each in _elements(styles, "numFmt")
    }
    cell_styles = _elements("".join(styles.split("cellXfs")[1:2]), "xf")
    shown = (codes.get(style.get("numFmtId"), Shown()) for style in cell_styles)
    return {number: each for number, each in enumerate(shown) if each != Shown()}


def shown_by(code: str) -> Shown:
    positive = re.sub(r"\[\$-[^\]]*\]|_.", "", code).partition(";")[0]
    sign = _SIGN.search(positive)
    digits = re.sub(r'"[^"]*"|\[[^\]]*\]', "", positive)
    shortened = bool(re.search(r"[0#],+(?![0#,])|[!\\]\.0000", digits))
    written = "".join(sign.groups("")).strip() if sign else ""
    return Shown(written[-1] if shortened and written.endswith("元") else written, shortened)


def _part(archive: zipfile.ZipFile, book: str, sheet: str) -> str:
    ids = {each.get("id") for each in _elements(book, "sheet") if each.get("name") == sheet}
    links = _elements(_text(archive, "xl/_rels/workbook.xml.rels"), "Relationship")
    target = next((link.get("Target", "") for link in links if link.get("Id") in ids), "")
    return posixpath.join("/xl", target).lstrip("/")


def _whole_rows(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    if name not in archive.namelist():
        return
    with archive.open(name) as xml:
        rest = b""
        while chunk := xml.read(1 << 22):
            rows, _, rest = (rest + chunk).rpartition(b"row>")
            yield rows
