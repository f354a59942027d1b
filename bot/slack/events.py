"""What askfin keeps of something that happened in Slack, and where its reply should go."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection

from core import outbox
from core.answer import Answer

KIND = "slack"
"""Of both inbox and outbox rows."""


class Place(BaseModel, frozen=True):
    """Where a person spoke. With no channel, it is their direct conversation with the bot."""

    user: str
    channel: str = ""
    thread_ts: str = ""
    public: bool = False

    def in_private(self) -> "Place":
        return Place(user=self.user) if self.public else self


class Event(BaseModel, frozen=True):
    type: Literal["message", "click", "home", "welcome", "stop", "resume", "paused"]
    place: Place
    ts: str = ""
    """Of the person's message, or of the bot's message that holds the button."""
    text: str = ""
    """The message, with identifiers already cut, or the button's value."""
    action: str = ""
    files: list[str] = []
    edited: bool = False


def reply(
    connection: Connection,
    *,
    key: str,
    place: Place,
    answer: Answer,
    now: datetime,
    thread: str | None = None,
    urgent: bool = False,
) -> None:
    """Prepare a reply. The sender keeps it out of a public place unless all who read there may see it."""
    payload = {"answer": answer.model_dump(mode="json"), "thread": thread}
    to = place.model_dump(exclude_defaults=True)
    outbox.enqueue(
        connection, key=key, kind=KIND, to=to, payload=payload, now=now, urgent=urgent, lane=place.user
    )
