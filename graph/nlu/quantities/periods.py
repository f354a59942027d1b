"""Weeks, months, quarters, halves and years that name themselves: Q3, FY25, 上个月."""

import re
from datetime import timedelta

from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.setting import Setting
from graph.nlu.quantities.when import When, add_months, full_year, meanings, monday_of

rules = Rules()

UNIT = "(@week | @month_unit | @quarter | @half year? | @year)"

# These compare two periods and name neither.
rules.spend("same (week|month_unit|quarter|period) of? shift year", "(relative_year | shift year) same")


def year_from_now(ahead: int, setting: Setting, *, fiscal: bool) -> When:
    current = setting.fiscal.quarter_of(setting.today)[0] if fiscal else setting.today.year
    return When("year", current + ahead, fiscal=fiscal, years_ahead=ahead)


def _is_fiscal(m: Match) -> bool:
    return bool(m["fiscal"] or m["fy"] or (m.setting.fiscal_years and not m["calendar"]))


def numbered_year(m: Match, year: int) -> Meanings:
    return meanings(When("year", full_year(year, m.setting.today), fiscal=_is_fiscal(m)))


def _part(index: int, *, half: bool) -> Meanings | None:
    return (
        meanings(When("half" if half else "quarter", part=index))
        if 1 <= index <= (2 if half else 4)
        else None
    )


@rules("week @day:small")
def chinese_weekday(m: Match) -> Meanings | None:
    is_weekday = m.unspaced and not m.text.isascii() and 1 <= m["day"] <= 6
    return {"weekday": m["day"] - 1} if is_weekday else None


@rules("@letter:part_letter @index:small", "@index:small @letter:part_letter")
def lettered_part(m: Match) -> Meanings | None:
    """Q3, H1, 3Q. "2h" is two hours, unless a year follows."""
    half = m["letter"] == "half"
    if half and m.text[0].isdigit() and not re.match(r" ?'?(20)?\d\d\b", m.source[m.end : m.end + 6]):
        return None
    if m.source[m.end : m.end + 1] in ("b", "B") or (not m.unspaced and (half or m.text[0].isdigit())):
        return None
    return _part(m["index"], half=half)


@rules("@index:small (?=(dash|to) small (quarter_zh|month_zh))")
def start_sharing_a_unit(m: Match) -> Meanings | None:
    """The 1 of 1-3月 and of 1至3季度, but not the 30 of 3月30到4月2号."""
    if m.follows("month_zh"):
        return None
    if "quarter_zh" in m.ahead(3)[-1].means:
        return _part(m["index"], half=False)
    return meanings(When("month", month=m["index"])) if m["index"] <= 12 else None


@rules(
    "the? @index:nth dash? fiscal? measure_zh? quarter",
    "@index:small quarter_zh",
    "(?<!shift) quarter @index:small (?!month_zh)",
    "the? @index:nth dash? @half",
)
def numbered_part(m: Match) -> Meanings | None:
    if m.text[0] == "季" or _counts_from_now(m):
        return None
    return _part(m["index"], half=bool(m["half"]))


@rules("@half_zh")
def chinese_half(m: Match) -> Meanings | None:
    return _part(m["half_zh"], half=True)


@rules("the? final (@quarter | @half | month_unit) (?=of the? (yearlike|fy|fiscal|year|shift))")
@rules("final_zh small? measure_zh? (@quarter | month_unit)")
def last_of_the_year(m: Match) -> Meanings | None:
    if m["quarter"] or m["half"]:
        return _part(2 if m["half"] else 4, half=bool(m["half"]))
    return meanings(When("month", month=12))


@rules("the? @index:nth measure_zh? month_unit", "@index:small month_zh")
def numbered_month(m: Match) -> Meanings | None:
    return None if _counts_from_now(m) else meanings(When("month", month=m["index"]))


def _counts_from_now(m: Match) -> bool:
    """下一季度 is the next quarter, while 查下三季度 asks about the third."""
    return m.text[0] == "一" and m.follows("shift")


@rules(
    "(@fy | @fiscal year?) dash? apostrophe? @first:number (slash|dash) @last:number",
    "@first:yearlike (slash|dash) @last:number (@fy | @fiscal year)",
)
def straddling_year(m: Match) -> Meanings | None:
    """FY25/26."""
    first, last = (
        full_year(int(m.token(end).means["number"].value), m.setting.today) for end in ("first", "last")
    )
    return numbered_year(m, last) if last == first + 1 else None


@rules(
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
    return numbered_year(m, m["yearlike"] or m["spelt_year"] or m["small"] or 0)


@rules("@small year_zh")
def short_chinese_year(m: Match) -> Meanings | None:
    """25年 is a year if it is recent or a date goes on from it; 保存30年 is a length of time."""
    if not m.text[:2].isdigit():
        return None
    today = m.setting.today
    goes_on = any("when" in token.means for token in m.ahead(1))
    is_recent = -5 <= full_year(m["small"], today) - today.year <= 1
    return numbered_year(m, m["small"]) if goes_on or is_recent or not 10 <= m["small"] <= 90 else None


@rules("apostrophe @small")
def elided_year(m: Match) -> Meanings | None:
    return numbered_year(m, m["small"]) if len(m.text) == 3 and m.unspaced else None


@rules("@relative_year")
def relative_year(m: Match) -> Meanings:
    return meanings(year_from_now(m["relative_year"], m.setting, fiscal=_is_fiscal(m)))


@rules(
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


@rules("@shift? weekend")
def weekend(m: Match) -> Meanings | None:
    if m["shift"] is None:
        return None
    return meanings(When("week", weekday=5, monday=monday_of(m.setting.today) + timedelta(7 * m["shift"])))
