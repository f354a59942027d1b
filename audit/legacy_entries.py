"""Restricts, as they are read, the entries that release 0.1.0 logged without inherited labels.

The stored audiences are under the chain's hashes and stay as they are. What such a turn continued is no
longer known, so it is taken to continue every recent turn of its conversation.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import Row, and_, bindparam, func, select

from audit.inheritance import INHERITS, LOOK_BACK, repeated, restricted
from audit.log import Part, chain, parts
from core.audience import only, restricting
from core.db import Database

RECENT = timedelta(days=1)
"""Turns this recent count, however many came after them. So do the last `LOOK_BACK`, however old."""
_EXCHANGED = ("question", "answer", "told")
"""The other parts hold the workings of a turn, which can repeat any value of an earlier one."""

_THEIRS = (
    chain.c.actor == bindparam("actor"),
    chain.c.at <= bindparam("at"),
    chain.c.seq < bindparam("seq"),
    chain.c.kind.in_(("turn", "click")),
    ~chain.c.facts.contains('"rehearsal":true'),
)
_LATEST = select(chain.c.at).where(*_THEIRS).order_by(chain.c.at.desc()).limit(LOOK_BACK).subquery()
_OLDEST = select(func.min(_LATEST.c.at))
_NOT_OPEN = (
    select(chain.c.id, chain.c.at, chain.c.facts, parts.c.audience)
    .outerjoin(parts, and_(parts.c.seq == chain.c.seq, parts.c.name == "answer"))
    .where(*_THEIRS, chain.c.at >= bindparam("since"), parts.c.audience.is_distinct_from(bindparam("open")))
)


def narrowed(
    db: Database, entry: Row[Any], facts: Mapping[str, Any], held: Mapping[str, Part]
) -> Mapping[str, Part]:
    """An entry's parts, with the audiences that they inherit. `held` must include its question."""
    passes_on = entry.kind == "click" and "hand_off" in facts.get("tools", ())
    if facts.get(INHERITS) or not (held and entry.actor and (entry.kind == "turn" or passes_on)):
        return held
    keys = {"actor": entry.actor, "at": entry.at, "seq": entry.seq}
    with db.read() as connection:
        since = min(connection.scalar(_OLDEST, keys) or entry.at, entry.at - RECENT)
        about = json.dumps([f"about:{entry.actor}"], ensure_ascii=False)
        rows = connection.execute(_NOT_OPEN, {**keys, "since": since, "open": about}).all()
    text = held["question"].content["text"] if "question" in held else ""
    whole: set[str] = set()
    workings: set[str] = set()
    for row in rows:
        # A click does not say which conversation it passes on.
        same = passes_on or json.loads(row.facts).get("conversation") == facts.get("conversation", "")
        if row.audience is None:  # archived or erased, so nobody can tell what it hid
            whole |= only("person", entry.actor) if same and entry.at - row.at < RECENT else set()
        elif restricting(json.loads(row.audience)):
            earlier = restricted(db, row.id)
            whole |= repeated(earlier, text, facts.get("conversation", ""))
            if same:
                whole |= earlier.question_audience
                workings |= earlier.audience
    return {
        name: replace(part, audience=part.audience.union(whole, () if name in _EXCHANGED else workings))
        for name, part in held.items()
    }
