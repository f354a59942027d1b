"""Which turns deserve a reviewer's time, among those that they may read whole."""

from dataclasses import dataclass
from datetime import timedelta
from heapq import nsmallest
from itertools import islice
from zoneinfo import ZoneInfo

from sqlalchemy import select

from audit.log import chain
from audit.search.bitmaps import having, newest_first, span
from audit.search.entries import Reader
from audit.search.index import catch_up
from audit.search.query import first_on, hidden, really_asked, unsettled

LOOKS_BACK = timedelta(days=30)
SAMPLE, SAMPLED_FROM = 20, 20_000


@dataclass(frozen=True)
class Queue:
    reader: Reader
    turns: int
    waiting: int
    """Those of them that nobody has marked right or wrong. Both are bitmaps."""

    def next(self, seq: int) -> str | None:
        """The id of the newest that waits and is older than this entry."""
        return self._id((self.waiting & span(1, seq)).bit_length() - 1)

    def previous(self, seq: int) -> str | None:
        """Marked or not, so that a reviewer can go back to what they have just done."""
        newer = self.turns >> (seq + 1)
        return self._id(seq + (newer & -newer).bit_length()) if newer else None

    def _id(self, seq: int) -> str | None:
        with self.reader.store.db.read() as connection:
            id: str | None = connection.scalar(select(chain.c.id).where(chain.c.seq == seq))
        return id


def queues(reader: Reader) -> dict[str, Queue]:
    """By why a turn is in it. The sample is of answers given, which nobody may have complained of."""
    catch_up(reader.store)
    since = (reader.store.clock() - LOOKS_BACK).date()
    with reader.store.db.read() as connection:
        turns = really_asked(connection) & ~hidden(connection, reader, with_answers=True)
        turns &= span(first_on(connection, since, ZoneInfo("UTC")), turns.bit_length())
        answered = turns & having(connection, "outcome", "answered") & having(connection, "tool")
        faulty = having(connection, "sign", "unverified") | having(connection, "outcome", "failed")
        reasons = {
            "unhelpful": having(connection, "feedback", "not_helpful"),
            "unsettled": unsettled(connection),
            "flagged": having(connection, "flag") | faulty,
            "kept_back": having(connection, "sign", "diverted"),
            "sample": _sample(answered),
        }
        reviewed = having(connection, "review")
    return {why: Queue(reader, turns & bits, turns & bits & ~reviewed) for why, bits in reasons.items()}


def _sample(bits: int) -> int:
    """By a scrambling of each entry's number, so that it holds still while someone works through it."""
    latest = islice(newest_first(bits), SAMPLED_FROM)
    return sum(1 << seq for seq in nsmallest(SAMPLE, latest, key=lambda seq: seq * 2654435761 % 2**32))
