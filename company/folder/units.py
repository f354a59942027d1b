"""The scale and the currency that a title or a header states: `$K`, `USD 000`, `万元`, `Amounts in EUR`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from babel.numbers import get_territory_currencies, list_currencies

from company.folder.words import WORDS, plain
from core.text.characters import HAN_RANGE

_NAMED: dict[str, list[str]] = WORDS["signs"] | WORDS["currency_names"]


class Units(NamedTuple):
    scale: int = 1
    currencies: tuple[str, ...] = ()
    """Those that it may mean: `$` is one of several."""

    def is_foreign(self, home: str) -> bool:
        return bool(self.currencies) and home not in self.currencies


def currencies_meant(text: str) -> list[str]:
    """By an ISO code, a sign or a name. None where the text is not a currency."""
    name = plain(text).upper()
    return _NAMED.get(name) or ([name] if name in _codes() else [])


@cache
def _codes() -> frozenset[str]:
    return frozenset(list_currencies())


@cache
def _patterns() -> tuple[list[tuple[re.Pattern[str], int]], re.Pattern[str], re.Pattern[str]]:
    # ALL, TOP and TRY are currencies too, so only a common code counts wherever it stands.
    common = {code for codes in _NAMED.values() for code in codes}
    common |= {code for land in WORDS["common_currencies_of"] for code in get_territory_currencies(land)}
    names = sorted(_NAMED.keys() - {"KR"}, key=len, reverse=True)
    spelt = [_as_a_word(name) for name in names]
    any_currency = "|".join([*spelt, *common])
    code = rf"(?-i:(?<![A-Za-z])[kKTmM]?({'|'.join(common)})[kKmM]?(?![A-Za-z]))"
    scales = [
        (re.compile(pattern.replace("CURRENCY", f"(?:{any_currency})"), re.IGNORECASE), int(scale))
        for scale, pattern in WORDS["scales"].items()
    ]
    alone = re.compile(rf"(?i){code}|({'|'.join(spelt)})")
    return scales, alone, re.compile(r"(?i)(?:\bin|currency:?|币[别种]:?)\s*\b((?-i:[A-Z]{3}))\b")


def _as_a_word(name: str) -> str:
    """A name in words counts only after `in`, `of` or a mark: 启元科技 and Euro Parts are companies."""
    if not name[-1].isalpha():
        return re.escape(name)
    if name.isascii():
        return (
            rf"(?:(?<=in )|(?<=of )|(?<=[(:])|(?<=: )){re.escape(name)}(?![a-z])" if name != "RMB" else name
        )
    return rf"(?:(?<![{HAN_RANGE}])|(?<=[千万亿为以])){name}(?![{HAN_RANGE}])" if name == "元" else name


def stated_units(text: str) -> Units:
    """Of one cell. A sum that a title mentions, as in `Spend over $25K`, states nothing."""
    scales, alone, cued = _patterns()
    text = re.sub(WORDS["a_sum"], " ", plain(text))
    scale = next((scale for pattern, scale in scales if pattern.search(text)), 1)
    named = [code or name for code, name in alone.findall(text)] + cued.findall(text)
    meant = min(filter(None, map(currencies_meant, named)), key=len, default=[])
    return Units(scale, tuple(meant))


def units_of(cells: Iterable[str]) -> Units:
    """The first scale and the first currency that any of these states."""
    stated = [stated_units(cell) for cell in cells if cell]
    scale = next((units.scale for units in stated if units.scale != 1), 1)
    return Units(scale, next((units.currencies for units in stated if units.currencies), ()))
