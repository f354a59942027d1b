"""What calamine does not report of an ODS file: merged cells, and units in number formats."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree

from core.workbook_xml import Layout, Shown, shown_by

_STYLES = ("{*}style", "{*}number-style", "{*}currency-style", "{*}text-style")
_PARTS = ("{*}table", "{*}table-column", "{*}table-row")
_CELLS = ("{*}table-cell", "{*}covered-table-cell")
_WIDEST = 16_384


def layouts(archive: zipfile.ZipFile) -> dict[str, Layout]:
    """By sheet. Calamine has read the file already, so the cells that hold a value are known to be few."""
    found: dict[str, Layout] = defaultdict(Layout)
    styles, row, column_styles = _Styles(), 0, list[str]()
    for element in _elements(archive):
        match etree.QName(element).localname:
            case "table":
                row, column_styles = 0, []
            case "table-column":
                count = min(_count(element, "number-columns-repeated"), _WIDEST - len(column_styles))
                column_styles += [_get(element, "default-cell-style-name")] * count
            case "table-row":
                rows = range(row, row := row + _count(element, "number-rows-repeated"))
                sheet = _get(next(element.iterancestors("{*}table"), element), "name")
                _read_row(element, rows, styles, column_styles, found[sheet])
                element.clear()
            case _:
                styles.learn(element)
    return found


class _Styles:
    """A cell's style names or inherits a number format, which may hand positive numbers to another."""

    def __init__(self) -> None:
        self._next: dict[str, str] = {}
        self._shown: dict[str, Shown] = {}

    def learn(self, style: Any) -> None:
        name = _get(style, "name")
        if etree.QName(style).localname == "style":
            self._next[name] = _get(style, "data-style-name") or _get(style, "parent-style-name")
        elif (positive := style.find("{*}map")) is not None:
            self._next[name] = _get(positive, "apply-style-name")
        else:
            words = "".join(
                f"[${part.text}]" if etree.QName(part).localname == "currency-symbol" else f'"{part.text}"'
                for part in style.iterchildren("{*}currency-symbol", "{*}text")
                if part.text
            )
            factors = {_get(number, "display-factor") for number in style.iterchildren("{*}number")}
            self._shown[name] = shown_by(f"0{',' * bool(factors - {'', '1'})}{words}")

    def shown(self, name: str) -> Shown:
        for _ in range(10):
            if name in self._shown:
                break
            name = self._next.get(name, "")
        return self._shown.get(name, Shown())


def _elements(archive: zipfile.ZipFile) -> Iterator[Any]:
    for name in ("styles.xml", "content.xml"):
        if name in archive.namelist():
            with archive.open(name) as xml:
                events = etree.iterparse(xml, tag=(*_STYLES, *_PARTS), resolve_entities=False, recover=True)
                yield from (element for _, element in events)


def _read_row(row: Any, rows: range, styles: _Styles, column_styles: list[str], layout: Layout) -> None:
    end = 0
    for cell in row.iterchildren(*_CELLS):
        first, end = end, end + _count(cell, "number-columns-repeated")
        down, across = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
        if down * across > 1:
            layout.merges.append(((rows[0], first), (rows[0] + down - 1, first + across - 1)))
        for column in range(first, end) if _get(cell, "value") else ():
            style = _get(cell, "style-name") or "".join(column_styles[column : column + 1])
            shown = styles.shown(style)
            if currency := _get(cell, "currency"):
                shown = shown._replace(sign=currency)
            for number in rows if shown != Shown() else ():
                layout.special.setdefault(number, {})[column] = shown


def _get(element: Any, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _count(element: Any, name: str) -> int:
    return max(int(value), 1) if (value := _get(element, name)).isdecimal() else 1
