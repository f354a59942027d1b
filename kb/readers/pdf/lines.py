"""Glyphs into lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from kb.readers.blocks import CHINESE
from kb.readers.pdf.drawing import Glyph
from kb.readers.pdf.layout import Line
from kb.readers.runs import Run

_LONGEST_MARK = 9
_SQUARE = 24
"""The side of the squares in which a glyph's neighbours are looked for."""


def with_marks_in_place(glyphs: list[Glyph]) -> list[Glyph]:
    """Notes which glyphs are raised or lowered beside a word, and sets them on that word's line."""
    stretches = _stretches(glyphs)
    ends: dict[tuple[int, int], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        if glyph.text.strip():
            ends[int(glyph.right // _SQUARE), int(glyph.baseline // _SQUARE)].append(glyph)
    after: dict[Glyph, list[Glyph]] = defaultdict(list)
    kept: list[Glyph] = []
    for stretch, following in zip(stretches, [*stretches[1:], []], strict=False):
        mark = stretch[0]
        x, y = int(mark.left // _SQUARE), int(mark.baseline // _SQUARE)
        near = (g for i in (-1, 0, 1) for j in (-1, 0, 1) for g in ends.get((x + i, y + j), ()))
        short = len(stretch) <= _LONGEST_MARK and any(glyph.text.strip() for glyph in stretch)
        hosts = (g for g in near if not g.raised and _is_marked(g, mark, mark.left - g.right))
        if short and (host := max(hosts, key=lambda glyph: glyph.right, default=None)):
            after[host] += _set_beside(host, stretch)
        elif short and _opens_a_note(stretch, following):
            kept += _set_beside(following[0], stretch)
        else:
            kept += stretch
    return [each for glyph in kept for each in (glyph, *after.get(glyph, ()))]


def _stretches(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Glyphs that follow one another in one size on one baseline."""
    stretches: list[list[Glyph]] = []
    for glyph in glyphs:
        last = stretches[-1][-1] if stretches else None
        same = last and abs(last.baseline - glyph.baseline) + abs(last.size - glyph.size) < 0.5
        if last and same and _follows(last, glyph):
            stretches[-1].append(glyph)
        else:
            stretches.append([glyph])
    return stretches


def _is_marked(host: Glyph, mark: Glyph, gap: float) -> bool:
    lift, size = (host.baseline - mark.baseline) / host.size, mark.size / host.size
    if host.angle != mark.angle or not -0.2 < gap / host.size < 0.45:
        return False
    if size < 0.92:
        # Small digits beside a figure are no part of it, however little they are lifted.
        figures = host.text.isdigit() and mark.text.isdigit()
        return size > 0.3 and (-0.4 if figures else 0.12) < lift < 0.8
    return size < 1.05 and 0.2 < lift < 0.7 and gap / host.size < 0.15


def _opens_a_note(stretch: list[Glyph], following: list[Glyph]) -> bool:
    if not following or not all(glyph.text.isascii() or glyph.text in "†‡§" for glyph in stretch):
        return False
    smaller = stretch[0].size < following[0].size * 0.92
    is_mark = "".join(glyph.text for glyph in stretch).strip() not in ("", "$", "o")
    return smaller and is_mark and _is_marked(following[0], stretch[0], following[0].left - stretch[-1].right)


def _set_beside(host: Glyph, mark: list[Glyph]) -> list[Glyph]:
    for glyph in mark:
        glyph.raised, glyph.baseline, glyph.size = True, host.baseline, host.size
    return mark


def lines(glyphs: list[Glyph], page: int) -> Iterator[Line]:
    """Of glyphs that all stand at one angle."""
    groups: list[list[Glyph]] = []
    for glyph in _left_to_right(glyphs):
        if groups and _follows(groups[-1][-1], glyph):
            groups[-1].append(glyph)
        elif glyph.text.strip():
            groups.append([glyph])
    for group in groups:
        inked = [glyph for glyph in group if glyph.text.strip()]
        size = Counter(round(glyph.size, 1) for glyph in inked).most_common(1)[0][0] or 1
        baseline = max(glyph.baseline for glyph in inked)
        yield Line(page, inked[0].left, inked[-1].right, baseline - size * 0.8, size, tuple(_runs(group)))


def _left_to_right(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """A line in several fonts may be drawn one font at a time."""
    level: list[list[Glyph]] = []
    for glyph in glyphs:
        if level and abs(level[-1][0].baseline - glyph.baseline) < level[-1][0].size * 0.45:
            level[-1].append(glyph)
        else:
            level.append([glyph])
    return chain.from_iterable(sorted(line, key=lambda glyph: glyph.left) for line in level)


def _follows(last: Glyph, glyph: Glyph) -> bool:
    size = max(last.size, glyph.size)
    gap = (glyph.left - last.right) / size
    chinese_space = abs(gap - 1) < 0.015 and CHINESE.search(last.text + glyph.text)
    near = -1 < gap < (0.55 if last.text.isspace() else 0.8) or chinese_space
    return bool(near and last.angle == glyph.angle and abs(last.baseline - glyph.baseline) < size * 0.6)


def _runs(glyphs: list[Glyph]) -> Iterator[Run]:
    for last, glyph in zip([glyphs[0], *glyphs], glyphs, strict=False):
        # Typesetters leave a little air between Chinese and digits, which is not a space.
        space = 0.5 if CHINESE.search(last.text + glyph.text) else 0.15
        gap = " " if glyph.left - last.right > max(last.size, glyph.size) * space else ""
        yield Run(gap + glyph.text, glyph.bold, glyph.link, glyph.raised)
