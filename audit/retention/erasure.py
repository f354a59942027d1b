"""Removing the content of one person's entries. Their links stay, so the chain is as whole as before."""

import json
from collections.abc import Collection, Iterator
from itertools import groupby

from sqlalchemy import func, select

from audit.log import Entry, append, chain, parts
from audit.retention.archive import BLOCK, REMOVED, StoredPart, erase_archived, stored_parts
from audit.retention.holds import refuse_on_hold
from core.audience import Audience, only
from core.store import Store

STRETCH = 4 * BLOCK
"""Of the log, to be read at once or erased from in one transaction."""


def personal_labels(person: str) -> Audience:
    return only("about", person) | only("person", person)


def erase_entries(store: Store, person: str, email: str, actor: str) -> int:
    """Their own exchanges, and all that was written about them, such as reviews and replies to hand-offs."""
    erased = 0
    for seqs in _theirs(store, person, email):
        facts = {"person": person, REMOVED: _as_ranges(seqs)}
        with store.db.write() as connection:
            append(store, connection, Entry(kind="erased", actor=actor, facts=facts))
            refuse_on_hold(connection)
            connection.execute(parts.delete().where(parts.c.seq.in_(seqs)))
            erase_archived(store, connection, seqs)
        erased += len(seqs)
    return erased


def _theirs(store: Store, person: str, email: str) -> Iterator[set[int]]:
    labels = personal_labels(person)
    with store.db.read() as connection:
        end = connection.scalar(select(func.max(chain.c.seq))) or 0
    for first in range(1, end + 1, STRETCH):
        with store.db.read() as connection:
            stored = stored_parts(store, connection, first, first + STRETCH - 1)
            seqs = {part["seq"] for part, _ in stored if _is_theirs(part, labels, email)}
        if seqs:
            yield seqs


def _is_theirs(part: StoredPart, labels: Audience, email: str) -> bool:
    audience = json.loads(part["audience"])
    if part["name"] == "question" and not audience and email:
        # What they asked before they joined or after they left has no label, only their address.
        return (json.loads(part["content"]).get("email") or "").strip().lower() == email
    return not labels.isdisjoint(audience)


def _as_ranges(seqs: Collection[int]) -> list[list[int]]:
    runs = (list(run) for _, run in groupby(enumerate(sorted(seqs)), lambda pair: pair[1] - pair[0]))
    return [[run[0][1], run[-1][1]] for run in runs]
