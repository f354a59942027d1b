"""Weeks, months, quarters, halves and years, and dates made of several such parts."""

import re
from dataclasses import replace
from datetime import date, timedelta

from graph.reading.quantities.days import COUNTS
from graph.reading.quantities.grammar import NOTHING, Match, Rules
from graph.reading.quantities.lexicon import Meanings
from graph.reading.quantities.setting import Setting
from graph.reading.quantities.when import When, add_months, full_year, meanings, monday_of, resolve

named = Rules()
"""Periods that name themselves. They run before days are read."""
composed = Rules()
"""Periods that need their neighbours, or that are periods only if no day claimed their words."""

UNIT = "(@week | @month_unit | @quarter | @half year? | @year)"

# These compare two periods and name neither.
named.spend("same (week|month_unit|quarter|period) of? shift year", "relative_year same")


def year_from_now(ahead: int, setting: Setting, *, fiscal: bool) -> When:
    current = setting.fiscal.quarter_of(setting.today)[0] if fiscal else setting.today.year
    return When("year", current + ahead, fiscal=fiscal, years_ahead=ahead)


def _is_fiscal(m: Match) -> bool:
    return bool(m["fiscal"] or m["fy"] or (m.setting.fiscal_years and not m["calendar"]))


def _year(m: Match, year: int) -> Meanings:
    return meanings(When("year", full_year(year, m.setting.today), fiscal=_is_fiscal(m)))


def _part(index: int, *, half: bool) -> Meanings | None:
    return (
        meanings(When("half" if half else "quarter", part=index))
        if 1 <= index <= (2 if half else 4)
        else None
    )


@named("week @day:small")
def chinese_weekday(m: Match) -> Meanings | None:
    is_weekday = m.unspaced and not m.text.isascii() and 1 <= m["day"] <= 6
    return {"weekday": m["day"] - 1} if is_weekday else None


@named("@letter:part_letter @index:small", "@index:small @letter:part_letter")
def lettered_part(m: Match) -> Meanings | None:
    """Q3, H1, 3Q. "2h" is two hours, unless a year follows."""
    half = m["letter"] == "half"
    if half and m.text[0].isdigit() and not re.match(r" ?'?(20)?\d\d\b", m.source[m.end : m.end + 6]):
        return None
    if m.source[m.end : m.end + 1] in ("b", "B") or (not m.unspaced and (half or m.text[0].isdigit())):
        return None
    return _part(m["index"], half=half)


@named("@index:small (?=(dash|to) small (quarter_zh|month_zh))")
def start_sharing_a_unit(m: Match) -> Meanings | None:
    """The 1 of 1-3月 and of 1至3季度, but not the 30 of 3月30到4月2号."""
    if m.follows("month_zh"):
        return None
    if "quarter_zh" in m.ahead(3)[-1].means:
        return _part(m["index"], half=False)
    return meanings(When("month", month=m["index"])) if m["index"] <= 12 else None


@named(
    "the? @index:nth dash? fiscal? measure_zh? quarter",
    "@index:small quarter_zh",
    "(?<!shift) quarter @index:small (?!month_zh)",
    "the? @index:nth dash? @half",
)
def numbered_part(m: Match) -> Meanings | None:
    if m.text[0] == "季" or _counts_from_now(m):
        return None
    return _part(m["index"], half=bool(m["half"]))


@named("@half_zh")
def chinese_half(m: Match) -> Meanings | None:
    return _part(m["half_zh"], half=True)


@named("the? final (@quarter | @half | month_unit) (?=of the? (yearlike|fy|fiscal|year|shift))")
@named("final_zh small? measure_zh? (@quarter | month_unit)")
def last_of_the_year(m: Match) -> Meanings | None:
    if m["quarter"] or m["half"]:
        return _part(2 if m["half"] else 4, half=bool(m["half"]))
    return meanings(When("month", month=12))


@named("the? @index:nth measure_zh? month_unit", "@index:small month_zh")
def numbered_month(m: Match) -> Meanings | None:
    return None if _counts_from_now(m) else meanings(When("month", month=m["index"]))


def _counts_from_now(m: Match) -> bool:
    """下一季度 is the next quarter, while 查下三季度 asks about the third."""
    return m.text[0] == "一" and m.follows("shift")


@named(
    "(@fy | @fiscal year?) dash? apostrophe? @first:number (slash|dash) @last:number",
    "@first:yearlike (slash|dash) @last:number (@fy | @fiscal year)",
)
def straddling_year(m: Match) -> Meanings | None:
    """FY25/26."""
    first, last = (
        full_year(int(m.token(end).means["number"].value), m.setting.today) for end in ("first", "last")
    )
    return _year(m, last) if last == first + 1 else None


@named(
    "(?<!shift) (@fy | @fiscal year? | @calendar year?) dash? apostrophe? (@yearlike | @small)",
    "(@yearlike | @spelt_year | @small) year_zh? (@fy | @fiscal year | @calendar year)",
    "(?<!shift) the? year of? @yearlike",
    "(@yearlike | @spelt_year) year_zh",
)
def marked_year(m: Match) -> Meanings | None:
    if m["small"] is not None and len(m.typed("small")) != 2:
        return None
    if m["spelt_year"] is not None and m.text[0] == "两":
        return NOTHING
    return _year(m, m["yearlike"] or m["spelt_year"] or m["small"] or 0)


@named("@small year_zh")
def short_chinese_year(m: Match) -> Meanings | None:
    """25年 is a year if it is recent or a date goes on from it; 保存30年 is a length of time."""
    if not m.text[:2].isdigit():
        return None
    today = m.setting.today
    goes_on = any("when" in token.means for token in m.ahead(1))
    is_recent = -5 <= full_year(m["small"], today) - today.year <= 1
    return _year(m, m["small"]) if goes_on or is_recent or not 10 <= m["small"] <= 90 else None


@named("apostrophe @small")
def elided_year(m: Match) -> Meanings | None:
    return _year(m, m["small"]) if len(m.text) == 3 and m.unspaced else None


@named("@relative_year")
def relative_year(m: Match) -> Meanings:
    return meanings(year_from_now(m["relative_year"], m.setting, fiscal=_is_fiscal(m)))


@named(
    f"the? (@fiscal | @calendar)? {UNIT} @beyond",
    f"the? @shift @one:small? measure_zh? (@fiscal | @calendar)? ({UNIT} | @fy)",
)
def relative_period(m: Match) -> Meanings | None:
    if m["one"] not in (None, 1):
        return None
    ahead, setting = m["beyond"] or m["shift"], m.setting
    if m["week"]:
        return meanings(When("week", monday=monday_of(setting.today) + timedelta(7 * ahead)))
    if m["month_unit"]:
        day = add_months(setting.today, ahead)
        return meanings(When("month", day.year, day.month))
    if m["quarter"] or m["half"]:
        year, quarter = setting.fiscal.quarter_of(add_months(setting.today, ahead * (6 if m["half"] else 3)))
        return meanings(
            When("half", year, part=(quarter + 1) // 2) if m["half"] else When("quarter", year, part=quarter)
        )
    return meanings(year_from_now(ahead, setting, fiscal=_is_fiscal(m)))


@named("@shift? weekend")
def weekend(m: Match) -> Meanings | None:
    if m["shift"] is None:
        return None
    return meanings(When("week", weekday=5, monday=monday_of(m.setting.today) + timedelta(7 * m["shift"])))


@composed(f"@yearlike (slash|dash) @small {COUNTS}", f"@small (slash|dash) @yearlike {COUNTS}")
def numeric_month(m: Match) -> Meanings | None:
    year, second = m["yearlike"], m["small"]
    if second > 12 and second == (year + 1) % 100:
        return meanings(When("year", year + 1, fiscal=True))
    return meanings(When("month", year, second)) if 1 <= second <= 12 else None


@composed(f"(?<!currency) (?<!sum_cue) number {COUNTS}")
def dotted_month(m: Match) -> Meanings | None:
    """2026.3. So near to this year, a date is likelier than a sum."""
    parts = re.fullmatch(r"(20\d\d)\.(0?[1-9]|1[012])", m.text)
    if not parts or not -5 <= int(parts[1]) - m.setting.today.year <= 1:
        return None
    return meanings(When("month", int(parts[1]), int(parts[2])))


@composed("@shift @month (?!verb)")
def relative_month(m: Match) -> Meanings:
    today, shift = m.setting.today, m["shift"]
    years = [today.year + shift]
    # In November, "last September" is two months ago to some people and fourteen to others.
    if (m["month"] - today.month) * shift > 0:
        years.insert(0, today.year)
    return meanings(*(When("month", year, m["month"]) for year in years))


@composed("@month dot?(?=yearlike)", "@month")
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


@composed("@a_month (between|from) the? @day:index (?=(dash|to|and) the? index)")
def day_after_its_month(m: Match) -> Meanings:
    """The start of "in February between 2 and 7"."""
    return meanings(*(replace(month, grain="day", day=m["day"]) for month in m["a_month"]))


@composed("(?<=a_day (dash|to|and)) the? @day:index (?=comma? of? (yearlike|a_year))")
def end_before_a_year(m: Match) -> Meanings | None:
    """The 19 of "Nov 16-19, 2025" takes its month now, so that the year has a date to join."""
    starts = m.message[m.found.start() - 2].means["a_day"]
    if starts[0].month is None or starts[0].day is None or m["day"] > 31:
        return None
    months = [(start.month + (m["day"] < start.day) - 1) % 12 + 1 for start in starts]
    return meanings(*(When("day", None, month, m["day"]) for month in months))


@composed(
    "the? @day:nth day? (of|in) @a_month",
    "(?<=index (to|dash|and)) @day:small (of|in)? @a_month",
    "the? @day:nth @a_month",
)
def day_of_a_month(m: Match) -> Meanings | None:
    """ "The 4th of next month", and the end of "4 to 22 this month"."""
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


@composed("@a_part dash? @small", "@small @a_part")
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


@composed(
    "(?<!when) (?<!comma) @a_year (of | dash | slash)? @when",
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


@composed("@a_part of the fiscal? year")
def part_of_the_year(m: Match) -> Meanings:
    return meanings(*m["a_part"])


@composed("@a_year whole_year", "whole_year of? @a_year")
def whole_year(m: Match) -> Meanings:
    return meanings(*m["a_year"])


@composed("whole_year of? @yearlike", "@yearlike whole_year")
def whole_numbered_year(m: Match) -> Meanings:
    return _year(m, m["yearlike"])


@composed("@named:a_day comma? @a_day", "@a_day open? @named:a_day close?")
def date_with_its_weekday(m: Match) -> Meanings | None:
    """ "Tuesday, Nov 3". If the two disagree, both are offered."""
    weekday, dates = m["named"][0], m["a_day"]
    if weekday.weekday is None or dates[0].day is None:
        return None
    days = [(when, resolve(when, m.setting)) for when in dates]
    agreeing = [when for when, day in days if not day or day.first.weekday() == weekday.weekday]
    if agreeing:
        return meanings(*agreeing)
    day = days[0][1]
    return meanings(*dates, replace(weekday, monday=monday_of(day.first) if day else None))


@composed("@a_day (of|in)? @a_week", "@a_week comma? (on|from)? @a_day")
def weekday_of_a_week(m: Match) -> Meanings | None:
    day = m["a_day"][0]
    if day.weekday is None or day.fixed:
        return None
    return meanings(*(replace(day, monday=week.monday) for week in m["a_week"]))


@composed("the? week (of|starting) @a_day")
def week_of_a_day(m: Match) -> Meanings:
    days = [resolve(when, m.setting) for when in m["a_day"]]
    return (
        meanings(*(When("week", monday=monday_of(day.first)) for day in days if day))
        if all(days)
        else NOTHING
    )


@composed("the? @nth week (of|in) @when", "@when of? @nth measure_zh? week")
def numbered_week(m: Match) -> Meanings:
    """People count from the week that holds the 1st, or from the first Monday."""
    span = resolve(m["when"][0], m.setting)
    if not span:
        return NOTHING
    mondays: list[date] = sorted({monday_of(span.first), monday_of(span.first + timedelta(6))})
    return meanings(*(When("week", monday=monday + timedelta(7 * (m["nth"] - 1))) for monday in mondays))


@composed("@a_week of @when")
def last_week_of(m: Match) -> Meanings | None:
    span = resolve(m["when"][0], m.setting)
    if not span or m["when"][0].grain == "day":
        return None
    mondays = sorted({monday_of(span.last - timedelta(6)), monday_of(span.last)})
    return meanings(*(When("week", monday=monday) for monday in mondays))


@composed(f"(?<!currency) @yearlike {COUNTS}")
def bare_year(m: Match) -> Meanings | None:
    """2025 is a year unless the words make it a sum; 2000 is a sum unless they make it a year."""
    year = m["yearlike"]
    if not m.text.isascii():
        return None
    if m.follows("year_cue") or _spans_years(m):
        return _year(m, year)
    is_near = -10 <= year - m.setting.today.year <= 5 and year % 50
    return _year(m, year) if is_near and not m.follows("sum_cue") else None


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
