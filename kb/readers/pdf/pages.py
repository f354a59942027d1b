"""Each page's lines of text and ruled tables."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import Any

import pypdfium2
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage

from core.errors import UserError
from kb.readers import limits
from kb.readers.blocks import Doubt
from kb.readers.characters import UNREADABLE
from kb.readers.pdf import ink, ocr
from kb.readers.pdf.drawing import Box, Drawing, Glyph, draw
from kb.readers.pdf.expansion import check_expansion
from kb.readers.pdf.layout import Item, Line, Page
from kb.readers.pdf.lines import lines, with_marks_in_place
from kb.readers.pdf.ruled import Ruling, rulings

_REMARKS = ("FreeText", "Text", "Ink", "Line", "Stamp", "Caret", "Square", "Circle", "Polygon", "PolyLine")
"""Annotations with which a reviewer may have changed what the page says."""
_EDGE = 0.07
"""The share of a page, at each side, in which upright words are a stamp or a tab."""
_PDFIUM = threading.Lock()
"""It is not safe in two threads."""

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of every harmless oddity in a font.


def read_pages(path: Path) -> tuple[list[Page], list[Doubt]]:
    pages: list[Page] = []
    noted: dict[str, list[str]] = defaultdict(list)
    with drawn_pages(path, limits.MAX_PAGES) as drawn:
        for number, (drawing, rendered) in enumerate(drawn, 1):
            doubts: set[str] = set()
            pages.append(Page(drawing.height, _read_page(drawing, rendered, number, doubts)))
            for doubt in sorted(doubts):
                noted[doubt].append(str(number))
    return pages, [Doubt(key, {"pages": ", ".join(numbers)}) for key, numbers in noted.items()]


@contextmanager
def drawn_pages(path: Path, most: int) -> Iterator[Iterator[tuple[Drawing, Any]]]:
    """What each page draws, and the page as PDFium renders it."""
    try:
        # PDFium counts pages at once, and refuses a cut-off file of which pdfminer would read a part.
        with _PDFIUM, pypdfium2.PdfDocument(path) as pdf:
            if len(pdf) > most:
                raise UserError("readers.too_many_pages", limit=most)
            check_expansion(path)
            yield ((drawing, pdf[at]) for at, drawing in enumerate(_drawings(path, pdf)))
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise UserError("readers.password") from error
        raise UserError("readers.corrupt", format="PDF") from error


def _drawings(path: Path, pdf: Any) -> Iterator[Drawing]:
    resources = PDFResourceManager()
    with path.open("rb") as file:
        try:
            for page, rendered in zip(PDFPage.get_pages(file), pdf, strict=True):
                page.mediabox = rendered.get_bbox()  # the part that is shown
                yield draw(page, resources)
        except Exception as error:  # pdfminer meets a damaged file with any kind of error
            raise UserError("readers.corrupt", format="PDF") from error


def needs_ocr(drawing: Drawing) -> bool:
    glyphs = drawing.glyphs
    unknown = sum(glyph.text == UNREADABLE for glyph in glyphs)
    # A scan may carry a stamp or a page number as text, and some files draw their letters as outlines.
    is_scan = len(glyphs) < 40 and (_pictured(drawing) > (0.7 if glyphs else 0.3) or drawing.curves > 300)
    return is_scan or unknown > len(glyphs) / 3


def _pictured(drawing: Drawing) -> float:
    area = sum((box.right - box.left) * (box.bottom - box.top) for box in drawing.pictures)
    return area / (drawing.width * drawing.height)


def _read_page(drawing: Drawing, rendered: Any, number: int, doubts: set[str]) -> list[Item]:
    glyphs = drawing.glyphs
    if needs_ocr(drawing):
        doubts.add("readers.read_by_ocr")
        return [*ocr.lines(rendered, number)]
    shown = ink.Ink(rendered, drawing)
    hidden = ink.hidden(drawing, shown)
    struck, rules = ink.struck(drawing, [glyph for glyph in glyphs if glyph not in hidden], shown)
    for glyph in hidden | struck:
        glyph.text = ""  # It keeps its place, or the gap would look like one between two cells.
    glyphs = ink.without_second_strikes([glyph for glyph in glyphs if glyph.text or not glyph.angle])
    from_ocr = any(glyph.unpainted and glyph.text.strip() for glyph in glyphs)
    found = {
        "hidden_on_pages": hidden,
        "struck_on_pages": struck,
        "read_by_ocr": from_ocr,
        "unread_pictures": _pictured(drawing) > 0.1 and not from_ocr,
        "unread_remarks": any(annotation.kind in _REMARKS for annotation in drawing.annotations),
    }
    doubts.update(f"readers.{key}" for key, is_so in found.items() if is_so)
    _link(glyphs, drawing)
    grids = rulings(rules, [box for _, box in drawing.covers], number)
    glyphs = with_marks_in_place(_without_watermarks(glyphs, grids, doubts))
    return _items(glyphs, grids, drawing.width, number, doubts)


def _link(glyphs: list[Glyph], drawing: Drawing) -> None:
    for annotation in drawing.annotations:
        for box in annotation.boxes if annotation.target else ():
            for glyph in glyphs:
                if box.holds(*glyph.box.centre):
                    glyph.link = annotation.target


def _without_watermarks(glyphs: list[Glyph], grids: list[Ruling], doubts: set[str]) -> list[Glyph]:
    """Slanting words are kept only where they have a cell of a table to themselves."""
    if not any(glyph.angle % 90 for glyph in glyphs):
        return glyphs
    size = median([glyph.size for glyph in glyphs if not glyph.angle] or [0])
    taken = {grid.box_of(glyph) for grid in grids for glyph in glyphs if not glyph.angle % 90}
    kept: list[Glyph] = []
    for slanting, group in groupby(glyphs, lambda glyph: glyph.angle % 90 > 0):
        words = list(group)
        boxes = [next(filter(None, (grid.box_of(glyph) for grid in grids)), None) for glyph in words]
        small = words[0].size <= size * 1.1
        if not slanting or (small and all(box and box not in taken for box in boxes)):
            kept += words
        elif small:
            doubts.add("readers.turned_words")
    return kept


def _items(glyphs: list[Glyph], grids: list[Ruling], width: float, page: int, doubts: set[str]) -> list[Item]:
    parts: list[list[Glyph] | Ruling] = []
    for glyph in glyphs:
        last = parts[-1] if parts else None
        if grid := next((grid for grid in grids if grid.take(glyph)), None):
            parts += [] if grid is last or grid in parts else [grid]
        elif isinstance(last, list) and last[0].angle == glyph.angle:
            last.append(glyph)
        else:
            parts.append([glyph])
    items: list[Item] = []
    turned: list[list[Glyph]] = []
    for part in parts:
        if isinstance(part, Ruling):
            items.append(part.table())
        elif not part[0].angle:
            items += lines(part, page)
        elif _EDGE < part[0].box.centre[0] / width < 1 - _EDGE:
            doubts.add("readers.turned_words")
            turned.append(part)
    for line, box in (each for part in turned for each in _turned(part, page)):
        _place(line, box, items)
    return items


def _turned(glyphs: list[Glyph], page: int) -> Iterator[tuple[Line, Box]]:
    """Each line, and where it stands on the page."""
    for line in lines(glyphs, page):
        own = (g for g in glyphs if line.left <= g.left <= line.right and line.top < g.baseline < line.bottom)
        lefts, tops, rights, bottoms = zip(*[g.box for g in own] or [glyphs[0].box], strict=True)
        yield line, Box(min(lefts), min(tops), max(rights), max(bottoms))


def _place(line: Line, box: Box, items: list[Item]) -> None:
    """As a cell of the first row that stands beside it."""
    beside = [i for i in items if isinstance(i, Line) and box.top < i.bottom and i.top < box.bottom]
    line = replace(line, left=box.left, right=box.right, top=beside[0].top if beside else box.top)
    row = [item for item in beside if item.level_with(line)]
    at = items.index(row[0]) + sum(item.left < line.left for item in row) if row else len(items)
    items.insert(at, line)
