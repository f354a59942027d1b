"""Reads conditions such as `over $1,500 up to $7,500` or `5万元（含）以上` as bands of amounts."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from core.text.characters import caseless
from core.text.numerals import SCALES, hanzi_value
from tools.processes.words import pattern, vocabulary

# Amounts are whole hundredths, so that "over 500" and "500.01 or more" are the same band.
SMALLEST = 1
UNLIMITED = 10**24
LONGEST_CONDITION = 200
_SCALES = SCALES | {"百万": 10**6, "千万": 10**7}
_NUMERAL = re.compile("[一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]+")
_CONTINENTAL = re.compile(
    r"(?<![\d.,])(?:([1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d\d?))?|(\d+),(\d\d?))"
    r"(?![.,]?\d| ?(?:[kmb]\b|[mb]illion|[万亿]))"
)
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
_FIGURE = re.compile(rf"(\d{{1,3}}(?:,\d{{3}}){{1,5}}|\d{{1,18}})(\.\d\d?)?(?!\d)(?: ?({_SCALE})(?![a-z]))?")
_ANY_FIGURE = re.compile(rf"\d|{_NUMERAL.pattern}")


@dataclass(frozen=True, slots=True)
class Band:
    """The amounts from `low` to `high`, both included."""

    low: int = SMALLEST
    high: int = UNLIMITED
    loose: frozenset[int] = frozenset()
    """Bounds whose wording does not say whether the figure itself belongs."""
    currency: str = ""
    monetary: bool = False
    """Whether the wording itself shows that the figure is money."""

    def outside(self) -> list["Band"]:
        sides = [(SMALLEST, self.low - 1), (self.high + 1, UNLIMITED)]
        return [replace(self, low=low, high=high) for low, high in sides if low <= high]

    def yielding_to(self, firm: set[int]) -> "Band":
        given_up = self.loose & firm
        return replace(self, low=self.low + (self.low in given_up), high=self.high - (self.high in given_up))


def hundredths(amount: Decimal) -> int:
    return int(amount * 100)


@cache
def _currencies() -> re.Pattern[str]:
    # "美元" must be tried before "元", and no code may be found inside a word.
    listed = sorted(vocabulary()["currencies"].items(), reverse=True)
    groups = "|".join(f"(?P<_{code}>{'|'.join(signs)})" for code, signs in listed)
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{groups})(?![a-z])")


@cache
def _bounds() -> re.Pattern[str]:
    groups = "|".join(f"(?P<{bound}>{'|'.join(forms)})" for bound, forms in vocabulary()["bounds"].items())
    return re.compile(groups.replace("N", r"\d+"))


def _in_hundredths(figure: re.Match[str]) -> str:
    whole, fraction, scale = figure.groups("")
    amount = Decimal(whole.replace(",", "") + fraction)
    return str(hundredths(amount * _SCALES.get(scale, 1)))


def _share_scale(text: str) -> str:
    """`1-5万` means from 1万 to 5万."""
    found = re.search(r"(?<![\d,.])([\d.]+)[-~至到]([\d.]+)([万亿k])", text)
    if found and len(found[1].split(".")[0]) <= len(found[2].split(".")[0]):
        return text[: found.end(1)] + found[3] + text[found.end(1) :]
    return text


def _with_point(figure: re.Match[str]) -> str:
    """`1.000,50`, `1 000` or `99,5`. No threshold has three decimals, and no group has fewer digits."""
    whole, fraction = figure[1] or figure[3], figure[2] or figure[4]
    return re.sub(r"\D", "", whole) + (f".{fraction}" if fraction else "")


def _in_digits(numeral: re.Match[str]) -> str:
    value = hanzi_value(numeral[0])
    return numeral[0] if value is None else str(int(value))


def read_band(condition: str) -> Band | None:
    """The band that a condition names, or None if it says anything besides an amount."""
    if len(condition) > LONGEST_CONDITION or not _ANY_FIGURE.search(condition):
        return None
    text = _NUMERAL.sub(_in_digits, re.sub(r"^[$#]\{|^=(?![<>])", "", caseless(condition)))
    text = _CONTINENTAL.sub(_with_point, text)
    signs = [(sign.lastgroup or "")[1:] for sign in _currencies().finditer(text)]
    text = " ".join(_currencies().sub("", text).split())
    text = _FIGURE.sub(_in_hundredths, _share_scale(text))
    text = re.sub(r"(?<=含)(?:\d+|本数)(?=\))", "", text)
    rest, named = pattern("amount").subn("", _bounds().sub(" ", text))
    bands = [_band(bound) for bound in _bounds().finditer(text)]
    if not bands or re.search(r"[\w%|!]", pattern("amount_filler").sub("", rest)):
        return None
    return Band(
        max(band.low for band in bands),
        min(band.high for band in bands),
        frozenset(figure for band in bands for figure in band.loose),
        currency=max(signs, default=""),
        monetary=bool(signs or named),
    )


def _band(bound: re.Match[str]) -> Band:
    figures = [(int(figure), mark) for figure, mark in re.findall(r"(\d+) ?(?:\((不?含)\))?", bound[0])]
    (low, low_mark), (high, high_mark) = figures[0], figures[-1]
    loose = frozenset(figure for figure, mark in figures if not mark)
    match bound.lastgroup:
        case "above" | "at_least":
            return Band(low=low + (bound.lastgroup == "above"))
        case "below" | "at_most":
            return Band(high=high - (bound.lastgroup == "below"))
        case "from":
            return Band(low=low, loose=loose)
        case "to":
            return Band(high=high, loose=loose)
    return Band(low + (low_mark == "不含"), high - (high_mark == "不含"), loose)


def is_about_money(question: str) -> bool:
    text = caseless(question)
    return bool(pattern("amount").search(text) or _currencies().search(text))
