from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.money import CurrencyMismatch, Money
from core.settings import Settings
from core.store import Store
from tests.support.chat import Chat
from tests.support.folders import write_folder
from tools.calculators.approvals import who_approves
from tools.calculators.currency import convert_currency
from tools.calculators.mileage import mileage
from tools.calculators.tax import tax
from tools.calculators.trips import trip_allowance
from tools.gate import NotFound, Unclear, run

FILES = {
    "company.yaml": "name: Test\ncountry: GB\ncurrency: GBP\nfiscal_year_starts: 4\ntimezone: Europe/London\n",
    "people.csv": "id,name,email,roles\n1,Kim Park,kim@example.com,group_finance\n2,Lee Ward,lee@example.com,\n",
    "policies/old.md": "# Travel\n\n**1.1** Hotels cost up to £200 a night.\n",
    "policies/new.md": """
        # Travel

        **2.1** Hotels cost up to £240 a night, or JPY 18,500 in Tokyo.

        **2.2** Meals are £33.33 a day, and 75% on travel days. Deduct £8 for a lunch that is provided.

        **2.3** Mileage is £0.45 a mile for 10,000 miles a year, then £0.25.

        **2.4** The Manager approves a purchase up to £1,000, and the Director above that.
        """,
    "documents.csv": "file,title,number,effective\npolicies/old.md,Travel,T,2025-01-01\npolicies/new.md,Travel,T,2026-07-01\n",
    "places.csv": "place,country\nLeeds,\nTokyo,JP\n",
    "rates.csv": """
        item,amount,unit,document,clause,place,currency,travel_day_percent,after
        lodging,200,night,policies/old.md,1.1,,,,
        lodging,240,night,policies/new.md,2.1,,,,
        lodging,18500,night,policies/new.md,2.1,Tokyo,JPY,,
        meals,33.33,day,policies/new.md,2.2,,,75,
        lunch,8,meal,policies/new.md,2.2,,,,
        mileage,0.45,mile,policies/new.md,2.3,,,,
        mileage,0.25,mile,policies/new.md,2.3,,,,10000
        """,
    "approvals.csv": "kind,above,approver,document,clause\npurchase,0,Manager,policies/new.md,2.4\npurchase,1000,Director,policies/new.md,2.4\n",
    "fx.csv": "date,currency,rate\n2026-07-01,JPY,0.005\n2026-07-15,JPY,0.006\n2026-07-01,EUR,0.85\n",
    "projects.csv": "id,name,parent,manager\nD,Operations,,\nA,Alpha Depot,D,2\nB,Beta Depot,D,\n",
    "budgets.csv": "project,period,category,amount\nA,2027-Q3,Staff,1000\nB,2027-Q3,Staff,1000\n",
    "actuals.csv": """
        id,project,date,category,amount
        1,A,2026-10-01,Staff,900
        2,A,2026-11-02,Staff,-50.50
        3,B,2026-11-10,Staff,100
        4,A,2025-11-10,Staff,500
        5,A,2025-11-11,Staff,700
        6,A,2026-09-30,Staff,1
        """,
}


@pytest.fixture(scope="module")
def company(tmp_path_factory):
    root = tmp_path_factory.mktemp("calculators")
    return Chat(
        Store.open(Settings(home=root / "home", database_url=None)),
        folder=write_folder(root / "company", FILES),
    )


@pytest.fixture(scope="module")
def call(company):
    def call(tool, who="kim", **arguments):
        return run(
            replace(company.assistant.context(f"{who}@example.com"), today=date(2026, 11, 10)),
            tool,
            arguments,
        )

    return call


def pounds(value):
    return Money(value=Decimal(value), currency="GBP")


def on(first, last=None):
    return {"first": first, "last": last or first}


def trip(nights, place="Leeds", items=("lodging",), **more):
    return {"legs": [{"where": {"name": place}, "nights": nights}], "items": items, "grade": "", **more}


def test_a_stay_across_a_change_of_policy_cites_both_versions(call):
    stay = call(trip_allowance, **trip(3, starts="2026-06-29"))
    assert stay.totals == [pounds(640)]
    assert [citation.document for citation in stay.citations] == ["policies/old.md", "policies/new.md"]


def test_a_trip_at_some_time_in_a_period_needs_dates_only_if_the_rate_changes(call):
    assert call(trip_allowance, **trip(2, within=on("2026-06-01", "2026-06-30"))).totals == [pounds(400)]
    with pytest.raises(Unclear):
        call(trip_allowance, **trip(2, within=on("2026-06-01", "2026-07-31")))


@pytest.mark.parametrize(
    ("nights", "provided", "total"),
    [(0, {}, "25.00"), (1, {}, "50.00"), (3, {}, "116.66"), (3, {"lunch": 2}, "100.66")],
)
def test_meals_on_travel_days_are_rounded_once(call, nights, provided, total):
    assert call(trip_allowance, **trip(nights, items=["meals"], provided=provided)).totals == [pounds(total)]


def test_currencies_are_not_added_without_a_rate(call):
    legs = [{"where": {"name": "Leeds"}, "nights": 1}, {"where": {"name": "Tokyo"}, "nights": 2}]
    assert list(map(str, call(trip_allowance, legs=legs, items=["lodging"], grade="").totals)) == [
        "240.00 GBP",
        "37,000 JPY",
    ]
    assert call(
        trip_allowance, legs=legs, items=["lodging"], grade="", convert_to="GBP"
    ).converted_total == pounds(462)
    with pytest.raises(CurrencyMismatch):
        pounds(1) + Money(value=1, currency="JPY")


def test_a_home_rate_never_serves_abroad(call):
    with pytest.raises(NotFound):
        call(trip_allowance, **trip(2, "Tokyo", ["meals"]))


@given(st.dates(date(2026, 5, 1), date(2026, 8, 1)), st.integers(1, 40), st.integers(1, 40))
def test_a_stay_costs_the_same_in_one_piece_or_two(call, start, first, second):
    def cost(nights, starts):
        return call(trip_allowance, **trip(nights, starts=starts)).totals[0]

    assert cost(first + second, start) == cost(first, start) + cost(second, start + timedelta(first))


@pytest.mark.parametrize(("before", "total"), [(None, "90.00"), (9950, "60.00"), (10000, "50.00")])
def test_mileage_steps_down_after_the_yearly_distance(call, before, total):
    drive = call(mileage, distances=[200], window=on("2026-11-10"), grade="", driven_before=before)
    assert (drive.total, bool(drive.next_step)) == (pounds(total), before is None)


@given(st.decimals("0.01", "99999999", places=2), st.decimals(0, 30, places=3), st.booleans())
def test_tax_adds_up_and_is_within_half_a_penny(call, amount, percent, included):
    split = call(tax, amounts=[pounds(amount)], percent=percent, included=included)
    assert split.net + split.tax == split.gross
    assert (split.gross if included else split.net) == pounds(amount)
    rate = 1 + Fraction(percent) / 100
    worked_out, exact = (
        (split.net, Fraction(amount) / rate) if included else (split.gross, Fraction(amount) * rate)
    )
    assert -Fraction(1, 200) < Fraction(worked_out.value) - exact <= Fraction(1, 200)


def test_conversion_takes_the_latest_rate_on_or_before_the_day(call):
    yen = Money(value=1001, currency="JPY")
    assert call(
        convert_currency, amount=yen, to="GBP", window=on("2026-07-14")
    ).conversion.converted == pounds("5.01")
    assert (
        str(call(convert_currency, amount=yen, to="EUR", window=on("2026-07-15")).conversion.converted)
        == "7.07 EUR"
    )
    with pytest.raises(NotFound):
        call(convert_currency, amount=yen, to="GBP", window=on("2026-06-30"))


@pytest.mark.parametrize(("amount", "approver"), [("1000", "Manager"), ("1000.01", "Director")])
def test_a_threshold_must_be_strictly_exceeded(call, amount, approver):
    assert (
        call(who_approves, kind="purchase", amount=pounds(amount), window=on("2026-11-10")).approver
        == approver
    )


def test_quarters_in_questions_are_fiscal(company):
    answer = company.ask("lee", "how is Alpha Depot doing against budget in Q3?")
    assert answer.conclusion.startswith("85.0%")
    assert "2027-Q3" in answer.details[0]
