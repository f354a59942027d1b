"""A person's yes or no to exactly one payload. Plans, outward actions and report sign-offs all wait on this.

pending → approved, rejected, expired or withdrawn, once: the change is one conditional update.
"""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic_core import to_jsonable_python
from sqlalchemy import JSON, Boolean, Column, ColumnElement, Connection, Index, Table, Text, select, update

from audit.log import Entry, Part, append, new_id
from core.audience import Audience
from core.channels import abilities
from core.db import Instant, metadata
from core.store import Store
from tools.gate import Context, Refused

State = Literal["pending", "approved", "rejected", "expired", "withdrawn"]
Verdict = Literal["approved", "rejected"]

LASTS = timedelta(hours=72)
LONGEST_NOTE = 1000

decisions = Table(
    "decisions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False, index=True),
    Column("requester", Text, nullable=False),
    Column("deciders", JSON, nullable=False),
    Column("four_eyes", Boolean, nullable=False),
    Column("digest", Text, nullable=False),
    Column("shown", JSON, nullable=False),
    Column("audience", JSON, nullable=False),
    Column("asked_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("state", Text, nullable=False),
    Column("decided_by", Text, nullable=False),
    Column("decided_at", Instant),
    Column("note", Text, nullable=False),
    Index(None, "state", "expires_at"),
)


@dataclass(frozen=True, kw_only=True)
class Decision:
    id: str
    """Also the id of the log entry that asked for it."""
    kind: str
    subject: str
    """What it belongs to, such as a run or a report."""
    requester: str
    deciders: list[str]
    """Any one of these people may decide."""
    four_eyes: bool
    """The requester may not."""
    digest: str
    shown: Any
    audience: list[str]
    asked_at: datetime
    expires_at: datetime
    state: State = "pending"
    decided_by: str = ""
    decided_at: datetime | None = None
    note: str = ""

    def open_to(self, person: str) -> bool:
        return person in self.deciders and not (self.four_eyes and person == self.requester)

    def covers(self, payload: object, now: datetime) -> bool:
        """Whether this is a yes to exactly this payload, and still holds. Ask just before acting."""
        return self.state == "approved" and now < self.expires_at and self.digest == digest_of(payload)


def digest_of(payload: object) -> str:
    canonical = json.dumps(to_jsonable_python(payload), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def ask(
    store: Store,
    connection: Connection,
    *,
    kind: str,
    subject: str,
    requester: str,
    deciders: Collection[str],
    payload: object,
    shown: object,
    audience: Audience,
    four_eyes: bool = True,
    lasts: timedelta = LASTS,
    id: str = "",
) -> Decision:
    """Open a decision on `payload`. `shown` is what a decider is given to read; `audience` guards it."""
    now = store.clock()
    decision = Decision(
        id=id or new_id(),
        kind=kind,
        subject=subject,
        requester=requester,
        deciders=sorted(deciders),
        four_eyes=four_eyes,
        digest=digest_of(payload),
        shown=to_jsonable_python(shown),
        audience=sorted(audience),
        asked_at=now,
        expires_at=now + lasts,
    )
    connection.execute(decisions.insert(), vars(decision))
    append(store, connection, replace(_entry(decision, requester), id=decision.id))
    return decision


def check(context: Context, decision: Decision | None, seen: str) -> Decision:
    """Refuse unless this person may decide now. `seen` is the digest that came with what they read."""
    if not abilities(context.channel).decides:
        raise Refused("decision.not_from_here")
    person = context.principal.id
    if decision and decision.four_eyes and person == decision.requester:
        raise Refused("decision.your_own")
    if decision is None or not decision.open_to(person):
        raise Refused("decision.not_yours")
    if decision.state != "pending":
        raise Refused(f"decision.already_{decision.state}")
    if context.store.clock() >= decision.expires_at:
        raise Refused("decision.already_expired")
    if seen != decision.digest:
        raise Refused("decision.changed")
    return decision


def decide(
    context: Context, connection: Connection, id: str, seen: str, verdict: Verdict, note: str = ""
) -> Decision:
    """Claim the decision and log it. Of two people at once, one is refused."""
    check(context, find(connection, id), seen)
    person, now = context.principal.id, context.store.clock()
    changes = {"state": verdict, "decided_by": person, "decided_at": now, "note": note[:LONGEST_NOTE]}
    claimed = _close(connection, changes, decisions.c.id == id, decisions.c.digest == seen)
    if not claimed:
        raise Refused("decision.just_decided")
    append(context.store, connection, _entry(claimed[0], person, door=context.channel, visit=context.id))
    return claimed[0]


def withdraw(store: Store, connection: Connection, subject: str, by: str) -> None:
    """Close whatever is still pending on a subject that has changed or been called off."""
    changes = {"state": "withdrawn", "decided_at": store.clock()}
    for decision in _close(connection, changes, decisions.c.subject == subject):
        append(store, connection, _entry(decision, by))


def take_back(store: Store, connection: Connection, id: str, by: str) -> bool:
    """Withdraw one that was not approved, even if it was rejected and its requester is not to learn that."""
    which = (decisions.c.id == id) & decisions.c.state.in_(["pending", "rejected"])
    closing = update(decisions).where(which).values(state="withdrawn", decided_at=store.clock())
    row = connection.execute(closing.returning(decisions)).mappings().first()
    if row:
        append(store, connection, _entry(Decision(**row), by))
    return row is not None


def expire(store: Store, connection: Connection, now: datetime) -> None:
    for decision in _close(
        connection, {"state": "expired", "decided_at": now}, decisions.c.expires_at <= now
    ):
        append(store, connection, _entry(decision, ""))


def find(connection: Connection, id: str) -> Decision | None:
    return next(iter(_where(connection, decisions.c.id == id)), None)


def about(connection: Connection, subject: str) -> list[Decision]:
    return _where(connection, decisions.c.subject == subject)


def awaiting(connection: Connection, person: str, now: datetime) -> list[Decision]:
    pending = _where(connection, decisions.c.state == "pending", decisions.c.expires_at > now)
    return [decision for decision in pending if decision.open_to(person)]


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Decision]:
    rows = connection.execute(select(decisions).where(*conditions).order_by(decisions.c.asked_at))
    return [Decision(**row) for row in rows.mappings()]


def _close(connection: Connection, changes: dict[str, Any], *which: ColumnElement[bool]) -> list[Decision]:
    closing = update(decisions).where(decisions.c.state == "pending", *which).values(changes)
    return [Decision(**row) for row in connection.execute(closing.returning(decisions)).mappings()]


def _entry(decision: Decision, actor: str, **facts: str) -> Entry:
    audience = frozenset(decision.audience)
    return Entry(
        kind="decision",
        actor=actor,
        intent=decision.kind,
        outcome=decision.state,
        facts={"decision": decision.id, "subject": decision.subject, "digest": decision.digest, **facts},
        parts=[
            Part("shown", audience, decision.shown),
            *([Part("note", audience, decision.note)] if decision.note else []),
        ],
    )
