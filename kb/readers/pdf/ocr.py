"""Scanned pages and photos, where the `ocr` extra is installed."""

import math
import threading
from functools import cache
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image

from core.errors import UserError
from kb.readers.pdf.layout import Line
from kb.readers.runs import Run

PIXELS_ON_LONG_SIDE = 2000
_ONE_AT_A_TIME = threading.Lock()
"""The engine keeps a picture's state in itself."""


class Found(NamedTuple):
    text: str
    corners: list[list[float]]
    """Clockwise from the top left, in pixels."""
    score: float

    @property
    def width(self) -> float:
        return math.dist(self.corners[0], self.corners[1])

    @property
    def height(self) -> float:
        return math.dist(self.corners[0], self.corners[3])


@cache
def _engine() -> Any:
    import onnxruntime  # noqa: F401  RapidOCR would miss it only later.
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False, "Global.text_score": 0.0})


def recognise(picture: Image) -> list[Found]:
    """Raises `ImportError` without the extra."""
    with _ONE_AT_A_TIME:
        found = _engine()(picture)
    read = zip(found.txts, found.boxes, found.scores, strict=True) if getattr(found, "txts", None) else ()
    return [Found(text, box.tolist(), float(score)) for text, box, score in read]


def picture_of(page: Any) -> Image:
    picture: Image = page.render(_scale(page)).to_pil()
    return picture


def _scale(page: Any) -> float:
    return PIXELS_ON_LONG_SIDE / float(max(page.get_size()))


def lines(page: Any, number: int) -> list[Line]:
    try:
        found = recognise(picture_of(page))
    except ImportError as error:
        raise UserError("readers.scan", page=number) from error
    if not found:
        return []
    corners = (np.array(each.corners) / _scale(page) for each in found)
    boxes = [(box.min(axis=0), box.max(axis=0)) for box in corners]
    # A box's height follows its letters, not its font, so it cannot tell headings from text.
    size = 0.8 * float(median(end[1] - start[1] for start, end in boxes))
    read = [
        Line(number, start[0], end[0], (start[1] + end[1] - size) / 2, size, (Run(text),))
        for (start, end), (text, _, _) in zip(boxes, found, strict=True)
        if text.strip()
    ]
    rows: list[list[Line]] = []
    for line in sorted(read, key=lambda line: line.top):
        if rows and rows[-1][0].level_with(line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.left)]
