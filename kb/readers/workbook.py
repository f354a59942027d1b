"""How a workbook shows its cells. Calamine reports only what they hold."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import takewhile
from typing import Any
from zipfile import ZipFile

from lxml import etree
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import coordinate_to_tuple

from core.tabular import as_text
from kb.readers import limits
from kb.readers.characters import in_font
from kb.readers.runs import Run, lines, paragraph

Element = Any
_Place = tuple[int, int]
_NARROWEST, _LOWEST = 0.5, 2
"""A column's width in digits and a row's height in points, below which nothing in it can be read."""
_LAST_COLUMN = 16_384
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$£€¥￥])|[_*].|\[[^\]]*\]|([0#?])')
_WRITTEN_POINT = re.compile(r'(?<=[0#])(?:[\\!]\.|"\.")([0#]+)')
_HYPERLINK = re.compile(r'(?i)\s*HYPERLINK\(\s*"([^"]+)"\s*[,)]')
_PARSER = etree.XMLParser(resolve_entities=False)


@dataclass
class Shown:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)
    """The doubts that words not read have raised."""


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.main = next(t for kind, t in self._targets("").values() if kind == "officeDocument")
        self.parts = self._targets(self.main)
        self.sheets = {sheet.get("name"): sheet for sheet in self._xml(self.main).iterfind(".//{*}sheet")}

    @property
    def hidden_sheets(self) -> list[str]:
        return [name for name, sheet in self.sheets.items() if sheet.get("state", "visible") != "visible"]

    def restyle(self, name: str, rows: dict[int, list[str]], left: int) -> Shown:
        """Rewrites the sheet's cells in `rows` as they are shown. `left` empty columns precede each row."""
        part = self.parts[_relation(self.sheets[name])][1]
        sheet = self._xml(part)
        shown = Shown(set(_hidden_rows(sheet, rows)), set(_hidden_columns(sheet)))
        links = dict(self._links(sheet, part))
        ranges = (merge.get("ref") for merge in sheet.iterfind(".//{*}mergeCell"))
        merged = {_corner(each): _corner(each.rpartition(":")[2]) for each in ranges}
        for (row, column), cell in _cells(sheet):
            held = rows.get(row, [])[column - 1 - left : column - left] if column > left else []
            if not any(held):
                continue
            text = self._text(cell, held[0], links.get((row, column), ""), shown)
            bottom, last = merged.get((row, column), (row, column))
            span = slice(column - 1 - left, last - left)
            for number in takewhile(rows.__contains__, range(row, bottom + 1)):
                rows[number][span] = [text] * len(rows[number][span])
        return shown

    def _text(self, cell: Element, held: str, target: str, shown: Shown) -> str:
        number_format, font, filled = self._styles[int(cell.get("s", 0))]
        kind, stored = cell.get("t", "n"), cell.findtext("{*}v") or ""
        if number_format.strip('" ') == ";;;" or (_is_white(font) and not filled):
            shown.left_out.add("readers.hidden_words")
            return ""
        if kind == "n" and re.fullmatch(r"-?[\d.]+", held):  # not a date
            held = _formatted(held, number_format)
        string = self._strings[int(stored)] if kind == "s" else cell.find("{*}is")
        rich = [] if string is None else string.findall("{*}r")
        pieces = [(r.findtext("{*}t") or "", next(r.iterfind("{*}rPr"), font)) for r in rich] or [
            (held, font)
        ]
        if formula := _HYPERLINK.match(cell.findtext("{*}f") or ""):
            target = formula[1]
        runs = []
        for text, look in pieces:
            if _setting(look, "strike", "0") in ("0", "false"):
                face = _setting(look, "name") or _setting(look, "rFont")
                raised = len(pieces) > 1 and _setting(look, "vertAlign") in ("superscript", "subscript")
                runs.append(Run(in_font(text, face), link=target, raised=raised))
            elif text.strip():
                shown.left_out.add("readers.struck_words")
        return "\n".join(filter(None, (paragraph(line).text for line in lines(runs))))

    def _links(self, sheet: Element, part: str) -> Iterator[tuple[_Place, str]]:
        targets = self._targets(part)
        for each in sheet.iterfind(".//{*}hyperlink"):
            if (relation := _relation(each)) in targets:
                anchor = f"#{each.get('location')}" if each.get("location") else ""
                yield _corner(each.get("ref")), targets[relation][1] + anchor

    @cached_property
    def _strings(self) -> list[Element]:
        return [string for part in self._named("sharedStrings") for string in part.iterfind("{*}si")]

    @cached_property
    def _styles(self) -> list[tuple[str, Element, bool]]:
        """Of each cell style, the number format, the font and whether a colour may lie behind the words."""
        for styles in self._named("styles"):
            own = {int(f.get("numFmtId")): f.get("formatCode") for f in styles.iterfind("{*}numFmts/*")}
            formats, fonts = {**BUILTIN_FORMATS, **own}, styles.findall("{*}fonts/*")
            # Table styles and conditional formats colour cells that have no fill of their own.
            coloured = styles.find("{*}dxfs/*") is not None or any(
                "/tables/" in name for name in self.archive.namelist()
            )
            return [
                (
                    formats.get(int(style.get("numFmtId", 0)), ""),
                    fonts[int(style.get("fontId", 0))],
                    coloured or style.get("fillId", "0") != "0",
                )
                for style in styles.iterfind("{*}cellXfs/*")
            ]
        return [("", etree.Element("font"), False)]

    def _named(self, kind: str) -> list[Element]:
        return [self._xml(target) for each, target in self.parts.values() if each == kind]

    def _xml(self, part: str) -> Element:
        return etree.fromstring(self.archive.read(part), _PARSER)

    def _targets(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and target of each of the part's relationships."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        targets = {}
        for each in self._xml(listing) if listing in self.archive.namelist() else ():
            target = each.get("Target", "")
            if each.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            targets[each.get("Id")] = each.get("Type", "").rpartition("/")[2], target
        return targets


def _relation(element: Element) -> str:
    return next((str(value) for name, value in element.items() if name.endswith("}id")), "")


def _setting(font: Element, name: str, absent: str = "") -> str:
    found = font.find(f"{{*}}{name}")
    return absent if found is None else str(found.get("val", "1"))


def _is_white(font: Element) -> bool:
    colour = next(font.iterfind("{*}color"), None)
    if colour is None or colour.get("tint"):
        return False
    return bool(colour.get("rgb", "").upper()[-6:] == "FFFFFF" or colour.get("theme") == "0")


def _corner(reference: str) -> _Place:
    return coordinate_to_tuple(reference.partition(":")[0])


def _rows(sheet: Element) -> Iterator[tuple[int, Element]]:
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r", number + 1))
        yield number, row


def _cells(sheet: Element) -> Iterator[tuple[_Place, Element]]:
    for number, row in _rows(sheet):
        column = 0
        for cell in row.iterfind("{*}c"):
            column = _corner(cell.get("r"))[1] if cell.get("r") else column + 1
            yield (number, column), cell


def _is_hidden(line: Element, size: str, least: float) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get(size, least)) < least


def _hidden_rows(sheet: Element, filled: dict[int, list[str]]) -> Iterator[int]:
    return (number for number, row in _rows(sheet) if number in filled and _is_hidden(row, "ht", _LOWEST))


def _hidden_columns(sheet: Element) -> Iterator[int]:
    count = 0
    for columns in sheet.iterfind("{*}cols/{*}col"):
        if _is_hidden(columns, "width", _NARROWEST):
            span = range(int(columns.get("min")), min(int(columns.get("max")), _LAST_COLUMN) + 1)
            limits.check_cells(count := count + len(span))
            yield from span


def _formatted(number: str, number_format: str) -> str:
    """With the percent sign, currency or unit of its format, and every digit that is stored."""
    section = number_format.partition(";")[0]
    bare = _LITERAL.sub(lambda found: found[5] or "", section)
    if "%" in bare:
        return f"{as_text(float(number) * 100)}%"
    section, number = _scaled(section, bare, number)
    before, digits, after = "".join(
        "\0" if found[5] else "".join(filter(None, found.groups())) for found in _LITERAL.finditer(section)
    ).partition("\0")
    if not digits or "\0" in after.lstrip("\0"):  # words among the digits, as in a telephone number
        return number
    return f"{before}{number}{after.lstrip(chr(0))}".strip()


def _scaled(section: str, bare: str, number: str) -> tuple[str, str]:
    """A header such as `$000` speaks of the number as shown: 5000000 in the format `#,##0,` is 5000.

    Each comma after the digits divides by 1,000. A format in 万 also writes its own point among the digits.
    """
    commas, point = re.search(r"[0#](,+)(?![,0#])", bare), _WRITTEN_POINT.search(section)
    places = 3 * len(commas[1] if commas else "") + len(point[1] if point else "")
    if not places:
        return section, number
    return _WRITTEN_POINT.sub("", section), format(Decimal(number).scaleb(-places).normalize(), "f")
