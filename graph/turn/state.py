"""What passes through the graph of a turn: plain data in the state, and services in the runtime context."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal

from langgraph.channels import UntrackedValue
from sqlalchemy import Connection
from typing_extensions import TypedDict  # before Python 3.12, pydantic can make a schema only of this one

from audit.log import new_id
from core.answer import Answer, Citation
from core.errors import UserError
from core.messages import Language
from core.store import Store
from graph.nlu.dialogue import Move, Route
from graph.nlu.reader import Reading
from graph.requests.request import Request
from graph.turn.frames import Frame
from llm.gateway import ModelSession
from tools.gate import Context, Evidence
from tools.policies import Passages

Deliver = Callable[[Connection, Answer], object]


@dataclass(frozen=True, kw_only=True)
class Interaction:
    """A question or a click: who sent it, and through which channel."""

    email: str | None
    channel: str
    id: str = field(default_factory=new_id)
    now: datetime | None = None
    """Sets the business date only, never the log's time."""
    reply_to: Mapping[str, Any] = field(default_factory=dict)
    """Where a person's reply to a hand-off should go."""
    operator: str = ""
    """The system user at the command line, or the token of an MCP client."""
    dry_run: bool = False
    """It is answered and logged, but no tool's effect is carried out."""


@dataclass(frozen=True)
class Upload:
    """A file that came with a question, or why the channel could not fetch it."""

    name: str
    content: bytes = field(default=b"", repr=False)
    fault: UserError | None = None


@dataclass(frozen=True, kw_only=True)
class Question(Interaction):
    text: str
    files: Sequence[Upload] = ()
    thread: str = ""
    request: Request | None = None
    """Where the channel has filled it in itself. `text` is then only for the log."""
    logged: bool = True
    """False only for trying data that is not live. The answer then goes to nobody who asked."""


@dataclass(frozen=True)
class Deps:
    """Travels in the runtime context: never checkpointed, and out of any model's reach."""

    store: Store
    question: Question
    conversation: str
    last_turn: str | None
    """The id of the conversation's last recorded turn."""
    context: Context | None
    """None for someone who is not an active employee."""
    language: Language
    deliver: Deliver
    model: ModelSession | None = None
    timings: dict[str, float] = field(default_factory=dict)
    recorded: list[Answer] = field(default_factory=list)
    """Holds the answer once its entry has committed. It then stands, whatever fails afterwards."""

    @property
    def admitted(self) -> Context:
        assert self.context, "only `admit` and `record` run for a stranger"
        return self.context


@dataclass(frozen=True)
class Routed:
    """A message, or one of the two questions in it, with what it seems to ask."""

    reading: Reading
    route: Route


@dataclass(frozen=True)
class ToolCall:
    tool: str
    arguments: Any
    """Validated once the gate has passed them."""


@dataclass(kw_only=True)
class Task:
    """One request of a message, on its way to an answer."""

    reading: Reading
    move: Move
    frame: Frame
    confidence: float
    policy_chance: float
    """That the message asks about a rule, whatever request was made of it."""
    may_be_an_order: bool
    notes: list[str]
    reasons: list[str] = field(default_factory=list)
    """Why words were left over."""
    call: ToolCall | None = None
    evidence: Evidence | None = None
    setback: Answer | None = None
    """The reply if no tool gives one and the documents do not settle the question."""
    asking: str = ""
    ask_documents: bool = False
    approved_only: bool = False
    """Only finance's own answer to this very question may stand in for the setback."""
    passages: Passages | None = None
    proviso: Citation | None = None
    """The sentence that makes an exception for the words that are left over."""
    gloss: Answer | None = None
    """A model's checked words and their quotes, which go with the tool's answer."""
    answer: Answer | None = None


class Message(TypedDict):
    """The graph's input. Account and ID numbers have been cut down."""

    text: Annotated[str, UntrackedValue]


class Reply(TypedDict):
    """The graph's output."""

    answer: Annotated[Answer, UntrackedValue]


class Turn(TypedDict, total=False):
    """Only `frames` and `last_turn` are checkpointed, and only `record` writes them."""

    frames: list[dict[str, Any]]
    last_turn: str
    text: Annotated[str, UntrackedValue]
    earlier: Annotated[list[Frame], UntrackedValue]
    routed: Annotated[list[Routed], UntrackedValue]
    tasks: Annotated[list[Task], UntrackedValue]
    reader: Annotated[Literal["undecided", "local", "model"], UntrackedValue]
    """Whose tasks these are. Undecided while a model may yet be asked."""
    answer: Annotated[Answer, UntrackedValue]
    unverified: Annotated[str, UntrackedValue]
