"""Working through hand-offs. Each is open to its owner, to whom it was escalated, and to group finance."""

from datetime import datetime
from functools import partial

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, func, or_, select, true

from core.answer import Answer
from core.audience import only
from core.messages import say
from permissions.principal import Principal, find_principal
from permissions.roles import FINANCE
from tools.gate import Arguments, Context, Evidence, Refused, tool
from tools.handoffs.raising import OPEN, Raised, betraying, handoffs, raised_where, tell_owner
from tools.people import names

LONGEST_REPLY = 4000
MOST_OWN = 50


class QueueQuery(Arguments, frozen=True):
    only_mine: bool = False
    most: int = Field(default=10, ge=1, le=500)


class Waiting(BaseModel, frozen=True):
    id: str
    name: str
    question: str
    owner: str
    """Their name."""
    mine: bool
    escalated: bool
    raised_at: datetime


class Queue(Evidence, frozen=True):
    waiting: list[Waiting]
    count: int


class Chosen(Arguments, frozen=True):
    handoff: str


class Reply(Chosen, frozen=True, str_strip_whitespace=True):
    text: str = Field(min_length=1, max_length=LONGEST_REPLY)


class Settled(Evidence, frozen=True):
    """The door delivers `answer` to `reply_to`, or to the asker privately."""

    asker: str
    """Empty if they have left, and are told nothing."""
    answer: Answer
    reply_to: dict[str, object]


@tool("query")
def handoff_queue(query: QueueQuery, context: Context) -> Queue:
    """The open hand-offs that this person may work on, oldest first."""
    reader = context.principal
    which = (OPEN, _given_to(reader) if query.only_mine else _workable_by(reader))
    with context.store.db.read() as connection:
        found = raised_where(connection, *which, most=query.most)
        count = connection.scalar(select(func.count()).where(*which)) or 0
        owners = names(connection, context.company, (raised.owner for raised in found))
    waiting = [
        Waiting(
            id=raised.id,
            name=raised.name,
            question=raised.question_for(reader),
            owner=owners.get(raised.owner, ""),
            mine=raised.owner == reader.id,
            escalated=bool(raised.escalated_to),
            raised_at=raised.raised_at,
        )
        for raised in found
    ]
    audience = only("about", reader.id).union(*(raised.audience_for(reader) for raised in found))
    return Queue(waiting=waiting, count=count, audience=audience)


@tool("act")
def take_handoff(chosen: Chosen, context: Context) -> Evidence:
    """Become a hand-off's owner, and get it as a message to reply to."""
    raised, taker = _still_open(_workable(context, chosen)), context.principal

    def take(connection: Connection) -> None:
        connection.execute(handoffs.update().where(handoffs.c.id == raised.id, OPEN), {"owner": taker.id})
        tell_owner(connection, raised, taker, context.id, context.store.clock())

    context.effects.append(take)
    return Evidence()


@tool("act")
def reply_to_handoff(reply: Reply, context: Context) -> Settled:
    """Record finance's reply, which closes the hand-off. More may be added afterwards."""
    settled = _settle(context, _workable(context, reply), "handoff.reply", reply.text)
    if not settled.asker:
        raise Refused("handoff.asker_left")
    return settled


@tool("act")
def close_handoff(chosen: Chosen, context: Context) -> Settled:
    """Close a hand-off with no reply. The asker is told, so that they do not go on waiting."""
    return _settle(context, _still_open(_workable(context, chosen)), "handoff.closed_by", "")


def asked_by(context: Context) -> list[Raised]:
    """This person's own hand-offs with their replies, newest first."""
    with context.store.db.read() as connection:
        return raised_where(connection, handoffs.c.asker == context.principal.id, most=MOST_OWN, newest=True)


def _given_to(person: Principal) -> ColumnElement[bool]:
    return or_(handoffs.c.owner == person.id, handoffs.c.escalated_to == person.id)


def _workable_by(person: Principal) -> ColumnElement[bool]:
    return true() if FINANCE in person.roles else _given_to(person)


def _workable(context: Context, chosen: Chosen) -> Raised:
    with context.store.db.read() as connection:
        found = raised_where(connection, handoffs.c.id == chosen.handoff, _workable_by(context.principal))
    if not found:
        raise Refused("handoff.not_yours")
    return found[0]


def _still_open(raised: Raised) -> Raised:
    if raised.closed_at:
        raise Refused("handoff.already_closed")
    return raised


def _settle(context: Context, raised: Raised, message: str, text: str) -> Settled:
    with context.store.db.read() as connection:
        asker = find_principal(connection, context.company, raised.email)
    language, audience = raised.language, only("about", raised.asker) | betraying(raised)
    # It may come days later, and far from where they asked.
    asked = [say(language, "handoff.you_asked", question=brief(raised.question_for(asker)))] if asker else []
    answer = Answer(
        id=context.id,
        outcome="handoff",
        intent="handoff_reply",
        language=language,
        conclusion=say(language, message, name=context.principal.person.name),
        details=text.splitlines(),
        notes=asked,
        audience=audience,
    )
    context.effects.append(partial(_close, context, raised.id, text))
    # A reply may hold any figure that its writer can see, so the log shows it to nobody else.
    logged = audience | only("person", context.principal.id) if text else audience
    return Settled(asker=asker.id if asker else "", answer=answer, reply_to=raised.reply_to, audience=logged)


def brief(question: str, most: int = 200) -> str:
    line = " ".join(question.split())
    return line if len(line) <= most else f"{line[:most]}…"


def _close(context: Context, id: str, text: str, connection: Connection) -> None:
    this, person = handoffs.c.id == id, context.principal.person
    replies = connection.scalar(select(handoffs.c.replies).where(this).with_for_update()) or []
    replies += [{"by": person.name, "text": text}] if text else []
    changes = {"owner": person.id, "replies": replies, "closed_at": context.store.clock()}
    connection.execute(handoffs.update().where(this), changes)
