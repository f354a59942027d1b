"""What a conversation remembers: a short stack of frames, in plain JSON.

A frame holds a request and the asker's own words, never evidence, and is authorised again each turn.
"""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from core.audience import EVERYONE, Audience
from core.messages import Language
from graph.requests import AnyRequest

DEPTH = 5
MOST_MESSAGES = 4


class Doubt(BaseModel, frozen=True):
    """Words that could fill a field in more than one way. It is asked about until the field is set."""

    slot: str
    question: str
    options: list[str] = []
    audience: Audience = EVERYONE


class Frame(BaseModel, frozen=True, extra="forbid"):
    request: AnyRequest
    question: str
    messages: list[str] = []
    """The latest of those that made and changed the request."""
    by_model: bool = False
    language: Language
    doubts: list[Doubt] = []
    left_over: list[str] = []
    """The asker's words that could change the result, and that no field took."""
    parameters: dict[str, Any] = {}
    asking: str = ""
    """The field that the last reply asked about."""
    options: list[str] = []
    cited: list[tuple[str, str]] = []
    references: dict[str, str] = {}
    """What the reply showed that the next message may refer to, such as a proposal or an invoice."""
    audience: Audience = EVERYONE
    question_audience: Audience = EVERYONE
    """Who may read the asker's words in this frame. A turn that continues it inherits that."""

    @property
    def said(self) -> list[str]:
        return self.messages or [self.question]

    @property
    def intent(self) -> str:
        return self.request.intent


def pushed(frames: Sequence[Frame], frame: Frame) -> list[Frame]:
    """The newest frame comes last, and replaces any other of its kind."""
    return [*(other for other in frames if other.request.kind != frame.request.kind), frame][-DEPTH:]
