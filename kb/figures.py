"""The amounts, shares and periods that a text states, so that two texts can be compared."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from core.text.amounts import printed_amounts
from core.text.characters import fold
from core.text.numerals import ENGLISH_WORD
from kb.clauses import without_links

_UNITS = {
    "money": r"(?:dollars?|cents?|pounds?|pence|euros?|usd|eur|gbp|cad|aud|cny|rmb|yuan)\b|美?元|块",
    "share": r"%|per ?cent\b",
    "hours": r"hours?\b|个?小时",
    "days": r"(?:calendar |business |working |consecutive )?(?:day|night)s?\b|个?(?:工作日|自然日)|[天日晚]",
    "weeks": r"weeks?\b|周|个?星期",
    "months": r"months?\b|个月",
    "years": r"years?\b|年",
}
_DAYS = {"weeks": 7, "months": 30, "years": 360}
_HAN_NUMBER = "[一二两三四五六七八九十][一二两三四五六七八九十百千万]*"
_SIGN = r"[$£€¥]|\b(?:usd|eur|gbp|cad|aud|cny|rmb) ?"


class Figure(NamedTuple):
    kind: str
    """`money`, `share`, `hours` or `days`. Longer periods are counted in days, thirty to a month."""
    value: Decimal


@cache
def _pattern() -> re.Pattern[str]:
    word = ENGLISH_WORD
    number = rf"\d+(?:[.,]\d+)* ?(?:k\b|thousand|million|万|亿)?|\b{word}(?:[ -]{word})*|{_HAN_NUMBER}"
    units = "|".join(f"(?P<{kind}>{unit})" for kind, unit in _UNITS.items())
    return re.compile(rf"(?P<sign>{_SIGN})?(?P<percent>百分之)?(?P<number>{number})\)?[ -]?(?:{units})?")


@lru_cache(maxsize=4096)
def stated(text: str) -> dict[Figure, str]:
    """Each figure with its words. A number with no unit, a year and "one day" as in "per day" are none."""
    found = {}
    for match in _pattern().finditer(fold(without_links(text))):
        unit = next((kind for kind in _UNITS if match[kind]), "")
        kind = "money" if match["sign"] else "share" if match["percent"] else unit
        value = max(printed_amounts(match["number"]), default=None) if kind else None
        if value is None or match["number"] == "一" or (kind == "years" and value > 1900):
            continue
        if unit == "money" and match[unit].startswith(("cent", "pence")):
            value /= 100
        found[Figure("days" if kind in _DAYS else kind, value * _DAYS.get(kind, 1))] = match[0].strip(" -)")
    return found


def figures(text: str) -> frozenset[Figure]:
    return frozenset(stated(text))


def contradictions(question: str, answer: str, clause: str) -> list[str]:
    """The answer's figures that are neither the question's nor the clause's, where the clause has its own."""
    given, printed = figures(clause), printed_amounts(without_links(clause))
    # A table prints its amounts bare, under a unit in the header.
    kinds = {figure.kind for figure in given} | ({"money"} if re.search(r"\| ?\d", clause) else set())
    return [
        text
        for figure, text in stated(answer).items()
        if figure.kind in kinds
        and figure not in given | figures(question)
        and not (figure.kind == "money" and figure.value in printed)
    ]
