"""Photos and scans, through OCR on this server."""

import math
import threading
import warnings
from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from core.errors import UserError
from kb.readers.pdf import ocr
from tools.receipts.files.layout import Piece, Row, rows_of

MAX_MEGAPIXELS = 64
LEGIBLE = 0.85
"""Below this mean score, the picture may be upside down."""
MOST_FANNING = math.radians(6)
_ONE_AT_A_TIME = threading.Lock()
"""A large picture takes hundreds of megabytes to unpack."""


def read(content: bytes) -> list[Row]:
    with _ONE_AT_A_TIME:
        image = _upright(content)
    return rows_in(image)


def rows_in(image: Image.Image) -> list[Row]:
    try:
        found = _turned_to_read(image)
    except ImportError:
        raise UserError("receipts.no_ocr") from None
    return rows_of(_levelled([each for each in found if each.score > 0.5]))


def _upright(content: bytes) -> Image.Image:
    """Turned as the camera noted, on white, and no larger than OCR needs."""
    too_many = UserError("receipts.too_many_pixels", limit=MAX_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP"))
            if opened.width * opened.height > MAX_MEGAPIXELS * 10**6:
                raise too_many
            image = ImageOps.exif_transpose(opened)
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        image = image.convert("RGB")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise UserError("receipts.damaged") from None
    image.thumbnail((ocr.PIXELS_ON_LONG_SIDE,) * 2)
    if min(image.size) < 32:
        raise UserError("receipts.no_receipt")
    return image


def _turned_to_read(image: Image.Image) -> list[ocr.Found]:
    """A receipt photographed from above often lies sideways, and the camera cannot tell."""
    found = ocr.recognise(image)
    if sum(each.height > 1.5 * each.width for each in found) > len(found) / 2:
        # The engine turns a tall box to the left by itself, so its score says which way is up.
        return ocr.recognise(image.rotate(90 if _score(found) > LEGIBLE else 270, expand=True))
    if found and _score(found) < LEGIBLE:
        return max(found, ocr.recognise(image.rotate(180)), key=_score)
    return found


def _score(found: list[ocr.Found]) -> float:
    return sum(each.score * each.width for each in found) / (sum(each.width for each in found) or 1)


def _slant(found: ocr.Found) -> float:
    (left, top), (right, top_right) = found.corners[:2]
    return math.atan2(top_right - top, right - left)


def _levelled(found: list[ocr.Found]) -> Iterator[Piece]:
    """In a photo taken at an angle the rows fan out, so their slant is fitted as a line down the page."""
    if not found:
        return
    slants, widths, heights = np.array([(_slant(each), each.width, each.height) for each in found]).T
    is_long = widths > 3 * heights
    turn = float(np.median(slants[is_long])) if is_long.any() else 0
    x, y = np.array([each.corners for each in found]).mean(axis=1).T
    across, down = x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)
    if (usual := is_long & (abs(slants - turn) < MOST_FANNING)).sum() > 5 and np.ptp(down[usual]):
        fan = np.polyfit(down[usual], slants[usual] - turn, 1, w=widths[usual])
        down -= (across - across.mean()) * np.polyval(fan, down)
    for each, middle, level in zip(found, across, down, strict=True):
        yield Piece(each.text, middle - each.width / 2, level, each.height, each.score, each.width)
