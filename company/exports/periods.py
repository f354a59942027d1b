"""The months, quarters and years by which a budget is laid out."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from company.exports.vocabulary import WORDS
from company.folder.notation import MONTHS, date_readings
from company.folder.words import plain
from core.fiscal import FiscalCalendar
from core.text.numerals import hanzi_value

_YEAR = r"(?:19|20)\d\d"
_YEARS = re.compile(rf"(?<![\d.])(?:fy ?'?({_YEAR}|\d\d)|({_YEAR}))(?:[-/–]((?:20)?\d\d)(?![-/]\d))?(?!\d)")


class Period(NamedTuple):
    unit: Literal["month", "nth month", "quarter", "year"]
    """`nth month` counts from the start of the fiscal year."""
    number: int
    year: int | None = None
    """The calendar year of a month, and otherwise the fiscal year."""

    def label(self, fiscal_year: int | None, calendar: FiscalCalendar) -> str | None:
        """As budgets write it. None if no year is known."""
        if self.unit == "month" and self.year:
            return f"{self.year}-{self.number:02}"
        if not (year := self.year or fiscal_year):
            return None
        if self.unit in ("quarter", "year"):
            return f"{year}-Q{self.number}" if self.unit == "quarter" else f"FY{year}"
        first = calendar.year(year)[0]
        later = self.number - 1 if self.unit == "nth month" else (self.number - first.month) % 12
        years, month = divmod(first.month - 1 + later, 12)
        return f"{first.year + years}-{month + 1:02}"


def read_period(cell: str) -> Period | None:
    """`Apr-26`, `2026年4月`, `4月预算`, `P4`, `Q2 FY27`, `FY2027`, or a month's first or last day."""
    text = re.sub(rf"{WORDS['budgeted']}|\((?!\d)[^)]*\)", " ", plain(cell).casefold().rpartition(" : ")[2])
    text = re.sub("十[一二]?|[一二三四五六七八九]", lambda word: str(hanzi_value(word[0])), text).strip(" -:")
    if len(text) > 24:
        return None
    if days := {day for day in date_readings(text).values() if day.day == 1 or day.day >= 28}:
        return Period("month", min(days).month, min(days).year) if len(days) == 1 else None
    if match := re.fullmatch(rf"({_YEAR})(?:[-/.]|年 ?第?|m)?(\d\d?)(?:月份?|期)?", text) or re.fullmatch(
        rf"(?=\d\d?[-/.]({_YEAR})$)(\d\d?).*", text
    ):
        return _checked("month", match[2], int(match[1]))
    if (match := re.fullmatch(rf"([a-z]+)\.?[-/ ,']*({_YEAR}|\d\d)?", text)) and match[1] in MONTHS:
        return Period("month", MONTHS[match[1]], _full(match[2]) if match[2] else None)
    if (match := re.fullmatch(rf"({_YEAR}|\d\d)[- ]([a-z]+)", text)) and match[2] in MONTHS:
        return Period("month", MONTHS[match[2]], _full(match[1]))
    year = fiscal_year_in([text])
    rest = re.sub(r"财年|年度?|[-/ ]", "", _YEARS.sub("", text))
    for unit, pattern in (
        ("quarter", r"(?:q|qtr|quarter)(\d)|第?(\d)季度?"),
        ("nth month", r"(?:p|period|m|month)(\d\d?)|第(\d\d?)期"),
        ("month", r"(\d\d?)月份?"),
    ):
        if match := re.fullmatch(pattern, rest):
            return _checked(unit, match[1] or match[2], year)
    if rest in MONTHS and year:  # `Jul FY27`
        return Period("month", MONTHS[rest])
    return Period("year", 1, year) if year and not rest else None


def fiscal_year_in(texts: Iterable[str]) -> int | None:
    """By the first text that names one: `FY27`, `2026/27`, `July 2026 - June 2027`."""
    for text in texts:
        found = _YEARS.findall(re.sub(r"[_+]", " ", plain(text).casefold()))
        named = [each for each in found if each[0]] or found
        years = set()
        for short, full, end in named:
            first = _full(short or full)
            years.add(first + 1 if end and _full(end) == first + 1 else first)
        if years and max(years) - min(years) <= 1:
            return max(years)
    return None


def _full(year: str) -> int:
    return int(year) % 100 + 2000 if len(year) == 2 else int(year)


def _checked(unit: str, number: str, year: int | None) -> Period | None:
    with suppress(ValueError):
        if 1 <= int(number) <= (4 if unit == "quarter" else 12):
            return Period(unit, int(number), year)  # type: ignore[arg-type]
    return None
