"""Which glyphs a person reads: those that show on the rendered page and are not struck through."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np

from kb.readers.blocks import CHINESE
from kb.readers.pdf.drawing import Box, Drawing, Glyph

_PIXELS_ON_LONG_SIDE = 1600
_CONTRAST = 12
"""Of 255 shades. Yellow on white differs by 29."""
_SMALLEST = 2


class Ink:
    """The page as PDFium renders it, without its annotations."""

    def __init__(self, page: Any, drawing: Drawing) -> None:
        self.scale = _PIXELS_ON_LONG_SIDE / max(drawing.width, drawing.height)
        bitmap = page.render(self.scale, drawing.rotation, draw_annots=False, grayscale=True)
        self.shades = np.array(bitmap.to_numpy(), dtype=np.int16).reshape(bitmap.height, bitmap.width, -1)[
            ..., 0
        ]

    def under(self, box: Box) -> Any:
        left, top, right, bottom = (max(0, round(edge * self.scale)) for edge in box)
        return self.shades[top : max(bottom, top + 1), left : max(right, left + 1)]

    def shows(self, glyph: Glyph) -> bool:
        """The edges of its box are left out, where its neighbours' ink may reach."""
        left, top, right, bottom = glyph.box
        across, down = (right - left) * 0.18, (bottom - top) * 0.08
        shades = self.under(Box(left + across, top + down, right - across, bottom - down))
        if not shades.size or (glyph.white and shades.mean() > 255 - _CONTRAST):
            return False
        return bool(shades.max() - shades.min() > _CONTRAST)

    def has_line(self, left: float, right: float, y: float, size: float) -> bool:
        """Whether a rule shows all along, and is not white or hidden behind the words."""
        line = self.under(Box(left, y - 0.7, right, y + 0.7))
        if not line.size:
            return False
        paper = np.median(self.under(Box(left, y - size * 0.7, right, y + size * 0.7)))
        return bool((np.abs(line - paper).max(axis=0) > _CONTRAST).mean() > 0.95)


def without_second_strikes(glyphs: list[Glyph]) -> list[Glyph]:
    """Some programs fake bold by drawing a glyph twice."""
    kept: list[Glyph] = []
    latest: dict[tuple[str, int], Glyph] = {}
    for glyph in glyphs:
        place = glyph.text, round(glyph.baseline / 3)
        first = latest.get(place)
        if first and abs(first.left - glyph.left) < (glyph.right - glyph.left) / 4:
            first.bold = first.bold or first.left != glyph.left
            first.unpainted, first.white = first.unpainted and glyph.unpainted, first.white and glyph.white
        else:
            latest[place] = glyph
            kept.append(glyph)
    return kept


def hidden(drawing: Drawing, ink: Ink) -> set[Glyph]:
    """White, transparent, tiny, covered, clipped, or on a layer that is switched off."""
    glyphs = [glyph for glyph in drawing.glyphs if glyph.measurable and not glyph.text.isspace()]
    unseen = _without_ink(glyphs, ink) | {glyph for glyph in glyphs if glyph.size < _SMALLEST}
    unseen |= {g for g in glyphs if g.unpainted and not any(p.holds(*g.box.centre) for p in drawing.pictures)}
    # A comma may stand at the edge of its box, so punctuation is hidden only with a word.
    stretches = (list(stretch) for gone, stretch in groupby(glyphs, unseen.__contains__) if gone)
    words = {glyph for stretch in stretches if any(g.text.isalnum() for g in stretch) for glyph in stretch}
    return words | set(_typed_over(drawing))


def _without_ink(glyphs: list[Glyph], ink: Ink) -> set[Glyph]:
    """A font that the file leaves out may be missing here as well. Its blank glyphs are not counted."""
    blank = {glyph for glyph in glyphs if glyph.right > glyph.left and not ink.shows(glyph)}
    drawn = {_kind(glyph) for glyph in glyphs if glyph not in blank}
    return {g for g in blank if g.embedded or g.white or _kind(g) in drawn or _is_standard(g)}


def _kind(glyph: Glyph) -> tuple[str, str]:
    script = "latin" if glyph.text.isascii() else "han" if CHINESE.match(glyph.text) else glyph.text
    return glyph.font, script


def _is_standard(glyph: Glyph) -> bool:
    return glyph.text.isascii() and glyph.font.startswith(("Helvetica", "Arial", "Times", "Courier"))


def _typed_over(drawing: Drawing) -> Iterator[Glyph]:
    """A figure is corrected by painting over it and typing another, whose ink is then in its place."""
    centres = np.array([glyph.box.centre for glyph in drawing.glyphs]).reshape(-1, 2)
    xs, ys = centres.T
    for count, box in drawing.covers:
        inside = np.flatnonzero((box.left <= xs) & (xs <= box.right) & (box.top <= ys) & (ys <= box.bottom))
        below, above = (
            [drawing.glyphs[at] for at in part] for part in np.split(inside, [inside.searchsorted(count)])
        )
        typed = [glyph for glyph in above if not glyph.angle and glyph.text.isalnum()]
        if any(old.box.holds(*new.box.centre) for old in below if old.text.isalnum() for new in typed[:20]):
            yield from below


def struck(drawing: Drawing, glyphs: list[Glyph], ink: Ink) -> tuple[set[Glyph], list[Box]]:
    """The glyphs that a line or a reviewer's mark runs through, and the rules that do no such thing."""
    found = {glyph for box in _marks(drawing) for glyph in glyphs if box.holds(*glyph.box.centre)}
    upright = sorted((glyph for glyph in glyphs if not glyph.angle), key=lambda glyph: glyph.baseline)
    baselines = [glyph.baseline for glyph in upright]
    largest = max((glyph.size for glyph in upright), default=0)

    def crossed_by(rule: Box) -> list[Glyph]:
        y = rule.centre[1]
        near = upright[bisect_left(baselines, y) : bisect_right(baselines, y + largest)]
        return [
            glyph
            for glyph in near
            if 0.12 < (glyph.baseline - y) / glyph.size < 0.58
            and rule.left < glyph.box.centre[0] < rule.right
        ]

    for box in _annotated(drawing, "Line", "Ink"):
        if box.bottom - box.top < min(largest * 1.5, box.right - box.left):
            found.update(crossed_by(box))
    rules = []
    for rule in drawing.rules:
        crossed = crossed_by(rule) if rule.top == rule.bottom else []
        inked = [glyph for glyph in crossed if glyph.text.strip(" -–—_")]
        if inked and _shows_through(inked, rule, ink):
            found.update(crossed)
        else:
            rules.append(rule)
    return found, rules


def _annotated(drawing: Drawing, *kinds: str) -> list[Box]:
    return [box for each in drawing.annotations if each.kind in kinds for box in each.boxes]


def _marks(drawing: Drawing) -> list[Box]:
    """Where a reviewer struck words out. An empty mark may be boundless, and is left out."""
    boxes = _annotated(drawing, "StrikeOut", "Redact")
    return [box for box in boxes if box.bottom - box.top <= drawing.height]


def _shows_through(glyphs: list[Glyph], rule: Box, ink: Ink) -> bool:
    left = max(rule.left + 0.5, min(glyph.left for glyph in glyphs))
    right = min(rule.right - 0.5, max(glyph.right for glyph in glyphs))
    return ink.has_line(left, right, rule.top, glyphs[0].size)
