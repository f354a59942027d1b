"""The figures in a text, in digits or in words, each with what it measures.

The numbers and currencies are those that `graph.nlu.quantities` reads. That reader passes over a figure that
it cannot use, and a check may pass over none, so this one keeps every numeral.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import lru_cache

from core.fiscal import FiscalCalendar
from core.text.characters import narrow
from core.text.numerals import Number
from graph.nlu.mentions import Amount, Currency, Mention
from graph.nlu.quantities import Setting, find_quantities, numbers
from graph.nlu.quantities.grammar import fold
from graph.nlu.quantities.tokens import tokenise

_SETTING = Setting(date(2000, 1, 1), FiscalCalendar(), "US", "USD", "en")
_SIGNS = {
    "money": (
        r"[$¥€£]|usd|cad|aud|sgd|hkd|rmb|cny|jpy|eur|gbp|人民币",
        r"dollars?|bucks|yuan|yen|euros?|pounds?|usd|cad|aud|sgd|hkd|rmb|cny|jpy|eur|gbp|€"
        r"|[美港加日欧]?元|美金|港币|英镑|块",
    ),
    "cent": ("", r"cents?|¢|pence"),
    "percent": ("百分之", r"%|per ?cent"),
    "day": ("", r"(?:(?:business|working|calendar|work) ?)?days?|nights?|个?(?:工作日|自然日)|[天日晚夜]"),
    "hour": ("", r"hours?|hrs?|个?小时"),
    "week": ("", r"(?:calendar )?weeks?|周|个?星期"),
    "month": ("", r"(?:calendar )?months?|个月"),
    "year": ("", r"(?:calendar )?years?|年"),
    "mile": ("", r"miles?|英里"),
    "km": ("", r"km|kilomet(?:er|re)s?|公里"),
}
MONEY = ("money", "cent")
_BEFORE = {unit: re.compile(rf"(?:{sign}) ?$") for unit, (sign, _) in _SIGNS.items() if sign}
_AFTER = {unit: re.compile(rf"(?: ?\(\d+)?\)?[ -]?(?:{word})(?![a-z])") for unit, (_, word) in _SIGNS.items()}
_COUNTED = re.compile("[个家份人位次张名间趟倍成折件项]")
_NUMERAL = re.compile("[0-9]|[一二三四五六七八九十两几数][十百千万亿]")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_A_PERIOD = re.compile(r"\ban? (?:(?:full|whole|calendar|business|working) )?(hour|day|week|month|year)\b")
_LENGTH_BEFORE = re.compile(
    r"\b(?:within|ha(?:ve|s)|gets?|after|takes?|than|least|most|up to|allow\w*|wait|about|is) $"
)
_LENGTH_AFTER = re.compile(
    r" (?:before|after|ahead|in advance|later|earlier|prior|early|late)\b|['’]s notice"
)


@dataclass(frozen=True)
class Figure:
    words: str
    values: frozenset[Decimal]
    """Several where the spelling is ambiguous, and none for a rough figure such as 几十万."""
    unit: str = ""
    is_claim: bool = True
    """Not so the "one" of "no one", or the 二 of 二等座."""
    currencies: frozenset[str] = frozenset()
    """Those that it may be in. Empty if no sign or name stands with it."""

    def is_in(self, source: "Figure") -> bool:
        """Thirty days is no source for thirty dollars, nor euros for dollars. A bare number may be any."""
        if not (self.values & source.values or (not self.values and self.words == source.words)):
            return False
        if self.currencies and source.currencies and self.currencies.isdisjoint(source.currencies):
            return False
        if self.unit and not source.unit:  # but a bare 1 is too common to vouch for "a week"
            return not _A_PERIOD.fullmatch(self.words) and (source.is_claim or 1 not in source.values)
        return self.unit in (source.unit, "")


def figures(text: str, currency: str = "USD") -> tuple[Figure, ...]:
    """`currency` is the company's, which decides what `$` or 元 means."""
    return _figures(_legible(text), currency)


def currencies_in(text: str, currency: str) -> set[str]:
    """Those that it names, beside an amount or not."""
    found = quantities(text, currency)
    return {code for each in found if isinstance(each, Amount | Currency) for code in each.currencies}


@lru_cache(maxsize=4096)
def quantities(text: str, currency: str = "USD", today: date = _SETTING.today) -> tuple[Mention, ...]:
    return tuple(find_quantities(_legible(text), replace(_SETTING, currency=currency, today=today)))


def values_in(figure: Figure) -> frozenset[Decimal]:
    """As an amount in a worksheet, where 45 cents is 0.45."""
    return frozenset(value / 100 for value in figure.values) if figure.unit == "cent" else figure.values


def _legible(text: str) -> str:
    """With the digits of any script as ours, and nothing invisible between them."""
    text = narrow(text.replace("，", "; ")).replace("İ", "i")
    return "".join(
        str(unicodedata.digit(c)) if c.isdigit() else c for c in text if unicodedata.category(c) != "Cf"
    )


@lru_cache(maxsize=4096)
def _figures(text: str, currency: str) -> tuple[Figure, ...]:
    found = []
    for start, figure in _numerals(text.lower()):
        amounts = (each for each in quantities(text, currency) if isinstance(each, Amount))
        codes = next((each.currencies for each in amounts if each.start <= start < each.end), ())
        is_money = codes and figure.unit in ("", "money")
        found.append(replace(figure, unit="money", currencies=frozenset(codes)) if is_money else figure)
    return (*found, *_periods_with_no_numeral(text.lower()))


def _numerals(text: str) -> Iterator[tuple[int, Figure]]:
    """Each with the place where it starts."""
    for start, end, means in fold(numbers.rules, tokenise(text, _SETTING.country), text, _SETTING):
        words, before, after = text[start:end], text[:start][-6:], text[end:]
        units = [unit for unit, sign in _BEFORE.items() if sign.search(before)]
        units += [unit for unit, word in _AFTER.items() if word.match(after)]
        unit = units[0] if units else ""
        if number := means.get("number"):
            yield start, Figure(words, frozenset(number.values), unit, _claims(number, unit, after))
        elif "nth" in means:
            yield start, Figure(words, frozenset([Decimal(means["nth"])]), "", words[0].isdigit())
        elif words.isascii():
            for digits in _DIGITS.findall(words):
                yield start, Figure(digits, frozenset([Decimal(digits)]), unit)
        elif _NUMERAL.search(words):
            yield start, Figure(words, frozenset(), unit)


def _periods_with_no_numeral(text: str) -> Iterator[Figure]:
    """One week in "within a week", and none in the rate "$50 a week"."""
    for found in _A_PERIOD.finditer(text):
        before = text[: found.start()][-12:]
        if _LENGTH_BEFORE.search(before) or _LENGTH_AFTER.match(text, found.end()):
            yield Figure(found[0], frozenset([Decimal(1)]), found[1])


def _claims(number: Number, unit: str, after: str) -> bool:
    if number.form == "figures":
        return True
    if number.value <= 1:
        return unit not in ("", "day")
    return bool(number.form == "words" or unit or number.value > 10 or _COUNTED.match(after))
