from datetime import date
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from company.repeats import read_repeat
from company.working_days import WorkingDays
from tests.support.folders import refusals, write_folder
from tests.support.timetable import filings, profile


@pytest.mark.parametrize(
    ("cell", "calendar", "first", "then"),
    [
        ("monthly", "", "2027-01-31", "2027-02-28 2027-03-31"),
        ("Monthly, previous working day", "", "2026-12-31", "2027-01-29 2027-02-26 2027-03-31"),
        ("monthly, previous working day", "PG", "2027-01-31", "2027-02-25"),  # the 26th is a holiday there
        ("monthly or next business day", "US", "2027-06-04", "2027-07-06"),
        ("Quarterly", "", "2026-11-30", "2027-02-28 2027-05-30"),
        ("quarterly, last day", "", "2027-06-30", "2027-09-30 2027-12-31"),
        ("third working day", "US", "2026-12-03", "2027-01-06 2027-02-03"),
        ("monthly on the 3rd business day", "", "2026-12-03", "2027-01-05"),
        ("last working day of each month", "US", "2027-04-30", "2027-05-28"),
        ("每月第３个工作日", "CN", "2025-09-03", "2025-10-11"),  # a Saturday that is worked
        ("每季度，最后一个工作日", "CN", "2025-11-28", "2026-02-28"),  # and another
        ("每月末", "", "2027-02-28", "2027-03-31"),
        ("每月，遇节假日顺延", "CN", "2025-09-01", "2025-10-09"),
        ("yearly", "", "2028-02-29", "2029-02-28"),
    ],
)
def test_due_dates(cell, calendar, first, then):
    dates = read_repeat(cell).dates(date.fromisoformat(first), WorkingDays(calendar))
    assert " ".join(map(str, islice(dates, 1, 1 + len(then.split())))) == then


@given(st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.sampled_from(["", "CN", "US-TX"]), st.integers(1, 20))
def test_a_working_day_rule_gives_one_working_day_in_every_month(first, code, nth):
    calendar = WorkingDays(code)
    dates = list(islice(read_repeat(f"working day {nth}").dates(first, calendar), 1, 13))
    assert all(day in calendar for day in dates) and len({day.month for day in dates}) == 12


@pytest.mark.parametrize(
    "cell",
    [
        "weekly",
        "bimonthly",
        "every 2 months",
        "monthly quarterly",
        "25th working day",
        "每两个月",
        "每半月",
        "?",
    ],
)
def test_a_repeat_that_is_not_understood_stops_the_load_at_its_row(office, cell):
    write_folder(
        office.folder, {"filings.csv": filings("A,ann,2027-03-15,,,,no", f"B,ann,2027-03-15,,,,{cell}")}
    )
    assert refusals(office.store, office.folder) == [("filings.csv", 3, "not_repeat")]


def test_an_unknown_calendar_stops_the_load(office):
    write_folder(office.folder, {"company.yaml": profile(calendar="US-XX")})
    assert refusals(office.store, office.folder) == [("company.yaml", None, "bad_setting")]


def test_answers_and_reminders_see_the_same_occurrences(any_office):
    office = any_office
    office.load(filings=filings("Cash plan,ann,2027-02-15,P1,2027-02-14,,monthly"))
    [mail] = office.tick("2027-03-12T14:00Z")
    assert "2027-03-15" in mail.text
    assert "2027-03-15: not yet filed" in office.ask("ann", "Which of my filings are still open?")
    assert "Cash plan" not in office.ask("bob", "Which filings are still open?")

    office.click("ann", mail.answer, "I have filed")
    assert office.told("2027-03-16T14:00Z") == []
    assert "No such filing is overdue" in office.ask("fin", "Which filings are overdue?")
    history = office.ask("fin", "What is the status of the cash plan filing for Quarry Road?")
    assert "filed on 2027-02-14" in history and "on the word of Ann Reed" in history
    assert "2027-04-15" in office.tick("2027-04-12T14:00Z")[0].text


def test_a_row_closes_or_moves_an_occurrence_and_a_later_repeat_takes_over(office):
    office.load(
        filings=filings(
            "Cash plan,ann,2026-12-15,,2026-12-14,,monthly",
            "Cash plan,ann,2027-01-15,,2027-01-15,,",
            "Cash plan,ann,2027-02-10,,,,",
            "Cash plan,ann,2027-04-20,,,,quarterly",
        )
    )
    [mail] = office.tick("2027-07-18T14:00Z")
    assert [line[-11:-1] for line in mail.answer.details] == [
        "2027-02-10",
        "2027-03-15",
        "2027-04-20",
        "2027-07-20",
    ]


def test_a_filing_per_project_goes_to_each_manager_within_their_scope(any_office):
    office = any_office
    rule = 'Accruals,fin,2027-03-03,,,,"3rd working day, per project"'
    office.load(filings=filings(rule, "Accruals,bob,2027-03-03,P2,2027-03-01,,"))
    assert office.told("2027-03-01T14:00Z") == ["ann"]
    seen = office.ask("ann", "When are the accruals due?")
    assert "Quarry Road" in seen and "Mill Dam" not in seen
    assert office.told("2027-04-02T14:00Z") == ["ann", "bob"]
