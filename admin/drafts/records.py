"""A draft and its files, kept in the database so that any replica can go on with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, Column, Connection, Integer, LargeBinary, Row, Table, Text, select

from audit.log import Entry, Part, append, new_id
from core.audience import Audience
from core.db import Instant, metadata
from core.errors import UserError
from permissions.principal import Principal, find_person, principal_of
from permissions.roles import ADMIN, FINANCE
from permissions.scopes import may_read
from tools.actions import decisions
from tools.actions.decisions import Decision
from tools.gate import Context, NotFound, Refused

KIND = "publish"
MOST_FILES, MOST_LISTED = 30, 100
State = Literal["open", "published", "rolled_back", "discarded"]

drafts = Table(
    "drafts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("decision", Text, nullable=False),  # on exactly the present files, if one has been asked for
    Column("created_at", Instant, nullable=False),
    Column("previous", Integer),  # the generations before and after it was published
    Column("generation", Integer),
    Column("published_at", Instant),
    Column("tell_before", Integer),  # while people are being told: the entry of the log that was reached
)
draft_files = Table(
    "draft_files",
    metadata,
    Column("draft", Text, primary_key=True),
    Column("name", Text, primary_key=True),  # a table, or a document's file
    Column("version", Text, nullable=False),
    Column("replaces", Text, nullable=False),  # the version that was live when it was uploaded
    Column("audience", JSON, nullable=False),
    Column("notes", JSON, nullable=False),
    Column(
        "content", LargeBinary, nullable=False
    ),  # as it was read, so with no salary or whole account number
    Column("original", LargeBinary),  # of a document only
)
_DESCRIBING = draft_files.c["draft", "name", "version", "replaces", "audience", "notes"]


@dataclass(frozen=True, kw_only=True)
class Change:
    """A draft, as distinct from `company.folder.draft.Draft`, which is a whole company."""

    id: str
    title: str
    author: str
    state: State
    decision: Decision | None
    created_at: datetime
    previous: int | None
    generation: int | None
    published_at: datetime | None
    tell_before: int | None
    files: Sequence[Row[Any]]

    @property
    def audience(self) -> Audience:
        return frozenset(label for file in self.files for label in file.audience)

    @property
    def payload(self) -> dict[str, tuple[str, str]]:
        """What an approval is bound to."""
        return {file.name: (file.version, file.replaces) for file in self.files}

    @property
    def approving_role(self) -> str:
        """`people` gives out roles, which finance may not give itself."""
        return ADMIN if "people" in self.payload else FINANCE

    def stage(self, now: datetime) -> str:
        decision = self.decision
        if self.state != "open" or decision is None:
            return self.state
        return "expired" if decision.state != "rejected" and now >= decision.expires_at else decision.state

    def is_open_to(self, person: Principal) -> bool:
        concerned = not person.roles.isdisjoint({FINANCE, self.approving_role})
        return concerned and may_read(person, self.audience)


def start(context: Context, title: str) -> str:
    if FINANCE not in context.principal.roles:
        raise Refused("gate.no_access")
    row = {"id": new_id(), "title": title, "author": context.principal.id, "state": "open", "decision": ""}
    with context.store.db.write() as connection:
        connection.execute(drafts.insert(), {**row, "created_at": context.store.clock()})
    return row["id"]


def listed(context: Context) -> list[Change]:
    latest = select(drafts).where(drafts.c.state != "discarded")
    with context.store.db.read() as connection:
        rows = connection.execute(
            latest.order_by(drafts.c.state != "open", drafts.c.created_at.desc()).limit(MOST_LISTED)
        ).all()
        return [
            change for row in rows if (change := as_change(connection, row)).is_open_to(context.principal)
        ]


def awaiting(context: Context) -> list[Decision]:
    """The approvals of drafts that this person is asked for."""
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return [decision for decision in pending if decision.kind == KIND]


def find(context: Context, id: str, locking: Connection | None = None) -> Change:
    """Given a transaction, nobody else changes the draft until it ends."""
    if locking is None:
        with context.store.db.read() as connection:
            return _found(
                context, connection, connection.execute(select(drafts).where(drafts.c.id == id)).first()
            )
    return _found(
        context, locking, locking.execute(select(drafts).where(drafts.c.id == id).with_for_update()).first()
    )


def editable(context: Context, id: str, locking: Connection | None = None) -> Change:
    change = find(context, id, locking)
    if change.author != context.principal.id:
        raise Refused("publishing.not_the_author")
    if change.state != "open":
        raise Refused("publishing.closed")
    return change


def put_file(context: Context, id: str, name: str, file: dict[str, Any] | None) -> None:
    """Add, replace or, given None, remove a file. Any approval, given or asked for, lapses."""
    this = (draft_files.c.draft == id, draft_files.c.name == name)
    with context.store.db.write() as connection:
        change = editable(context, id, connection)
        connection.execute(draft_files.delete().where(*this))
        if file:
            _refuse_together({*change.payload, name})
            connection.execute(draft_files.insert(), {"draft": id, "name": name, **file})
        update(connection, id, decision="")
        decisions.withdraw(context.store, connection, id, context.principal.id)


def may_discard(context: Context, connection: Connection, change: Change) -> bool:
    """Its author may. So may a colleague once the author cannot, or a leaver's draft would stay for ever."""
    company, now = context.company, context.store.clock()
    author = principal_of(connection, company, find_person(connection, company, change.author), now)
    return change.author == context.principal.id or not (author and change.is_open_to(author))


def discard(context: Context, id: str) -> None:
    with context.store.db.write() as connection:
        if (change := find(context, id, connection)).state != "open":
            raise Refused("publishing.closed")
        if not may_discard(context, connection, change):
            raise Refused("publishing.not_the_author")
        connection.execute(draft_files.delete().where(draft_files.c.draft == id))
        update(connection, id, state="discarded", title="")
        decisions.withdraw(context.store, connection, id, context.principal.id)
        log(context, connection, change, "discarded")


def update(connection: Connection, id: str, **changes: object) -> None:
    connection.execute(drafts.update().where(drafts.c.id == id), changes)


def log(context: Context, connection: Connection, change: Change, outcome: str, **facts: object) -> None:
    about = Part("draft", change.audience, {"title": change.title, "files": change.payload})
    entry = Entry(
        kind="draft",
        actor=context.principal.id,
        outcome=outcome,
        facts={"draft": change.id, **facts},
        parts=[about],
    )
    append(context.store, connection, entry)


def as_change(connection: Connection, row: Row[Any]) -> Change:
    files = connection.execute(
        select(*_DESCRIBING).where(draft_files.c.draft == row.id).order_by(draft_files.c.name)
    )
    described = {"files": files.all(), "decision": decisions.find(connection, row.decision)}
    return Change(**{**row._asdict(), **described})


def _refuse_together(names: set[str]) -> None:
    if len(names) > MOST_FILES:
        raise UserError("publishing.too_many_files", most=MOST_FILES)
    if "people" in names and len(names) > 1:  # or an admin's yes would do for a policy
        raise UserError("publishing.people_alone")


def _found(context: Context, connection: Connection, row: Row[Any] | None) -> Change:
    change = row and row.state != "discarded" and as_change(connection, row)
    if not (change and change.is_open_to(context.principal)):
        raise NotFound("publishing.no_such_draft")
    return change
