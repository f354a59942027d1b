"""The dates of a question: its period, the one it is compared with, and ages."""

import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from graph.nlu.books import labels
from graph.nlu.books.filling import Filling
from graph.nlu.books.marks import Age
from graph.nlu.draft import open_question
from graph.nlu.mentions import Period
from graph.nlu.quantities import find_quantities
from graph.nlu.tagger import Span
from tools.gate import Unclear
from tools.queries.periods import DAY, default_period, months_between, previous, shifted
from tools.queries.request import Dates
from tools.rates import Window

_BARE_YEAR = re.compile(r"\d{4}年?")
_NAMES_A_YEAR = re.compile(r"(?i)\d{4}|fy|year|年")
_THAT_SAME = re.compile("当(季度?|月|年|期)")
"""Beside another period, it means that one."""
_RANGE = re.compile(r"(?i)(?:from |between )?(.+?) (?:to|and) (.+)")


def fill_times(filling: Filling) -> None:
    try:
        _fill_periods(filling)
    except Unclear as doubt:
        filling.doubts.append(doubt)
    _fill_ages(filling)
    dates = filling.patch.get("period")
    is_ahead = bool(dates and dates.first and dates.first > filling.context.today)
    if filling.has("due") or (is_ahead and filling.source == "invoices"):
        filling.patch["dated_by"] = "due"
    elif is_ahead and not filling.is_of_ledger:
        del filling.patch["period"]  # nothing is dated tomorrow, so it says when something is to be done
    elif filling.has("paid") and filling.patch.get("period") and filling.source in ("claims", "invoices"):
        filling.patch["dated_by"] = "paid"


def _fill_periods(filling: Filling) -> None:
    message, patch = filling.message, filling.patch
    said = {
        span: _window(filling, span) for span in message.of(*labels.TIMES, "not") if span.type == "period"
    }
    said = {span: each for span, each in said.items() if not _THAT_SAME.fullmatch(span.words)} or said
    filling.left_over += [span for span in message.of(*labels.TIMES) if not span.type]
    plain = _narrowest(filling, {span: each for span, each in said.items() if span.label == "period"})
    others = [window for span, window in said.items() if span.label == "versus"]
    if len(plain) == 1 and filling.says("lead") in ("difference", "percent") and not others:
        plain = _ends_of_range(filling) or plain
    if len(plain) > 1:
        plain, others = _several(filling, plain, others)
    if dates := _bounded(filling, plain[0] if plain else None, said):
        patch["period"] = dates
    elif filling.has("this_year"):
        patch["period"] = _fiscal_year(filling, filling.context.today)
    elif filling.has("ever"):
        patch["period"] = Dates()
    elif filling.has("earlier", "later"):
        patch["period"] = _next_to(filling)
    for span, window in said.items():
        if span.label == "not":
            if filling["without"].period and "without" in patch:
                filling.left_over.append(span)
            filling.add_within("without", "period", _dates(window))
    _fill_comparison(filling, others)


def _fill_comparison(filling: Filling, others: list[Window]) -> None:
    message, patch = filling.message, filling.patch
    if len(others) > 1:
        filling.left_over += message.of("versus")[1:]
    if others:
        _compare(filling, others[0])
    elif filling.has("year_before", "previous"):
        patch["compare_with"] = "year_before" if filling.has("year_before") else "previous"
    elif "period" in patch and isinstance(filling.before.compare_with, Dates):
        patch["compare_with"] = None


def _window(filling: Filling, span: Span) -> Window:
    message, period = filling.message, filling.message.mention(span)
    assert isinstance(period, Period)
    setting = message.setting
    looks_ahead = filling.has("due") or filling["dated_by"] == "due"
    if looks_ahead or (filling.source == "budgets" and filling.says("measure") in ("sum", "left")):
        setting = replace(setting, lean="nearest")
    if filling.source != "budgets" and _BARE_YEAR.fullmatch(span.words):
        setting = replace(setting, fiscal_years=False)
    if setting != message.setting:
        again = [m for m in find_quantities(span.words, setting) if isinstance(m, Period)]
        period = again[0] if again and again[0].end == len(span.words) else period
    windows = [Window(first=dates.first, last=dates.last) for dates in period.readings]
    if len(windows) > 1 and period.grain in ("month", "months"):
        # "The last six months" are whole ones, and "last September" is the latest.
        return windows[-1 if period.grain == "months" else 0]
    if len(windows) != 1:
        key = "ask.which_date" if windows else "ask.no_such_date"
        raise open_question(key, "period", map(message.draft.words.show, windows), words=span.words)
    earlier = filling.before.period
    if not period.year_given and earlier and earlier.first and earlier.last and filling["dated_by"] != "due":
        return _into(windows[0], Window(first=earlier.first, last=earlier.last), filling) or windows[0]
    return windows[0]


def _into(part: Window, other: Window, filling: Filling) -> Window | None:
    """The same months in the year of the other period, unless those are still to come."""
    year = _fiscal_year(filling, other.first)
    whole = other if months_between(other.first, other.last) >= 11 else year
    for years in range(-1, 12):
        moved = shifted(part.first, part.last, 12 * years)
        assert moved.first and moved.last and whole.first and whole.last
        if whole.first <= moved.first <= filling.context.today and moved.last <= whole.last:
            return Window(first=moved.first, last=moved.last)
    return None


def _narrowest(filling: Filling, said: dict[Span, Window]) -> list[Window]:
    """A year that is named apart from a month or a quarter says which one."""
    periods = {span: filling.message.mention(span) for span in said}
    years = [
        span for span, period in periods.items() if isinstance(period, Period) and period.grain == "year"
    ]
    grains = {span: period.grain for span, period in periods.items() if isinstance(period, Period)}
    # In "I was asked yesterday about last quarter", the day is background.
    passing = [span for span in said if grains[span] in ("day", "week") and not re.search(r"\d", span.words)]
    if len(passing) < len(said) and all(
        grains[span] not in ("day", "week") for span in said.keys() - passing
    ):
        periods = {span: period for span, period in periods.items() if span not in passing}
    if not years and len(periods) == 2:  # "Q1 and Q2 of FY26"
        years = [span for span in periods if _NAMES_A_YEAR.search(span.words) and grains[span] != "year"]
    for one, other in pairwise(periods):
        is_part = filling.message.text[one.end : other.start] in (" of ", " of the ")
        if is_part and (grains[other] != "year" or re.search(r"(?i)last|past", one.words)):
            filling.left_over.append(one)  # "the first half of January" is no half year
    windows = []
    for span, period in periods.items():
        if years and isinstance(period, Period) and not period.year_given and span not in years:
            windows += [_into(said[span], said[year], filling) or said[span] for year in years]
        else:
            windows.append(said[span])
    windows = sorted(set(windows), key=lambda window: window.first)
    return [
        w for w in windows if not any(w != o and w.first <= o.first and o.last <= w.last for o in windows)
    ]


def _ends_of_range(filling: Filling) -> list[Window]:
    """In "the change from March to May" the range is two periods."""
    halves = _RANGE.fullmatch(filling.message.of("period")[0].words)
    if not halves or filling.has("year_before", "previous") or filling.says("apart"):
        return []
    found = [m for half in halves.groups() for m in find_quantities(half, filling.message.setting)]
    ends = [m.readings[0] for m in found if isinstance(m, Period) and m.readings]
    return [Window(first=end.first, last=end.last) for end in ends] if len(ends) == 2 else []


def _several(
    filling: Filling, plain: list[Window], others: list[Window]
) -> tuple[list[Window], list[Window]]:
    is_a_run = all(one.last + DAY == other.first for one, other in pairwise(plain))
    compares = filling.says("apart") or filling.says("lead") in ("difference", "percent")
    if len(plain) == 2 and not others and (compares or not is_a_run):
        return plain[1:], plain[:1]
    if not is_a_run:
        filling.left_over += filling.message.of("period")[1:]
        return plain[:1], others
    if grain := {0: "month", 2: "quarter", 11: "year"}.get(months_between(plain[0].first, plain[0].last)):
        filling.patch["group_by"] = [grain] if filling["measure"] == "sum" else []
    return [Window(first=plain[0].first, last=plain[-1].last)], others


def _bounded(filling: Filling, plain: Window | None, said: dict[Span, Window]) -> Dates | None:
    first, last = (plain.first, plain.last) if plain else (None, None)
    for span, window in said.items():
        if span.label in ("after", "from"):
            first = window.first if span.label == "from" else window.last + DAY
        elif span.label in ("before", "until"):
            last = window.last if span.label == "until" else window.first - DAY
    if first and last and last < first:
        raise open_question("ask.no_such_date", "period", words=" ".join(span.words for span in said))
    if last and not first and filling.is_of_ledger and not filling.has("before"):
        first = _fiscal_year(filling, last).first  # "through October" is the year so far
    return Dates(first=first, last=last) if first or last else None


def _compare(filling: Filling, other: Window) -> None:
    """The later of the two is the period, and the earlier what it is compared with."""
    patch, today = filling.patch, filling.context.today
    months = months_between(other.first, other.last) + 1
    dates = filling["period"]
    if not (dates and dates.first and dates.last):
        if months not in (1, 3, 6, 12):
            patch["compare_with"] = _dates(other)
            return
        steps = max(months_between(other.first, today) // months, 1)
        dates = patch["period"] = shifted(other.first, other.last, -months * steps)
    a_year_before = shifted(dates.first, dates.last, 12)
    assert a_year_before.first and a_year_before.last
    if (other.first, other.last) == (dates.first, dates.last):
        # In November, "October against last month" means September, and "against the October before" not.
        own, versus = (" ".join(s.words for s in filling.message.of(role)) for role in ("period", "versus"))
        is_named_twice = bool(versus) and versus.lower() in own.lower() and months < 12
        patch["compare_with"] = "year_before" if is_named_twice and versus.istitle() else "previous"
    elif other.first <= a_year_before.first and a_year_before.last <= other.last:
        patch["compare_with"] = "year_before"
    elif other.first > dates.first:
        patch["period"], patch["compare_with"] = _dates(other), dates
    else:
        patch["compare_with"] = _dates(other)


def _next_to(filling: Filling) -> Dates | None:
    context = filling.context
    dates = filling.before.period or default_period(filling.before, context.company.fiscal, context.today)
    spans = filling.message.of("earlier", "later")
    if not (dates and dates.first and dates.last):
        filling.left_over += spans
        return None
    step = 12 if re.search("(?i)year|年", spans[0].words) else months_between(dates.first, dates.last) + 1
    if filling.has("earlier"):
        return shifted(dates.first, dates.last, step) if step == 12 else previous(dates.first, dates.last)
    return shifted(dates.first, dates.last, -step)


def _fill_ages(filling: Filling) -> None:
    today = filling.context.today
    for span in filling.message.of("age", "within"):
        age = filling.message.mention(span)
        if not isinstance(age, Age) or age.days > 36_500:
            filling.left_over.append(span)
        elif span.label == "age":
            filling.patch["older_than_days"] = age.days
            if filling.has("overdue") and filling.source == "invoices":
                filling.patch["dated_by"] = "due"
        elif filling.has("due"):
            filling.patch["period"] = Dates(first=today, last=today + timedelta(age.days))
        else:
            filling.patch["period"] = Dates(first=today - timedelta(age.days - 1), last=today)


def _fiscal_year(filling: Filling, day: date) -> Dates:
    fiscal = filling.context.company.fiscal
    first, last = fiscal.year(fiscal.quarter_of(day)[0])
    return Dates(first=first, last=last)


def _dates(window: Window) -> Dates:
    return Dates(first=window.first, last=window.last)
