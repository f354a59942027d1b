"""Scanned pages, where the `ocr` extra is installed."""

from functools import cache
from statistics import median
from typing import Any

from core.errors import UserError
from kb.readers.pdf.layout import Line
from kb.readers.runs import Run

_PIXELS_ON_LONG_SIDE = 2000


@cache
def _engine() -> Any:
    import onnxruntime  # noqa: F401  RapidOCR would miss it only later.
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False, "Global.text_score": 0.0})


def lines(page: Any, number: int) -> list[Line]:
    try:
        engine = _engine()
    except ImportError as error:
        raise UserError("readers.scan", page=number) from error
    scale = _PIXELS_ON_LONG_SIDE / max(page.get_size())
    found = engine(page.render(scale).to_pil())
    if not getattr(found, "txts", None):
        return []
    boxes = [(box.min(axis=0) / scale, box.max(axis=0) / scale) for box in found.boxes]
    # A box's height follows its letters, not its font, so it cannot tell headings from text.
    size = 0.8 * float(median(end[1] - start[1] for start, end in boxes))
    read = [
        Line(number, start[0], end[0], (start[1] + end[1] - size) / 2, size, (Run(text),))
        for (start, end), text in zip(boxes, found.txts, strict=True)
        if text.strip()
    ]
    rows: list[list[Line]] = []
    for line in sorted(read, key=lambda line: line.top):
        if rows and rows[-1][0].level_with(line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.left)]
