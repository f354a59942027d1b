"""Passing a question to a person in finance, and carrying their reply back."""

from sqlalchemy import JSON, Column, Connection, Table, Text, select

from core.answer import Answer
from core.audience import EVERYONE, Audience, only
from core.db import Instant, metadata, upsert
from core.messages import Language, say
from core.outbox import notify
from permissions.principal import Principal, principal_of
from permissions.scopes import may_read
from tools.gate import Arguments, Context, Evidence, NotFound, Refused, tool
from tools.people import finance_partner

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", Text, primary_key=True),  # of the turn or click that raised it
    Column("asker", Text, nullable=False, index=True),
    Column("owner", Text, nullable=False, index=True),
    Column("language", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("reply_to", JSON, nullable=False),
    Column("raised_at", Instant, nullable=False),
    Column("answered_at", Instant),
)


class Handoff(Arguments, frozen=True):
    message: str
    earlier: str = ""
    """The question before it, which the partner is shown only if they may see what it was answered from."""
    earlier_audience: Audience = EVERYONE
    topics: list[str] = []
    turn: str = ""
    """The earlier turn that is passed on, so that a second click passes nothing on again."""
    language: Language


class HandedOff(Evidence, frozen=True):
    partner: str


@tool("query", writes=True, per_minute=10)
def hand_off(handoff: Handoff, context: Context) -> HandedOff:
    """Give the asker's words, and nothing that the bot looked up, to their finance partner."""
    asker = context.principal
    with context.store.db.read() as connection:
        person = finance_partner(connection, context.company, asker.person, handoff.topics)
        partner = principal_of(connection, context.company, person)
    if partner is None:
        raise NotFound("handoff.nobody")
    shared = handoff.earlier if may_read(partner, handoff.earlier_audience, reviewing=True) else ""
    question = "\n".join(filter(None, (shared, handoff.message))) or say(partner.language, "handoff.withheld")
    context.effects.append(lambda connection: _raise(connection, context, partner, question, handoff))
    # The log keeps these arguments, and the earlier question can betray a hidden document.
    hidden = {label for label in handoff.earlier_audience if label.startswith("roles:")}
    return HandedOff(partner=partner.person.name, audience=only("about", asker.id) | hidden)


def _raise(
    connection: Connection, context: Context, partner: Principal, question: str, handoff: Handoff
) -> None:
    id, asker, now = handoff.turn or context.id, context.principal.person, context.store.clock()
    connection.execute(
        upsert(connection, handoffs)
        .on_conflict_do_nothing()
        .values(
            id=id,
            asker=asker.id,
            owner=partner.id,
            language=handoff.language,
            question=question,
            reply_to=dict(context.reply_to),
            raised_at=now,
        )
    )
    notice = Answer(
        id=id,
        outcome="handoff",
        intent="handoff_notice",
        language=partner.language,
        conclusion=say(partner.language, "handoff.notice", name=asker.name, email=asker.email),
        details=question.splitlines(),
        notes=[say(partner.language, "handoff.how_to_reply")],
        audience=only("about", asker.id)
        | (handoff.earlier_audience if handoff.earlier in question else EVERYONE),
    )
    notify(connection, key=f"handoff {id}", person=partner.id, answer=notice, now=now)


class Reply(Arguments, frozen=True):
    handoff: str
    text: str


class Replied(Evidence, frozen=True):
    asker: str
    answer: Answer
    reply_to: dict[str, object]


@tool("query", writes=True)
def reply_to_handoff(reply: Reply, context: Context) -> Replied:
    """Record a partner's reply. The door delivers `answer` to `reply_to`, or to the asker privately."""
    principal = context.principal
    with context.store.db.read() as connection:
        found = connection.execute(select(handoffs).where(handoffs.c.id == reply.handoff)).first()
    if found is None or (found.owner != principal.id and "group_finance" not in principal.roles):
        raise Refused("handoff.not_yours")
    answered = handoffs.update().where(handoffs.c.id == found.id).values(answered_at=context.store.clock())
    context.effects.append(lambda connection: connection.execute(answered))
    audience = only("about", found.asker)
    answer = Answer(
        id=context.id,
        outcome="handoff",
        intent="handoff_reply",
        language=found.language,
        conclusion=say(found.language, "handoff.reply", name=principal.person.name),
        details=reply.text.splitlines(),
        audience=audience,
    )
    return Replied(asker=found.asker, answer=answer, reply_to=found.reply_to, audience=audience)
