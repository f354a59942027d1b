"""One audit: of the whole chain, and of the entries written since the last one."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, and_, func, select

from audit.daily.arithmetic import CHECKS, adds_up
from audit.daily.patterns import PATTERNS, Query, Step, runs
from audit.log import Entry, append, chain, parts
from audit.verify import Tampered, verify
from core.store import Store

KIND = "daily_audit"
SAMPLE = 500
LOOK_BACK = timedelta(days=1)
"""Before a person's first new entry, so that a run which straddles two audits is seen whole."""
MOST_TURNS = 200
"""That one flag names."""
_WITH_CALLS = chain.outerjoin(parts, and_(parts.c.seq == chain.c.seq, parts.c.name == "calls"))


@dataclass(frozen=True)
class Irregularity:
    reason: str
    turns: Sequence[str]
    person: str


@dataclass(frozen=True)
class Report:
    through: int
    entries: int
    recomputed: int
    tampering: Tampered | None
    findings: Sequence[Irregularity]


def last_audit(connection: Connection) -> Row[Any] | None:
    return connection.execute(
        select(chain).where(chain.c.kind == KIND).order_by(chain.c.seq.desc()).limit(1)
    ).first()


def run_audit(store: Store) -> Report:
    with store.db.read() as connection:
        earlier = last_audit(connection)
        after = json.loads(earlier.facts)["through"] if earlier else 0
        through = connection.scalar(select(func.max(chain.c.seq))) or 0
    try:
        verify(store)
    except Tampered as tampering:
        # Nothing can be concluded from a log that was altered. These entries wait for the next audit.
        return Report(after, 0, 0, tampering, [])
    with store.db.read() as connection:
        sampled = list(_recomputed(connection, after, through))
        wrong = [Irregularity("arithmetic", [entry.id], entry.actor) for entry, right in sampled if not right]
        return Report(
            through, through - after, len(sampled), None, [*wrong, *_suspicious(connection, after, through)]
        )


def write_up(store: Store, connection: Connection, report: Report, actor: str) -> None:
    for finding in report.findings:
        flagged = {"turns": list(finding.turns[-MOST_TURNS:]), "person": finding.person}
        append(store, connection, Entry(kind="flag", actor=actor, outcome=finding.reason, facts=flagged))
    facts = {
        "through": report.through,
        "entries": report.entries,
        "recomputed": report.recomputed,
        "flags": len(report.findings),
    }
    outcome = "tampered" if report.tampering else "flagged" if report.findings else "clean"
    append(store, connection, Entry(kind=KIND, actor=actor, outcome=outcome, facts=facts))


def _recomputed(
    connection: Connection, after: int, through: int
) -> Iterator[tuple[Row[Any, Any, Any], bool]]:
    """A sample that nobody can foresee, of the turns that calculated something."""
    turns = select(chain.c.seq, chain.c.facts).where(
        chain.c.kind == "turn", chain.c.seq.between(after + 1, through)
    )
    calculated = [
        seq
        for seq, facts in connection.execute(turns, execution_options={"yield_per": 2000})
        if not CHECKS.keys().isdisjoint(json.loads(facts).get("tools", ()))
    ]
    chosen = random.SystemRandom().sample(calculated, min(SAMPLE, len(calculated)))
    sample = (
        select(chain.c.id, chain.c.actor, parts.c.content)
        .select_from(_WITH_CALLS)
        .where(chain.c.seq.in_(chosen))
    )
    for entry in connection.execute(sample).all():
        if calls := [
            call for call in json.loads(entry.content or "[]") if call["tool"] in CHECKS and call["result"]
        ]:
            yield entry, all(map(adds_up, calls))


def _suspicious(connection: Connection, after: int, through: int) -> Iterator[Irregularity]:
    active = select(chain.c.actor, func.min(chain.c.at)).where(chain.c.seq > after, chain.c.actor != "")
    for person, since in connection.execute(active.group_by(chain.c.actor)).all():
        for run in runs(_steps(connection, person, since - LOOK_BACK, through)):
            for pattern in PATTERNS:
                shown = pattern(run)
                if any(step.seq > after for step in shown):
                    yield Irregularity(
                        pattern.__name__, list(dict.fromkeys(step.id for step in shown)), person
                    )


def _steps(connection: Connection, person: str, since: datetime, through: int) -> Iterator[Step]:
    theirs = select(*chain.c["seq", "id", "at", "outcome", "facts"], parts.c.content).select_from(_WITH_CALLS)
    theirs = theirs.where(chain.c.actor == person, chain.c.at >= since, chain.c.seq <= through)
    for entry in connection.execute(theirs.order_by(chain.c.at), execution_options={"yield_per": 500}):
        facts = json.loads(entry.facts)
        if "diverted" in facts or not facts.get("rehearsal"):  # a question in shadow mode was really asked
            queries = [
                Query(call["tool"], call["arguments"], (call["fault"] or {}).get("kind") == "Refused")
                for call in json.loads(entry.content or "[]")
            ]
            yield Step(entry.seq, entry.id, entry.at, entry.outcome == "denied", queries)
