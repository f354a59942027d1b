"""The access labels that a turn inherits from earlier ones, so that no follow-up leaks them.

It is read from the log, and does not rest on the message having been understood as a follow-up.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import bindparam, or_, select

from audit.log import chain, parts, read_parts
from audit.search.terms import words
from core.audience import Audience, restricting
from core.db import Database
from core.messages import CATALOGUES
from core.store import Store

SESSION_GAP = timedelta(hours=2)
"""After this much silence, a conversation that touched a hidden document starts afresh."""
LOOK_BACK = 30
"""How many of a person's latest turns and clicks a message may be repeating."""
INHERITS = "inherits"
"""The fact that marks an entry whose stored audiences include what it inherits."""

_LATEST = (
    select(chain.c.seq)
    .where(chain.c.actor == bindparam("actor"), chain.c.kind.in_(("turn", "click")))
    .where(~chain.c.facts.contains('"rehearsal":true'))  # whose answers they were never told
    .order_by(chain.c.at.desc())
    .limit(LOOK_BACK)
)
_RESTRICTED = (
    select(chain.c.id, chain.c.facts)
    .join(parts, parts.c.seq == chain.c.seq)
    .where(or_(chain.c.seq.in_(_LATEST), chain.c.id == bindparam("previous")))
    .where(parts.c.name == "answer", parts.c.audience != bindparam("open"))
)
_ENTRY = select(chain.c.at, chain.c.facts).where(chain.c.id == bindparam("id"))
_NUMBER = re.compile(r"(?P<sign>[$€£¥￥]\s?)?(?P<digits>\d[\d,.]*\d|\d)(?P<unit>\s?[kK万元%])?")
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True)
class Restricted:
    """An earlier turn that not every reader of the log may read."""

    at: datetime
    conversation: str
    question_audience: Audience
    audience: Audience
    figures: frozenset[str]
    words: frozenset[str]


def inherited(store: Store, asker: str, conversation: str, previous: str | None, text: str) -> Audience:
    """Who may read a message, given what its asker was told before. `previous` is the turn before it.

    Any wording can betray a hidden document, so that audience lasts for the whole session. Any other is
    inherited by a message that repeats one of the answer's figures or, in the same conversation, names.
    """
    keys = {
        "actor": asker,
        "previous": previous,
        "open": f"[{json.dumps(f'about:{asker}', ensure_ascii=False)}]",
    }
    with store.db.read() as connection:
        found = connection.execute(_RESTRICTED, keys).all()
    labels: set[str] = set()
    has_figures = bool(figures_in(text))  # and without, it can repeat nothing from another conversation
    for id in (row.id for row in found if has_figures or row.id == previous or conversation in row.facts):
        earlier = restricted(store.db, id)
        labels |= repeated(earlier, text, conversation)
        if id == previous and store.clock() - earlier.at < SESSION_GAP:
            labels |= {label for label in earlier.question_audience if label.startswith("roles:")}
    return frozenset(labels)


def repeated(earlier: Restricted, text: str, conversation: str) -> Audience:
    """The earlier turn's audience, if the text repeats one of its figures or names."""
    shared = words(text) & earlier.words if earlier.conversation == conversation else set()
    names = {word for word in shared if len(word) > 1 and not word.isdigit()}
    repeats = figures_in(text) & earlier.figures or (names and names - _own_words())
    return earlier.audience if repeats else frozenset()


@lru_cache(maxsize=1024)
def restricted(db: Database, id: str) -> Restricted:
    with db.read() as connection:
        entry = connection.execute(_ENTRY, {"id": id}).one()
        held = read_parts(connection, id)
    answer, question = held["answer"], held.get("question")
    asked, hidden = (
        (question.content["text"], restricting(question.audience)) if question else ("", frozenset())
    )
    shown = ["conclusion", "details", "sheets", "notes", "options", *(["citations"] if hidden else [])]
    secret = "\n".join([*_strings([answer.content[field] for field in shown]), asked])
    known = "" if hidden else asked
    return Restricted(
        at=entry.at,
        conversation=json.loads(entry.facts).get("conversation", ""),
        question_audience=hidden,
        audience=restricting(answer.audience),
        figures=figures_in(secret) - figures_in(known),
        words=frozenset(words(secret) - words(known)),
    )


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def figures_in(text: str) -> frozenset[str]:
    """By their first three digits, so that 82,400.00, 82.4k and 8.24万 are one. No years or small counts."""
    found = set()
    for number in _NUMBER.finditer(text):
        digits = re.sub(r"\D", "", number["digits"]).lstrip("0")
        if number["sign"] or number["unit"] or (len(digits) > 2 and not _YEAR.fullmatch(number["digits"])):
            found.add(digits[:3].ljust(3, "0"))
    return frozenset(found)


@cache
def _own_words() -> frozenset[str]:
    """Those of the bot's own messages. Any other word of an answer came from the company's data."""
    return frozenset(words("\n".join(path.read_text("utf-8") for path in CATALOGUES.glob("*.yaml"))))
