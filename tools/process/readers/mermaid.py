"""Mermaid flowcharts, alone or in a Markdown page. A subgraph, or `Role: action`, gives the owner."""

import html
import re
from dataclasses import dataclass, field
from itertools import product

from core.errors import UserError
from tools.process.model import MAX_FLOWS, MAX_STEPS, Kind, Lane, Process, Step, Unread
from tools.process.readers.sketch import WHOLE, finish
from tools.process.words import acts, means

MAX_NESTING = 50

_HEADER = re.compile(
    r"^[ \t]*(?:flowchart(?:-elk)?|graph)(?:[ \t]+(?:T[BD]|BT|LR|RL))?[ \t]*(?=;|$|%%)", re.M
)
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)", re.M)
_TITLE = re.compile(r"^[ \t]*(?:(?:%%[ \t]*)?(?:title|accTitle|标题)[ \t]*[:：]|# )(.+)", re.M | re.I)
_PURPOSE = re.compile(
    r"^[ \t]*(?:%%[ \t]*)?(?:(?:purpose|accDescr|目的)[ \t]*[:：](.+)|accDescr[ \t]*\{([^}]{0,2000})\})",
    re.M | re.I,
)
_GAP = re.compile(r"[\s;]*")
_LOOKS_ONLY = re.compile(
    r"%%\{(?s:.{0,2000}?)\}%%|accDescr[ \t]*\{[^}]{0,2000}\}|(?:%%|acc(?:Title|Descr)[ \t]*:).*"
    r"|(?:classDef|class|style|linkStyle|click|direction)[ \t]+[\w,][^;\n]*"
)
_SUBGRAPH = re.compile(r"subgraph[ \t]+(?:([\w-]+)[ \t]*\[([^\n]*)\]|([^;\n]*))")
_CLOSE = re.compile(r"end[ \t]*(?=[;\n]|%%|$)")
_STOP = re.compile(r"[ \t]*(?=[;\n]|%%|$)")
_ROLE = re.compile(r"([^\d:：]{1,40})[:：] ?(.+)")
_AND = re.compile(r"[ \t]*&[ \t]*")
_SHAPES = [
    ("(((", ")))", "terminal"), ("((", "))", "terminal"), ("([", "])", "terminal"), ("[(", ")]", "store"),
    ("[[", "]]", "box"), ("[/", "/]", "box"), ("[\\", "\\]", "box"),
    ("[/", "\\]", "box"), ("[\\", "/]", "box"),
    ("{{", "}}", "box"), ("{", "}", "decision"), ("[", "]", "box"), ("(", ")", "box"), (">", "]", "box"),
]  # fmt: skip
_NAMED_SHAPES = {
    **dict.fromkeys(("diam", "diamond", "decision", "question"), "decision"),
    **dict.fromkeys(
        ("stadium", "terminal", "pill", "circle", "circ", "start", "sm-circ", "stop", "dbl-circ", "fr-circ"),
        "terminal",
    ),
    **dict.fromkeys(("cyl", "cylinder", "db", "database"), "store"),
    **dict.fromkeys(("fork", "join"), "parallel"),
}
_LABELLED = "|".join(
    rf'{re.escape(left)}([ \t]*"[^"]{{0,2000}}"[ \t]*|[^"\n{re.escape(right[-1])}]{{0,500}}?)'
    + re.escape(right)
    for left, right, _ in _SHAPES
)
_NODE = re.compile(rf"(\w+(?:[-.]\w+)*)(?:[ \t]?(?:{_LABELLED})|@\{{([^}}]{{0,2000}})\}})?(?::::[\w-]*\w)?")
_LINK = re.compile(
    r"\s*(?:\w+@)?(?P<back><)?(?:(?P<hidden>~{3,})|-{2,}[>ox]|-{3,}|={2,}[>ox]|={3,}|-\.+->?"
    r'|(?:--|==|-\.)(?P<inside>[ \t]*"[^"]{0,500}"[ \t]*|[^\n]{1,500}?)(?:-{2,}>|-{3,}|={2,}>|={3,}|\.+->?))'
    r'(?:[ \t]*\|(?P<beside>"[^"]{0,500}"|[^|\n]{0,500})\|)?\s*'
)


@dataclass
class _Node:
    id: str
    label: str | None = None
    shape: str = "box"
    lane: Lane | None = None


@dataclass
class _Parser:
    text: str
    at: int
    nodes: dict[str, _Node] = field(default_factory=dict)
    arrows: list[tuple[str, str, str]] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    open_lanes: list[Lane] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def parse(self) -> None:
        line, counted = 1, 0
        while self.take(_GAP) and self.at < len(self.text):
            start = self.at
            if not (self.take(_LOOKS_ONLY) or self._subgraph() or self._chain()):
                self.at = self.text.index("\n", start)
                line, counted = line + self.text.count("\n", counted, start), start
                self.unread.append(Unread(f"line {line}", self.text[start : self.at]))

    def _subgraph(self) -> bool:
        if self.open_lanes and self.take(_CLOSE):
            self.open_lanes.pop()
            return True
        if not (opening := self.take(_SUBGRAPH)):
            return False
        if len(self.open_lanes) == MAX_NESTING:
            raise UserError("process.too_deep", limit=MAX_NESTING)
        name = _label(opening[2] or opening[3] or "")
        self.lanes.append(Lane(opening[1] or name, name))
        self.open_lanes.append(self.lanes[-1])
        return True

    def _chain(self) -> bool:
        """`A & B --> C -->|yes| D`. Nothing is kept of a statement that cannot be read to its end."""
        sources = self._group()
        nodes = list(sources)
        arrows: list[tuple[str, str, str]] = []
        while sources and (link := self.take(_LINK)):
            targets = self._group()
            if len(self.arrows) + len(arrows) + len(sources) * len(targets) > MAX_FLOWS:
                raise UserError("process.too_many", steps=MAX_STEPS, flows=MAX_FLOWS)
            label = _label(link["beside"] or link["inside"] or "")
            pairs = [] if link["hidden"] else list(product(sources, targets))
            arrows += [(source.id, target.id, label) for source, target in pairs]
            arrows += [(target.id, source.id, label) for source, target in pairs if link["back"]]
            nodes += targets
            sources = targets
        if not sources or not self.take(_STOP):
            return False
        self.arrows += arrows
        for node in nodes:
            self._keep(node)
        return True

    def _group(self) -> list[_Node]:
        nodes = []
        while match := self.take(_NODE):
            nodes.append(_node(match))
            if not self.take(_AND):
                return nodes
        return []

    def _keep(self, node: _Node) -> None:
        known = self.nodes.setdefault(node.id, node)
        if node.label is not None:
            # Mermaid would draw only the later label, and the earlier step would vanish unnoticed.
            if known.label not in (None, node.label):
                self.unread.append(Unread(node.id, known.label or "", "duplicate-id"))
            known.label, known.shape = node.label, node.shape
        if self.open_lanes and known.lane is None:
            known.lane = self.open_lanes[-1]


def read(text: str) -> Process:
    text += "\n"
    if not (header := _HEADER.search(text)):
        raise UserError("process.not_flowchart")
    fence = _FENCE.search(text, header.end())
    chart = text[: fence.start()] if fence else text
    parser = _Parser(chart, header.end())
    parser.parse()
    if not parser.nodes:
        raise UserError("process.no_steps")
    process = Process("mermaid", lanes=parser.lanes, unread=parser.unread)
    if further := _HEADER.search(text, len(chart)):
        line = text.count("\n", 0, further.start()) + 1
        process.unread.append(Unread(f"line {line}", further[0].strip()))
    if titles := _TITLE.findall(chart):
        process.title = _label(titles[-1])
    if purpose := _PURPOSE.search(chart):
        process.purpose = _label(purpose[1] or purpose[2] or "")
    return _assemble(process, parser.nodes, _through_subgraphs(parser))


def _node(match: re.Match[str]) -> _Node:
    id_ = match[1]
    *labels, properties = match.groups()[1:]
    for label, (_, _, shape) in zip(labels, _SHAPES, strict=True):
        if label is not None:
            return _Node(id_, _label(label), shape)
    if properties is None:
        return _Node(id_)
    given: dict[str, str] = dict(re.findall(r'\b(shape|label)\s*:\s*("[^"]*"|[^,\n]*)', properties))
    return _Node(
        id_, _label(given.get("label", id_)), _NAMED_SHAPES.get(_label(given.get("shape", "")), "box")
    )


def _label(text: str) -> str:
    text = re.sub(
        r"</?(?:br|b|i|u|em|strong|small) ?/?>|\\n|\*\*|\bfa:fa-[\w-]+", " ", text.strip().strip('"`')
    )
    text = re.sub(r"(?<!&)#(\d+|[a-z]+);", lambda code: f"&{'#' * code[1].isdigit()}{code[1]};", text)
    return " ".join(html.unescape(text).split())


def _through_subgraphs(parser: _Parser) -> list[tuple[str, str, str]]:
    """An arrow to a subgraph goes to its first step, and one from a subgraph leaves its last."""
    first: dict[str, str] = {}
    last: dict[str, str] = {}
    for node in parser.nodes.values():
        if node.lane:
            first.setdefault(node.lane.id, node.id)
            last[node.lane.id] = node.id
    for lane in list(first):
        if (
            lane in parser.nodes
            and parser.nodes[lane].label is None
            and lane not in (first[lane], last[lane])
        ):
            del parser.nodes[lane]
        else:
            del first[lane], last[lane]
    return [
        (last.get(source, source), first.get(target, target), label)
        for source, target, label in parser.arrows
    ]


def _assemble(process: Process, nodes: dict[str, _Node], arrows: list[tuple[str, str, str]]) -> Process:
    process.remarks = {node.id: node.label or "" for node in nodes.values() if node.shape == "store"}
    storing = {source for source, target, _ in arrows if target in process.remarks}
    sources, targets = {source for source, _, _ in arrows}, {target for _, target, _ in arrows}
    # A database in the line of flow is a step; one at the side only holds records.
    process.remarks = {
        id_: label for id_, label in process.remarks.items() if not (id_ in sources and id_ in targets)
    }
    for node in nodes.values():
        if node.id not in process.remarks:
            process.steps[node.id] = step = _step(node, node.id in targets, node.id in sources)
            step.stores, step.automatic = node.id in storing, node.shape == "store"
    return finish(
        process, [arrow for arrow in arrows if arrow[0] in process.steps and arrow[1] in process.steps]
    )


def _step(node: _Node, entered: bool, left: bool) -> Step:
    name = node.id if node.label is None else node.label
    owner = node.lane.name if node.lane else ""
    kind: Kind = "task"
    if node.shape == "parallel" or means("parallel", name):
        kind = "parallel"
    elif node.shape == "decision":
        kind = "exclusive"
    elif means("start", name) or (node.shape == "terminal" and not entered and not means("end", name)):
        kind = "start"
    elif not left and (node.shape == "terminal" or means("end", name)):
        kind = "end"
    # "Approve: over 5,000" names an act and its object, not a role.
    elif not owner and (role := _ROLE.fullmatch(name)) and (acts(role[2]) or not acts(role[1])):
        owner, name = role[1].strip(), role[2]
    return Step(node.id, name, kind, WHOLE, owner)
