"""Looking back at hand-offs: the asker's own, those that finance has settled, and what led to each."""

from datetime import timedelta

from sqlalchemy import select

from audit.inheritance import figures_in
from audit.search.conversations import conversation_of
from audit.search.entries import Reader, VisibleEntry
from core.audience import EVERYONE, Audience, only
from tools.gate import Context
from tools.handoffs.queue import workable_by
from tools.handoffs.raising import OPEN, Raised, handoffs, raised_where

MOST_OWN, MOST_SEARCHED = 50, 5000
NEWS_LASTS = timedelta(days=30)


def asked_by(context: Context) -> list[Raised]:
    """This person's own hand-offs with their replies, newest first."""
    with context.store.db.read() as connection:
        return raised_where(connection, handoffs.c.asker == context.principal.id, most=MOST_OWN, newest=True)


def repeating_a_reply(context: Context, text: str) -> Audience:
    """Who may read a message that repeats a figure from a reply of finance: its writer and the asker."""
    if not (figures := figures_in(text)):
        return EVERYONE
    writers = {
        message.writer or raised.owner
        for raised in asked_by(context)
        for message in raised.messages
        if message.kind != "asker"
        and (figures & figures_in(message.text)) - figures_in(f"{raised.earlier}\n{raised.message}")
    }
    return only("people", *(f"{context.principal.id}\t{writer}" for writer in writers))


def unread(context: Context) -> list[Raised]:
    """Their own with a reply that they have not yet seen in the console."""
    lately = handoffs.c.closed_at > context.store.clock() - NEWS_LASTS
    with context.store.db.read() as connection:
        own = raised_where(connection, handoffs.c.asker == context.principal.id, lately, newest=True)
    return [raised for raised in own if any(message.unread for message in raised.messages)]


def mark_read(context: Context, shown: list[Raised]) -> None:
    for raised in shown:
        if raised.asker == context.principal.id and any(message.unread for message in raised.messages):
            this, count = handoffs.c.id == raised.id, len(raised.replies)
            with context.store.db.write() as connection:
                now = connection.scalar(select(handoffs.c.replies).where(this).with_for_update()) or []
                read = [{**reply, "unread": False} for reply in now[:count]]
                connection.execute(handoffs.update().where(this), {"replies": [*read, *now[count:]]})


def has_settled(context: Context) -> bool:
    with context.store.db.read() as connection:
        return bool(raised_where(connection, ~OPEN, workable_by(context.principal), most=1))


def settled(context: Context, words: str) -> list[Raised]:
    """Newest first. Every word must stand in the asker's name, or in what this person may read of it."""
    reader, wanted = context.principal, words.casefold().split()
    with context.store.db.read() as connection:
        closed = raised_where(connection, ~OPEN, workable_by(reader), most=MOST_SEARCHED, newest=True)

    def text(raised: Raised) -> str:
        messages = (message.text for message in raised.messages if raised.shows(message, reader))
        return " ".join([raised.name, raised.question_for(reader), *messages]).casefold()

    return [raised for raised in closed if all(map(text(raised).__contains__, wanted))]


def leading_to(context: Context, raised: Raised) -> list[VisibleEntry]:
    """The conversation up to the hand-off, as far as this person may read both question and answer."""
    reader = Reader(context.store, context.company, context.principal)
    turn = reader.entry(raised.id)
    turns = [each for each in conversation_of(reader, turn) if each.seq <= turn.seq] if turn else []
    return [
        each for each in turns if each.parts.keys() >= {"question", "answer"} and each.outcome != "handoff"
    ]
