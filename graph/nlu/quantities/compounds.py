"""Dates made of several parts, and words that are periods only if no day claimed them."""

import re
from dataclasses import replace
from datetime import date, timedelta

from graph.nlu.quantities.days import COUNTS
from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.periods import numbered_year, year_from_now
from graph.nlu.quantities.setting import Setting
from graph.nlu.quantities.when import When, full_year, meanings, monday_of, resolve

rules = Rules()


@rules(f"@yearlike (slash|dash) @small {COUNTS}", f"@small (slash|dash) @yearlike {COUNTS}")
def numeric_month(m: Match) -> Meanings | None:
    year, second = m["yearlike"], m["small"]
    if second > 12 and second == (year + 1) % 100:
        return meanings(When("year", year + 1, fiscal=True))
    return meanings(When("month", year, second)) if 1 <= second <= 12 else None


@rules(f"(?<!currency) (?<!sum_cue) number {COUNTS}")
def dotted_month(m: Match) -> Meanings | None:
    """2026.3. So near to this year, a date is likelier than a sum."""
    parts = re.fullmatch(r"(20\d\d)\.(0?[1-9]|1[012])", m.text)
    if not parts or not -5 <= int(parts[1]) - m.setting.today.year <= 1:
        return None
    return meanings(When("month", int(parts[1]), int(parts[2])))


@rules("@shift @month (?!verb)")
def relative_month(m: Match) -> Meanings:
    today, shift = m.setting.today, m["shift"]
    years = [today.year + shift]
    # In November, "last September" is two months ago to some people and fourteen to others.
    if (m["month"] - today.month) * shift > 0:
        years.insert(0, today.year)
    return meanings(*(When("month", year, m["month"]) for year in years))


@rules("@month dot?(?=yearlike)", "@month")
def month_alone(m: Match) -> Meanings | None:
    if "doubtful" in m.tokens[0].means and not m.alone and not _is_placed_as_a_month(m):
        return None
    return meanings(When("month", month=m["month"]))


def _is_placed_as_a_month(m: Match) -> bool:
    after = {kind for token in m.ahead(1) for kind in token.means}
    if "verb" in after:
        return False
    then = {kind for token in m.ahead(2) for kind in token.means}
    opens_range = bool(
        after & {"to", "dash", "and", "of", "comma", "slash"} and then & {"month", "yearlike", "when"}
    )
    before = any(m.follows(kind) for kind in ("month_cue", "yearlike", "a_year", "dash"))
    return before or opens_range or bool(after & {"yearlike", "a_year", "between"})


@rules("@a_month (between|from) the? @day:index (?=(dash|to|and) the? index)")
def day_after_its_month(m: Match) -> Meanings:
    """The start of "in February between 2 and 7"."""
    return meanings(*(replace(month, grain="day", day=m["day"]) for month in m["a_month"]))


@rules("(?<=a_day (dash|to|and)) the? @day:index (?=comma? of? (yearlike|a_year))")
def end_before_a_year(m: Match) -> Meanings | None:
    """The 19 of "Nov 16-19, 2025" takes its month now, so that the year has a date to join."""
    starts = m.message[m.found.start() - 2].means["a_day"]
    if starts[0].month is None or starts[0].day is None or m["day"] > 31:
        return None
    months = [(start.month + (m["day"] < start.day) - 1) % 12 + 1 for start in starts]
    return meanings(*(When("day", None, month, m["day"]) for month in months))


@rules(
    "the? @day:nth day? (of|in) @a_month",
    "(?<=index (to|dash|and)) @day:small (of|in)? @a_month",
    "the? @day:nth @a_month",
)
def day_of_a_month(m: Match) -> Meanings | None:
    """Reads "the 4th of next month", and the end of "4 to 22 this month"."""
    if m["day"] > 31 or not m.typed("a_month").isascii():
        return None
    return meanings(*(replace(month, grain="day", day=m["day"]) for month in m["a_month"]))


def in_year(when: When, year: When, setting: Setting) -> When:
    assert year.year is not None
    if when.part and year.years_ahead is not None:
        return replace(when, year=year_from_now(year.years_ahead, setting, fiscal=True).year)
    if when.part or not year.fiscal:
        return replace(when, year=year.year)
    if year.years_ahead is not None and setting.fiscal_years:
        # "March last year" is a calendar phrase even where budgets are discussed.
        return replace(when, year=setting.today.year + year.years_ahead)
    return replace(when, year=year.year - (1 < setting.fiscal.starts_month <= (when.month or 0)))


def _lacks_only_a_year(when: When) -> bool:
    return not when.fixed and (when.month is not None or bool(when.part))


@rules("@a_part dash? @small", "@small @a_part")
def part_with_short_year(m: Match) -> Meanings | None:
    """3Q25, Q3-25, 25Q3."""
    year = full_year(m["small"], m.setting.today)
    if len(m.typed("small")) != 2 or not m.text.isascii() or m["a_part"][0].fixed:
        return None
    if not m.unspaced and m.token("small") == m.tokens[0]:
        return None
    if not m.unspaced and not -3 <= year - m.setting.today.year <= 1:
        return None
    return meanings(replace(m["a_part"][0], year=year))


@rules(
    "(?<!when) (?<!comma) @a_year (of | dash | slash)? @when",
    "(?<!when) (?<!comma) @yearlike (?=a_part) @when",
    f"@when @comma? (of | in | dash | slash)? the? (@a_year | @yearlike {COUNTS})",
    "(@a_year | @yearlike) (of | comma | dash | slash)? @when",
)
def with_its_year(m: Match) -> Meanings | None:
    readings = m["when"]
    if not all(map(_lacks_only_a_year, readings)):
        return None
    # In "on Oct 14 2000 for the hotel", the round number is a sum.
    if m["yearlike"] and m["yearlike"] % 50 == 0 and readings[0].day and not m["comma"]:
        return None
    year = m["a_year"][0] if m["a_year"] else When("year", m["yearlike"])
    return meanings(*(in_year(when, year, m.setting) for when in readings))


@rules("@a_part of the fiscal? year")
def part_of_the_year(m: Match) -> Meanings:
    return meanings(*m["a_part"])


@rules("@a_year whole_year", "whole_year of? @a_year")
def whole_year(m: Match) -> Meanings:
    return meanings(*m["a_year"])


@rules("whole_year of? @yearlike", "@yearlike whole_year")
def whole_numbered_year(m: Match) -> Meanings:
    return numbered_year(m, m["yearlike"])


@rules("@named:a_day comma? @a_day", "@a_day open? @named:a_day close?")
def date_with_its_weekday(m: Match) -> Meanings | None:
    """Reads "Tuesday, Nov 3". If the two disagree, both are offered."""
    weekday, dates = m["named"][0], m["a_day"]
    if weekday.weekday is None or dates[0].day is None:
        return None
    days = [(when, resolve(when, m.setting)) for when in dates]
    agreeing = [when for when, day in days if not day or day.first.weekday() == weekday.weekday]
    if agreeing:
        return meanings(*agreeing)
    day = days[0][1]
    return meanings(*dates, replace(weekday, monday=monday_of(day.first) if day else None))


@rules("@a_day (of|in)? @a_week", "@a_week comma? (on|from)? @a_day")
def weekday_of_a_week(m: Match) -> Meanings | None:
    day = m["a_day"][0]
    if day.weekday is None or day.fixed:
        return None
    return meanings(*(replace(day, monday=week.monday) for week in m["a_week"]))


@rules("the? week (of|starting) @a_day")
def week_of_a_day(m: Match) -> Meanings:
    days = [resolve(when, m.setting) for when in m["a_day"]]
    return (
        meanings(*(When("week", monday=monday_of(day.first)) for day in days if day))
        if all(days)
        else NOTHING
    )


@rules("the? @nth week (of|in) @when", "@when of? @nth measure_zh? week")
def numbered_week(m: Match) -> Meanings:
    """People count from the week that holds the 1st, or from the first Monday."""
    span = resolve(m["when"][0], m.setting)
    if not span:
        return NOTHING
    mondays: list[date] = sorted({monday_of(span.first), monday_of(span.first + timedelta(6))})
    return meanings(*(When("week", monday=monday + timedelta(7 * (m["nth"] - 1))) for monday in mondays))


@rules("@a_week of @when")
def last_week_of(m: Match) -> Meanings | None:
    span = resolve(m["when"][0], m.setting)
    if not span or m["when"][0].grain == "day":
        return None
    mondays = sorted({monday_of(span.last - timedelta(6)), monday_of(span.last)})
    return meanings(*(When("week", monday=monday) for monday in mondays))


@rules(f"(?<!currency) @yearlike {COUNTS}")
def bare_year(m: Match) -> Meanings | None:
    """2025 is a year unless the words make it a sum; 2000 is a sum unless they make it a year."""
    year = m["yearlike"]
    if not m.text.isascii():
        return None
    if m.follows("year_cue") or _spans_years(m):
        return numbered_year(m, year)
    is_near = -10 <= year - m.setting.today.year <= 5 and year % 50
    return numbered_year(m, year) if is_near and not m.follows("sum_cue") else None


def _spans_years(m: Match) -> bool:
    """Whether this is one end of "1998-2004" or of "2001 to May 2003"."""
    place = m.found.start()
    for link, other in ((place + 1, place + 2), (place - 1, place - 2)):
        if 0 <= other < len(m.message) and {"to", "dash", "and"} & m.message[link].means.keys():
            means = m.message[other].means
            if means.get("yearlike") and (means["yearlike"] % 50 or m["yearlike"] % 50):
                return True
            if "when" in means and means["when"][0].year and m["yearlike"] % 50:
                return True
    return False
