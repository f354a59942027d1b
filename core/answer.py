"""What the assistant says, in a form that no channel owns. Every string is plain text, never markup."""

from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel

from core.audience import EVERYONE, Audience
from core.messages import Language

Outcome = Literal["answered", "related", "clarify", "not_found", "denied", "handoff", "proposed", "failed"]
Verdict = Literal["yes", "no", "depends"]
SAY = "say"
"""The action of a button that says its value as the person's next message."""


class Citation(BaseModel, frozen=True):
    document: str
    title: str
    number: str = ""
    version: str = ""
    clause: str = ""
    quote: str
    """The clause's own words, a table as pipe rows. Skipped words are marked by a new line or `…`."""
    page: int | None = None
    shown: bool = True
    """Whether the quote is printed in the reply, or the source only named."""


class Sheet(BaseModel, frozen=True):
    """A worksheet or a list of rows. `omitted` counts rows that exist but are not here."""

    header: list[str]
    rows: list[list[str]]
    total: list[str] | None = None
    omitted: int = 0


class Bar(BaseModel, frozen=True):
    label: str
    percent: Decimal
    """How long it is."""
    text: str = ""
    """The figure beside it, where that is not the percentage."""

    @property
    def figure(self) -> str:
        return self.text or f"{self.percent}%"


class Button(BaseModel, frozen=True):
    """A click calls the handler named `action` with `value`, authorised by who clicked."""

    action: str
    label: str
    value: str = ""
    style: Literal["primary", "danger"] | None = None


class Link(BaseModel, frozen=True):
    """An address from the company's data or from the console. Nothing else is ever made clickable."""

    label: str
    url: str
    secret: bool = False
    """Whoever has it could use it, so it is left out of the log."""


class Attachment(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    name: str
    content: bytes


class Answer(BaseModel, frozen=True):
    id: str = ""
    outcome: Outcome
    intent: str = ""
    language: Language
    verdict: Verdict | None = None
    """Set where the reply rules on whether something is allowed, needed or within a limit."""
    conclusion: str
    """Comes first. Empty where the first quote is itself the answer."""
    details: list[str] = []
    sheets: list[Sheet] = []
    chart: list[Bar] = []
    citations: list[Citation] = []
    notes: list[str] = []
    """What was understood or assumed, and what to do next."""
    options: list[str] = []
    """Replies to a clarifying question. Choosing one says it as the next message."""
    buttons: list[Button] = []
    links: list[Link] = []
    attachments: list[Attachment] = []
    audience: Audience = EVERYONE
    parameters: dict[str, Any] = {}
    model_calls: int = 0
