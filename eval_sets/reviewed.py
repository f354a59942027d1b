"""Reviewed turns as a regression set for `askfin eval`, and as training examples."""

import re
from itertools import islice
from typing import Any, get_args

import yaml
from pydantic_core import to_json

from audit.reviews import Judgement, judged
from audit.search.bitmaps import newest_first, span
from audit.search.entries import Reader, VisibleEntry
from audit.search.query import Filters, matching
from core.answer import Outcome
from graph.turn.frames import DEPTH
from permissions.masking.placeholders import Placeholders

_FIGURE = re.compile(r"(?<![\w.-])\d+(?:,\d{3})*(?:\.\d+)?(?![万亿\d,.]*[万亿])", re.ASCII)
_AMOUNT = re.compile(
    r"(?:[A-Z]{3} ?|[A-Z]{0,2}[$€£¥￥] ?)?(?P<number>\d+(?:,\d{3})*(?:\.\d+)?[万亿]?)"
    r" ?(?:[A-Z]{3}|[%€]|[美欧日港]?元|dollars|euros|pounds|yuan)?\.?"
)


def eval_set(reader: Reader, most: int | None = None) -> list[dict[str, Any]]:
    """A turn that needs an earlier one which the reader may not read is left out."""
    cases = []
    for turn, judgement in islice(judged(reader), most):
        earlier = _leading_to(reader, turn)
        if all("question" in each.parts for each in earlier) and (expected := _expected(turn, judgement)):
            opening = [{"say": _said(each), "outcome": list(get_args(Outcome))} for each in earlier]
            about = {"id": turn.id, "kind": judgement.intent or turn.intent or "other"}
            asked = {"as": turn.parts["question"]["email"], "now": turn.facts["today"]}
            given = {name: value for name, value in asked.items() if value}
            cases.append({**about, **given, "turns": [*opening, {"say": _said(turn), **expected}]})
    return cases


def training_examples(reader: Reader) -> list[dict[str, Any]]:
    """Questions that stand alone, masked as for a model, with the intent that a reviewer confirmed."""
    from permissions.masking.masker import masker_for

    masker = masker_for(reader.store, reader.company)
    return [
        {
            "text": masker.mask(_said(turn), Placeholders()).text,
            "language": turn.parts["question"]["language"],
            "intent": intent,
            "clauses": _cited(turn) if judgement.verdict == "right" else [],
        }
        for turn, judgement in judged(reader)
        if _moves(turn) == ["new"]
        if (intent := turn.intent if judgement.verdict == "right" else judgement.intent)
    ]


def as_yaml(cases: list[dict[str, Any]]) -> bytes:
    return yaml.safe_dump(cases, allow_unicode=True, sort_keys=False).encode()


def as_lines(examples: list[dict[str, Any]]) -> bytes:
    return b"".join(to_json(example) + b"\n" for example in examples)


def _expected(turn: VisibleEntry, judgement: Judgement) -> dict[str, Any] | None:
    """None for a wrong turn of which nobody said what would be right."""
    if judgement.verdict == "wrong":
        if amount := _AMOUNT.fullmatch(judgement.expected):
            return {"outcome": ["answered"], "numbers": [amount["number"]]}
        return {"outcome": ["answered"], "mentions": [judgement.expected]} if judgement.expected else None
    if turn.outcome != "answered":
        return {"outcome": [turn.outcome]}
    figures = _FIGURE.findall(turn.parts["answer"]["conclusion"])
    return {"outcome": ["answered"], "numbers": list(dict.fromkeys(figures)), "cites": _cited(turn)}


def _leading_to(reader: Reader, turn: VisibleEntry) -> list[VisibleEntry]:
    if set(_moves(turn)) == {"new"} and not _leans_on_earlier(turn):
        return []
    before = matching(reader, Filters(actors=[turn.actor])) & span(1, turn.seq)
    theirs = reader.entries(islice(newest_first(before), 10 * DEPTH), ["question"])
    same = (each for each in theirs if each.facts["conversation"] == turn.facts["conversation"])
    return list(islice(same, DEPTH))[::-1]


def _leans_on_earlier(turn: VisibleEntry) -> bool:
    """A search of the documents takes the conversation's subject into account."""
    return any(call["arguments"].get("topic") for call in turn.parts.get("calls", ()))


def _moves(turn: VisibleEntry) -> list[str]:
    return [request["move"] for request in turn.parts.get("understanding", {}).get("requests", ())]


def _said(turn: VisibleEntry) -> str:
    return str(turn.parts["question"]["text"])


def _cited(turn: VisibleEntry) -> list[str]:
    return [f"{each['document']}#{each['clause']}" for each in turn.parts["answer"]["citations"]]
