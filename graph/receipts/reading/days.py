"""The day of the expense, among the dates that a receipt prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from babel import Locale
from babel.dates import get_month_names

from graph.nlu.mentions import Period
from graph.nlu.quantities import Setting, find_quantities
from graph.receipts.words import pattern
from tools.receipts.files.layout import Row

CLEAR = 0.9
OLDEST = timedelta(days=3660)
_ENGLISH = get_month_names("wide", locale="en")
_MONTHS = {
    name.rstrip(".").casefold(): _ENGLISH[number]
    for language in ("es", "it", "nl", "fr", "de", "en_GB", "en")
    for width in ("wide", "abbreviated")
    for number, name in Locale.parse(language).months["format"][width].items()
}
_MONTH = f"(?:{'|'.join(sorted(_MONTHS, key=len, reverse=True))})"
_YEAR = r"(?:20\d\d(?!:\d\d(?![:\d]))|\d\d(?=\d\d:\d\d|\D|$)(?!:))"
_DATE = re.compile(
    r"(?:(?<![\d/])|(?<=\d{3})(?=\d\d/\d\d/20\d\d))"  # OCR may join it to the number before it
    r"(?:20\d\d ?年 ?\d\d? ?月 ?\d\d? ?日?|(?<!\d[.-])20\d\d(?P<a>[-/.])\d\d?(?P=a)\d\d?"
    rf"|(?:(?<!\d[.-])|(?=\d\d/\d\d/20))\d\d?(?P<b>[-/.]) ?\d\d?(?P=b) ?{_YEAR}(?![-/]\d)"
    rf"|\d\d?(?:st|nd|rd|th)?[-/. ]{{0,2}}{_MONTH}[-/,. ]{{0,2}}{_YEAR}"
    r"(?! ?[,'] ?\d\d(?![\d:]|\.\d)|,? 20\d\d(?!\d))"  # unless a year follows, as in #02 May 21, 26
    rf"|(?<![a-z]){_MONTH}\.? ?\d\d?(?:st|nd|rd|th)?(?: ?[,'] ?| ){_YEAR})",
    re.IGNORECASE,
)
_TIME_BEFORE_YEAR = re.compile(r"(?<=[A-Za-z] \d\d) \d\d:\d\d:\d\d(?= 20\d\d)")
_TIME = re.compile(r",? ?\d\d?:\d\d")
_LABELS = ("not_the_day", "arrival", "departure", "issued", "dated")


@dataclass(frozen=True)
class Dated:
    label: str
    readings: frozenset[date]
    score: float


def dates_in(rows: Sequence[Row], setting: Setting) -> list[Dated]:
    return [dated for above, row in pairwise([None, *rows]) if row for dated in _dates(row, above, setting)]


def day_of(dates: Sequence[Dated], today: date) -> tuple[date | None, list[date]]:
    """The day if it is certain, and otherwise the likeliest ones."""
    labels = ("departure", "issued", "dated", "timed", "")
    label = next((label for label in labels if any(each.label == label for each in dates)), None)
    possible = [
        Dated(each.label, past, each.score)
        for each in dates
        if (past := frozenset(day for day in each.readings if today - OLDEST < day <= today))
    ]
    best = [each for each in possible if each.label == label]
    if not best:
        return None, []
    agreed = frozenset.intersection(*(each.readings for each in best))
    repeats = sum(each.readings >= agreed for each in possible) > 1
    if len(agreed) == 1 and (repeats or best[0].score >= CLEAR):
        return min(agreed), []
    return None, sorted({day for each in best for day in each.readings}, reverse=True)[:4]


def nights_between(dates: Sequence[Dated]) -> int | None:
    first, last = (
        {day for each in dates if each.label == label for day in each.readings}
        for label in ("arrival", "departure")
    )
    nights = (min(last) - min(first)).days if len(first) == len(last) == 1 else 0
    return nights if nights > 0 else None


def _dates(row: Row, above: Row | None, setting: Setting) -> Iterator[Dated]:
    done, text = 0, _TIME_BEFORE_YEAR.sub("", row.text)
    for found in _DATE.finditer(text):
        before, done = text[done : found.start()][-30:], found.end()
        if readings := _readings(found[0], setting):
            label = _label(before) or (_label(_heading(found[0], row, above)) if above else "")
            label = label or ("timed" if _TIME.match(text, done) else "")  # as a till stamps its sale
            yield Dated(label, readings, row.score_of(found[0]))


def _label(words: str) -> str:
    return next((each for each in _LABELS if pattern(f"printed.{each}").search(words)), "")


def _heading(printed: str, row: Row, above: Row) -> str:
    """The words over a date that has a cell to itself."""
    for own in (piece for piece in row.pieces if piece.text.strip() == printed):
        over = min(above.pieces, key=lambda piece: abs(piece.left - own.left))
        if abs(over.left - own.left) < 3 * own.height and not re.search(r"\d", over.text):
            return over.text
    return ""


def _readings(printed: str, setting: Setting) -> frozenset[date]:
    if month := re.search(_MONTH, printed.casefold()):
        day, year = re.findall(r"\d+", printed)
        printed = f"{day} {_MONTHS[month[0]]} 20{year[-2:]}"
    else:
        printed = re.sub(r"[年月]", "-", re.sub(r"[ 日]", "", printed))
    periods = (each for each in find_quantities(printed, setting) if isinstance(each, Period))
    return frozenset(dates.first for each in periods if each.grain == "day" for dates in each.readings)
