"""Where each figure of a lineage stands in a drawing: the result at the left, sources to the right."""

from collections import defaultdict
from graphlib import TopologicalSorter
from typing import NamedTuple

from tools.reports.figures import Figure, Key
from tools.reports.lineage import Figures

MOST_DRAWN = 60
WIDTH, HEIGHT, ACROSS, DOWN = 200, 62, 244, 74


class Box(NamedTuple):
    figure: Figure
    x: int
    y: int


class Drawing(NamedTuple):
    boxes: list[Box]
    lines: list[str]
    """SVG paths."""
    width: int
    height: int
    box: tuple[int, int] = WIDTH, HEIGHT


def lay_out(root: Key, figures: Figures) -> Drawing:
    nearest = [root]
    for key in nearest:
        nearest += [each for each in figures[key].inputs if each not in nearest][: MOST_DRAWN - len(nearest)]
    uses = {key: [each for each in figures[key].inputs if each in nearest] for key in nearest}
    depths = dict.fromkeys(nearest, 0)
    for key in reversed(list(TopologicalSorter(uses).static_order())):
        depths |= {each: max(depths[each], depths[key] + 1) for each in uses[key]}
    # Sources stand in the last column, each on a row of its own; a metric stands level with its inputs.
    last, boxes = max(depths.values()), dict[Key, Box]()
    free: dict[int, int] = defaultdict(int)

    def place(key: Key) -> Box:
        if key not in boxes:
            below = [place(each).y for each in uses[key]]
            column = depths[key] if below else last
            y = max(free[column], sum(below) // max(len(below), 1))
            boxes[key], free[column] = Box(figures[key], column * ACROSS, y), y + DOWN
        return boxes[key]

    place(root)
    lines = [_line(boxes[key], boxes[each]) for key in nearest for each in uses[key]]
    return Drawing(list(boxes.values()), lines, last * ACROSS + WIDTH, max(free.values()) - DOWN + HEIGHT)


def _line(user: Box, source: Box) -> str:
    """It bends beside the user, and then runs level with its source."""
    x, y, level = user.x + WIDTH, user.y + HEIGHT // 2, source.y + HEIGHT // 2
    bend = (ACROSS - WIDTH) // 2
    return f"M{x} {y}C{x + bend} {y} {x + bend} {level} {x + 2 * bend} {level}H{source.x}"
