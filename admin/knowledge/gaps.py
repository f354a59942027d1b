"""What finance could write an answer for: questions that nothing settled, and replies to hand-offs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from sqlalchemy import Connection

from admin.knowledge.grouping import Groups
from audit.log import Entry, append
from audit.search.bitmaps import newest_first
from audit.search.entries import Reader, VisibleEntry
from audit.search.query import EVERY_KIND, Filters, matching
from tools.gate import Context
from tools.handoffs.queue import reply_to_handoff
from tools.handoffs.raising import handoffs, raised_where

MOST_QUESTIONS = 500
MOST_REPLIES = 50


@dataclass
class Gap:
    """Who asked is left out: it takes no part in mending a gap."""

    last_asked: datetime
    turns: list[str] = field(default_factory=list)
    wordings: list[str] = field(default_factory=list)
    """The latest first."""
    reply: str = ""
    turn_of: dict[str, str] = field(default_factory=dict, kw_only=True)
    """The latest turn in each wording."""


def open_gaps(reader: Reader) -> list[Gap]:
    """The latest unsettled questions in groups, the most asked first."""
    groups, gaps = Groups(), dict[int | str, Gap]()
    turns = list(islice(_open(reader, Filters(flag="gap"), "question"), MOST_QUESTIONS))
    split_off = _split_off(reader)
    apart = {turn.parts["question"]["text"] for turn in turns if turn.id in split_off}
    for turn in turns:
        text = turn.parts["question"]["text"]
        gap = gaps.setdefault(text if text in apart else groups.number(text), Gap(turn.at))
        gap.turns.append(turn.id)
        gap.turn_of.setdefault(text, turn.id)
        gap.wordings = list(gap.turn_of)
    return sorted(gaps.values(), key=lambda gap: -len(gap.turns))


def split(context: Context, gap: Gap, wording: str) -> None:
    """Take one wording out of its group. The log holds only the id of a turn that used it."""
    entry = Entry(kind="gap_split", actor=context.principal.id, facts={"turn": gap.turn_of[wording]})
    with context.store.db.write() as connection:
        append(context.store, connection, entry)


def _split_off(reader: Reader) -> set[str]:
    found = newest_first(matching(reader, Filters(kind="gap_split")))
    return {entry.facts["turn"] for entry in reader.entries(islice(found, MOST_QUESTIONS), [])}


def own_replies(reader: Reader) -> list[Gap]:
    """Only the reader's own: a reply was written for one person, and may hold their figures."""
    written = Filters(kind=EVERY_KIND, actors=[reader.principal.id], tool=reply_to_handoff.name)
    replies = []
    for entry in islice(_open(reader, written, "calls"), MOST_REPLIES):
        call = next(call for call in entry.parts["calls"] if call["tool"] == reply_to_handoff.name)
        if call["result"] and not call["arguments"].get("asks_back"):
            with reader.store.db.read() as connection:
                asked = raised_where(connection, handoffs.c.id == call["arguments"]["handoff"])
            questions = (raised.question_for(reader.principal) for raised in asked)
            replies += [Gap(entry.at, [entry.id], [each], call["arguments"]["text"]) for each in questions]
    return replies


def close(context: Context, connection: Connection, gap: Gap, outcome: str) -> None:
    entry = Entry(kind="gap_closed", actor=context.principal.id, outcome=outcome, facts={"turns": gap.turns})
    append(context.store, connection, entry)


def _open(reader: Reader, filters: Filters, part: str) -> Iterator[VisibleEntry]:
    found = matching(reader, filters) & ~matching(reader, Filters(kind=EVERY_KIND, flag="gap_closed"))
    # Bounded, or a long run of erased or hidden questions would be read to its end.
    latest = islice(newest_first(found), 4 * MOST_QUESTIONS)
    return (entry for entry in reader.entries(latest, [part]) if part in entry.parts)
