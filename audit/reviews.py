"""A reviewer's judgement of a turn. It is an entry of its own, and the latest one stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from pydantic import BaseModel, Field

from audit.log import Entry, Part, append
from audit.search.bitmaps import newest_first
from audit.search.entries import Reader, VisibleEntry
from audit.search.query import Filters, matching
from core.audience import only
from core.errors import UserError

LONGEST_NOTE = 2000


class Judgement(BaseModel, frozen=True, str_strip_whitespace=True):
    verdict: Literal["right", "wrong"]
    note: str = Field(default="", max_length=LONGEST_NOTE)
    intent: str = ""
    """What a wrongly answered question was really about."""
    expected: str = Field(default="", max_length=LONGEST_NOTE)
    """Words or a figure that the right answer holds."""


def judge(reader: Reader, turn: VisibleEntry, judgement: Judgement) -> None:
    if turn.kind != "turn" or not turn.parts.keys() >= {"question", "answer"}:
        raise UserError("log.cannot_judge")
    actor = reader.principal.id
    # A note may quote anything that its writer could read.
    note = Part("judgement", turn.audience | only("about", actor), judgement)
    entry = Entry(
        kind="review", actor=actor, outcome=judgement.verdict, facts={"turn": turn.id}, parts=[note]
    )
    with reader.store.db.write() as connection:
        append(reader.store, connection, entry)


def judged(reader: Reader) -> Iterator[tuple[VisibleEntry, Judgement]]:
    """Each reviewed turn that the reader may read, with the judgement that stands."""
    reviews: dict[str, list[VisibleEntry]] = defaultdict(list)
    for review in reader.entries(newest_first(matching(reader, Filters(kind="review")))):
        reviews[review.facts["turn"]].append(review)
    for id, its in reviews.items():
        turn, judgement = reader.entry(id), standing(its)
        if judgement and turn and turn.parts.keys() >= {"question", "answer"}:
            yield turn, judgement


def standing(reviews: Sequence[VisibleEntry]) -> Judgement | None:
    """Of a turn's reviews, newest first. One that repeats a verdict keeps whatever it leaves empty."""
    agreeing = takewhile(lambda review: review.outcome == reviews[0].outcome, reviews)
    readable = [review.parts["judgement"] for review in agreeing if "judgement" in review.parts]
    fields = {name: value for each in reversed(readable) for name, value in each.items() if value}
    return Judgement.model_validate(fields) if fields and "judgement" in reviews[0].parts else None
