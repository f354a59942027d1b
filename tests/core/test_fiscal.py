from datetime import date, timedelta

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from core.fiscal import FiscalCalendar


@pytest.mark.parametrize(
    ("starts", "day", "label"),
    [
        (1, date(2026, 9, 30), "2026-Q3"),
        (4, date(2026, 3, 31), "2026-Q4"),
        (4, date(2026, 4, 1), "2027-Q1"),
        (10, date(2026, 1, 15), "2026-Q2"),
        (12, date(2025, 12, 1), "2026-Q1"),
    ],
)
def test_a_fiscal_year_is_named_for_the_year_in_which_it_ends(starts, day, label):
    assert FiscalCalendar(starts).label(day) == label


@seed(1)
@given(st.integers(1, 12), st.dates(date(1990, 1, 1), date(2090, 1, 1)))
def test_quarters_and_halves_tile_the_year_that_holds_a_day(starts, day):
    fiscal = FiscalCalendar(starts)
    year, quarter = fiscal.quarter_of(day)
    quarters = [fiscal.quarter(year, number) for number in (1, 2, 3, 4)]
    assert quarters[quarter - 1][0] <= day <= quarters[quarter - 1][1]
    assert [last + timedelta(1) for _, last in quarters[:3]] == [first for first, _ in quarters[1:]]
    assert fiscal.half(year, 2) == (quarters[2][0], quarters[3][1])
    assert fiscal.year(year) == (quarters[0][0], quarters[3][1])
    assert (quarters[0][0].month, quarters[3][1].year) == (starts, year)
