"""Which version, and which rate, holds."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from company.rates import Situation, most_specific
from company.schema import Document, MonthDay, Place, Profile, Rate
from company.snapshot import Batch, Company, rows_adapter
from company.versions import in_force

DOCUMENTS = (
    Document(file="old", title="", series="T", effective=date(2025, 1, 1)),
    Document(file="new", title="", series="T", effective=date(2026, 1, 1), expires=date(2028, 12, 31)),
    Document(file="north", title="", series="N", regions=("North",)),
)
COMPANY = Company(
    generation=1,
    profile=Profile(country="US"),
    loaded_at=datetime(2026, 1, 1, tzinfo=UTC),
    access={},
    batches={"documents": Batch(1, "", 3, {}, rows_adapter(Document).dump_json(DOCUMENTS).decode())},
)
ASPEN, BOSTON = (Place(place=name, tier="A", country="US") for name in ("Aspen", "Boston"))
JUNE = date(2026, 6, 1)


def rate(amount, document="new", **columns):
    return Rate(item="lodging", amount=amount, unit="night", document=document, clause="1", **columns)


def amounts(rates, situation):
    return [found.amount for found in most_specific(COMPANY, rates, situation)]


@pytest.mark.parametrize(
    ("day", "files"),
    [
        ("2024-12-31", []),
        ("2025-12-31", ["old"]),
        ("2026-01-01", ["new"]),
        ("2028-12-31", ["new"]),
        ("2029-01-01", []),
    ],
)
def test_the_latest_version_holds_until_it_expires(day, files):
    assert in_force(COMPANY, date.fromisoformat(day)) == {"north", *files}


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        (Situation(JUNE), [100]),
        (Situation(date(2025, 6, 1)), [90]),
        (Situation(JUNE, region="North"), [110]),
        (Situation(JUNE, grade="Senior", region="North"), [120]),
        (Situation(JUNE, BOSTON, "Senior"), [200]),
        (Situation(JUNE, ASPEN), [300]),
        (Situation(date(2026, 12, 1), ASPEN), [400]),
        (Situation(date(2028, 2, 29), ASPEN), [400]),
        (Situation(date(2027, 3, 1), ASPEN), [300]),
        (Situation(JUNE, Place(place="Paris", country="FR")), []),
    ],
)
def test_the_most_specific_row_wins(situation, expected):
    rates = [
        rate(90, "old"),
        rate(100),
        rate(110, "north"),
        rate(120, grade="Senior"),
        rate(200, place="A"),
        rate(300, place="Aspen"),
        rate(400, place="Aspen", starts=MonthDay(12, 1), ends=MonthDay(2, 29)),
    ]
    assert amounts(rates, situation) == expected


def test_mileage_steps_come_together_in_order():
    assert amounts([rate(25, after=10_000), rate(45)], Situation(JUNE)) == [45, 25]


@pytest.mark.parametrize(("meals", "deduction"), [(68, 16), (80, 20), (99, 15)])
def test_a_provided_meal_follows_the_day_s_meals_amount(meals, deduction):
    rates = [rate(15), rate(16, of=68), rate(20, of=80)]
    assert amounts(rates, Situation(JUNE, meals=Decimal(meals))) == [deduction]
