"""Tables drawn with a grid."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pdfplumber.table import cells_to_tables, edges_to_intersections, intersections_to_cells, merge_edges

from kb.readers import limits
from kb.readers.pdf.bands import Cell, parted
from kb.readers.pdf.drawing import Box, Glyph
from kb.readers.pdf.layout import Line, Table
from kb.readers.pdf.lines import lines

_NEAR = 3


def rulings(rules: list[Box], shading: list[Box], page: int) -> list["Ruling"]:
    merged = _merged(rules)
    edges = [_edge(rule) for rule in _merged([*merged, *_missing_borders(merged, shading)])]
    boxes = intersections_to_cells(edges_to_intersections(edges, _NEAR, _NEAR))
    found = (Ruling([Box(*box) for box in group], page) for group in cells_to_tables(boxes))
    return [ruling for ruling in found if len(ruling.xs) > 2]


def _edge(rule: Box) -> dict[str, Any]:
    width, height = rule.right - rule.left, rule.bottom - rule.top
    sides = {"x0": rule.left, "x1": rule.right, "top": rule.top, "bottom": rule.bottom}
    return {**sides, "width": width, "height": height, "orientation": "h" if width > height else "v"}


def _merged(rules: list[Box]) -> list[Box]:
    edges = [edge for edge in map(_edge, rules) if edge["width"] + edge["height"] >= 1]
    edges = merge_edges(edges, _NEAR, _NEAR, _NEAR, _NEAR)
    return [Box(e["x0"], e["top"], e["x1"], e["bottom"]) for e in edges if e["width"] + e["height"] >= _NEAR]


def _missing_borders(rules: list[Box], shading: list[Box]) -> Iterator[Box]:
    """A table ruled only on the inside, or open at its sides, is closed. Shading may end its header."""
    level = [rule for rule in rules if rule.right - rule.left > rule.bottom - rule.top]
    for upright in (rule for rule in rules if rule.right - rule.left < rule.bottom - rule.top):
        crossing = [
            rule
            for rule in level
            if rule.left + _NEAR < upright.left < rule.right - _NEAR
            and upright.top - _NEAR <= rule.top <= upright.bottom + _NEAR
        ]
        inner = [rule for rule in crossing if upright.top + _NEAR < rule.top < upright.bottom - _NEAR]
        widths = [(round(rule.left), round(rule.right)) for rule in crossing]
        if inner and len(set(widths)) == 1 and len(crossing) > 1:
            left, right = widths[0]
            yield from (Box(x, upright.top, x, upright.bottom) for x in (left, right))
            header = [
                box.bottom
                for box in shading
                if abs(box.top - upright.top) < _NEAR and box.left - _NEAR < upright.left < box.right + _NEAR
            ]
            ys = (upright.top, min([*header, upright.bottom]), upright.bottom)
            yield from (Box(left, y, right, y) for y in ys)


class Ruling:
    """The boxes of a ruled table. One that crosses a rule of the others is a merged cell."""

    def __init__(self, boxes: list[Box], page: int) -> None:
        self.page = page
        self.xs = sorted({x for box in boxes for x in (box.left, box.right)})
        self.ys = sorted({y for box in boxes for y in (box.top, box.bottom)})
        limits.check_cells(len(self.xs) * len(self.ys))
        self.glyphs: dict[Box, list[Glyph]] = defaultdict(list)
        self.box_at = {
            (row, column): box
            for box in boxes
            for row in range(self.ys.index(box.top), self.ys.index(box.bottom))
            for column in range(self.xs.index(box.left), self.xs.index(box.right))
        }

    def box_of(self, glyph: Glyph) -> Box | None:
        x, y = glyph.box.centre
        return self.box_at.get((bisect_right(self.ys, y) - 1, bisect_right(self.xs, x) - 1))

    def take(self, glyph: Glyph) -> bool:
        if box := self.box_of(glyph):
            self.glyphs[box].append(glyph)
        return box is not None

    def table(self) -> Table:
        read = {box: self._lines(glyphs) for box, glyphs in self.glyphs.items()}
        height = len(self.ys) - 1
        rows = []
        for row in range(height):
            cells = [self._cell(row, column, read) for column in range(len(self.xs) - 1)]
            # With so few rules, those between the rows of the body may have been left out.
            rows += parted(cells, unruled_body=height == 1 or (height <= 3 and row == 1))
        return Table(
            self.page, self.xs[0], self.xs[-1], self.ys[0], self.ys[-1], rows, [self.page] * len(rows)
        )

    def _lines(self, glyphs: list[Glyph]) -> list[Line]:
        angles = Counter(glyph.angle for glyph in glyphs)
        return [
            line for angle in angles for line in lines([g for g in glyphs if g.angle == angle], self.page)
        ]

    def _cell(self, row: int, column: int, read: dict[Box, list[Line]]) -> Cell:
        box = self.box_at.get((row, column))
        if box not in read:
            return Cell([], 0, fixed=True)
        found, left, right = read[box], self.xs[column], self.xs[column + 1]
        turned = any(glyph.angle for glyph in self.glyphs[box])
        columns = [(bisect_right(self.xs, line.left), bisect_right(self.xs, line.right)) for line in found]
        side_by_side = any(a.level_with(b) for a, b in pairwise(found)) and len(set(columns)) > 1
        if side_by_side and not turned and all(first == last for first, last in columns):
            # The rules between columns stop above this row, but its cells keep to them.
            found, box = (
                [line for line in found if left <= line.left < right],
                box._replace(left=left, right=right),
            )
        spans_rows = (box.top, box.bottom) != (self.ys[row], self.ys[row + 1])
        return Cell(found, box.right - box.left, fixed=turned or spans_rows)
