"""What the engine says where a plain sum would mislead."""

import io
import json
import re
from collections import Counter

import pytest
from openpyxl import load_workbook

from bot.slack.blocks import render
from core.store import Store
from graph.markdown import as_markdown
from tests.books.firm import SMALL, Firm, days
from tools.gate import NotFound, Refused, Unavailable, run
from tools.queries.engine import query_books

OCTOBER = days("2026-10-01", "2026-10-31")
CLAIMS, INVOICES = {"source": "claims"}, {"source": "invoices"}


@pytest.mark.parametrize(
    ("who", "query", "outcome", "opening"),
    [
        ("lead", {}, "answered", "360.00 USD was spent"),
        ("cfo", {"vendors": ["Lessor"]}, "answered", "2,100.00 USD was spent"),
        ("cfo", {"memo": ["rent"]}, "answered", "100.00 USD was spent"),
        ("lead", {"measure": "left"}, "answered", "Over by 60.00 USD"),
        ("lead", {"measure": "budget_used", "period": OCTOBER}, "answered", "300.0% of budget used"),
        ("cfo", {"measure": "left", "projects": ["C"]}, "answered", "1,100.00 USD left"),
        (
            "cfo",
            {"measure": "left", "projects": ["B"], "period": OCTOBER},
            "related",
            "1,000.00 USD was spent in",
        ),
        ("lead", {"measure": "left", "categories": ["Air"]}, "related", "No budget is set"),
        ("lead", {"measure": "drivers"}, "answered", "The main cause is Travel, over by 60.00 USD"),
        ("head", {"standing": "over"}, "answered", "1 over budget: Roads 120.0%"),
        ("cfo", {"measure": "run_rate"}, "answered", "2,400.00 USD for a full year"),
        ("cfo", {"compare_with": "year_before"}, "answered", "Up 2,280.00 USD (2850.0%)"),
        ("cfo", {"period": days("2025-01-01", "2025-12-31")}, "related", "The ledger begins on 2025-10-01"),
        ("lead", {"projects": ["A", "C"]}, "related", "Not every name you gave"),
        (
            "lead",
            {"measure": "share", "categories": ["Air"], "among": {"categories": ["Travel"]}},
            "answered",
            "83.3%",
        ),
        ("cfo", {"measure": "count", "count_of": "vendor"}, "answered", "3 vendors, over 5 entries"),
        ("cfo", {"measure": "median"}, "answered", "The median is 150.00 USD"),
        ("cfo", {"group_by": ["vendor"], "nth": 2}, "answered", "The 2nd highest is Skyway: 300.00 USD."),
        ("cfo", {"measure": "smallest", "nth": 2}, "answered", "The 2nd smallest is 150.00 USD"),
        ("lead", {"group_by": ["vendor"], "nth": 3}, "answered", "The ranking is not that long"),
        (
            "cfo",
            {"measure": "count", "count_of": "vendor", "group_above": {"value": 200}},
            "answered",
            "2 vendors: Lessor, Skyway.",
        ),
        ("cfo", {"measure": "duplicates"}, "answered", "One likely duplicate: J3, J4"),
        ("ann", CLAIMS, "answered", "140.00 USD + 80.00 EUR (worth 240.00 USD)"),
        ("ann", {**CLAIMS, "above": {"value": 99}, "measure": "count"}, "answered", "2 claims"),
        ("clerk", {**CLAIMS, "measure": "largest"}, "related", "no exchange rate"),
        ("ann", {**CLAIMS, "ids": ["c1"], "lead": "account"}, "answered", "account ending 5678"),
        ("ann", {**CLAIMS, "measure": "list", "lead": "paid"}, "answered", "Not yet paid: 2 claims"),
        ("ann", {**CLAIMS, "ids": ["C1"]}, "answered", "That was 40 days ago."),
        ("ann", {**CLAIMS, "measure": "list", "order": "ascending", "limit": 1}, "answered", "C1 ("),
        (
            "cfo",
            {"measure": "overspend", "projects": ["C"], "group_by": ["project"], "limit": 1},
            "answered",
            "None is over budget.",
        ),
        ("ann", {**CLAIMS, "ids": ["C1", "C4"]}, "related", "Not every number"),
        ("ann", {"source": "expenses", "has_receipt": False}, "answered", "[card …1111]"),
        ("lead", {"source": "payables", "awaiting": ["lead"]}, "answered", "400.00 USD in all: 1 claim"),
        ("clerk", {**INVOICES, "overdue": True, "measure": "list"}, "answered", "I2 (Lessor)"),
        ("clerk", {**INVOICES, "measure": "ageing"}, "answered", "1,300.00 USD in all"),
    ],
)
def test_the_reply_opens_with_what_was_asked(small, who, query, outcome, opening):
    answer = small.answer(who, **query)
    assert answer.outcome == outcome
    assert opening in answer.conclusion
    assert small.answer(who, "zh", **query).conclusion != answer.conclusion


@pytest.mark.parametrize(
    ("who", "query", "fault", "key"),
    [
        ("ann", {}, Refused, "no_project"),
        ("lead", {"projects": ["C"]}, Refused, "no_project"),
        ("lead", {"projects": ["Atlantis"]}, Refused, "no_project"),
        ("cfo", {"projects": ["Atlantis"]}, NotFound, "no_such_project"),
        ("lead", {"whole_company": True}, Refused, "not_the_whole"),
        ("lead", {"measure": "share", "projects": ["A"]}, Refused, "not_the_whole"),
        ("ann", {**CLAIMS, "people": ["bo"]}, Refused, "not_yours"),
        ("lead", {**CLAIMS, "projects": ["A"]}, Refused, "not_yours"),
        ("ann", {**CLAIMS, "ids": ["C4"]}, Refused, "id_not_visible"),
        ("ann", {**CLAIMS, "ids": ["C9"]}, Refused, "id_not_visible"),
        ("cfo", {"period": days("2024-01-01", "2024-12-31")}, NotFound, "not_covered"),
        ("cfo", {"period": days("2026-12-01", "2026-12-31")}, NotFound, "not_covered"),
        ("cfo", {"categories": ["Cake"]}, NotFound, "no_such_category"),
        ("lead", {"vendors": ["Lessor"]}, NotFound, "no_such_vendor"),
        ("cfo", {"memo": ["grant"]}, NotFound, "no_such_memo"),
        ("cfo", {"measure": "left", "vendors": ["Inn"]}, NotFound, "no_such_budget"),
        ("cfo", {"has_receipt": False}, NotFound, "no_column"),
        ("clerk", {**INVOICES, "group_by": ["category"]}, NotFound, "no_column"),
    ],
)
def test_what_the_books_cannot_say_is_not_a_zero(small, who, query, fault, key):
    with pytest.raises(fault) as raised:
        small.find(who, **query)
    assert raised.value.key == f"books.{key}"


def test_a_total_says_what_was_turned_down_and_cites_its_rate(small):
    text = as_markdown(small.answer("ann", **CLAIMS))
    assert "1 claim rejected or withdrawn, for 40.00 USD" in text
    assert "1.25 USD, the company's rate of 2025-01-01" in text


def test_a_series_has_every_month_and_a_chart(small):
    answer = small.answer("cfo", group_by=["month"])
    assert [bar.label for bar in answer.chart] == [f"2026-{month:02}" for month in range(4, 12)]
    assert [(bar.percent, bar.figure) for bar in answer.chart[-3:-1]] == [
        (0, "0.00 USD"),
        (100, "1,300.00 USD"),
    ]


def test_slack_draws_a_ranking_with_its_amounts(small):
    blocks = json.dumps(render(small.answer("cfo", "zh", group_by=["project"])), ensure_ascii=False)
    assert re.search(r"█+ +2,000.00 美元  Parks\\n█+░+ +360.00 美元  Roads", blocks)


def test_a_spreadsheet_holds_numbers_and_inert_text(small):
    [file] = small.answer("ann", source="expenses", measure="list", form="spreadsheet").attachments
    header, first, _ = load_workbook(io.BytesIO(file.content)).active.rows
    cells = {name.value: (cell.value, cell.data_type) for name, cell in zip(header, first, strict=True)}
    assert (cells["Vendor"], cells["Amount"]) == (("=Cafe", "s"), (30, "n"))


@pytest.mark.parametrize(
    ("part", "stopped"),
    [
        ("budget_execution", {"total", "budget"}),
        ("find_transactions", {"vendors"}),
        ("find_claims", {"claims", "expenses", "payables"}),
        ("find_invoices", {"invoices", "payables"}),
        ("awaiting_approval", {"payables"}),
    ],
)
def test_a_part_that_is_off_or_over_its_rate_stops_its_own_questions_only(small, part, stopped):
    queries = {"total": {}, "budget": {"measure": "left"}, "vendors": {"group_by": ["vendor"]}}
    queries |= {source: {"source": source} for source in ("claims", "expenses", "invoices", "payables")}
    limited = {"switches": {f"rate:tool:{part}": "1"}, "recent_calls": Counter([part])}
    for state in ({"switches": {f"tool:{part}": ""}}, limited):
        refused = set()
        for name, query in queries.items():
            try:
                run(small.context("cfo", **state), query_books, query)
            except Unavailable:
                refused.add(name)
        assert refused == stopped


def test_a_bound_is_written_as_money(small):
    answer = small.answer("ann", **CLAIMS, above={"value": "99.0"})
    assert "over 99.00 USD" in " ".join(answer.details)


def test_no_group_comes_first_by_a_change_that_cannot_be_told(small):
    period = days("2026-01-01", "2026-10-31")
    query = {"group_by": ["vendor"], "rank_by": "change", "compare_with": "year_before", "order": "ascending"}
    answer = small.answer("cfo", period=period, **query)
    assert answer.outcome == "related" and "lowest" not in answer.conclusion


def test_a_status_of_unknown_meaning_keeps_what_it_could_change_from_being_answered(own_home, tmp_path):
    store = Store.open()
    firm = Firm(store, tmp_path, SMALL | {"invoices.csv": SMALL["invoices.csv"].replace("void", "storniert")})
    unpaid = {"statuses": ["waiting", "approved", "returned"]}
    for query in (unpaid, {"statuses": ["paid"]}, {"overdue": True}):
        answer = firm.answer("clerk", **INVOICES, **query)
        assert answer.outcome == "related" and "have not been told" in answer.conclusion
    assert firm.answer("clerk", **INVOICES, **unpaid, vendors=["Skyway"]).outcome == "answered"
    store.db.close()
