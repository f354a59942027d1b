"""A layout for a process that has none: top to bottom, each step one row below the last that leads to it."""

from collections import defaultdict
from statistics import fmean

from tools.processes.flow_graph import FlowGraph, in_flow_order
from tools.processes.model import ACTIVITIES, GATEWAYS, Box, Flow, Layout, Point, Process, Step

COLUMN, ROW = 250, 130
TASK_WIDTH, TASK_HEIGHT = 180, 64
TRACK = 14


def arrange(process: Process) -> Layout:
    graph = FlowGraph(process.steps, process.flows, [])
    order = in_flow_order([*graph.roots[::-1], *graph.steps.values()], lambda step: graph.after[step][::-1])
    rows: dict[Step, int] = {}
    for step in order:
        above = [rows[other] for other in (*graph.before[step], graph.steps.get(step.scope)) if other in rows]
        rows[step] = max(above, default=-1) + 1
    columns = _columns(graph, rows)
    layout = Layout({step.id: _box(step, columns[step] * COLUMN, rows[step] * ROW) for step in order})
    detours = _Detours(max(columns.values(), default=0) * COLUMN + COLUMN * 0.7)
    drawn = [
        flow
        for flow in process.flows + process.messages + attachments(process)
        if {flow.source, flow.target} <= graph.steps.keys()
    ]
    for flow in sorted(
        drawn, key=lambda flow: abs(rows[graph.steps[flow.target]] - rows[graph.steps[flow.source]])
    ):
        _connect(flow, layout, detours, rows[graph.steps[flow.source]], rows[graph.steps[flow.target]])
    return layout


def attachments(process: Process) -> list[Flow]:
    """Lines to boundary events, which this layout cannot set on their activity's edge."""
    return [
        Flow(f"{step.host}/{step.id}", step.host, step.id) for step in process.steps.values() if step.host
    ]


def _columns(graph: FlowGraph, rows: dict[Step, int]) -> dict[Step, int]:
    """Each step stands under those that lead to it, or as near as there is room."""
    by_row = defaultdict(list)
    for step, row in rows.items():
        by_row[row].append(step)
    columns: dict[Step, int] = {}
    for row in sorted(by_row):
        wanted = {
            step: int(fmean([columns[other] for other in graph.before[step] if other in columns] or [0]))
            for step in by_row[row]
        }
        free = 0
        for step in sorted(wanted, key=wanted.__getitem__):
            columns[step] = max(free, wanted[step])
            free = columns[step] + 1
    return columns


def _box(step: Step, x: float, y: float) -> Box:
    side = 48 if step.kind in GATEWAYS else 36
    width, height = (TASK_WIDTH, TASK_HEIGHT) if step.kind in ACTIVITIES else (side, side)
    return Box(x - width / 2, y - height / 2, width, height)


class _Detours:
    """Vertical tracks beside the steps, for flows that skip rows or go back."""

    MOST = 40

    def __init__(self, right: float) -> None:
        self._right = right
        self._taken = [0] * self.MOST

    def track(self, first_row: int, last_row: int) -> float:
        span = (2 << last_row) - (1 << first_row)
        number = next((number for number, taken in enumerate(self._taken) if not taken & span), self.MOST - 1)
        self._taken[number] |= span
        return self._right + number * TRACK


def _connect(flow: Flow, layout: Layout, detours: _Detours, from_row: int, to_row: int) -> None:
    source, target = layout.boxes[flow.source], layout.boxes[flow.target]
    (x1, y1), (x2, y2) = source.centre, target.centre
    start, end = (x1, source.y + source.height), (x2, target.y)
    line: list[Point]
    if to_row == from_row + 1:
        line = [start, (x1, y1 + 58), (x2, y1 + 58), end]
        label = Box(x2 + 12, y1 + 58, COLUMN - 30, 28)
    else:
        x = detours.track(min(from_row, to_row), max(from_row, to_row))
        line = [start, (x1, y1 + 44), (x, y1 + 44), (x, y2 - 46), (x2, y2 - 46), end]
        label = Box(x + 4, y1 + (48 if to_row > from_row else 14), 130, 28)
    layout.lines[flow.id], layout.labels[flow.id] = line, label
