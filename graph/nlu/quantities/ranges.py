"""Ranges of dates, and the last step that turns every date into a `Period`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import product

from graph.nlu.mentions import Dates, Period
from graph.nlu.quantities.compounds import in_year
from graph.nlu.quantities.days import COUNTS
from graph.nlu.quantities.grammar import Match, Rules
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.periods import year_from_now
from graph.nlu.quantities.when import When, add_months, meanings, resolve, resolve_range

rules = Rules()


def _period(m: Match, readings: Iterable[Dates | None], grain: str, *, year_given: bool) -> Meanings:
    real = tuple(dict.fromkeys(dates for dates in readings if dates))
    return m.mention(Period, readings=real, grain=grain, year_given=year_given)


def _range(m: Match, firsts: Sequence[When], lasts: Sequence[When]) -> Meanings:
    # One writer puts the month first at both ends or at neither.
    pairs = zip(firsts, lasts, strict=True) if len(firsts) == len(lasts) else product(firsts, lasts)
    readings = [resolve_range(first, last, m.setting) for first, last in pairs]
    ends = (firsts[0], lasts[0])
    grain = "days" if any(end.grain in ("day", "week") for end in ends) else "months"
    return _period(m, readings, grain, year_given=any(end.fixed for end in ends))


@rules(
    "(from|between)? @first:when (to|dash{1,2}) @last:when",
    "between @first:when and @last:when",
    "@first:when and @last:when between_zh",
    "@first:a_day (comma|and|word|other|dash){0,4} leaving (on|in)? @last:a_day",
    "@first:a_day (comma|and|word|other|arriving|to){0,8} @last:a_day leaving_zh",
)
def two_ends(m: Match) -> Meanings | None:
    # "Compare Q2 to Q3" names two periods.
    earlier = m.message[max(0, m.found.start() - 8) : m.found.start()]
    if any("compares" in token.means for token in earlier) and "to" in m.tokens[-2].means:
        return None
    return _range(m, m["first"], m["last"])


@rules(
    f"(from|between)? @first:a_day (to|dash) the? @day:index {COUNTS}",
    f"between? @first:a_day and the? @day:index {COUNTS}",
    "@first:a_day (comma|and|word){0,4} leaving on? the? @day:nth",
)
def end_sharing_a_month(m: Match) -> Meanings | None:
    """Reads "Nov 16-19"."""
    lists_two = any("and" in token.means for token in m.tokens[-3:]) and "between" not in m.text.lower()
    if m["day"] > 31 or m["first"][0].day is None or lists_two:
        return None
    return _range(m, m["first"], [When("day", day=m["day"])])


@rules("(from|between)? the? @index (to|dash) @last:when", "between the? @index and @last:when")
def start_sharing_a_month(m: Match) -> Meanings | None:
    """Reads "3 to 6 March"."""
    last = m["last"][0]
    opened = m.token("index") != m.tokens[0]
    if last.day is not None and m["index"] <= (31 if opened else last.day):
        return _range(m, [When("day", day=m["index"])], m["last"])
    return None


@rules(
    "(from|between)? the? @first:index (to|dash) the? @last:nth", "between the? @first:nth and the? @last:nth"
)
def ordinal_days(m: Match) -> Meanings | None:
    """Reads "the 3rd to the 6th"."""
    return _range(m, [When("day", day=m["first"])], [When("day", day=m["last"])]) if m["last"] <= 31 else None


@rules("(?<=on|to|leaving) the @nth (?!word|counted|day|night)")
def ordinal_day(m: Match) -> Meanings | None:
    return meanings(When("day", day=m["nth"])) if m["nth"] <= 31 else None


@rules("since @when", "from? @when until_now")
def since(m: Match) -> Meanings:
    looking_back = replace(m.setting, lean="past")
    starts = [resolve(when, looking_back) for when in m["when"]]
    today = m.setting.today
    readings = [Dates(start.first, today) for start in starts if start and start.first <= today]
    return _period(m, readings, "days", year_given=m["when"][0].fixed)


@rules("@a_year? @fiscal? @to_date @of_year:a_year?")
def to_date(m: Match) -> Meanings:
    setting, today = m.setting, m.setting.today
    year, quarter = setting.fiscal.quarter_of(today)
    current = {
        "year": year_from_now(0, setting, fiscal=bool(m["fiscal"] or setting.fiscal_years)),
        "fiscal_year": year_from_now(0, setting, fiscal=True),
        "quarter": When("quarter", year, part=quarter),
        "month": When("month", today.year, today.month),
    }[m["to_date"]]
    named = (m["a_year"] or m["of_year"] or [current])[0]
    years_back = (current.year or 0) - (named.year or 0) if current.grain == "year" else 0
    span = resolve(named if current.grain == "year" else current, setting)
    last = add_months(today, -12 * years_back)
    return _period(
        m, [Dates(span.first, last) if span and span.first <= last else None], "days", year_given=True
    )


@rules(
    "@a_year? of? ago @a_part",
    "@a_year of? ago @count:small measure_zh (@quarter | month_unit)",
    "the? @nth @count:small (@quarter | month_unit) of? @a_year",
)
def opening_stretch(m: Match) -> Meanings | None:
    """前三季度, "the first nine months of 2025"."""
    year = m["a_year"][0] if m["a_year"] else year_from_now(0, m.setting, fiscal=True)
    count = m["a_part"][0].part if m["a_part"] else m["count"]
    months = count * (3 if m["a_part"] or m["quarter"] else 1)
    if (
        m["nth"] not in (None, 1)
        or not 0 < months <= 12
        or (m["a_part"] and m["a_part"][0].grain != "quarter")
    ):
        return None
    span = resolve(year if months == count else in_year(When("quarter", part=1), year, m.setting), m.setting)
    stretch = span and Dates(span.first, add_months(span.first, months) - timedelta(1))
    return _period(m, [stretch], "months", year_given=bool(m["a_year"]))


@rules(
    "the? (@shift | recent) @count:small measure_zh? (day | @week | @month_unit | @quarter | @year)",
    "recent @half year",
)
def recent_stretch(m: Match) -> Meanings | None:
    """A stretch such as "the last 3 months" ends today, or with the last whole month."""
    today, count = m.setting.today, 6 if m["half"] else m["count"]
    if not count or m["shift"] not in (None, -1) or (m["shift"] and not m.text.isascii()):
        return None
    months = 12 if m["year"] else 3 if m["quarter"] else 1 if m["month_unit"] or m["half"] else 0
    if not months:
        first = today - timedelta(count * (7 if m["week"] else 1) - 1)
        return _period(m, [Dates(first, today)], "days", year_given=True)
    into_period = (today.month - m.setting.fiscal.starts_month) % months
    period_start = add_months(today.replace(day=1), -into_period)
    rolling = Dates(add_months(today, -count * months) + timedelta(1), today)
    whole = Dates(add_months(period_start, -count * months), period_start - timedelta(1))
    return _period(m, [rolling, whole], "months", year_given=True)


@rules("@when")
def single(m: Match) -> Meanings:
    first = m["when"][0]
    return _period(m, (resolve(when, m.setting) for when in m["when"]), first.grain, year_given=first.fixed)
