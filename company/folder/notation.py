"""A cell that is one number or one date, as people write them.

`1,234` and `01/02/2026` each have two readings. Functions here return every reading by the name of
its convention, and a column's other cells decide between them.
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from babel.dates import get_month_names

from company.folder.words import plain
from core.text.numerals import SCALES, digit_readings

_FIGURE = re.compile(r"([^\d.,]*)([\d.,](?:[\d.,' ]*\d)?)([^\d]*)")
_EXPONENT = re.compile(r"-?\d([.,]\d+)?[eE][-+]?\d\d?")
_TIME = re.compile(r"(?i)[ T]+\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|utc|[+-]\d\d:?\d\d)?$")
MONTHS = {
    name.casefold(): number
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale="en").items()
} | {"sept": 9}
_EXCEL_EPOCH = date(1899, 12, 30)


class Figure(NamedTuple):
    readings: dict[str, Decimal]
    unit: str = ""
    """A currency's sign or code, or `%`."""


def read_figure(cell: str) -> Figure:
    """`(1,200.00)`, `1.200,00 €`, `USD 5-`, `1.5万元`. No readings where it is not a number."""
    if _EXPONENT.fullmatch(cell):
        value = Decimal(cell.replace(",", "."))
        # 1.2E+11 is how a spreadsheet shows a number whose last digits it has dropped.
        return Figure(dict.fromkeys(("point", "comma"), value) if int(value.as_tuple().exponent) < 0 else {})
    match = _FIGURE.fullmatch(plain(cell).translate(str.maketrans("−–’", "--'")))
    if not match:
        return Figure({})
    before, digits, after = match.groups()
    marks = re.sub(r"[^-+()]", "", before) + "0" + re.sub(r"[^-+()]", "", after)
    if marks not in ("0", "+0", "-0", "0-", "(0)"):
        return Figure({})
    factor = 1 if marks in ("0", "+0") else -1
    unit = re.sub(r"[-+()\s]", "", before + after).upper()
    if multiplier := re.match(r"\s*([千万亿])", after):
        factor *= SCALES[multiplier[1]]
        unit = unit.replace(multiplier[1], "")
    return Figure({name: value * factor for name, value in digit_readings(digits).items()}, unit)


def date_readings(cell: str) -> dict[str, date]:
    text = _TIME.sub("", plain(cell).casefold())
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", text):  # a date that Excel shows as its number of days
        return _either(_EXCEL_EPOCH + timedelta(int(text[:5])))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text))
    parts = re.split(r"[-/., 年月]+", text.rstrip("日."))
    if len(parts) != 3:
        return {}
    a, b, c = parts
    if len(a) == 4 and a.isdecimal():
        return _either(_date(a, b, c))
    if a in MONTHS or b in MONTHS:
        return _either(_date(c, a, b) if a in MONTHS else _date(c, b, a))
    if "年" in text:
        return _either(_date(a, b, c))
    readings = {"day-first": _date(c, b, a), "month-first": _date(c, a, b)}
    return {convention: day for convention, day in readings.items() if day}


def _either(day: date | None) -> dict[str, date]:
    return {"day-first": day, "month-first": day} if day else {}


def _date(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError, OverflowError):
        full_year = int(year) + (2000 if len(year) == 2 else 0)
        if full_year >= 1900:
            return date(full_year, MONTHS.get(month) or int(month), int(day))
    return None


def month_and_day(cell: str) -> tuple[int, int] | None:
    """`12-01`, `Dec 1`, `1-Dec` or `12月1日`: a day with no year."""
    match = re.fullmatch(r"(\w+?)[- 月](\w+?)日?", plain(cell).casefold())
    if not match:
        return None
    month, day = reversed(match.groups()) if match[2] in MONTHS else match.groups()
    found = _date("2000", month, day)  # a leap year
    return (found.month, found.day) if found else None
