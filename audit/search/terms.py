"""What an entry can be found by."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from sqlalchemy import Row

from audit.log import Part
from audit.search.bitmaps import Term
from core.audience import restricting
from core.text.characters import HAN_RANGE, fold
from core.text.tokens import search_stem

INDEXED_PARTS = ("question", "answer")
FROM_CONTENT = ("word", "email", "document", "clause")
"""The fields that come from an entry's parts, and go when those are erased."""
MARKS = ("feedback", "review", "flag", "gap_closed")
"""The kinds of entry that mark the turns named in their fact `turn` or `turns`. The latest mark stands."""
SIGNS = ("gap", "unverified", "model_calls", "rehearsal", "diverted")
"""The facts whose mere presence can be searched for."""

_WORD = re.compile(rf"([{HAN_RANGE}]+)|[^\W_{HAN_RANGE}]{{1,60}}")


def terms_of(entry: Row[Any], facts: Mapping[str, Any], parts: Mapping[str, Part]) -> Iterator[Term]:
    yield from ((field, getattr(entry, field)) for field in ("kind", "actor", "intent", "outcome"))
    yield from (("tool", tool) for tool in facts.get("tools", ()))
    yield from (("sign", sign) for sign in SIGNS if facts.get(sign))
    yield from (("concerns", turn) for turn in turns_named(facts))
    if entry.kind != "turn":
        return
    if question := parts.get("question"):
        yield from (("audience", json.dumps([label])) for label in restricting(question.audience))
        if email := question.content.get("email"):
            yield "email", email.casefold()[:320]
        yield from (("word", word) for word in words(question.content["text"]))
    if answer := parts.get("answer"):
        yield from (("answer_audience", json.dumps([label])) for label in restricting(answer.audience))
    for citation in parts["answer"].content["citations"] if "answer" in parts else ():
        yield "document", citation["document"]
        if entry.outcome == "answered" and not is_eval(facts):
            yield "clause", clause_key(citation["document"], citation["clause"])


def is_eval(facts: Mapping[str, Any]) -> bool:
    """An answer that was kept back is logged as a dry run too, but someone did ask for it."""
    return bool(facts.get("rehearsal")) and not facts.get("diverted")


def turns_named(facts: Mapping[str, Any]) -> list[str]:
    named = facts.get("turns")
    return [turn for turn in [facts.get("turn"), *(named if isinstance(named, list) else ())] if turn]


def clause_key(file: str, clause: str) -> str:
    return f"{file}#{clause[:200]}"


def words(text: str) -> set[str]:
    """English stems, and Chinese characters alone and in pairs."""
    found: set[str] = set()
    for word in _WORD.finditer(fold(text)):
        found.update([*word[1], *map("".join, pairwise(word[1]))] if word[1] else [search_stem(word[0])])
    return found
