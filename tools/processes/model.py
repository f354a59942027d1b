"""A process as every reader delivers it, whatever notation it was written in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from core.messages import Language, say

MAX_STEPS = 20_000
MAX_FLOWS = 60_000

Kind = Literal[
    "start", "end", "catch", "throw", "boundary",
    "task", "sub-process",
    "exclusive", "inclusive", "parallel", "event-based",
]  # fmt: skip
GATEWAYS = frozenset({"exclusive", "inclusive", "parallel", "event-based"})
ACTIVITIES = frozenset({"task", "sub-process"})
Point = tuple[float, float]


@dataclass(slots=True, eq=False)
class Step:
    id: str
    name: str
    kind: Kind
    scope: str
    """The id of the process or sub-process that holds it."""
    owner: str = ""
    note: str = ""
    trigger: str = ""
    """What an event waits for or causes, in BPMN's words: `timer`, `link`, `terminate`."""
    link: str = ""
    host: str = ""
    """The activity that a boundary event is attached to."""
    interrupts: bool = True
    automatic: bool = False
    on_demand: bool = False
    """Runs outside the sequence flows: compensation, an event sub-process, or part of an ad hoc one."""
    produces: bool = False
    """Makes a record that has to be kept."""
    stores: bool = False
    """Writes to a data store, which files the record."""


@dataclass(slots=True, eq=False)
class Flow:
    id: str
    source: str
    target: str
    name: str = ""
    condition: str | None = None
    default: bool = False

    @property
    def label(self) -> str:
        return self.name or self.condition or ""


@dataclass(slots=True)
class Scope:
    """A process or sub-process, which needs a start and an end of its own unless it is ad hoc."""

    id: str
    name: str
    ad_hoc: bool = False


@dataclass(slots=True)
class Lane:
    """A lane or a pool."""

    id: str
    name: str


@dataclass(slots=True)
class Unread:
    """Something in the file that is not in the process. `place` is an element's id, a line or a row."""

    place: str
    text: str
    rule: Literal["not-read", "duplicate-id"] = "not-read"


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.x + self.width and self.y <= point[1] <= self.y + self.height


@dataclass(slots=True)
class Layout:
    boxes: dict[str, Box] = field(default_factory=dict)
    lines: dict[str, list[Point]] = field(default_factory=dict)
    labels: dict[str, Box] = field(default_factory=dict)


@dataclass(slots=True)
class Process:
    notation: Literal["bpmn", "mermaid", "table"]
    title: str = ""
    purpose: str = ""
    steps: dict[str, Step] = field(default_factory=dict)
    flows: list[Flow] = field(default_factory=list)
    messages: list[Flow] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    remarks: dict[str, str] = field(default_factory=dict)
    """The text of annotations, data objects and data stores, by id."""
    unread: list[Unread] = field(default_factory=list)
    layout: Callable[[], Layout] = Layout
    """The file's own layout. Only a drawing needs it, so it is read on demand."""

    def names(self, language: Language) -> dict[str, str]:
        """What to call each element in a message, by id. One with no label is called by what it follows."""
        names = {part.id: part.name or self.title or say(language, "process.whole") for part in self.scopes}
        names |= {lane.id: lane.name or say(language, "process.unnamed_lane") for lane in self.lanes}
        labels = {step.id: step.name for step in self.steps.values() if step.name}
        beside = {
            flow.source: ("before", labels[flow.target]) for flow in self.flows if flow.target in labels
        }
        beside |= {
            flow.target: ("after", labels[flow.source]) for flow in self.flows if flow.source in labels
        }
        for step in self.steps.values():
            names[step.id] = step.name or _unnamed(step, beside.get(step.id), language)
        for flow in self.flows:
            names[flow.id] = " → ".join(names.get(end, end) or "?" for end in (flow.source, flow.target))
        return self.remarks | names


def _unnamed(step: Step, beside: tuple[str, str] | None, language: Language) -> str:
    kind = "gateway" if step.kind in GATEWAYS else "step" if step.kind in ACTIVITIES else step.kind
    what = say(
        language, f"process.unnamed_{kind if kind in ('gateway', 'step', 'start', 'end') else 'event'}"
    )
    return say(language, f"process.unnamed_{beside[0]}", what=what, name=beside[1]) if beside else what
