"""What a reader must know of the company and the day."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from core.fiscal import FiscalCalendar


@dataclass(frozen=True)
class Setting:
    today: date
    fiscal: FiscalCalendar
    country: str
    currency: str
    language: str
    lean: Literal["past", "future", "nearest"] = "nearest"
    """Which way to look for a year, month or week that was left out."""
    fiscal_years: bool = False
    """Whether "last year" and "2025" mean fiscal years, as they do when budgets are discussed."""
