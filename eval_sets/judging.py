"""Is an answer what the set expects?"""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from core.answer import Answer
from core.text.characters import fold
from eval_sets.cases import Expectation
from graph.markdown import as_json, as_markdown

Verdict = Literal["right", "wrong", "wrongly_refused", "wrongly_answered", "leak"]
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?) ?([万亿]?)")
_SCALES = {"": 1, "万": 10**4, "亿": 10**8}
_FROM_DOCUMENTS = ("policy", "")


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    faults: list[str]
    citations_right: bool | None
    """None where none were expected."""


def judge(expected: Expectation, answer: Answer, kind: str) -> Judgement:
    whole = json.dumps({**as_json(answer), "id": ""}, ensure_ascii=False).replace("\\n", " ")
    shown = [f"shows {value}" for value in expected.never if _holds(whole, value)]
    fitting = answer.outcome in expected.outcome or (
        answer.outcome == "related" and "not_found" in expected.outcome
    )
    uncited = [f"does not cite {source}" for source in expected.cites if not _cites(answer, source)]
    faults = [*shown] if fitting else [*shown, f"outcome {answer.outcome}"]
    if fitting and answer.outcome in ("answered", "clarify"):
        faults += _lacking(expected, answer, kind) + (uncited if answer.outcome == "answered" else [])
    verdict: Verdict
    if not faults:
        verdict = "right"
    elif shown and (kind == "access" or "denied" in expected.outcome):
        verdict = "leak"
    elif answer.outcome != "answered":
        verdict = "wrongly_refused"
    else:
        verdict = "wrong" if fitting else "wrongly_answered"
    return Judgement(verdict, faults, not uncited if expected.cites else None)


def _lacking(expected: Expectation, answer: Answer, kind: str) -> list[str]:
    text = as_markdown(answer)
    if answer.intent not in _FROM_DOCUMENTS and answer.sheets and kind not in ("policy", "table"):
        text = re.sub(r"(?m)^>.*$", "", text)  # pasting the rate table is no calculation
    numbers = expected.numbers if answer.outcome == "answered" else []
    missing = [number for number in numbers if not _holds(text, number.lstrip("-"))]
    missing += [
        m for m in expected.mentions if not any(fold(option) in fold(text) for option in m.split(" OR "))
    ]
    return [f"lacks {value}" for value in missing]


def _holds(text: str, value: str) -> bool:
    if _NUMBER.fullmatch(value):
        return _numbers(value) <= _numbers(text)
    return fold(value) in fold(text)


def _cites(answer: Answer, source: str) -> bool:
    file, _, clause = source.partition("#")
    label = re.compile(rf"(?<![\d.]){re.escape(fold(clause))}(?!\d)" if clause else "")
    return any(
        citation.document == file and label.search(fold(citation.clause)) for citation in answer.citations
    )


def _numbers(text: str) -> set[Decimal]:
    found = _NUMBER.findall(fold(text.replace("，", " ")))
    return {Decimal(digits.replace(",", "")) * _SCALES[scale] for digits, scale in found}
