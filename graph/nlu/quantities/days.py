"""Single days: 2026-03-04, 3/4, "the 4th of March", 3月4号, "tomorrow", "next Friday"."""

import re
from dataclasses import replace
from datetime import timedelta

from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings, word_file
from graph.nlu.quantities.when import When, full_year, meanings, monday_of

rules = Rules()

_THREE_PARTS = re.compile(r"(\d{4}|\d\d?)( ?[-/.] ?)(\d\d?)\2(\d{4}|\d\d?)")
_DOTTED = re.compile(r"(\d\d?)\.(\d\d?)")
# What shows that a number counts something, and so is no day or year.
COUNTS = "(?!currency (?!number) | counted | measure_zh | hundred)"


def _in_local_order(m: Match, first: int, second: int, year: int | None = None) -> Meanings:
    orders, country = word_file("date_orders"), m.setting.country
    month_first, day_first = When("day", year, first, second), When("day", year, second, first)
    if first > 12 or second > 12 or first == second:
        return meanings(day_first if first > 12 else month_first)
    year_first = country in orders["year_first"].split()
    if country in orders["either"].split() or (year_first and year):
        return meanings(month_first, day_first)
    return meanings(month_first if year_first or country in orders["month_first"].split() else day_first)


@rules("number (slash|dash|dot) small (slash|dash|dot) number")
def numeric_date(m: Match) -> Meanings | None:
    parts = _THREE_PARTS.fullmatch(m.text)
    if not parts:
        return None
    first, second, third = (int(parts[group]) for group in (1, 3, 4))
    year_first = m.setting.country in word_file("date_orders")["year_first"].split()
    if len(parts[1]) == 4 or (year_first and len(parts[1]) == 2 and first > 12 and third < 100):
        return meanings(When("day", full_year(first, m.setting.today), second, third))
    if len(parts[4]) == 1:
        return NOTHING
    return _in_local_order(m, first, second, full_year(third, m.setting.today))


@rules(f"@first:small slash @second:small {COUNTS}")
def numeric_day_and_month(m: Match) -> Meanings | None:
    if not m.unspaced or not m.text.isascii():
        return None
    return _in_local_order(m, m["first"], m["second"]) if max(m["first"], m["second"]) <= 31 else NOTHING


@rules("@number day_zh", f"@number (?=(to|dash) (number {COUNTS} | a_day))", f"(?<=a_day .) @number {COUNTS}")
def dotted_day(m: Match) -> Meanings | None:
    """11.3号 and 11.3-11.6, in a Chinese message."""
    parts = _DOTTED.fullmatch(m.typed("number"))
    if not parts or m.source.isascii() or not (1 <= int(parts[1]) <= 12 and 1 <= int(parts[2]) <= 31):
        return None
    if m.follows("dash") or m.follows("to") or len(m.tokens) > 1 or _opens_dotted_range(m):
        return meanings(When("day", None, int(parts[1]), int(parts[2])))
    return None


def _opens_dotted_range(m: Match) -> bool:
    link, last = [*m.ahead(2), None, None][:2]
    if not link or not last or not {"to", "dash"} & link.means.keys():
        return False
    return "a_day" in last.means or bool(_DOTTED.fullmatch(m.source[last.start : last.end]))


@rules("@day:small (dash|slash) @month (dash|slash) (@small | @yearlike)")
def spreadsheet_date(m: Match) -> Meanings | None:
    """03-Mar-26."""
    year = full_year(m["yearlike"] or m["small"], m.setting.today)
    return meanings(When("day", year, m["month"], m["day"])) if m.unspaced else None


@rules(f"(?<!month) @before:small @month @after:small (?!month) {COUNTS}")
def month_between_numbers(m: Match) -> Meanings | None:
    """The phrase "6 March 25" is a date with its year, or a 6 and the 25th."""
    today = m.setting.today
    year = full_year(m["after"], today)
    if not 1 <= m["before"] <= 31 or not -10 <= year - today.year <= 2:
        return None
    dated = When("day", year, m["month"], m["before"])
    return meanings(dated, When("day", None, m["month"], m["after"])) if m["after"] <= 31 else meanings(dated)


@rules(
    "(?<!month) the? @day:index (day? of | dash)? @month (?!dot? the? index)",
    f"@month dot? the? @day:index (?!quarter|half|week|month_unit|month (?!index)) {COUNTS}",
    "the? @day:index of? @month",
)
def day_and_month(m: Match) -> Meanings | None:
    in_words = m.typed("day").isalpha() and "nth" not in m.token("day").means
    if m["day"] > 39 or ("doubtful" in m.token("month").means and (in_words or _reads_as_a_verb(m))):
        return None
    return meanings(When("day", None, m["month"], m["day"]))


def _reads_as_a_verb(m: Match) -> bool:
    return m.token("month") == m.tokens[-1] and any("verb" in token.means for token in m.ahead(1))


@rules("@a_month @day:small day_zh", f"@a_month @day:small (?!month_zh) {COUNTS}")
def day_of_a_chinese_month(m: Match) -> Meanings | None:
    is_marked = "day_zh" in m.tokens[-1].means
    if not is_marked and (m.text.isascii() or not m.unspaced or _is_a_stray_one(m) or m["day"] > 31):
        return None
    return meanings(*(replace(month, grain="day", day=m["day"]) for month in m["a_month"]))


def _is_a_stray_one(m: Match) -> bool:
    return not m.typed("day").isascii() and m["day"] <= 10


@rules("@day:small day_zh")
def day_of_no_month(m: Match) -> Meanings:
    return meanings(When("day", day=m["day"])) if m["day"] <= 31 else NOTHING


@rules("@relative_day")
def relative_day(m: Match) -> Meanings:
    return meanings(When.on(m.setting.today + timedelta(m["relative_day"])))


@rules("@shift? @weekday")
def weekday(m: Match) -> Meanings | None:
    if "doubtful" in m.tokens[-1].means and m["shift"] is None and not _is_placed_as_a_day(m):
        return None
    day, shift, today = When("day", weekday=m["weekday"]), m["shift"], m.setting.today
    if shift is None or (shift == 0 and m.text.isascii() and m["weekday"] < today.weekday()):
        return meanings(day)
    weeks = [shift]
    # Said on a Monday, "next Friday" is this week's to some people and next week's to others.
    if m.text.isascii() and (m["weekday"] - today.weekday()) * shift > 0:
        weeks.insert(0, 0)
    return meanings(*(replace(day, monday=monday_of(today) + timedelta(7 * week)) for week in weeks))


def _is_placed_as_a_day(m: Match) -> bool:
    """Whether "sat" or "sun" stands where a day would."""
    before = any(m.follows(kind) for kind in ("on", "to", "dash", "from", "a_week"))
    return before or any({"to", "dash", "when"} & token.means.keys() for token in m.ahead(1))
