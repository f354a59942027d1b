"""What a page draws, in the order in which it draws it. Distances are in points, from its top left corner."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from pdfminer.converter import PDFLayoutAnalyzer
from pdfminer.layout import LTChar, LTCurve, LTLayoutContainer, LTRect
from pdfminer.pdffont import PDFSimpleFont, PDFType3Font, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.utils import apply_matrix_pt

from kb.readers.characters import UNREADABLE, in_font, symbol, symbol_font

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|cmbx|-bd\b")
_FILLED_AND_STROKED, _UNPAINTED = (2, 6), (3, 7)
"""Ways of rendering text. The first fakes bold."""
_THIN = 3


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(slots=True, eq=False)
class Glyph:
    """`left`, `right` and `baseline` are as seen with the page turned so that the glyph stands upright."""

    text: str
    font: str
    size: float
    left: float
    right: float
    baseline: float
    box: Box
    angle: int
    bold: bool
    unpainted: bool
    white: bool
    measurable: bool
    """False for a font drawn as pictures, whose stated size means little."""
    embedded: bool
    link: str = ""
    raised: bool = False


class Annotation(NamedTuple):
    kind: str
    boxes: list[Box]
    target: str


@dataclass
class Drawing:
    width: float = 0
    height: float = 0
    rotation: int = 0
    """The turn, clockwise and beyond the page's own, that stands most of its text upright."""
    glyphs: list[Glyph] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    """Level and upright lines, with no thickness. Shading is not ruling."""
    covers: list[tuple[int, Box]] = field(default_factory=list)
    """Filled rectangles, each after so many glyphs."""
    pictures: list[Box] = field(default_factory=list)
    curves: int = 0
    annotations: list[Annotation] = field(default_factory=list)


def draw(page: PDFPage, resources: PDFResourceManager) -> Drawing:
    """A wide table is often set sideways on its page, so such a page is drawn again, turned."""
    drawing = _drawn(page, resources)
    angles = Counter(glyph.angle for glyph in drawing.glyphs)
    if turn := next((a for a in (90, 180, 270) if angles[a] > len(drawing.glyphs) * 0.6), 0):
        page.rotate = (page.rotate + turn) % 360
        drawing = _drawn(page, resources)
        drawing.rotation = turn
    return drawing


def _drawn(page: PDFPage, resources: PDFResourceManager) -> Drawing:
    device = _Device(resources)
    PDFPageInterpreter(resources, device).process_page(page)
    return device.drawing


class _Device(PDFLayoutAnalyzer):
    """pdfminer's own result forgets how text is raised or rendered, and what is painted over it."""

    def begin_page(self, page: PDFPage, ctm: Any) -> None:
        super().begin_page(page, ctm)
        self.drawing = Drawing(self.cur_item.width, self.cur_item.height)
        self.drawing.annotations = list(self._annotations(page, ctm))

    def render_string(self, textstate: Any, seq: Any, ncs: Any, graphicstate: Any) -> None:
        self.rendering = textstate.render
        super().render_string(textstate, seq, ncs, graphicstate)

    def render_char(
        self,
        matrix: Any,
        font: Any,
        fontsize: float,
        scaling: float,
        rise: float,
        cid: int,
        ncs: Any,
        graphicstate: Any,
    ) -> float:
        name = str(getattr(font, "basefont", font.fontname))
        text, width = _character(font, name, cid), font.char_width(cid)
        char = LTChar(
            matrix, font, fontsize, scaling, rise, text, width, font.char_disp(cid), ncs, graphicstate
        )
        box = self._box((char.x0, char.y0), (char.x1, char.y1))
        angle = round(math.degrees(math.atan2(matrix[1] * fontsize, matrix[0] * fontsize))) % 360
        angle = next((square % 360 for square in range(0, 361, 90) if abs(angle - square) <= 5), angle)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        x, y = apply_matrix_pt(matrix, (0, rise))
        left = x * cos + y * sin if angle else box.left
        glyph = Glyph(
            text=text,
            font=name,
            size=abs((matrix[3] * cos - matrix[2] * sin) * fontsize),
            left=left,
            right=left + abs(char.adv) * math.hypot(*matrix[:2]) if angle else box.right,
            baseline=self.drawing.height - (y * cos - x * sin),
            box=box,
            angle=angle,
            bold=bool(_BOLD.search(name)) or self.rendering in _FILLED_AND_STROKED,
            unpainted=self.rendering in _UNPAINTED,
            white=self.rendering == 0 and ncs.name != "Separation" and _is_white(graphicstate.ncolor),
            measurable=not isinstance(font, PDFType3Font),
            embedded=any(key.startswith("FontFile") for key in font.descriptor),
        )
        if glyph.size > 0 and text:
            self.drawing.glyphs.append(glyph)
        return char.adv

    def paint_path(self, gstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Any) -> None:
        outer, self.cur_item = self.cur_item, LTLayoutContainer(self.cur_item.bbox)
        super().paint_path(gstate, stroke, fill, evenodd, path)  # It calls this for each part of a path.
        shapes, self.cur_item = self.cur_item, outer
        for shape in shapes:
            if isinstance(shape, LTCurve):
                self._add_shape(shape)

    def _add_shape(self, shape: LTCurve) -> None:
        box = self._box(*shape.pts)
        self.drawing.curves += len(shape.pts) > 2 and not isinstance(shape, LTRect)
        x, y = box.centre
        if min(shape.width, shape.height) < _THIN:
            level = shape.width > shape.height
            self.drawing.rules.append(
                Box(box.left, y, box.right, y) if level else Box(x, box.top, x, box.bottom)
            )
            return
        if shape.fill and isinstance(shape, LTRect):
            self.drawing.covers.append((len(self.drawing.glyphs), box))
        if shape.stroke or not isinstance(shape, LTRect):
            sides = (self._box(*ends) for ends in pairwise([*shape.pts, *shape.pts[: len(shape.pts) == 4]]))
            self.drawing.rules += [s for s in sides if (s.left == s.right) != (s.top == s.bottom)]

    def render_image(self, name: str, stream: Any) -> None:
        figure = self.cur_item
        self.drawing.pictures.append(self._box((figure.x0, figure.y0), (figure.x1, figure.y1)))

    def _box(self, *points: tuple[float, float]) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), self.drawing.height - max(ys), max(xs), self.drawing.height - min(ys))

    def _annotations(self, page: PDFPage, ctm: Any) -> Iterator[Annotation]:
        for entry in map(resolve1, resolve1(page.annots) or []):
            if not isinstance(entry, dict):
                continue
            quads = resolve1(entry.get("QuadPoints"))
            numbers = [float(resolve1(number)) for number in quads or resolve1(entry.get("Rect")) or []]
            points = [apply_matrix_pt(ctm, point) for point in zip(numbers[::2], numbers[1::2], strict=False)]
            action = resolve1(entry.get("A"))
            target = resolve1(action.get("URI")) if isinstance(action, dict) else None
            yield Annotation(
                str(getattr(resolve1(entry.get("Subtype")), "name", "")),
                [self._box(*points[at : at + 4]) for at in range(0, len(points), 4)],
                target.decode(errors="replace") if isinstance(target, bytes) else "",
            )


def _character(font: Any, name: str, code: int) -> str:
    try:
        text = str(font.to_unichr(code))
    except PDFUnicodeNotDefined:
        text = UNREADABLE
    family = symbol_font(name)
    if not family:
        return text
    if isinstance(font, PDFSimpleFont) and not font.unicode_map:
        return text if len(text) == 1 and "\u2190" <= text < "\ue000" else symbol(code, name)
    # Symbol has Latin-1 signs of its own, such as ×, which its map may rightly name.
    return text if family == "symbol" and text in "×÷·®©" else in_font(text, name)


def _is_white(colour: Any) -> bool:
    return colour in (1, (1,), (1, 1, 1), (0, 0, 0, 0))
