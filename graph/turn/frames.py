"""What a conversation remembers: a short stack of frames, in plain JSON.

A frame holds references and the asker's own words, never evidence, and is authorised again each turn.
"""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, PlainSerializer, TypeAdapter, ValidationError

from core.audience import EVERYONE, Audience
from core.messages import Language
from graph.nlu.mentions import Entity, Mention

DEPTH = 5
M = TypeVar("M", bound=Mention)
_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    kind.__name__: TypeAdapter(kind) for kind in Mention.__subclasses__()
}


def _thawed(value: Any) -> Any:
    return _ADAPTERS[value["type"]].validate_python(value) if isinstance(value, dict) else value


def _frozen(mention: Mention) -> dict[str, Any]:
    name = type(mention).__name__
    return {"type": name, **_ADAPTERS[name].dump_python(mention, mode="json")}


class Frame(BaseModel, frozen=True):
    intent: str
    question: str
    language: Language
    mentions: list[Annotated[Mention, BeforeValidator(_thawed), PlainSerializer(_frozen)]] = []
    asking: str = ""
    """The slot that the last reply asked about."""
    options: list[str] = []
    cited: list[tuple[str, str]] = []
    audience: Audience = EVERYONE
    question_audience: Audience = EVERYONE
    """Who may read the asker's words in this frame. A turn that continues it inherits that."""

    def all(self, kind: type[M]) -> list[M]:
        return [mention for mention in self.mentions if isinstance(mention, kind)]

    def entities(self, kind: str) -> list[Entity]:
        return [entity for entity in self.all(Entity) if entity.kind == kind]

    def keys(self, kind: str) -> list[str]:
        return list(dict.fromkeys(key for entity in self.entities(kind) for key in entity.keys))

    def has(self, kind: str, key: str) -> bool:
        return key in self.keys(kind)


def thaw(stored: Sequence[Any]) -> list[Frame]:
    """Damaged state is forgotten whole: the bot asks again, and never computes with part of it."""
    try:
        return [Frame.model_validate(frame) for frame in stored]
    except (ValidationError, KeyError, TypeError):
        return []


def pushed(frames: Sequence[Frame], frame: Frame) -> list[Frame]:
    """The newest frame comes last, and replaces any other on its topic."""
    return [*(other for other in frames if other.intent != frame.intent), frame][-DEPTH:]
