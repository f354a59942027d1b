"""Which conversation a Slack message belongs to. A direct message continues whatever the bot said last."""

from datetime import datetime

from sqlalchemy import Column, Connection, Index, Table, Text, bindparam, delete, select

from bot.slack.events import Event, Place
from core.db import Instant, insert_or_update, metadata

TOP = ""
"""With a user's id in place of the channel: the top level of their direct conversation."""
HANDOFF = "handoff:"
"""Begins the name of the thread in which finance replies to a hand-off."""

threads = Table(
    "slack_threads",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("ts", Text, primary_key=True),
    Column("thread", Text, nullable=False),
    Column("slack_user", Text, nullable=False),
    Column("posted_at", Instant, nullable=False),
    Index(None, "thread", "slack_user"),
)
_THREAD = select(threads.c.thread).where(
    threads.c.channel == bindparam("channel"), threads.c.ts == bindparam("ts")
)


def thread_of(connection: Connection, event: Event) -> str:
    def known(channel: str, ts: str) -> str | None:
        found: str | None = connection.scalar(_THREAD, {"channel": channel, "ts": ts})
        return found

    here = _position(event.place)
    clicked_in = known(event.place.channel, event.ts) if event.action and event.ts else None
    return clicked_in or known(*here) or "slack:{}:{}".format(*here)


def remember_question(connection: Connection, event: Event, thread: str, now: datetime) -> None:
    """So that a thread begun under one's own direct message goes on with that conversation."""
    if event.ts and not (event.action or event.place.thread_ts):
        _remember(connection, [(event.place.channel, event.ts)], thread, event.place.user, now)


def remember_reply(connection: Connection, place: Place, ts: str, thread: str, now: datetime) -> None:
    """A reply to this message of the bot's, or the next message beside it, continues `thread`."""
    # Only what is written beneath a hand-off is for the employee: the partner's next question is their own.
    beside = [] if thread.startswith(HANDOFF) else [_position(place)]
    _remember(connection, [(place.channel, ts), *beside], thread, place.user, now)


def went_private(connection: Connection, thread: str, user: str) -> bool:
    """Whether a channel's conversation moved to direct messages, where more may have been said since."""
    moved = select(threads.c.ts).where(threads.c.thread == thread, threads.c.slack_user == user)
    return connection.scalar(moved.limit(1)) is not None


def _position(place: Place) -> tuple[str, str]:
    return (place.channel, place.thread_ts) if place.thread_ts else (place.user, TOP)


def _remember(
    connection: Connection, spots: list[tuple[str, str]], thread: str, user: str, now: datetime
) -> None:
    rows = [
        {"channel": channel, "ts": ts, "thread": thread, "slack_user": user, "posted_at": now}
        for channel, ts in spots
    ]
    insert_or_update(connection, threads, rows, "thread", "posted_at")


def prune(connection: Connection, before: datetime) -> None:
    connection.execute(delete(threads).where(threads.c.posted_at < before))
