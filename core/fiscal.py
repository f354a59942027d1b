"""A company's fiscal years, halves and quarters."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class FiscalCalendar:
    """A fiscal year is named for the calendar year in which it ends. Spans include both ends."""

    starts_month: int = 1

    def quarter_of(self, day: date) -> tuple[int, int]:
        """The fiscal year and the quarter (1 to 4) that hold `day`."""
        year, month = divmod(day.year * 12 + day.month - 1 - self._offset, 12)
        return year, month // 3 + 1

    def label(self, day: date) -> str:
        """The quarter that holds `day`, as budgets name it: `2026-Q3`."""
        year, quarter = self.quarter_of(day)
        return f"{year}-Q{quarter}"

    def quarter(self, year: int, quarter: int) -> tuple[date, date]:
        return self._span(year, skip=3 * (quarter - 1), months=3)

    def half(self, year: int, half: int) -> tuple[date, date]:
        return self._span(year, skip=6 * (half - 1), months=6)

    def year(self, year: int) -> tuple[date, date]:
        return self._span(year, skip=0, months=12)

    def span(self, period: str) -> tuple[date, date]:
        """The days of a budget's period: `2026-10`, `2026-Q3` or `FY2026`."""
        if period.startswith("FY"):
            return self.year(int(period[2:]))
        year, _, part = period.partition("-")
        if part.startswith("Q"):
            return self.quarter(int(year), int(part[1:]))
        return self._span(int(year), skip=int(part) - 1 - self._offset, months=1)

    @property
    def _offset(self) -> int:
        """Months from January of the naming year to the fiscal year's start: zero or fewer."""
        return -((1 - self.starts_month) % 12)

    def _span(self, year: int, *, skip: int, months: int) -> tuple[date, date]:
        start = year * 12 + self._offset + skip
        first_year, first_month = divmod(start, 12)
        last_year, last_month = divmod(start + months - 1, 12)
        last_day = monthrange(last_year, last_month + 1)[1]
        return date(first_year, first_month + 1, 1), date(last_year, last_month + 1, last_day)
