"""Dates as people give them, with parts left out, and how those parts are filled in."""

from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal, Self

from graph.nlu.mentions import Dates
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.setting import Setting

# Beyond these, "the 15th to the 12th" and "Dec 10 to Nov 7" are likelier slips than ranges.
LONGEST_INTO_NEXT_MONTH = timedelta(21)
LONGEST_INTO_NEXT_YEAR = timedelta(275)


@dataclass(frozen=True)
class When:
    grain: Literal["day", "week", "month", "quarter", "half", "year"]
    year: int | None = None
    month: int | None = None
    day: int | None = None
    part: int = 0
    """Which quarter or half."""
    weekday: int | None = None
    monday: date | None = None
    fiscal: bool = False
    """Whether `year` names a fiscal year. That of a quarter or a half always does."""
    years_ahead: int | None = None
    """Kept for "last year", which is one year beside a month and may be another beside a quarter."""

    @classmethod
    def on(cls, day: date) -> Self:
        return cls("day", day.year, day.month, day.day)

    @property
    def fixed(self) -> bool:
        return self.year is not None or self.monday is not None

    @property
    def certainty(self) -> int:
        return 3 if self.fixed else 2 if self.month or self.part else 1 if self.day else 0


def meanings(*readings: When) -> Meanings:
    grain = readings[0].grain
    return dict.fromkeys(("when", "a_part" if grain in ("quarter", "half") else f"a_{grain}"), readings)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def full_year(year: int, today: date) -> int:
    """Two figures name the year that is at most twenty ahead."""
    return year if year >= 100 else today.year + 20 - (today.year + 20 - year) % 100


def resolve(when: When, setting: Setting) -> Dates | None:
    if when.part and not when.fixed and setting.lean == "nearest":
        # "Q1" said in November is this year's. Only a year's first quarter looks back, to the Q4 just closed.
        year, quarter = setting.fiscal.quarter_of(setting.today)
        when = replace(when, year=year - (quarter == 1 and when.part == 4))
    return _choose(list(_occurrences(when, setting.today, setting)), setting)


def resolve_range(first: When, last: When, setting: Setting) -> Dates | None:
    """The end that says more is placed first, and the other falls as close to it as it can."""
    forwards = first.certainty >= last.certainty
    anchor, other = (first, last) if forwards else (last, first)
    spans = []
    for placed in _occurrences(anchor, setting.today, setting):
        ends = _occurrences(other, placed.first, setting)
        options = [
            Dates(placed.first, end.last) if forwards else Dates(end.first, placed.last) for end in ends
        ]
        options = [span for span in options if _is_plausible(span, other)]
        if options:
            spans.append(min(options, key=lambda span: span.last - span.first))
    return _choose(spans, setting)


def _is_plausible(span: Dates, inferred: When) -> bool:
    length = span.last - span.first
    if inferred.fixed or inferred.grain != "day":
        return length >= timedelta(0)
    if inferred.weekday is not None:
        return length > timedelta(0)
    if inferred.month is None and span.first.month != span.last.month:
        return timedelta(0) <= length <= LONGEST_INTO_NEXT_MONTH
    return length >= timedelta(0) and (span.first.year == span.last.year or length <= LONGEST_INTO_NEXT_YEAR)


def _choose(spans: list[Dates], setting: Setting) -> Dates | None:
    today = setting.today
    if setting.lean != "nearest":
        past = setting.lean == "past"
        spans = [span for span in spans if (span.first <= today if past else span.last >= today)] or spans
    return min(spans, key=lambda span: max(span.first - today, today - span.last), default=None)


def _occurrences(when: When, near: date, setting: Setting) -> Iterator[Dates]:
    """The times around `near` that the words could mean, leaving out those that do not exist."""
    for step in (0,) if when.fixed else (-1, 0, 1):
        with suppress(ValueError, OverflowError):
            yield _occurrence(when, near, step, setting)


def _occurrence(when: When, near: date, step: int, setting: Setting) -> Dates:
    if when.grain == "week" or when.weekday is not None:
        first = (when.monday or monday_of(near)) + timedelta(7 * step + (when.weekday or 0))
        return Dates(first, first + timedelta(6 - (when.weekday or 0)) if when.grain == "week" else first)
    if when.part:
        span = setting.fiscal.quarter if when.grain == "quarter" else setting.fiscal.half
        return Dates(*span(when.year or setting.fiscal.quarter_of(near)[0] + step, when.part))
    year, month = near.year + step if when.year is None else when.year, when.month
    if when.grain == "year":
        return (
            Dates(*setting.fiscal.year(year)) if when.fiscal else Dates(date(year, 1, 1), date(year, 12, 31))
        )
    if month is None:
        year, month = add_months(near, step).timetuple()[:2]
    if when.day is None:
        return Dates(date(year, month, 1), date(year, month, monthrange(year, month)[1]))
    return Dates(date(year, month, when.day), date(year, month, when.day))
