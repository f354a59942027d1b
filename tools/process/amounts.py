"""Reads conditions such as `over $1,500 up to $7,500` or `5万元（含）以上` as bands of amounts."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from tools.process.words import pattern, plain, vocabulary

# Amounts are whole hundredths, so that "over 500" and "500.01 or more" are the same band.
SMALLEST = 1
UNLIMITED = 10**24
LONGEST_CONDITION = 200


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
def _figures() -> re.Pattern[str]:
    scales = "|".join(sorted(vocabulary()["multipliers"], key=len, reverse=True))
    return re.compile(rf"(\d{{1,3}}(?:,\d{{3}}){{1,5}}|\d{{1,18}})(\.\d\d?)?(?!\d)(?: ?({scales})(?![a-z]))?")


@cache
def _bounds() -> re.Pattern[str]:
    groups = "|".join(f"(?P<{bound}>{'|'.join(forms)})" for bound, forms in vocabulary()["bounds"].items())
    return re.compile(groups.replace("N", r"\d+"))


def _in_hundredths(figure: re.Match[str]) -> str:
    whole, fraction, scale = figure.groups("")
    amount = Decimal(whole.replace(",", "") + fraction)
    return str(hundredths(amount * vocabulary()["multipliers"].get(scale, 1)))


def _share_scale(text: str) -> str:
    """`1-5万` means from 1万 to 5万."""
    found = re.search(r"(?<![\d,.])([\d.]+)[-~至到]([\d.]+)([万亿k])", text)
    if found and len(found[1].split(".")[0]) <= len(found[2].split(".")[0]):
        return text[: found.end(1)] + found[3] + text[found.end(1) :]
    return text


def read_band(condition: str) -> Band | None:
    """The band that a condition names, or None if it says anything besides an amount."""
    if len(condition) > LONGEST_CONDITION or not re.search(r"\d", condition):
        return None
    text = re.sub(r"^[$#]\{|^=(?![<>])", "", plain(condition))
    signs = [(sign.lastgroup or "")[1:] for sign in _currencies().finditer(text)]
    text = " ".join(_currencies().sub("", text).split())
    text = _figures().sub(_in_hundredths, _share_scale(text))
    rest, named = pattern("amount").subn("", _bounds().sub(" ", text))
    bounds = list(_bounds().finditer(text))
    if not bounds or re.search(r"[\w%|!]", pattern("amount_filler").sub("", rest)):
        return None
    low, high, loose = SMALLEST, UNLIMITED, set()
    for bound in bounds:
        figures = [int(figure) for figure in re.findall(r"\d+", bound[0])]
        if bound.lastgroup in ("above", "at_least", "from", "between"):
            low = max(low, figures[0] + (bound.lastgroup == "above"))
        if bound.lastgroup in ("below", "at_most", "to", "between"):
            high = min(high, figures[-1] - (bound.lastgroup == "below"))
        if bound.lastgroup in ("from", "to", "between"):
            loose.update(figures)
    return Band(low, high, frozenset(loose), max(signs, default=""), monetary=bool(signs or named))


def is_about_money(question: str) -> bool:
    text = plain(question)
    return bool(pattern("amount").search(text) or _currencies().search(text))
