"""Where a BPMN file draws its elements."""

import math
from contextlib import suppress

from lxml.etree import _Element as Element

from tools.processes.model import Box, Layout

PAGE_GAP = 60


def read_layout(root: Element) -> Layout:
    """Further diagrams, such as the inside of a collapsed sub-process, stand below the first."""
    layout = Layout()
    top = 0.0
    for plane in root.iterfind("{*}BPMNDiagram/{*}BPMNPlane"):
        for drawn in plane:
            # A shape with unusable coordinates is left out, and the drawing then makes its own layout.
            with suppress(ValueError):
                _place(drawn, top, layout)
        top = max((box.y + box.height for box in layout.boxes.values()), default=0) + PAGE_GAP
    return layout


def _place(drawn: Element, top: float, layout: Layout) -> None:
    element = drawn.get("bpmnElement", "").rpartition(":")[2]
    if element in layout.boxes or element in layout.lines:
        return
    if (bounds := drawn.find("{*}Bounds")) is not None:
        layout.boxes[element] = _box(bounds, top)
    if len(points := drawn.findall("{*}waypoint")) > 1:
        layout.lines[element] = [(_number(point, "x"), _number(point, "y") + top) for point in points]
    if (label := drawn.find("{*}BPMNLabel/{*}Bounds")) is not None and _number(label, "width") > 0:
        layout.labels[element] = _box(label, top)


def _box(bounds: Element, top: float) -> Box:
    x, y, width, height = (_number(bounds, name) for name in ("x", "y", "width", "height"))
    return Box(x, y + top, abs(width), abs(height))


def _number(element: Element, name: str) -> float:
    number = float(element.get(name, ""))
    if not math.isfinite(number):
        raise ValueError(name)
    return number
