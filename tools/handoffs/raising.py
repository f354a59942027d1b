"""Passing a question to a person in finance. It stays in their queue until someone answers or closes it."""

from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import JSON, Column, ColumnElement, Connection, Table, Text, select

from core.answer import Answer, Button, Link
from core.audience import EVERYONE, Audience, only, restricting
from core.db import Instant, metadata, upsert
from core.messages import Language, say
from core.outbox import notify
from core.store import Store
from permissions.principal import Principal, principal_of
from permissions.roles import FINANCE
from permissions.scopes import may_read
from tools.gate import Arguments, Context, Evidence, tool
from tools.handoffs.routing import route

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", Text, primary_key=True),  # of the turn or click that raised it
    Column("asker", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("email", Text, nullable=False),
    Column("owner", Text, nullable=False, index=True),
    Column("escalated_to", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("earlier", Text, nullable=False),
    Column("earlier_audience", JSON, nullable=False),
    Column("topics", JSON, nullable=False),
    Column("reply_to", JSON, nullable=False),
    Column("replies", JSON, nullable=False),
    Column("raised_at", Instant, nullable=False),
    Column("closed_at", Instant, index=True),
)
OPEN = handoffs.c.closed_at.is_(None)


class Message(BaseModel, frozen=True):
    """What finance or the asker wrote after the question was passed on."""

    kind: Literal["reply", "asks_back", "asker"] = "reply"
    by: str
    """Their name."""
    writer: str = ""
    roles: frozenset[str] = frozenset()
    text: str
    at: datetime | None = None
    unread: bool = False


@dataclass(frozen=True, kw_only=True)
class Raised:
    id: str
    asker: str
    name: str
    email: str
    owner: str
    """Empty while the company names nobody who could take it."""
    escalated_to: str = ""
    language: Language
    message: str
    earlier: str
    earlier_audience: list[str]
    topics: list[str]
    reply_to: dict[str, object]
    replies: list[dict[str, Any]]
    raised_at: datetime
    closed_at: datetime | None = None

    @cached_property
    def messages(self) -> list[Message]:
        return list(map(Message.model_validate, self.replies))

    @property
    def state(self) -> Literal["open", "answered", "asked_back", "closed_unanswered"]:
        """One that finance has asked back about is closed, and chases nobody, until the asker writes."""
        last = self.messages[-1].kind if self.messages else "asker"
        if not self.closed_at:
            return "open"
        return "answered" if last == "reply" else "asked_back" if last == "asks_back" else "closed_unanswered"

    def shows(self, message: Message, reader: Principal) -> bool:
        """A reply may hold whatever its writer can see, so a colleague needs every role that they had."""
        writer = message.writer or self.owner
        colleague = bool(message.roles) and FINANCE in reader.roles and message.roles <= reader.roles
        return self.is_open_to(reader) and (
            message.kind == "asker" or reader.id in (self.asker, writer) or colleague
        )

    def question_for(self, reader: Principal) -> str:
        shared = self.earlier if self.is_open_to(reader) else ""
        return "\n".join(filter(None, (shared, self.message))) or say(reader.language, "handoff.withheld")

    def audience_for(self, reader: Principal) -> Audience:
        """Of what `question_for` gives."""
        return only("about", self.asker).union(self.earlier_audience if self.is_open_to(reader) else ())

    def is_open_to(self, reader: Principal) -> bool:
        return may_read(reader, frozenset(self.earlier_audience), reviewing=True)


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
    """Empty if it waits for someone to be named."""
    returns_here: bool = True

    def told(self, message: str = "handoff.done") -> str:
        """The message to give the asker: the one named, where it is true."""
        if not self.partner:
            return "handoff.kept"
        return "handoff.done_elsewhere" if message == "handoff.done" and not self.returns_here else message


@tool("act", per_minute=10)
def hand_off(handoff: Handoff, context: Context) -> HandedOff:
    """Give the asker's words to their finance partner, who sees no more than their own access allows."""
    asker, company = context.principal.person, context.company
    with context.store.db.read() as connection:
        person = route(connection, company, asker, handoff.topics, context.today, context.store.clock())
        partner = principal_of(connection, company, person, context.store.clock())
    raised = Raised(
        id=handoff.turn or context.id,
        asker=asker.id,
        name=asker.name or asker.id,
        email=asker.email,
        owner=partner.id if partner else "",
        **handoff.model_dump(mode="json", exclude={"turn"}),
        reply_to=dict(context.reply_to),
        replies=[],
        raised_at=context.store.clock(),
    )
    context.effects.append(partial(_raise, context.store, raised, partner))
    return HandedOff(
        partner=partner.person.name if partner else "",
        returns_here=bool(context.reply_to),
        audience=only("about", asker.id) | betraying(raised),
    )


def betraying(raised: Raised) -> Audience:
    """The log keeps the question and its replies, and either can betray what was withheld."""
    return restricting(raised.earlier_audience)


def raised_where(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None, newest: bool = False
) -> list[Raised]:
    order = handoffs.c.raised_at.desc() if newest else handoffs.c.raised_at
    rows = connection.execute(select(handoffs).where(*conditions).order_by(order).limit(most))
    return [Raised(**row) for row in rows.mappings()]


def page_of(store: Store, raised: Raised) -> str:
    return f"{store.settings.console_url.rstrip('/')}/questions/{raised.id}"


def tell_owner(
    store: Store, connection: Connection, raised: Raised, owner: Principal, key: str, now: datetime
) -> None:
    """What is written beneath this message goes back to the asker."""
    language = owner.language
    added = [each.text for each in raised.messages if each.kind == "asker" and raised.shows(each, owner)]
    notice = Answer(
        id=raised.id,
        outcome="handoff",
        intent="handoff_notice",
        language=language,
        conclusion=say(language, "handoff.notice", name=raised.name, email=raised.email),
        details="\n".join([raised.question_for(owner), *added]).splitlines(),
        notes=[say(language, "handoff.how_to_reply")],
        buttons=[Button(action="handoff_close", label=say(language, "handoff.close"), value=raised.id)],
        links=[Link(label=say(language, "handoff.see_conversation"), url=page_of(store, raised))],
        audience=raised.audience_for(owner),
    )
    notify(connection, key=f"handoff {raised.id} {key}", person=owner.id, answer=notice, now=now)


def prune(connection: Connection, before: datetime) -> None:
    """An open one is kept, however old."""
    connection.execute(handoffs.delete().where(handoffs.c.closed_at < before))


def _raise(store: Store, raised: Raised, partner: Principal | None, connection: Connection) -> None:
    insert = upsert(connection, handoffs).on_conflict_do_nothing().returning(handoffs.c.id)
    if connection.scalar(insert, asdict(raised)) and partner:
        tell_owner(store, connection, raised, partner, "raised", raised.raised_at)
