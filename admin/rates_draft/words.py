"""The word lists of `words.yaml`, and the figures in a cell."""

import re
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.numbers import is_currency

from company.folder.notation import read_figure
from company.folder.words import WORDS as FOLDER_WORDS
from company.folder.words import plain
from core.data_files import read_yaml
from core.text.amounts import printed_amounts

WORDS = read_yaml(Path(__file__).with_name("words.yaml"))
WORDS["unit_words"] = "|".join(WORDS["units"].values())
WORDS["only_filler"] = rf"^(?:{WORDS['filler']}|{WORDS['unit_words']}|\W)*+$"
WORDS["only_item"] = (
    rf"^(?:{'|'.join(WORDS['items'].values())}|{WORDS['filler']}|{WORDS['unit_words']}|\W)*+$"
)

_SIGN = "|".join(map(re.escape, sorted(FOLDER_WORDS["signs"], key=len, reverse=True)))
_CODE = "|".join(sorted({code for codes in FOLDER_WORDS["signs"].values() for code in codes}))
_DIGITS = r"\d+(?:[,.]\d+)*(?: ?[千万]|k\b)?"
_CURRENCY = rf"(?:{_SIGN}|{_CODE}|[A-Z]{{3}})"
_SUM = re.compile(
    rf"(?<![A-Za-z])(?P<before>{_CURRENCY} ?)?(?P<figure>{_DIGITS})"
    rf"(?P<range> ?(?:[-–~至到]|to) ?(?:{_SIGN})?{_DIGITS})?"
    rf"(?P<after> ?(?:{WORDS['money']}|{_CURRENCY}(?![A-Za-z]| ?\d)))?"
)


class Sum(NamedTuple):
    start: int
    end: int
    text: str
    value: Decimal
    """The upper end of a range."""
    is_range: bool


def sums(text: str) -> list[Sum]:
    """The sums of money in text that is already `plain`."""
    found = []
    for each in _SUM.finditer(text):
        marks = f"{each['before'] or ''} {each['after'] or ''}"
        if (currencies(marks) or says("money", marks)) and (values := printed_amounts(each[0])):
            found.append(Sum(each.start(), each.end(), each[0], max(values), bool(each["range"])))
    return found


def with_currency_codes(text: str) -> str:
    """`70瑞士法郎` and `70 Swiss francs` as `70 CHF`."""
    codes, pattern = _currency_names()
    return pattern.sub(lambda found: f" {codes[found[1].casefold()]}", text)


@cache
def _currency_names() -> tuple[dict[str, str], re.Pattern[str]]:
    codes = {name.casefold(): code for each in ("en", "zh") for code, name in Locale(each).currencies.items()}
    names = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
    return codes, re.compile(rf"(?i)(?<=\d) ?({names})s?(?![a-z])")


def says(kind: str, text: str) -> bool:
    return bool(re.search(WORDS[kind], plain(text), re.IGNORECASE))


def named(kind: str, *texts: str) -> str:
    """The item or unit in the first of these texts that has any. Empty if that text has several."""
    for text in map(plain, texts):
        found = []
        for name, pattern in WORDS[kind].items():
            text, count = re.subn(pattern, " ", text, flags=re.IGNORECASE)
            found += [name] * bool(count)
        if found:
            return str(found[0]) if len(found) == 1 else ""
    return ""


def without_known_words(header: str) -> str:
    patterns = [WORDS["filler"], *WORDS["items"].values(), *WORDS["units"].values()]
    return " ".join(re.sub("|".join(patterns), " ", plain(header), flags=re.IGNORECASE).split()).strip(
        "/-:, "
    )


def amount_in(cell: str) -> Decimal | None:
    """Of a cell that is one sum of money."""
    figure = read_figure(re.sub("|".join(WORDS["units"].values()), "", plain(cell)).strip("/ "))
    if not figure.readings or (
        figure.unit and figure.unit not in FOLDER_WORDS["signs"] and not is_currency(figure.unit)
    ):
        return None
    return figure.readings.get("point", figure.readings.get("comma"))


def currencies(text: str) -> set[str]:
    """Those that the signs, codes and names in the text could mean."""
    signs = FOLDER_WORDS["signs"]
    pattern = "|".join(rf"(?<![A-Za-z]){re.escape(sign)}" for sign in sorted(signs, key=len, reverse=True))
    codes = {code for code in re.findall(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", text) if is_currency(code)}
    return codes or {code for sign in re.findall(pattern, plain(text)) for code in signs[sign]}


def currency_in(*texts: str) -> str:
    """Empty, which is the company's own, for a sign such as `$` that several currencies share."""
    possible = next(filter(None, map(currencies, texts)), set())
    return next(iter(possible)) if len(possible) == 1 else ""


def units_in(text: str) -> list[str]:
    return [
        unit for unit, pattern in WORDS["units"].items() if re.search(pattern, plain(text), re.IGNORECASE)
    ]


def unit_of(*texts: str) -> str:
    """In the first of these texts that has any. A sum for each person each day is a sum a day."""
    for units in filter(None, map(units_in, texts)):
        measures = [unit for unit in units if unit not in ("head", "each")] or units[:1]
        return measures[0] if len(measures) == 1 else ""
    return ""


def travel_day_percent(item: str, prose: str) -> Decimal | None:
    for statement in re.split(r"\. |[;。；，\n]", prose):
        percent = re.search(r"(\d{1,3}) ?(?:[%％]|per ?cent\b)", statement)
        if percent and says("travel_days", statement) and item == (named("items", statement) or "meals"):
            return Decimal(percent[1])
    return None
