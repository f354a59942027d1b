"""A PDF's visible text, or what OCR makes of a scanned page."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL.Image import Image

from core.errors import UserError
from kb.readers.pdf import ink, ocr
from kb.readers.pdf.drawing import Drawing
from kb.readers.pdf.lines import lines
from kb.readers.pdf.pages import drawn_pages, needs_ocr
from tools.receipts.files import pictures
from tools.receipts.files.layout import MAX_PAGES, Opened, Piece, Row, rows_of

MAX_SCANNED_PAGES = 4


def read(content: bytes) -> Opened:
    with TemporaryDirectory() as folder:
        path = Path(folder, "receipt.pdf")
        path.write_bytes(content)
        with drawn_pages(path, MAX_PAGES) as drawn:
            pages = [_page(drawing, rendered) for drawing, rendered in drawn]
    scans = sum(isinstance(page, Image) for page in pages)
    if scans > MAX_SCANNED_PAGES:
        raise UserError("receipts.too_many_scans", limit=MAX_SCANNED_PAGES)
    rows = [pictures.rows_in(page) if isinstance(page, Image) else page for page in pages]
    return Opened("pdf", rows, by_ocr=scans > 0)


def _page(drawing: Drawing, rendered: Any) -> list[Row] | Image:
    """A scanner's own layer of text says nothing of how sure it is, so the picture is read again."""
    glyphs = [glyph for glyph in drawing.glyphs if not glyph.angle]
    has_a_layer = drawing.pictures and sum(glyph.unpainted for glyph in glyphs) > len(glyphs) / 2
    if needs_ocr(drawing) or has_a_layer or len(glyphs) < len(drawing.glyphs) / 2:
        return ocr.picture_of(rendered).copy()
    hidden = ink.hidden(drawing, ink.Ink(rendered, drawing))
    shown = ink.without_second_strikes([glyph for glyph in glyphs if glyph not in hidden])
    return rows_of(
        Piece(line.text, line.left, line.top + line.size / 2, 1.2 * line.size) for line in lines(shown, 0)
    )
