"""Percentages, distances, and lengths of stay."""

import re
from datetime import timedelta
from itertools import takewhile

from graph.nlu.mentions import Distance, Duration, Percent
from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.when import When, meanings

rules = Rules()

MOST_DAYS = 3660


@rules("@number percent", "percent_of_zh @number")
def percentage(m: Match) -> Meanings | None:
    if re.search(r"(?i)(?<![a-z])(?:q|h|fy)$", m.source[: m.start][-3:]):  # "Q1 % used"
        return None
    return m.mention(Percent, value=min(m["number"].values))


@rules("@number (dash | for_work)? @distance")
def distance(m: Match) -> Meanings:
    return m.mention(Distance, value=m["number"].value, unit=m["distance"])


@rules("(@count:small | a) measure_zh? (day | night | @week) (lapse | from_now)")
def stay_until(m: Match) -> Meanings | None:
    """Leaving "a week later" ends a stay of seven nights."""
    earlier = m.message[max(0, m.found.start() - 3) : m.found.start()]
    leaves = m.text.lower().endswith(("later", "after")) and any(
        "leaving" in token.means for token in earlier
    )
    if m.text.endswith("后"):
        has_start = any({"arriving", "day_zh"} & token.means.keys() for token in m.message[: m.found.start()])
        leaves = has_start and any("leaving_zh" in token.means for token in m.ahead(1))
    count = (m["count"] or 1) * (7 if m["week"] else 1)
    return m.mention(Duration, count=count, unit="night") if leaves else None


@rules("(@count:small | a) measure_zh? (day | @week) (@ago | from_now | from @relative_day)")
def days_away(m: Match) -> Meanings | None:
    # "3 days from tomorrow" is a stay, where "a week from today" is a date.
    if m["relative_day"] is not None and (m["relative_day"] or not m["week"]):
        return None
    days = (m["count"] or 1) * (7 if m["week"] else 1)
    return meanings(When.on(m.setting.today + timedelta(-days if m["ago"] else days)))


# A deadline, a rough length and a fraction of a day are no length of stay.
rules.spend(
    "(?<=deadline) (number | a) dash? (day|week)",
    "number measure_zh? (day|week) (lapse | and_a_half | half)",
    "half of? a (day|week)",
)


@rules("@low:small (dash|to|or|slash) @high:small dash? (day|night|week)")
def rough_length(m: Match) -> Meanings | None:
    is_date = m.follows("month") or m.follows("slash") or m.follows("month_zh")
    return NOTHING if m["low"] < m["high"] and not is_date else None


@rules("@stay")
def named_stay(m: Match) -> Meanings | None:
    count, unit = m["stay"].split()
    if m.follows("number") or m.follows("dash") or m.follows("per"):
        return None
    # "3 nights, staying overnight in Leeds" is one stay, and "overnight delivery" is none.
    if count == "1" and (_gives_a_length(m) or any("not_a_stay" in token.means for token in m.ahead(1))):
        return None
    return m.mention(Duration, count=int(count), unit=unit)


def _gives_a_length(m: Match) -> bool:
    near = m.message[max(0, m.found.start() - 30) : m.found.end() + 30]
    return any("night" in token.means or "day" in token.means for token in near)


@rules("(?<!per) (?<!shift) @number dash? (more | measure_zh)? (day | @night | @week)")
@rules("(?<=shift) @number (day | @night)")
def length(m: Match) -> Meanings | None:
    count = m["number"].value * (7 if m["week"] else 1)
    if m.follows("shift") and m.message[m.found.start() - 1].means["shift"] < 0 and m.text.isascii():
        return None
    if m["week"] and _names_a_weekday(m):
        return None
    if count != int(count) or not 0 < count <= MOST_DAYS:
        return NOTHING if count < 1900 else None
    if m["number"].value == 1 and not m.text.isascii() and _is_per_unit(m):
        return NOTHING
    return m.mention(Duration, count=int(count), unit="night" if m["night"] else "day")


def _names_a_weekday(m: Match) -> bool:
    """In 11月3 周二 the number belongs to the date."""
    after = m.source[m.end : m.end + 1]
    return bool(after) and after in "一二三四五六" and not m.unspaced


def _is_per_unit(m: Match) -> bool:
    """一天 means "a day" after a price (500一天) and before a question about one (一天能报多少)."""
    if m.follows("which") or _follows_a_price(m):
        return True
    phrase_end = m.end + len(m.source[m.end : m.end + 12].split(" ")[0])
    phrase = takewhile(lambda token: token.start < phrase_end and "comma" not in token.means, m.ahead(10))
    return any("asks_rate" in token.means for token in phrase)


def _follows_a_price(m: Match) -> bool:
    return any(m.follows(kind) for kind in ("number", "amount", "currency", "times"))


@rules("(?<!dash) (?<!some) (?<!half) day dash? trip")
def day_trip(m: Match) -> Meanings:
    return m.mention(Duration, count=1, unit="day")


@rules("(?<=stays) a more? (day | @night)", "a more? @week")
def single_length(m: Match) -> Meanings | None:
    if _follows_a_price(m) or m.follows("asks_rate"):
        return None
    return m.mention(Duration, count=7 if m["week"] else 1, unit="night" if m["night"] else "day")
