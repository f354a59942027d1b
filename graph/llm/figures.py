"""The figures in a text, in digits or in words, each with what it measures."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache

from core.fiscal import FiscalCalendar
from core.text.numerals import Number
from graph.nlu.quantities import Setting, numbers
from graph.nlu.quantities.grammar import fold
from graph.nlu.quantities.tokens import tokenise

_SETTING = Setting(date(2000, 1, 1), FiscalCalendar(), "US", "USD", "en")  # only dates depend on it
_SIGNS = {
    "dollar": (r"\$|usd|cad|aud|sgd|hkd", r"dollars?|bucks|usd|cad|aud|sgd|hkd|美元|美金|港元|港币|加元"),
    "yuan": (r"¥|rmb|cny|jpy|人民币", r"yuan|yen|rmb|cny|jpy|元|块|日元"),
    "euro": (r"€|eur", r"euros?|eur|€|欧元"),
    "pound": (r"£|gbp", r"pounds?|gbp|英镑"),
    "cent": ("", r"cents?|¢|pence"),
    "percent": ("百分之", r"%|per ?cent"),
    "day": ("", r"(?:(?:business|working|calendar|work) ?)?days?|nights?|个?(?:工作日|自然日)|[天日晚夜]"),
    "hour": ("", r"hours?|hrs?|个?小时"),
    "week": ("", r"weeks?|周|个?星期"),
    "month": ("", r"months?|个月"),
    "year": ("", r"years?|年"),
    "mile": ("", r"miles?|英里"),
    "km": ("", r"km|kilomet(?:er|re)s?|公里"),
}
MONEY = ("dollar", "yuan", "euro", "pound", "cent")
_BEFORE = {unit: re.compile(rf"(?:{sign}) ?$") for unit, (sign, _) in _SIGNS.items() if sign}
_AFTER = {unit: re.compile(rf"(?: ?\(\d+)?\)?[ -]?(?:{word})(?![a-z])") for unit, (_, word) in _SIGNS.items()}
_COUNTED = re.compile("[个家份人位次张名间趟倍成折件项]")
_NUMERAL = re.compile("[0-9]|[一二三四五六七八九十两几数][十百千万亿]")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Figure:
    words: str
    values: frozenset[Decimal]
    """Several where the spelling is ambiguous, and none for a rough figure such as 几十万."""
    unit: str = ""
    is_claim: bool = True
    """Not so the "one" of "no one", or the 二 of 二等座."""

    def is_in(self, source: "Figure") -> bool:
        """Thirty days is no source for thirty dollars. A bare number may be either."""
        same = bool(self.values & source.values) or (not self.values and self.words == source.words)
        return same and (self.unit == source.unit or not (self.unit and source.unit))


@lru_cache(maxsize=4096)
def figures(text: str) -> tuple[Figure, ...]:
    text = unicodedata.normalize("NFKC", text.replace("，", "; ")).replace("İ", "i").lower()
    text = "".join(
        str(unicodedata.digit(c)) if c.isdigit() else c for c in text if unicodedata.category(c) != "Cf"
    )
    found = []
    for token in fold(numbers.rules, tokenise(text, _SETTING.country), text, _SETTING):
        words, before, after = text[token.start : token.end], text[: token.start][-6:], text[token.end :]
        units = [unit for unit, sign in _BEFORE.items() if sign.search(before)]
        units += [unit for unit, word in _AFTER.items() if word.match(after)]
        unit = units[0] if units else ""
        if number := token.means.get("number"):
            found.append(Figure(words, frozenset(number.values), unit, _claims(number, unit, after)))
        elif "nth" in token.means:
            found.append(Figure(words, frozenset([Decimal(token.means["nth"])]), "", words[0].isdigit()))
        elif _NUMERAL.search(words):
            digits = _DIGITS.findall(words) if words.isascii() else []
            found += [Figure(each, frozenset([Decimal(each)]), unit) for each in digits]
            found += [] if digits else [Figure(words, frozenset(), unit)]
    return tuple(found)


def _claims(number: Number, unit: str, after: str) -> bool:
    if number.form == "figures":
        return True
    if number.value <= 1:
        return unit not in ("", "day")
    return bool(number.form == "words" or unit or number.value > 10 or _COUNTED.match(after))


def values_in(figure: Figure) -> frozenset[Decimal]:
    """As an amount in a worksheet, where 45 cents is 0.45."""
    return frozenset(value / 100 for value in figure.values) if figure.unit == "cent" else figure.values
