"""A run is one request on its way: its plan, what each step gave, what it waits for, and its timeline.

The row is the truth. A step's effect and its result commit together, so a step repeated after a crash
finds itself done.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import JSON, BigInteger, Column, ColumnElement, Connection, Integer, Table, Text, select

from audit.log import Entry, Part, Sequence64, append
from core.audience import Audience
from core.db import Instant, metadata, upsert
from core.store import Store
from permissions.principal import Principal
from permissions.scopes import may_read
from tools.actions import texts
from tools.actions.plans import Plan, Step

Ending = Literal["done", "rejected", "cancelled", "expired", "stopped", "unknown"]
"""`rejected` is an approver's no. `unknown` means that nobody could say whether a request arrived."""

KIND = "run"
ID_LETTERS, ID_LENGTH = "BCDFGHJKMNPQRTVWXZ", 7  # no digits to be taken for figures, no vowels to spell words
ID_PATTERN = f"RUN-[{ID_LETTERS}]{{{ID_LENGTH}}}"

runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("requester", Text, nullable=False, index=True),
    Column("subject", Text, nullable=False, index=True),
    Column("held_subject", Text, unique=True),  # while open: no two runs on one invoice or vendor
    Column("title", JSON, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("approval", Text, nullable=False),
    Column("approvers", JSON, nullable=False),
    Column("audience", JSON, nullable=False),
    Column("amount_minor", BigInteger, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("status", JSON, nullable=False),
    Column("results", JSON, nullable=False),
    Column("gathered", Text, nullable=False),
    Column("step_since", Instant, nullable=False),
    Column("waits_for", Text, nullable=False),
    Column("waits_on", Text, nullable=False),
    Column("waits_until", Instant, nullable=False),
    Column("faults", Integer, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("ended_at", Instant),
)
events = Table(
    "run_events",
    metadata,
    Column("id", Sequence64, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("run", Text, nullable=False, index=True),
    Column("at", Instant, nullable=False),
    Column("actor", Text, nullable=False),
    Column("what", JSON, nullable=False),
)
_ORDER = (runs.c.state != "open", runs.c.created_at.desc())


class Run(BaseModel, frozen=True):
    id: str
    requester: str
    subject: str
    title: texts.Text
    plan: Plan
    approval: str
    """The decision on the plan."""
    approvers: list[str] = []
    audience: Audience
    amount_minor: int = 0
    """In the company's currency."""
    state: Literal["open"] | Ending = "open"
    status: texts.Text
    results: dict[str, dict[str, Any] | None] = {}
    """By step, in this round. None for a step that was not needed."""
    gathered: str = Field(default="", exclude=True)
    """What the vendor has told us so far, sealed."""
    step_since: datetime
    waits_for: str = ""
    waits_on: str = ""
    waits_until: datetime
    faults: int = 0
    created_at: datetime
    ended_at: datetime | None = None

    @property
    def step(self) -> Step:
        """At which an open run stands."""
        return next(step for step in self.plan.steps if step.id not in self.results)


@dataclass(frozen=True)
class Event:
    at: datetime
    actor: str
    what: texts.Text


def new_run_id() -> str:
    return "RUN-" + "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def page_of(store: Store, run_id: str) -> str:
    return f"{store.settings.console_url.rstrip('/')}/runs/{run_id}"


def add(connection: Connection, run: Run) -> bool:
    """False if a run on the same subject is open."""
    row = {
        **dict(run),
        **run.model_dump(mode="json", include={"plan", "audience"}),
        "held_subject": run.subject,
    }
    insert = upsert(connection, runs).on_conflict_do_nothing().returning(runs.c.id)
    return connection.scalar(insert, row) is not None


def find(connection: Connection, id: str, *, lock: bool = False) -> Run | None:
    query = select(runs).where(runs.c.id == id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Run.model_validate(row._asdict()) if row else None


def where(connection: Connection, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Run]:
    """Open runs first, then the newest."""
    query = select(runs).where(*conditions).order_by(*_ORDER)
    return [Run.model_validate(row._asdict()) for row in connection.execute(query.limit(limit))]


def seen_by(connection: Connection, principal: Principal, id: str, limit: int) -> list[Run]:
    """Those whose subject they may see, and proposals that they made or approve. `id` picks one."""
    labels = select(*runs.c["id", "requester", "approvers", "audience"]).order_by(*_ORDER)
    rows = connection.execute(labels.where(runs.c.id == id) if id else labels)
    seen = [
        row.id
        for row in rows
        if (row.approvers and principal.id in (row.requester, *row.approvers))
        or may_read(principal, frozenset(row.audience))
    ]
    return where(connection, runs.c.id.in_(seen[:limit]))


def change(connection: Connection, run: Run, **changes: Any) -> None:
    connection.execute(runs.update().where(runs.c.id == run.id).values(changes))


def note(
    store: Store,
    connection: Connection,
    run: Run,
    key: str,
    what: texts.Text,
    actor: str = "",
    parts: Sequence[Part] = (),
) -> bool:
    """Put something on the timeline and in the log, once for each key. False if it was there already."""
    row = {"key": f"{run.id} {key}", "run": run.id, "at": store.clock(), "actor": actor, "what": what}
    if (
        connection.scalar(upsert(connection, events).on_conflict_do_nothing().returning(events.c.id), row)
        is None
    ):
        return False
    entry = Entry(
        kind=KIND,
        actor=actor,
        intent=run.plan.recipe,
        facts={"run": run.id, "round": run.plan.round},
        parts=[Part("event", run.audience, what), *parts],
    )
    append(store, connection, entry)
    return True


def noted(connection: Connection, run: Run, key: str) -> bool:
    return connection.scalar(select(events.c.id).where(events.c.key == f"{run.id} {key}")) is not None


def timeline(connection: Connection, run: Run) -> list[Event]:
    query = select(events.c.at, events.c.actor, events.c.what).where(events.c.run == run.id)
    return [Event(*row) for row in connection.execute(query.order_by(events.c.id))]
