"""Log entries as one reader may see them. Every page and export of the log gets its content here."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from audit.legacy_entries import narrowed
from audit.log import Entry, Part, append, chain, parts
from company.snapshot import Company
from core.audience import Audience, only
from core.chunks import in_chunks
from core.errors import UserError
from core.store import Store
from permissions.principal import Principal
from permissions.scopes import document_audience, may_read

PAGE = 500
EXCHANGES = ("turn", "click")
"""The kinds of entry whose part `answer` is an `Answer`."""


@dataclass(frozen=True)
class VisibleEntry:
    seq: int
    id: str
    at: datetime
    kind: str
    actor: str
    intent: str
    outcome: str
    facts: Mapping[str, Any]
    parts: Mapping[str, Any]
    """The content that this reader may read, by name."""
    withheld: list[str]
    erased: list[str]
    audience: Audience
    """Of all that is in `parts`, and so of anything written after reading it."""


@dataclass(frozen=True)
class Reader:
    store: Store
    company: Company
    principal: Principal

    def entry(self, id: str) -> VisibleEntry | None:
        return self._one(id, revealing=False)

    def entries(self, seqs: Iterable[int], names: Collection[str] = ()) -> Iterator[VisibleEntry]:
        """In the order given. `names` limits the parts that are fetched."""
        return self._entries(iter(seqs), names, revealing=False)

    def reveal(self, id: str, reason: str) -> VisibleEntry | None:
        """The whole entry, for someone granted that. It is logged before it is returned."""
        if not self.principal.has("log", "reveal"):
            raise UserError("log.may_not_reveal")
        if not reason.strip():
            raise UserError("log.needs_reason")
        if (usual := self.entry(id)) is None:
            return None
        actor, facts = self.principal.id, {"turn": id, "parts": usual.withheld}
        # The reason is written before anything is shown, so it can quote only what they could read already.
        why = Part("reason", usual.audience | only("about", actor), reason.strip())
        with self.store.db.write() as connection:
            append(self.store, connection, Entry(kind="revealed", actor=actor, facts=facts, parts=[why]))
        return self._one(id, revealing=True)

    @property
    def needs_the_answer(self) -> bool:
        """Whether a question is withheld from this reader whenever its answer is."""
        return not self.principal.audits

    def may_read(self, audience: Audience) -> bool:
        return may_read(self.principal, audience, reviewing=True)

    def _one(self, id: str, *, revealing: bool) -> VisibleEntry | None:
        with self.store.db.read() as connection:
            seqs = connection.scalars(select(chain.c.seq).where(chain.c.id == id)).all()
        return next(self._entries(iter(seqs), (), revealing=revealing), None)

    def _entries(
        self, seqs: Iterator[int], names: Collection[str], *, revealing: bool
    ) -> Iterator[VisibleEntry]:
        for page in in_chunks(seqs, PAGE):
            with self.store.db.read() as connection:
                rows = {r.seq: r for r in connection.execute(select(chain).where(chain.c.seq.in_(page)))}
                contents = parts_of(connection, page, names and {*names, "question", "answer"})
            yield from (self.seen(rows[seq], contents[seq], names, revealing) for seq in page)

    def seen(
        self, row: Row[Any], held: Mapping[str, Part], names: Collection[str] = (), revealing: bool = False
    ) -> VisibleEntry:
        """A row of the chain with its parts, wherever those are kept."""
        facts = json.loads(row.facts)
        held = narrowed(self.store.db, row, facts, held)
        # A document that has been restricted since is hidden in the log from then on, too.
        cited = held["answer"].content["citations"] if row.kind in EXCHANGES and "answer" in held else ()
        since = document_audience(
            self.company, *({c["document"] for c in cited} & self.company.documents.keys())
        )
        if row.kind in EXCHANGES and "answer" in held and self.needs_the_answer:
            since |= held["answer"].audience
        logged = [name for name in json.loads(row.digests) if not names or name in names]
        audiences = {name: held[name].audience | since for name in logged if name in held}
        shown = {name: labels for name, labels in audiences.items() if revealing or self.may_read(labels)}
        return VisibleEntry(
            *(row.seq, row.id, row.at, row.kind, row.actor, row.intent, row.outcome),
            facts=facts,
            parts={name: held[name].content for name in shown},
            withheld=[name for name in audiences if name not in shown],
            erased=[name for name in logged if name not in held],
            audience=frozenset().union(*shown.values()),
        )


def parts_of(
    connection: Connection, seqs: Collection[int], names: Collection[str] = ()
) -> dict[int, dict[str, Part]]:
    """Whoever may read them. With no `names`, all parts."""
    query = select(parts).where(parts.c.seq.in_(seqs))
    found: dict[int, dict[str, Part]] = defaultdict(dict)
    for row in connection.execute(query.where(parts.c.name.in_(names)) if names else query):
        found[row.seq][row.name] = Part(
            row.name, frozenset(json.loads(row.audience)), json.loads(row.content)
        )
    return found
