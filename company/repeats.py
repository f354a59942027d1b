"""A filing's `repeat` cell, and the days on which it falls due."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from dateutil.relativedelta import relativedelta

from company.working_days import WorkingDays
from core.data_files import read_yaml
from core.text.characters import caseless

LATEST_WORKING_DAY = 20


@dataclass(frozen=True)
class Repeat:
    months: int = 0
    """Between one due date and the next. 0 where there is only one."""
    working_day: int = 0
    """Which working day of the month, with -1 for the last."""
    month_end: bool = False
    shift: int = 0
    """The way a due date moves off a day of rest: -1 back, 1 on."""
    per_project: bool = False

    def dates(self, first: date, calendar: WorkingDays) -> Iterator[date]:
        """Counted from `first` each time, so that the 31st comes back after February."""
        yield calendar.nearest(first, self.shift)
        for months in count(self.months, self.months) if self.months else ():
            day = first + relativedelta(months=months, day=31 if self.month_end else None)
            if self.working_day:
                yield calendar.of_month(day, self.working_day)
            else:
                yield calendar.nearest(day, self.shift)


@lru_cache(maxsize=1024)
def read_repeat(cell: str) -> Repeat:
    """Raises ValueError unless all of the cell is understood and it means one thing."""
    words, rest = _words(), caseless(cell)

    def cut(pattern: str) -> re.Match[str] | None:
        nonlocal rest
        if found := re.search(pattern, rest):
            rest = f"{rest[: found.start()]} {rest[found.end() :]}"
        return found

    if cut(words["never"]):
        return Repeat()
    names = ("per_project", "nth", "last_working_day", "last_day", "earlier", "later")
    per_project, nth, last_working, last, earlier, later = (cut(words[name]) for name in names)
    periods = [months for months, pattern in words["months"].items() if cut(pattern)]
    days, shifts = [*filter(None, (nth, last_working, last))], [*filter(None, (earlier, later))]
    understood = periods or days or shifts or per_project
    if not understood or re.sub(words["filler"], "", rest) or max(len(periods), len(days), len(shifts)) > 1:
        raise ValueError(cell)
    return Repeat(
        months=periods[0] if periods else len(days),
        working_day=_ordinal(nth["a"] or nth["b"] or nth["c"]) if nth else -bool(last_working),
        month_end=bool(last),
        shift=bool(later) - bool(earlier),
        per_project=bool(per_project),
    )


def _ordinal(word: str) -> int:
    spelt = [names.index(word) + 1 for names in _words()["ordinals"] if word in names]
    number = spelt[0] if spelt else int(word)
    if not 1 <= number <= LATEST_WORKING_DAY:
        raise ValueError(word)
    return number


@cache
def _words() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("repeat_words.yaml"))
