"""Working through hand-offs. Each is open to its owner, to whom it was escalated, and to group finance."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, func, or_, select, true

from core.answer import Answer, Link
from core.audience import only
from core.messages import say
from permissions.principal import Principal, find_person, find_principal, principal_of
from permissions.roles import FINANCE
from tools.gate import Arguments, Context, Evidence, Refused, tool
from tools.handoffs.raising import (
    OPEN,
    Message,
    Raised,
    betraying,
    handoffs,
    page_of,
    raised_where,
    tell_owner,
)
from tools.people import names

LONGEST_REPLY = 4000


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
    place: int
    hours: int
    days: int
    """Its place and how long it has waited, since a reply may state only figures of its evidence."""


class Queue(Evidence, frozen=True):
    waiting: list[Waiting]
    count: int


class Chosen(Arguments, frozen=True):
    handoff: str


class Addition(Chosen, frozen=True, str_strip_whitespace=True):
    text: str = Field(min_length=1, max_length=LONGEST_REPLY)


class Reply(Addition, frozen=True):
    asks_back: bool = False
    seen: int | None = Field(default=None, ge=0)
    """How many messages its writer had before them. Slack's thread shows none of finance's replies."""


class Settled(Evidence, frozen=True):
    """The channel delivers `answer` to `reply_to`, or to the asker privately."""

    asker: str
    """Empty if they have left, and are told nothing."""
    answer: Answer
    reply_to: dict[str, object]


@tool("query")
def handoff_queue(query: QueueQuery, context: Context) -> Queue:
    """The open hand-offs that this person may work on, oldest first."""
    reader, now = context.principal, context.store.clock()
    which = (OPEN, _given_to(reader) if query.only_mine else workable_by(reader))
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
            place=place,
            hours=(now - raised.raised_at) // timedelta(hours=1),
            days=(now - raised.raised_at).days,
        )
        for place, raised in enumerate(found, 1)
    ]
    audience = only("about", reader.id).union(*(raised.audience_for(reader) for raised in found))
    return Queue(waiting=waiting, count=count, audience=audience)


@tool("act")
def take_handoff(chosen: Chosen, context: Context) -> Evidence:
    """Become a hand-off's owner, and get it as a message to reply to."""
    raised, taker = _still_open(_workable(context, chosen)), context.principal

    def take(connection: Connection) -> None:
        connection.execute(handoffs.update().where(handoffs.c.id == raised.id, OPEN), {"owner": taker.id})
        tell_owner(context.store, connection, raised, taker, context.id, context.store.clock())

    context.effects.append(take)
    return Evidence()


@tool("act")
def reply_to_handoff(reply: Reply, context: Context) -> Settled:
    """Record finance's reply or question back, which closes the hand-off. More may be added afterwards."""
    raised = _workable(context, reply)
    _refuse_crossing(context, raised, reply)
    settled = _settle(context, raised, reply)
    if not settled.asker:
        raise Refused("handoff.asker_left")
    return settled


@tool("act")
def close_handoff(chosen: Chosen, context: Context) -> Settled:
    """Close a hand-off with no reply. The asker is told, so that they do not go on waiting."""
    return _settle(context, _still_open(_workable(context, chosen)), None)


@tool("act", per_minute=10)
def write_back(addition: Addition, context: Context) -> Evidence:
    """Add to a hand-off of one's own, which opens it again."""
    asker, now = context.principal, context.store.clock()
    if not (raised := find(context, addition.handoff)) or raised.asker != asker.id:
        raise Refused("handoff.not_yours")
    message = Message(kind="asker", by=raised.name, writer=asker.id, text=addition.text, at=now)

    def reopen(connection: Connection) -> None:
        latest = _locked(connection, raised.id)
        replies = [*latest.replies, message.model_dump(mode="json")]
        afresh = {"closed_at": None, "raised_at": now, "escalated_to": ""} if latest.closed_at else {}
        connection.execute(
            handoffs.update().where(handoffs.c.id == raised.id), {"replies": replies, **afresh}
        )
        company = context.company
        if owner := principal_of(connection, company, find_person(connection, company, latest.owner), now):
            tell_owner(context.store, connection, replace(latest, replies=replies), owner, context.id, now)

    context.effects.append(reopen)
    # It may repeat what finance told them, which the log shows to nobody else.
    return Evidence(audience=only("person", asker.id))


def find(context: Context, id: str) -> Raised | None:
    """One that this person asked, or may work on."""
    theirs = or_(handoffs.c.asker == context.principal.id, workable_by(context.principal))
    with context.store.db.read() as connection:
        return next(iter(raised_where(connection, handoffs.c.id == id, theirs)), None)


def waiting_for(context: Context) -> int:
    with context.store.db.read() as connection:
        return connection.scalar(select(func.count()).where(OPEN, _given_to(context.principal))) or 0


def _given_to(person: Principal) -> ColumnElement[bool]:
    return or_(handoffs.c.owner == person.id, handoffs.c.escalated_to == person.id)


def workable_by(person: Principal) -> ColumnElement[bool]:
    return true() if FINANCE in person.roles else _given_to(person)


def _workable(context: Context, chosen: Chosen) -> Raised:
    with context.store.db.read() as connection:
        found = raised_where(connection, handoffs.c.id == chosen.handoff, workable_by(context.principal))
    if not found:
        raise Refused("handoff.not_yours")
    return found[0]


def _still_open(raised: Raised) -> Raised:
    if raised.closed_at:
        raise Refused("handoff.already_closed")
    return raised


def _refuse_crossing(context: Context, raised: Raised, reply: Reply | None) -> None:
    """Nobody answers past a colleague's reply that they have not seen."""
    if reply is None:
        _still_open(raised)
        return
    unseen = raised.messages[reply.seen :] if reply.seen is not None else raised.messages[-1:]
    for message in unseen:
        if message.kind != "asker" and (message.writer or raised.owner) != context.principal.id:
            raise Refused("handoff.crossed", name=message.by)


def _settle(context: Context, raised: Raised, reply: Reply | None) -> Settled:
    text, asks_back = (reply.text, reply.asks_back) if reply else ("", False)
    message = "handoff.asks_back" if asks_back else "handoff.reply" if reply else "handoff.closed_by"
    page = page_of(context.store, raised)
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
        links=[Link(label=say(language, "handoff.write_back"), url=page)] if asks_back else [],
        audience=audience,
    )
    context.effects.append(partial(_close, context, raised.id, reply))
    # A reply may hold any figure that its writer can see, so the log shows it to nobody else.
    logged = audience | only("person", context.principal.id) if text else audience
    return Settled(asker=asker.id if asker else "", answer=answer, reply_to=raised.reply_to, audience=logged)


def brief(question: str, most: int = 200) -> str:
    line = " ".join(question.split())
    return line if len(line) <= most else f"{line[:most]}…"


def _close(context: Context, id: str, reply: Reply | None, connection: Connection) -> None:
    raised, writer, now = _locked(connection, id), context.principal, context.store.clock()
    _refuse_crossing(context, raised, reply)
    replies = raised.replies
    if reply:
        message = Message(
            kind="asks_back" if reply.asks_back else "reply",
            by=writer.person.name,
            writer=writer.id,
            roles=writer.roles,
            text=reply.text,
            at=now,
            unread=not raised.reply_to,
        )
        replies = [*replies, message.model_dump(mode="json")]
    changes = {"owner": writer.id, "replies": replies, "closed_at": now}
    connection.execute(handoffs.update().where(handoffs.c.id == id), changes)


def _locked(connection: Connection, id: str) -> Raised:
    row = connection.execute(select(handoffs).where(handoffs.c.id == id).with_for_update()).mappings().first()
    if row is None:
        raise Refused("handoff.not_yours")
    return Raised(**row)
