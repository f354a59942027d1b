"""Each page's lines of text and ruled tables."""

import logging
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pdfplumber
import pypdfium2
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

from core.errors import UserError
from kb.readers import limits
from kb.readers.blocks import CHINESE, Doubt
from kb.readers.pdf import ocr
from kb.readers.pdf.expansion import check_expansion
from kb.readers.pdf.layout import Item, Line, Page, Table, as_paragraph
from kb.readers.runs import Run

Glyph = dict[str, Any]
_BOLD_FONTS = ("bold", "black", "heavy", "demi")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of every harmless oddity in a font.


def read_pages(path: Path) -> tuple[list[Page], list[Doubt]]:
    pages: list[Page] = []
    noted: dict[str, list[str]] = defaultdict(list)
    try:
        _check(path)
        with pdfplumber.open(path) as pdf:
            for page in pdf.pages:
                read, doubt = _read_page(page)
                pages.append(read)
                noted[doubt].append(str(page.page_number))
                page.close()
    except (pypdfium2.PdfiumError, PdfminerException, MalformedPDFException) as error:
        if getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise UserError("readers.password") from error
        raise UserError("readers.corrupt", format="PDF") from error
    return pages, [Doubt(key, {"pages": ", ".join(numbers)}) for key, numbers in noted.items() if key]


def _check(path: Path) -> None:
    """PDFium counts pages at once, and refuses a cut-off file of which pdfminer would read a part."""
    with pypdfium2.PdfDocument(path) as pdf:
        if len(pdf) > limits.MAX_PAGES:
            raise UserError("readers.too_many_pages", limit=limits.MAX_PAGES)
    check_expansion(path)


def _read_page(page: Any) -> tuple[Page, str]:
    glyphs = _printed(page)
    for link in page.hyperlinks:
        for glyph in glyphs:
            x, y = (glyph["x0"] + glyph["x1"]) / 2, (glyph["top"] + glyph["bottom"]) / 2
            if link["x0"] <= x <= link["x1"] and link["top"] <= y <= link["bottom"]:
                glyph["link"] = link["uri"]
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
    # A scan may carry a stamp or a page number as text, and some files draw their letters as outlines.
    if len(glyphs) < 40 and (pictured > (0.7 if glyphs else 0.3) or len(page.curves) > 300):
        return Page(page.height, [*ocr.lines(page)]), "readers.read_by_ocr"
    unknown = sum(glyph["text"].startswith("(cid:") for glyph in glyphs)
    if unknown > len(glyphs) / 3:
        return Page(page.height, [*ocr.lines(page)]), "readers.read_by_ocr"
    doubt = (
        "readers.unreadable_characters" if unknown else "readers.unread_pictures" if pictured > 0.1 else ""
    )
    return Page(page.height, _items(page, glyphs)), doubt


def _printed(page: Any) -> list[Glyph]:
    """Without slanting watermarks, or the second strike that fakes bold."""
    glyphs: list[Glyph] = []
    struck: dict[tuple[str, int], float] = {}
    for glyph in page.chars:
        across, up = glyph["matrix"][:2]
        place = glyph["text"], round(glyph["top"] / 3)
        again = abs(struck.get(place, -99) - glyph["x0"]) < glyph["width"] / 4
        struck[place] = glyph["x0"]
        if abs(up) <= abs(across) / 10 and not again and glyph["size"] > 0:
            glyphs.append(glyph)
    return glyphs


def _items(page: Any, glyphs: list[Glyph]) -> list[Item]:
    # Shading is not ruling: a table with every other row shaded would lose the rows between.
    rules = page.filter(
        lambda o: o["object_type"] != "rect" or o["stroke"] or min(o["width"], o["height"]) < 3
    )
    rulings = (_Ruling(found.cells, page.page_number) for found in rules.find_tables())
    grids = [ruling for ruling in rulings if ruling.is_table]
    order: list[list[Glyph] | _Ruling] = [[]]
    for glyph in glyphs:
        grid = next((grid for grid in grids if grid.take(glyph)), None)
        if grid is None and isinstance(order[-1], list):
            order[-1].append(glyph)
        elif grid is None or grid not in order:
            order.append(grid or [glyph])
    items: list[Item] = []
    for part in order:
        items += _lines(part, page.page_number) if isinstance(part, list) else [part.table()]
    return items


class _Ruling:
    """The boxes of a ruled table. One that crosses a rule of the others is a merged cell."""

    def __init__(self, boxes: list[tuple[float, float, float, float]], page: int) -> None:
        self.page = page
        self.xs = sorted({x for box in boxes for x in box[::2]})
        self.ys = sorted({y for box in boxes for y in box[1::2]})
        limits.check_cells(len(self.xs) * len(self.ys))
        self.is_table = len(self.xs) > 2
        self.glyphs: dict[int, list[Glyph]] = defaultdict(list)
        self.box_at = {
            (row, column): index
            for index, (left, top, right, bottom) in enumerate(boxes)
            for row in range(self.ys.index(top), self.ys.index(bottom))
            for column in range(self.xs.index(left), self.xs.index(right))
        }

    def take(self, glyph: Glyph) -> bool:
        row = bisect_right(self.ys, (glyph["top"] + glyph["bottom"]) / 2) - 1
        column = bisect_right(self.xs, (glyph["x0"] + glyph["x1"]) / 2) - 1
        if (row, column) in self.box_at:
            self.glyphs[self.box_at[row, column]].append(glyph)
        return (row, column) in self.box_at

    def table(self) -> Table:
        words = {
            box: as_paragraph(list(_lines(glyphs, self.page))).text for box, glyphs in self.glyphs.items()
        }
        rows = [
            [words.get(self.box_at.get((row, column), -1), "") for column in range(len(self.xs) - 1)]
            for row in range(len(self.ys) - 1)
        ]
        return Table(
            self.page, self.xs[0], self.xs[-1], self.ys[0], self.ys[-1], rows, [self.page] * len(rows)
        )


def _lines(glyphs: list[Glyph], page: int) -> Iterator[Line]:
    groups: list[list[Glyph]] = []
    for glyph in _left_to_right(glyphs):
        if groups and _follows(groups[-1][-1], glyph):
            groups[-1].append(glyph)
        elif glyph["text"].strip():
            groups.append([glyph])
    for group in groups:
        inked = [glyph for glyph in group if glyph["text"].strip()]
        size = Counter(round(glyph["size"], 1) for glyph in inked).most_common(1)[0][0] or 1
        baseline = max(_baseline(glyph) for glyph in inked)
        runs = tuple(_runs(group, size, baseline))
        yield Line(page, inked[0]["x0"], inked[-1]["x1"], baseline - size * 0.8, size, runs)


def _left_to_right(glyphs: list[Glyph]) -> list[Glyph]:
    """A line in several fonts may be drawn one font at a time."""
    lines: list[list[Glyph]] = []
    for glyph in glyphs:
        if lines and abs(_baseline(lines[-1][0]) - _baseline(glyph)) < lines[-1][0]["size"] * 0.45:
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return [glyph for line in lines for glyph in sorted(line, key=lambda glyph: glyph["x0"])]


def _baseline(glyph: Glyph) -> float:
    """The same for every font on a line, as the tops and bottoms of their glyphs are not."""
    return float(glyph["bottom"] + glyph["y0"] - glyph["matrix"][5])


def _follows(last: Glyph, glyph: Glyph) -> bool:
    size = max(last["size"], glyph["size"])
    gap = (glyph["x0"] - last["x1"]) / size
    chinese_space = abs(gap - 1) < 0.015 and CHINESE.search(last["text"] + glyph["text"])
    near = -1 < gap < (0.8 if last["text"].strip() else 0.55) or chinese_space
    return bool(near and abs(_baseline(last) - _baseline(glyph)) < size * 0.6)


def _runs(glyphs: list[Glyph], size: float, baseline: float) -> Iterator[Run]:
    for last, glyph in zip([glyphs[0], *glyphs], glyphs, strict=False):
        text = "\ufffd" if glyph["text"].startswith("(cid:") else glyph["text"].translate(_LIGATURES)
        raised = glyph["size"] < size * 0.9 and _baseline(glyph) < baseline - size / 6
        # Typesetters leave a little air between Chinese and digits, which is not a space.
        space = 0.5 if CHINESE.search(last["text"] + text) else 0.15
        gap = " " if glyph["x0"] - last["x1"] > size * space else ""
        bold = any(weight in glyph["fontname"].lower() for weight in _BOLD_FONTS)
        yield Run(gap + text, bold, glyph.get("link", ""), raised)
