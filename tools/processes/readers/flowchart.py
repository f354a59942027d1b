"""The syntax of a Mermaid flowchart: its nodes, links and subgraphs, before any meaning is given to them."""

import html
import re
from dataclasses import dataclass, field
from itertools import product

import yaml

from core.errors import UserError
from tools.processes.model import MAX_FLOWS, MAX_STEPS, Lane, Unread

MAX_NESTING = 50
LONGEST_NODE = 5000

_GAP = re.compile(r"[\s;]*")
_LOOKS_ONLY = re.compile(
    r"%%\{(?s:.{0,2000}?)\}%%|accDescr[ \t]*\{[^}]{0,2000}\}|(?:%%|acc(?:Title|Descr)[ \t]*:).*"
    r'|(?:classDef|class|style|linkStyle|click|direction)[ \t]+[\w,](?:"[^"]{0,500}"|[^;\n])*'
)
_SUBGRAPH = re.compile(
    r'subgraph(?!\w)[ \t]*(?:([^\[\n;"]+?)[ \t]*\[("[^"]{0,2000}"|[^\n]*)\]|("[^"]{0,2000}"|[^;\n]*))'
)
_CLOSE = re.compile(r"end(?![\w-])")
_STOP = re.compile(r"[ \t]*(?=[;\n]|%%|$)")
_AND = re.compile(r"[ \t]*&[ \t]*")
# Each pair of brackets, and Mermaid's name for the shape that it draws.
_BRACKETS = [
    ("(((", ")))", "dbl-circ"), ("((", "))", "circle"), ("([", "])", "stadium"), ("[(", ")]", "cyl"),
    ("[[", "]]", "fr-rect"), ("[/", "/]", "lean-r"), ("[\\", "\\]", "lean-l"),
    ("[/", "\\]", "trap-b"), ("[\\", "/]", "trap-t"),
    ("{{", "}}", "hex"), ("{", "}", "diam"), ("[", "]", "rect"), ("(", ")", "rounded"), (">", "]", "odd"),
]  # fmt: skip
_ID = r"\w+(?:[-.]\w+)*"
_LONG_QUOTED = r'[ \t]*"[^"]{0,2000}"[ \t]*'
_WRAPPED = r'[^"\[\](){}]{0,500}?'
_LABELLED = "|".join(
    rf'{re.escape(left)}({_LONG_QUOTED}|(?![ \t]*")[^\n{re.escape(right[-1])}]{{0,500}}?|{_WRAPPED})'
    + re.escape(right)
    for left, right, _ in _BRACKETS
)
_PROPERTIES = r'@\{((?:"(?:[^"\\]|\\.){0,4000}"|[^}"]){0,2000})\}'
_NODE = re.compile(rf"({_ID})(?:[ \t]?(?:{_LABELLED}))?(?::::[\w-]*\w)?(?:{_PROPERTIES})?")
_LINE = r"-{2,}[>ox]|-{3,}|={2,}[>ox]|={3,}|-?\.+-[>ox]?"
_QUOTED = r'[ \t]*"[^"]{0,500}"[ \t]*'
_LINK = re.compile(
    rf"\s*(?:(?P<id>{_ID})@)?(?P<back>[<ox])?(?:(?P<hidden>~{{3,}})|(?P<whole>{_LINE})"
    rf"|(?:--|==|-\.)(?P<inside>{_QUOTED}|[^\n]{{1,500}}?)(?P<close>{_LINE}))"
    rf"(?:[ \t]*\|(?P<beside>{_QUOTED}|[^|\n]{{0,500}})\|)?\s*"
)
_TAG = re.compile(r"</?(?:br|p|div|li|ul|ol|h\d|hr)\b[^<>]*>|\\n|\bfa[a-z]?:fa-[\w-]+", re.I)
_INLINE = re.compile(
    r"</?(?:b|i|u|s|a|em|strong|small|span|font|code|sub|sup|img|center)\b[^<>]*>|\*\*", re.I
)


@dataclass
class Node:
    id: str
    label: str | None = None
    shape: str | None = None
    lane: Lane | None = None


@dataclass(frozen=True)
class Link:
    source: str
    target: str
    label: str
    firm: bool
    """A solid line with a head. A note is usually tied on with a dotted or a bare one."""


@dataclass
class Flowchart:
    text: str
    at: int
    nodes: dict[str, Node] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    outer: dict[str, str] = field(default_factory=dict)
    """The subgraph that each nested one is in."""
    unread: list[Unread] = field(default_factory=list)
    _open: list[tuple[Lane, list[Node]]] = field(default_factory=list)
    _link_ids: set[str] = field(default_factory=set)

    def parse(self) -> None:
        line, counted = 1, 0
        while self._take(_GAP) and self.at < len(self.text):
            start = self.at
            if not (self._take(_LOOKS_ONLY) or self._subgraph() or self._chain()):
                self.at = self.text.index("\n", start)
                line, counted = line + self.text.count("\n", counted, start), start
                self.unread.append(Unread(f"line {line}", self.text[start : self.at]))
        while self._open:
            self._close()

    def _take(self, pattern: re.Pattern[str], most: int | None = None) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at, self.at + most if most else len(self.text)):
            self.at = match.end()
        return match

    def _subgraph(self) -> bool:
        if self._open and self._take(_CLOSE):
            self._close()
            return True
        if not (opening := self._take(_SUBGRAPH)):
            return False
        if len(self._open) == MAX_NESTING:
            raise UserError("process.too_deep", limit=MAX_NESTING)
        name = plain(opening[2] or opening[3] or "")
        self.lanes.append(Lane(opening[1] or name, name))
        if self._open:
            self.outer[self.lanes[-1].id] = self._open[-1][0].id
        self._open.append((self.lanes[-1], []))
        return True

    def _close(self) -> None:
        """As in Mermaid, a node belongs to the first subgraph to end that names it."""
        lane, named = self._open.pop()
        for node in named:
            node.lane = node.lane or lane

    def _chain(self) -> bool:
        """`A & B --> C -->|yes| D`. Nothing is kept of a statement that cannot be read to its end."""
        sources = self._group()
        nodes = list(sources)
        links: list[Link] = []
        while sources and (link := self._take(_LINK)):
            targets = self._group()
            if len(self.links) + len(links) + len(sources) * len(targets) > MAX_FLOWS:
                raise UserError("process.too_many", steps=MAX_STEPS, flows=MAX_FLOWS)
            label, drawn = plain(link["beside"] or link["inside"] or ""), link["whole"] or link["close"]
            pairs = [] if link["hidden"] else [(a.id, b.id) for a, b in product(sources, targets)]
            pairs += [(b, a) for a, b in pairs if link["back"]]
            links += [Link(a, b, label, "." not in drawn and drawn[-1] in ">ox") for a, b in pairs]
            self._link_ids.add(link["id"])
            nodes += targets
            sources = targets
        if not sources or not self._take(_STOP):
            return False
        self.links += links
        for node in nodes:
            if node.id not in self._link_ids:  # `e1@{ animate: true }` is about a link
                self._keep(node)
        return True

    def _group(self) -> list[Node]:
        nodes = []
        while (match := self._take(_NODE, LONGEST_NODE)) and (node := _node(match)):
            nodes.append(node)
            if not self._take(_AND):
                return nodes
        return []

    def _keep(self, node: Node) -> None:
        """A later mention may add a shape or a label, and leaves the other as it was."""
        known = self.nodes.setdefault(node.id, node)
        known.shape = node.shape or known.shape
        if node.label is not None:
            # Mermaid would draw only the later label, and the earlier step would vanish unnoticed.
            if known.label and known.label not in (node.id, node.label):
                self.unread.append(Unread(node.id, known.label, "duplicate-id"))
            known.label = node.label
        if self._open:
            self._open[-1][1].append(known)


def _node(match: re.Match[str]) -> Node | None:
    """None if its properties cannot be read."""
    node, (*labels, properties) = Node(match[1]), match.groups()[1:]
    for label, (_, _, shape) in zip(labels, _BRACKETS, strict=True):
        if label is not None:
            node.label, node.shape = plain(label), shape
    if properties is not None:
        if (given := _properties(properties)) is None:
            return None
        node.shape = given.get("shape") or ("picture" if given.keys() & {"icon", "img"} else node.shape)
        node.label = plain(given["label"]) if given.get("label") else node.label
    return node


def _properties(text: str) -> dict[str, str] | None:
    """What `@{ }` holds is YAML: a flow mapping on one line, or a block on several."""
    for source in (text, f"{{{text}}}") if "\n" in text else (f"{{{text}}}",):
        try:
            given = yaml.load(source, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            continue
        if isinstance(given, dict):
            return {name: value.rstrip(",") for name, value in given.items() if isinstance(value, str)}
    return None


def plain(text: str) -> str:
    """A label's words, without Markdown, HTML, icons or entity codes."""
    text = _INLINE.sub("", _TAG.sub(" ", text.strip().strip('"`')))
    text = re.sub(r"(?<!&)#(\d+|[a-z]+);", lambda code: f"&{'#' * code[1].isdigit()}{code[1]};", text)
    return " ".join(html.unescape(text).split())
