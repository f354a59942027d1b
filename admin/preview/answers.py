"""Which logged answers would now differ, and who was given them.

Each is worked out on both generations for the same day, so only the change itself makes a difference.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Row, select

from admin.preview.comparison import Comparison, swaps
from admin.preview.rows import cited_by_changed_rows
from admin.replay import Replayed, replay
from audit.legacy_entries import narrowed
from audit.log import Part, chain
from audit.search.bitmaps import having, newest_first, span
from audit.search.entries import parts_of
from audit.search.index import catch_up
from audit.search.query import first_on
from core.audience import Audience
from kb.clauses import cells
from permissions.principal import Principal
from permissions.scopes import may_read
from tools.people import names

LOOKS_BACK = timedelta(days=90)
MOST_FIGURES = 4
_READ_BY = {
    "fx": ("convert_currency", "trip_allowance", "check_spend", "who_approves", "worksheet"),
    "places": ("trip_allowance", "look_up_rates", "check_spend", "worksheet"),
    "approvers": ("who_approves", "check_spend"),
    "budgets": ("budget_execution",),
    "faq": ("search_policies",),
}
"""Answers that cite no changed document can rest on these tables. Ledgers move daily, and are left out."""
_SEARCHED = re.compile(r"result\.(verdict|approved\.1|citations\.1\.quote)|fault\.key")
_WORKED_OUT = re.compile(r"(?!.*\b(citations|clause|document)\b).*")


@dataclass(frozen=True)
class Affected:
    turn: str
    at: datetime
    asker: str
    name: str
    question: str
    told: str
    changes: list[tuple[str, str]]
    """Figures or words, as they are and as they would be."""
    audience: Audience


@dataclass(frozen=True)
class Found:
    answers: list[Affected]
    replayed: int
    left: int
    reached: int
    """The entry of the log before which to go on."""


def affected_answers(
    comparison: Comparison, *, most: int, before: int | None = None, viewer: Principal | None = None
) -> Found:
    """Newest first. A viewer only narrows which documents count: each answer's audience is still to check."""
    catch_up(comparison.store)
    with comparison.store.db.read() as connection:
        candidates = _candidates(connection, comparison, viewer)
        candidates &= span(1, before) if before else candidates
        seqs = list(islice(newest_first(candidates), most))
        turns = connection.execute(
            select(chain).where(chain.c.seq.in_(seqs)).order_by(chain.c.seq.desc())
        ).all()
        parts = parts_of(connection, seqs, ("question", "calls", "answer"))
        askers = names(connection, comparison.old, (turn.actor for turn in turns))
    whole = (turn for turn in turns if len(parts[turn.seq]) == 3)  # the rest were erased or archived
    found = (
        _affected(comparison, turn, parts[turn.seq], askers.get(turn.actor, turn.actor)) for turn in whole
    )
    return Found(
        list(filter(None, found)), len(seqs), candidates.bit_count() - len(seqs), min(seqs, default=0)
    )


def _candidates(connection: Connection, comparison: Comparison, viewer: Principal | None) -> int:
    files = {file for pair in comparison.rewritten for file in pair if file} | cited_by_changed_rows(
        comparison
    )
    files = {file for file in files if not viewer or may_read(viewer, comparison.audience(file))}
    tools = {tool for table, readers in _READ_BY.items() if comparison.differs(table) for tool in readers}
    if any(not comparison.follows.get(file) for file in files):  # a wholly new document can outrank any other
        tools |= {*_READ_BY["places"], *_READ_BY["faq"], "mileage", "who_approves"}
    found = having(connection, "document", *files) if files else 0
    found |= having(connection, "tool", *tools) if tools else 0
    found &= having(connection, "kind", "turn") & having(connection, "outcome", "answered")
    since = first_on(connection, (comparison.store.clock() - LOOKS_BACK).date(), ZoneInfo("UTC"))
    return found & span(since, found.bit_length()) & ~having(connection, "sign", "rehearsal")


def _affected(
    comparison: Comparison, turn: Row[Any], parts: Mapping[str, Part], name: str
) -> Affected | None:
    facts = json.loads(turn.facts)
    asked_on, day = facts["today"], comparison.day
    calls = [
        {**call, "arguments": _moved(call["arguments"], asked_on, day)} for call in parts["calls"].content
    ]
    old, new = (
        replay(comparison.store, each, turn.actor, day, calls) for each in (comparison.old, comparison.new)
    )
    changes = list(dict.fromkeys(change for pair in zip(old, new, strict=True) for change in _changes(*pair)))
    if not changes:
        return None
    answer = parts["answer"].content
    audience = comparison.audience(*(citation["document"] for citation in answer["citations"]))
    labelled: Sequence[Part | Replayed] = [
        *narrowed(comparison.store.db, turn, facts, parts).values(),
        *old,
        *new,
    ]
    return Affected(
        *(turn.id, turn.at, turn.actor, name),
        question=parts["question"].content["text"],
        told=answer["conclusion"] or "".join(_prose(cited["quote"]) for cited in answer["citations"][:1]),
        changes=[pair for pair in changes if any(pair)][:MOST_FIGURES],
        audience=audience.union(*(each.audience for each in labelled)),
    )


def _prose(quote: str) -> str:
    """In one line, with a table's rows as lists of their cells."""
    rows = (" · ".join(cells(line)) if line.startswith("|") else line for line in quote.splitlines())
    return " ".join(row for row in rows if row.strip("-:· "))


def _moved(arguments: Any, asked_on: str, day: date) -> Any:
    """A question about the day on which it was asked becomes one about `day`. A trip keeps its dates."""
    if isinstance(arguments, list):
        return [_moved(each, asked_on, day) for each in arguments]
    if not isinstance(arguments, dict):
        return arguments
    if arguments == {"first": asked_on, "last": asked_on}:
        return dict.fromkeys(arguments, day.isoformat())
    return {
        name: day.isoformat() if (name, value) == ("day", asked_on) else _moved(value, asked_on, day)
        for name, value in arguments.items()
    }


def _changes(old: Replayed, new: Replayed) -> Iterator[tuple[str, str]]:
    """An empty pair stands for a difference that is not one figure for another."""
    logged = {each.path: each.logged for each in (*old.differences, *new.differences)}
    before, after = (logged | {each.path: each.replayed for each in side.differences} for side in (old, new))
    if "turn.stranger" in (before.get("fault.key"), after.get("fault.key")):
        return
    telling = _SEARCHED if old.tool == "search_policies" else _WORKED_OUT
    for path in filter(telling.fullmatch, logged):
        if (was := before[path]) != (now := after[path]):
            comparable = was is not None and now is not None and not path.endswith(("verdict", "key"))
            yield from (comparable and swaps(_plain(was), _plain(now))) or [("", "")]


def _plain(value: object) -> str:
    """So that a rate of 195 and an amount of 195.00 are listed once."""
    return str(value).removesuffix(".00")
