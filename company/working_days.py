"""Which days are worked: Monday to Friday, or a country's calendar with its holidays and make-up days."""

from calendar import SATURDAY, monthrange
from datetime import date, timedelta
from functools import cache, lru_cache


class WorkingDays:
    def __init__(self, code: str) -> None:
        self._code = code

    def __contains__(self, day: date) -> bool:
        return day in _worked(self._code, day.year)

    def nearest(self, day: date, step: int) -> date:
        """The day itself if it is worked or `step` is 0, else the first that is worked in that direction."""
        while step and day not in self:
            day += timedelta(step)
        return day

    def of_month(self, day: date, nth: int) -> date:
        """The month's nth working day. Its last for -1, or if it has fewer."""
        days = (day.replace(day=number + 1) for number in range(monthrange(day.year, day.month)[1]))
        worked = [each for each in days if each in self]
        return worked[nth - 1] if 0 < nth <= len(worked) else worked[-1]


@cache
def known_calendar(code: str) -> str:
    """A code such as `CN` or `US-TX` in capitals. Raises ValueError for one that `holidays` lacks."""
    try:
        _worked(code.upper(), 2000)
    except NotImplementedError:
        raise ValueError("use a country's code, such as CN, or a region's, such as US-TX") from None
    return code.upper()


@lru_cache(maxsize=256)
def _worked(code: str, year: int) -> frozenset[date]:
    """Worked out whole, since a `holidays` calendar fills itself in as it is read and threads share this."""
    days = map(date.fromordinal, range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1))
    if not code:
        return frozenset(day for day in days if day.weekday() < SATURDAY)

    import holidays

    country, _, region = code.partition("-")
    # A make-up day in late December belongs to the next year's holiday.
    calendar = holidays.country_holidays(country, subdiv=region or None, years=(year, year + 1))
    return frozenset(filter(calendar.is_working_day, days))
