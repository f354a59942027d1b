"""The band between two rules of a table, which holds several rows where the rules between are left out."""

import re
from bisect import bisect_right
from itertools import pairwise

from kb.readers.blocks import CHINESE
from kb.readers.labels import opens_item
from kb.readers.pdf.layout import Line, as_paragraph

_FIGURE = re.compile(r"\d[\d,.]*")
_NEAR = 3


class Cell:
    def __init__(self, found: list[Line], width: float, *, fixed: bool) -> None:
        self.lines = found
        self.width = width
        self.fixed = fixed
        """Whether it is the same in every row that its box is parted into."""

    def around(self, line: Line) -> tuple[Line, Line] | None:
        """Its line level with this one, after the line above that."""
        pairs = () if self.fixed else pairwise(self.lines)
        return next(((a, b) for a, b in pairs if b.level_with(line) and not a.level_with(line)), None)

    def had_room(self, above: Line, line: Line) -> bool:
        word = re.match(r"[!-~]+|.", line.text)
        needed = (len(word[0]) + 1 if word else 1) * (line.right - line.left) / max(1, len(line.text))
        return above.right - above.left + needed + 1.5 * line.size < self.width


def parted(cells: list[Cell], *, unruled_body: bool) -> list[list[str]]:
    """`unruled_body` says that the table has so few rules that words alone may show where a row starts."""
    lines = [line for cell in cells if not cell.fixed for line in cell.lines[1:]]
    figured = [line.top for line in lines if _starts_with_figure(_breaks(line, cells))]
    worded = [line.top for line in lines if (unruled_body or figured) and _starts_in_words(line, cells)]
    tops = [top for before, top in pairwise([-99, *sorted(figured + worded)]) if top - before > _NEAR]
    rows: list[list[str]] = [[] for _ in range(len(tops) + 1)]
    leading = True
    for cell in cells:
        parts = _by_row(cell.lines, tops)
        # One name before several rows is the name of them all.
        leading = leading and sum(map(bool, parts)) <= 1
        for row, part in zip(rows, parts, strict=True):
            row.append(as_paragraph(cell.lines if cell.fixed or leading else part).text)
    return rows


def _by_row(lines: list[Line], tops: list[float]) -> list[list[Line]]:
    """A wrapped cell may begin above the other cells of its row, so close lines stay together."""
    parts: list[list[Line]] = [[] for _ in range(len(tops) + 1)]
    wrapped: list[list[Line]] = []
    for above, line in pairwise([None, *lines]):
        if above and line and line.top - above.top < line.size * 1.35:
            wrapped[-1].append(line)
        elif line:
            wrapped.append([line])
    for group in wrapped:
        rows = [bisect_right(tops, line.top + line.size / 2) for line in group]
        starts_between = group[0].top > tops[rows[0] - 1] + _NEAR if rows[0] else group[0] is not lines[0]
        is_one = rows[-1] - rows[0] == 1 and starts_between
        for row, line in zip(rows, group, strict=True):
            parts[rows[-1] if is_one else row].append(line)
    return parts


def _breaks(line: Line, cells: list[Cell]) -> list[tuple[Cell, Line, Line]]:
    """The cells that have a line level with this one and another above it, if two or more do."""
    found = [(cell, *pair) for cell in cells if (pair := cell.around(line)) and pair[1].text]
    glossed = any(below.text.startswith(("(", "（")) for _, _, below in found)
    return found if len(found) > 1 and not glossed else []


def _starts_with_figure(breaks: list[tuple[Cell, Line, Line]]) -> bool:
    return any(_are_like_figures(above.text, below.text) for _, above, below in breaks)


def _starts_in_words(line: Line, cells: list[Cell]) -> bool:
    """The first two cells must both begin anew: after a gap, or with room left on the line before."""
    filled = [cell for cell in cells if len(cell.lines) > 1 and not cell.fixed]
    breaks = _breaks(line, cells)[:2]
    if not breaks or breaks[0][0] is not filled[0]:
        return False
    texts = [below.text for _, _, below in breaks]
    gaps = (b.top - a.top for cell in filled for a, b in pairwise(cell.lines) if not a.level_with(b))
    pitch = min(gaps)
    if all(below.top - above.top > pitch * 1.15 for _, above, below in breaks):
        return not opens_item(texts[1], ".")
    if any(opens_item(text, ".") for text in texts):
        return False
    room = [cell.had_room(above, below) for cell, above, below in breaks]
    return (
        all(room) if CHINESE.search("".join(texts)) else any(room) and not any(t[0].islower() for t in texts)
    )


def _are_like_figures(above: str, below: str) -> bool:
    shapes = {_FIGURE.sub("9", text) for text in (above, below)}
    return len(shapes) == 1 and bool(_FIGURE.search(above))
