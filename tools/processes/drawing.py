"""A process as an SVG picture. Each finding's elements are outlined and carry its number in the report."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import east_asian_width

from lxml import etree
from lxml.etree import _Element as Element

from core.messages import Language, say
from tools.processes.findings import Finding
from tools.processes.layout import arrange, attachments
from tools.processes.model import ACTIVITIES, GATEWAYS, Box, Flow, Point, Process, Step

INK, FAINT, PAPER = "#1f2933", "#616e7c", "#ffffff"
COLOURS = {"error": ("#b42318", "#fef3f2"), "warning": ("#93530a", "#fffaeb"), "info": ("#175cd3", "#eff8ff")}
SIGNS = {"exclusive": "×", "parallel": "+", "inclusive": "○", "event-based": "◇"}
MARGIN, LINE, LETTER = 30, 14, 6.4
WHOLE = "\0"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def draw(process: Process, findings: Sequence[Finding], language: Language = "en") -> str:
    """Self-contained, with no script or style sheet, so it may stand in a page under a strict policy."""
    return _Drawing(process, findings, language).svg()


def _add(parent: Element, tag: str, text: str = "", **attributes: float | str) -> Element:
    element = etree.SubElement(parent, tag)
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else f"{value:.0f}")
    element.text = _NOT_IN_XML.sub(" ", text) or None
    return element


def _width(text: str) -> float:
    return sum(LETTER * (1.9 if east_asian_width(letter) in "WF" else 1) for letter in text)


def _wrap(text: str, width: float, most: int) -> list[str]:
    lines = [""]
    for word in re.findall(r"[!-~\u00a1-\u2000]{1,24} ?|.", text[:400]):
        if lines[-1] and _width(lines[-1] + word.rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1].rstrip() + "…"]


@dataclass
class _Look:
    group: Element
    stroke: str = INK
    fill: str = PAPER
    numbers: str = ""

    @property
    def outline(self) -> dict[str, str]:
        return {"stroke": self.stroke, "stroke_width": "2.5" if self.numbers else "1.2"}


class _Drawing:
    def __init__(self, process: Process, findings: Sequence[Finding], language: Language) -> None:
        self.process, self.language = process, language
        self.layout = process.layout()
        self.arranged = not process.steps.keys() <= self.layout.boxes.keys()
        if self.arranged:
            self.layout = arrange(process)
        self.names = names = process.names(language)
        self.marks: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        shapes = [
            *process.steps,
            *process.remarks,
            *([] if self.arranged else (lane.id for lane in process.lanes)),
        ]
        drawn = self.layout.boxes.keys() & shapes
        drawn |= {
            flow.id for flow in (*process.flows, *process.messages) if drawn & {flow.source, flow.target}
        }
        self.anchored: set[int] = set()
        for number, finding in enumerate(findings, 1):
            mark = number, finding.severity, finding.message(language, names)
            # What concerns the whole process, or was not read, has no shape: it marks the heading.
            for element in [each for each in finding.elements if each in drawn] or [WHOLE]:
                self.marks[element].append(mark)
        self.corners: list[Point] = [(0, 0)] if not process.steps else []
        title = say(
            language,
            "process.drawing",
            title=process.title or say(language, "process.untitled"),
            count=len(findings),
        )
        self.root = etree.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", lang=language)
        self.root.attrib.update({"font-family": "system-ui, sans-serif", "font-size": "12"})
        self.root.set("aria-label", _add(self.root, "title", title).text or "")

    def svg(self) -> str:
        paper = _add(self.root, "rect", fill=PAPER)
        self.badges = etree.Element("g")
        boxes = self.layout.boxes
        for lane in self.process.lanes:
            if lane.id in boxes and not self.arranged:
                self._lane(lane.id, lane.name, boxes[lane.id])
        # The largest first, so that a sub-process does not cover its steps.
        for step in sorted(self.process.steps.values(), key=lambda step: -boxes[step.id].width):
            self._step(step, boxes[step.id])
        for id_, text in self.process.remarks.items():
            if id_ in boxes:
                self._remark(id_, text, boxes[id_])
        for flow in self.process.flows:
            self._flow(flow, dashes="none")
        for flow in self.process.messages + (attachments(self.process) if self.arranged else []):
            self._flow(flow, dashes="6 4")
        if WHOLE in self.marks:
            self._heading()
        self.root.append(self.badges)
        xs, ys = zip(*self.corners, strict=True)
        frame = {
            "x": min(xs) - MARGIN,
            "y": min(ys) - MARGIN,
            "width": max(xs) - min(xs) + 2 * MARGIN,
            "height": max(ys) - min(ys) + 2 * MARGIN,
        }
        paper.attrib.update({name: f"{value:.0f}" for name, value in frame.items()})
        self.root.set("viewBox", " ".join(f"{value:.0f}" for value in frame.values()))
        self.root.attrib.update({name: f"{frame[name]:.0f}" for name in ("width", "height")})
        return etree.tostring(self.root, encoding="unicode")

    def _begin(self, id_: str, name: str, badge_at: Point) -> _Look:
        look = _Look(_add(self.root, "g"))
        marks = self.marks.get(id_, [])
        _add(
            look.group,
            "title",
            " ".join([name or self.names.get(id_, ""), *(f"({number}) {text}" for number, _, text in marks)]),
        )
        if marks:
            gravest = min((severity for _, severity, _ in marks), key=list(COLOURS).index)
            look.stroke, look.fill = COLOURS[gravest]
            look.numbers = ", ".join(str(number) for number, _, _ in marks[:4]) + "…" * (len(marks) > 4)
            look.group.set("data-findings", " ".join(str(number) for number, _, _ in marks))
            (x, y), width = badge_at, _width(look.numbers) + 12
            for number in sorted({number for number, _, _ in marks} - self.anchored):
                _add(self.badges, "circle", id=f"finding-{number}", cx=x, cy=y, r=1, fill=look.stroke)
                self.anchored.add(number)
            _add(
                self.badges, "rect", x=x - width / 2, y=y - 9, width=width, height=18, rx=9, fill=look.stroke
            )
            _add(
                self.badges,
                "text",
                look.numbers,
                x=x,
                y=y + 4,
                fill=PAPER,
                text_anchor="middle",
                font_weight="bold",
            )
        return look

    def _rectangle(self, look: _Look, box: Box, **attributes: float | str) -> None:
        _add(
            look.group,
            "rect",
            "",
            x=box.x,
            y=box.y,
            width=box.width,
            height=box.height,
            **look.outline,
            **attributes,
        )
        self.corners += [(box.x, box.y), (box.x + box.width, box.y + box.height)]

    def _write(
        self, look: _Look, lines: list[str], at: Point, anchor: str = "middle", fill: str = INK
    ) -> None:
        """`at` is the top of the first line."""
        x, y = at
        for number, line in enumerate(filter(None, map(str.strip, lines)), 1):
            _add(look.group, "text", line, x=x, y=y + number * LINE - 3, text_anchor=anchor, fill=fill)
            left = x - _width(line) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
            self.corners += [(left, y), (left + _width(line), y + number * LINE)]

    def _heading(self) -> None:
        text = _wrap(self.process.title or say(self.language, "process.whole"), 400, 1)
        left, top = map(min, zip(*self.corners, strict=True))
        box = Box(left, top - 48, _width(text[0]) + 40, 28)
        look = self._begin(WHOLE, text[0], (box.x + box.width, box.y))
        self._rectangle(look, box, rx=4, fill=look.fill)
        self._write(look, text, (box.centre[0], box.y + 7))

    def _lane(self, id_: str, name: str, box: Box) -> None:
        look = self._begin(id_, name, (box.x, box.y))
        look.stroke = look.stroke if look.numbers else FAINT
        self._rectangle(look, box, fill="none")
        upright = box.height > box.width
        x, y = (box.centre[0], box.y + 18) if upright else (box.x + 18, box.centre[1])
        turn = f"rotate({0 if upright else -90} {x:.0f} {y:.0f})"
        text = _wrap(name, min(box.width, box.height), 1)[0]
        _add(look.group, "text", text, x=x, y=y, transform=turn, text_anchor="middle", fill=FAINT)

    def _step(self, step: Step, box: Box) -> None:
        look = self._begin(step.id, step.name, (box.x + box.width, box.y))
        x, y = box.centre
        if step.kind in ACTIVITIES:
            self._rectangle(look, box, rx=8, fill=look.fill)
            # Lanes show the owner where the file has a layout of its own.
            owner = _wrap(step.owner, box.width - 8, 1) if self.arranged and step.owner else []
            lines = _wrap(step.name, box.width - 8, max(1, int(box.height / LINE) - len(owner)))
            opened = step.kind == "sub-process" and box.height > 110
            top = box.y + 4 if opened else y - LINE * len(lines + owner) / 2
            self._write(look, lines, (x, top))
            self._write(look, owner, (x, top + LINE * len(lines)), fill=FAINT)
            return
        self.corners += [(box.x, box.y), (box.x + box.width, box.y + box.height)]
        if step.kind in GATEWAYS:
            points = [(x, box.y), (box.x + box.width, y), (x, box.y + box.height), (box.x, y)]
            _add(look.group, "polygon", points=_points(points), fill=look.fill, **look.outline)
            _add(
                look.group,
                "text",
                SIGNS[step.kind],
                x=x,
                y=y + 7,
                font_size=22,
                text_anchor="middle",
                fill=INK,
            )
        else:
            outline = look.outline | ({"stroke_width": "4"} if step.kind == "end" else {})
            _add(look.group, "circle", cx=x, cy=y, r=box.width / 2, fill=look.fill, **outline)
        self._caption(look, step.id, step.name, box)

    def _caption(self, look: _Look, id_: str, text: str, box: Box) -> None:
        if self.arranged:
            lines = _wrap(text, 125, 3)
            self._write(look, lines, (box.x - 6, box.centre[1] - LINE * len(lines) / 2), "end")
        else:
            label = self.layout.labels.get(id_) or Box(box.x, box.y + box.height + 3, box.width, 0)
            self._write(look, _wrap(text, max(label.width, 90), 4), (label.centre[0], label.y))

    def _remark(self, id_: str, text: str, box: Box) -> None:
        look = self._begin(id_, text, (box.x + box.width, box.y))
        self._rectangle(look, box, fill="none", stroke_dasharray="2 3")
        self._write(look, _wrap(text, max(box.width, 80), 4), (box.centre[0], box.y + 3), fill=FAINT)

    def _flow(self, flow: Flow, dashes: str) -> None:
        ends = [
            self.layout.boxes[end].centre for end in (flow.source, flow.target) if end in self.layout.boxes
        ]
        line = self.layout.lines.get(flow.id, ends)
        if len(line) == 1:
            # A flow with a loose end is a stub beside the step that it does touch.
            box = self.layout.boxes.get(flow.source) or self.layout.boxes[flow.target]
            x, y = box.x + box.width, box.centre[1]
            line = [(x, y), (x + 45, y)][:: 1 if flow.source in self.layout.boxes else -1]
        if not line:
            return
        (x1, y1), (x2, y2) = line[(len(line) - 1) // 2 : (len(line) + 3) // 2][:2]
        middle = (x1 + x2) / 2, (y1 + y2) / 2
        look = self._begin(flow.id, flow.label, middle)
        _add(
            look.group, "polyline", points=_points(line), fill="none", stroke_dasharray=dashes, **look.outline
        )
        _add(look.group, "polygon", points=_points(_arrowhead(line[-2], line[-1])), fill=look.stroke)
        self.corners += line
        label = self.layout.labels.get(flow.id) or Box(middle[0] + 4, middle[1] - 16, 110, 0)
        self._write(look, _wrap(flow.name, max(label.width, 70), 3), (label.x, label.y), "start", FAINT)


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _arrowhead(before: Point, tip: Point) -> list[Point]:
    end = complex(*tip)
    back = complex(*before) - end
    back /= abs(back) or 1
    return [(point.real, point.imag) for point in (end, end + back * (9 + 4j), end + back * (9 - 4j))]
