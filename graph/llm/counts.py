"""The counts that words imply without printing them, which a model's worksheet may use."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import combinations

from graph.llm.figures import quantities
from graph.nlu.mentions import Dates, Period

_IMPLIED_BY = {
    r"\b(?:both|twice|double|hal(?:f|ves?)|couple|pair|round.?trip|return|each way|and back|weekend)\b"
    r"|往返|来回|半|双|周末": {2},
    r"\b(?:thirds|thrice|triple)\b": {3},
    r"\bquarter|季": {3, 4},
    r"week|周|星期|礼拜": {5, 7},
    r"\bfortnight": {14},
    r"\bdozen|year|annu|年": {12},
}


def implied_counts(text: str, today: date) -> set[int]:
    """One person or time needs no source. "March 3 to 6" is four days, three nights or two full days."""
    counts = {1}
    for words, implied in _IMPLIED_BY.items():
        counts |= implied if re.search(words, text, re.IGNORECASE) else set()
    periods = [each for each in quantities(text, today=today) if isinstance(each, Period)]
    for span in _spans(periods):
        nights = (span.last - span.first).days
        counts |= {nights + 1, nights, nights - 1}
    for period in periods:
        counts |= {_months(span) for span in period.readings if period.grain == "months"}
    return counts


def _spans(periods: list[Period]) -> Iterator[Dates]:
    """Each range of days, and from each day to one named later."""
    yield from (span for period in periods if period.grain == "days" for span in period.readings)
    days = [span.first for period in periods if period.grain == "day" for span in period.readings]
    for first, last in combinations(days[:12], 2):
        # A weekday alone is read as the nearest, so "leave Thursday, back Monday" may run backwards.
        if (last - first).days > -7:
            yield Dates(first, last if last >= first else last + timedelta(weeks=1))


def _months(span: Dates) -> int:
    return 12 * (span.last.year - span.first.year) + span.last.month - span.first.month + 1
