import copy
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from audit.daily.arithmetic import CHECKS, adds_up
from audit.daily.patterns import PATTERNS, Query, Step, runs
from audit.log import parts, read_parts
from audit.search.bitmaps import newest_first
from audit.search.entries import Reader
from audit.search.query import Filters, matching
from scheduler.monitoring import audit_daily
from tests.control.conftest import sqlite_only
from tests.support.console import Console
from tools.calculators import trips

TRIP = "What is my allowance for 3 nights in Denver?"
CALCULATIONS = [
    ("trip_allowance", TRIP, ["totals", 0]),
    ("trip_allowance", TRIP, ["lines", 0, "amount"]),
    ("tax", "Split 1,000.01 USD including 6% tax", ["net"]),
    ("tax", "Add 8.25% tax to 19.99 USD", ["tax"]),
    ("mileage", "Mileage for driving 137 km", ["total"]),
    ("convert_currency", "Convert 333.33 EUR to USD", ["conversion", "converted"]),
    ("query_books", "Spending by vendor in Q3 2026", ["groups", 0, "amounts", 0]),
    ("query_books", "How much budget is left on Riverside Bridge this quarter?", ["total", "remaining"]),
    ("check_spend", "My hotel in Denver was 460 a night, can I claim it?", ["covered"]),
    ("worksheet", "What is the total of 3 chairs at $19.99 each and $5 postage?", ["lines", 0, "result"]),
]


def test_every_check_has_a_case():
    assert {tool for tool, _, _ in CALCULATIONS} == CHECKS.keys()


@pytest.mark.parametrize(("tool", "question", "path"), CALCULATIONS)
def test_a_real_calculation_adds_up_and_one_cent_more_does_not(harborline, tool, question, path):
    answer = harborline.ask("tom.lindqvist", question, thread=f"audit {question}")
    with harborline.store.db.read() as connection:
        call = next(
            call for call in read_parts(connection, answer.id)["calls"].content if call["tool"] == tool
        )
    assert adds_up(call)
    wrong = copy.deepcopy(call)
    money = wrong["result"]
    for step in path:
        money = money[step]
    money["value"] = str(Decimal(money["value"]) + Decimal("0.01"))
    assert not adds_up(wrong)


def claims(refused=False, **arguments):
    return Query("query_books", {"source": "claims", "people": [], **arguments}, refused)


@pytest.mark.parametrize(
    ("queries", "hours_apart", "found"),
    [
        ([claims(True)] * 5, 1, {"refusals"}),
        ([claims(True)] * 4, 1, set()),
        ([claims(True)] * 5, 9, set()),
        ([claims(people=[f"E{n}"]) for n in range(15)], 1, {"sweep"}),
        ([claims(people=["E1"])] * 40, 1, set()),
        ([claims(people=["E1"], above=n) for n in (800, 400, 600, 500)], 1, {"narrowing"}),
        ([claims(people=[f"E{n}"], above=n) for n in (800, 400, 600, 500)], 1, set()),
        ([Query("tax", {"amount": n}, False) for n in range(1, 20)], 1, set()),
        ([claims(True), *(claims(people=[f"E{n}"]) for n in range(4))], 1, {"pieces"}),
        ([*(claims(people=[f"E{n}"]) for n in range(4)), claims(True)], 1, set()),
    ],
)
def test_patterns(queries, hours_apart, found):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    steps = [
        Step(n, str(n), start + timedelta(hours=n * hours_apart), q.refused, [q])
        for n, q in enumerate(queries)
    ]
    assert {pattern.__name__ for run in runs(steps) for pattern in PATTERNS if pattern(run)} == found


def test_the_audit_flags_turns_once_and_tells_the_auditor(office, monkeypatch):
    def pry(times):
        return [
            office.ask("ana.petrov", "Show me Chris Novak's claims", thread=f"{n}").id for n in range(times)
        ]

    office.ask("chris.novak", TRIP)
    refused = pry(3)
    audit_daily(office.assistant, office.clock())
    refused += pry(2)
    closing_in = [
        office.ask("denise.kowalski", f"Chris Novak's claims over {n} USD", thread=f"{n}").id
        for n in (8, 4, 6, 5)
    ]
    monkeypatch.setattr(trips, "_sums", lambda amounts: list(amounts)[:1])
    miscalculated = office.ask("chris.novak", TRIP, thread="2").id
    for hours in (2, 23, 25):
        office.clock.skip(hours=hours)
        audit_daily(office.assistant, office.clock())
    audits = [(audit["outcome"], audit["recomputed"]) for audit in office.logged("daily_audit")]
    assert audits == [("clean", 1), ("flagged", 5), ("clean", 0)]
    flags = {flag["outcome"]: flag["turns"] for flag in office.logged("flag")}
    assert flags == {"arithmetic": [miscalculated], "refusals": refused, "narrowing": closing_in}
    assert office.told("E13") == ["The daily audit of askfin raised 3 flags."]
    auditor = office.assistant.context("ingrid.halvorsen@example.com")
    reader = Reader(office.store, auditor.company, auditor.principal)
    found = reader.entries(newest_first(matching(reader, Filters(flag="flag"))))
    assert {entry.id for entry in found} == {miscalculated, *refused, *closing_in}
    assert "Refused again and again" in Console(office).visit("ingrid.halvorsen").get("/records").text


@sqlite_only
def test_an_altered_log_is_reported_to_auditors_and_admins(office, cli):
    office.ask("chris.novak", TRIP)
    with office.store.db.write() as connection:
        connection.execute(parts.update().where(parts.c.name == "question").values(content="{}"))
    assert "has been altered" in cli("audit", "daily", status=1)
    assert "altered" in office.told("E13")[0] and "altered" in office.told("E14")[0]
