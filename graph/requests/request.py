"""A request: one thing that the assistant can do, declared once.

The local reader, a model and an MCP client all fill the same declaration. A request plans one tool call, and
words the evidence that the tool returns.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NoReturn, Self

from pydantic import BaseModel

from company.snapshot import Company
from core.answer import Answer
from core.errors import UserError
from graph.wording import Words
from tools.gate import Arguments, Context, Tool, Unclear
from tools.policies import Passages

if TYPE_CHECKING:
    from graph.turn.frames import Frame

MOST_OPTIONS = 8
KINDS: dict[str, type["Request"]] = {}


@dataclass(frozen=True)
class Slot:
    """Annotates a field with its clarifying question, and with what a follow-up does to it."""

    ask: str = ""
    """The message that asks for it."""
    merge: Literal["replace", "add"] = "replace"
    clears: tuple[str, ...] = ()
    """Other fields that go back to their defaults when a follow-up sets this one."""
    local: bool = False
    """Only code sets it, from the asker's own words. A model is not told of it, and may not set it."""


@dataclass(frozen=True)
class Call:
    tool: Tool[Any, Any]
    arguments: Arguments | Mapping[str, Any]


class AskDocuments(Exception):
    """No tool fits. `otherwise` is the reply unless the documents settle the question."""

    def __init__(self, otherwise: UserError | None = None) -> None:
        self.otherwise = otherwise


@dataclass
class RequestContext:
    """What a request is planned and worded with."""

    context: Context
    words: Words
    text: str = ""
    """The message that made or changed the request."""
    earlier: Sequence["Frame"] = ()
    notes: list[str] = field(default_factory=list)
    """Assumptions made on the way, which the answer will state."""
    references: dict[str, str] = field(default_factory=dict)
    """What the reply shows that the next message may refer to, such as a proposal."""

    @property
    def last(self) -> "Frame | None":
        return self.earlier[-1] if self.earlier else None


class Request(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    """Every field has a default, so that a request can be kept while one of them is asked about."""

    kind: ClassVar[str]
    intents: ClassVar[tuple[str, ...]] = ()
    """The names under which it is logged and piloted, where those are not just its kind."""
    acts: ClassVar[bool] = False
    """It reaches a person or a system, so it is made only when the intent is clear."""
    remembered: ClassVar[bool] = True
    """Whether a later message can follow it up."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @classmethod
    def is_available(cls, company: Company) -> bool:
        """Without the data that it needs, the question goes to the documents."""
        return True

    @classmethod
    def local_fields(cls) -> frozenset[str]:
        return frozenset(name for name, slot in _slots(cls).items() if slot.local)

    @property
    def intent(self) -> str:
        return self.kind

    def plan(self, turn: RequestContext) -> Call | Answer:
        """Link its names and choose the call. Raises `Unclear` to ask, or `AskDocuments`."""
        raise NotImplementedError

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        """The tool's evidence in words. `arguments` are those of the call, validated."""
        raise NotImplementedError

    def subjects(self) -> list[str]:
        """Names that help a search of the documents, when the next question only says "it"."""
        return []

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        """Whether passages that seem to answer the question may stand in for this request's tool."""
        return True

    def parameters(self) -> dict[str, Any]:
        """Any of the contract's `period`, `days` and `amount` that it knows better than the message does."""
        return {}

    def contradiction(self) -> tuple[str, ...]:
        """Fields that cannot all hold, when they are given at once and none is a correction of another."""
        return ()

    def ask(self, name: str, options: Sequence[str] = (), **values: Any) -> NoReturn:
        """Put the field's clarifying question. `values` fill its message, and may name an `audience`."""
        raise Unclear(_slots(type(self))[name].ask, name, list(options), **values)

    def patched(self, patch: Mapping[str, Any]) -> Self:
        """With a follow-up's values, each merged by its field's rule."""
        slots, values = _slots(type(self)), {name: getattr(self, name) for name in self.model_fields_set}
        for name in patch:
            for cleared in slots[name].clears:
                values.pop(cleared, None)
        for name, value in patch.items():
            if slots[name].merge == "add" and isinstance(value, dict):
                value = values.get(name, {}) | value
            elif slots[name].merge == "add":
                value = [*(each for each in values.get(name, ()) if each not in value), *value]
            values[name] = value
        return self.model_validate(values)


@cache
def _slots(kind: type[Request]) -> dict[str, Slot]:
    return {
        name: next((each for each in declared.metadata if isinstance(each, Slot)), Slot())
        for name, declared in kind.model_fields.items()
    }


def leaves(value: object) -> Iterator[object]:
    """The values that were set, at any depth."""
    match value:
        case BaseModel():
            yield from leaves([getattr(value, name) for name in value.model_fields_set])
        case dict():
            yield from leaves([*value, *value.values()])
        case list() | tuple() | frozenset() | set():
            for each in value:
                yield from leaves(each)
        case _:
            yield value
