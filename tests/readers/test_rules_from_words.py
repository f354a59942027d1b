"""Rates, approvals and formulas from lists and sentences, and rows carried to a policy's next version."""

from datetime import date

import pytest

from admin.rates_draft import fill
from admin.rates_draft.carrying import Versions
from admin.rates_draft.definitions import Vocabulary
from admin.rates_draft.draft import Draft
from kb.readers import read_document

ITEMS = ["cash", "stock", "short_term_debt", "sales", "returns", "现金", "存货", "短期负债", "销售额"]


@pytest.fixture
def clauses(tmp_path):
    def clauses(source):
        (tmp_path / "policy.md").write_text(f"# Policy\n\n{source}", "utf-8")
        return read_document(tmp_path / "policy.md").clauses

    return clauses


@pytest.fixture
def drafted(clauses):
    def drafted(source, table, columns):
        draft = Draft("policy.md")
        vocabulary = Vocabulary({item: item for item in ITEMS}, set())
        fill(draft, clauses(f"3.1 {source}"), grades=("Junior", "Lead"), vocabulary=vocabulary)
        cells = (
            [*(row.cells.get(name, "") for name in columns.split()), row.doubt] for row in draft.rows(table)
        )
        return [" ".join(filter(None, row)) for row in cells]

    return drafted


@pytest.mark.parametrize(
    ("source", "rates"),
    [
        ("A hotel may cost up to $140 a night.", ["lodging 140 night"]),
        ("Driving is repaid at 45p per mile.", ["mileage 0.45 mile"]),
        ("The daily meal allowance is EUR 38.", ["meals 38 day EUR"]),
        (
            "Hotels are capped at £190 per night in London and £120 elsewhere.",
            ["lodging 190 night London GBP", "lodging 120 night GBP"],
        ),
        (
            "Meals are $55 a day for Juniors and $70 a day for Leads.",
            ["meals 55 day Junior", "meals 70 day Lead"],
        ),
        (
            "Nightly hotel limits:\n- Oslo and Bergen: $210\n- Zone B: $160\n- All other cities: $130",
            [
                "lodging 210 night Oslo",
                "lodging 210 night Bergen",
                "lodging 160 night Zone B",
                "lodging 130 night",
            ],
        ),
        (
            "We pay for:\n- **Bicycle:** $30/month\n- Glasses – up to $200 a year",
            ["Bicycle 30 month", "Glasses 200 year"],
        ),
        (
            "住宿费标准：北京、上海每晚480元，其他城市每晚360元。",
            ["lodging 480 night 北京 CNY", "lodging 480 night 上海 CNY", "lodging 360 night CNY"],
        ),
        ("通讯补贴按每人每月150元发放。", ["通讯补贴 150 month CNY"]),
        ("Keep receipts for any hotel bill over $75.", []),
        ("A laptop costs $900. Claim within 30 days.", []),
        ("For example, a hotel at $99 a night is fine.", ["lodging 99 night example"]),
        ("One hotel was billed at $400 a night.", ["lodging 400 night example"]),
        (
            "Meals in Zurich are 70 Swiss francs a day. Incidentals are $6 a day.",
            ["meals 70 day Zurich CHF", "incidentals 6 day condition"],
        ),
        (
            "Hotels per night.\n\nPlace|Limit\n---|---\nZone A (Oslo, Paris)|$200",
            ["lodging 200 night Zone A"],
        ),
        ("Hotels.\n\nPlace|Limit\n---|---\nTier 1: Oslo, Paris|$200", ["lodging 200 night Tier 1"]),
        ("Hotels.\n\nPlace|Limit\n---|---\nTier 1 – Oslo and Paris|$200", ["lodging 200 night Tier 1"]),
        (
            "Hotels.\n\nPlace|Limit\n---|---\nOslo, Paris|$200\nLyon, France|$150\nTrinidad and Tobago|$90",
            [
                "lodging 200 night Oslo",
                "lodging 200 night Paris",
                "lodging 150 night Lyon",
                "lodging 90 night Trinidad and Tobago",
            ],
        ),
        ("On domestic trips, meals are $61 a day.", ["meals 61 day"]),
        ("Meals are $61 a day. The first and last day count as half.", ["meals 61 day condition"]),
        ("Interns get $20 a day for meals.", ["meals 20 day condition"]),
        ("From June to August a hotel may cost $260 a night.", ["lodging 260 night dates"]),
        (
            "A hotel may cost $140 a night. A hotel may cost $150 a night.",
            ["lodging 140 night conflict", "lodging 150 night conflict"],
        ),
        ("See [hotel rates per night](https://example.com/$90).", []),
    ],
)
def test_rates_in_lists_and_sentences(drafted, source, rates):
    assert drafted(source, "rates", "item amount unit place grade currency") == rates


def test_tiers_in_a_sentence(drafted):
    assert drafted("Zone A covers Oslo and Paris.", "places", "place tier") == ["Oslo Zone A", "Paris Zone A"]


@pytest.mark.parametrize(
    ("source", "ladder"),
    [
        (
            "Orders:\n- Up to $800 is approved by the team lead.\n- $800 or more needs CFO approval.",
            ["0 team lead", "800 yes CFO"],
        ),
        (
            "Approvers:\n- Under $900: Lead\n- $900 to $4,000: Head\n- Over $4,000: Board",
            ["0 Lead", "900 yes Head", "4000 Board"],
        ),
        (
            "3万元以下的，由部门经理审批；3万元（含）以上的，报总经理批准。",
            ["0 部门经理", "30000 yes 总经理"],
        ),
        ("Gifts over $90 need approval from Legal.", ["90 Legal ladder"]),
    ],
)
def test_approval_limits_in_lists(drafted, source, ladder):
    assert drafted(source, "approvals", "above inclusive approver") == ladder


@pytest.mark.parametrize(
    ("source", "metric"),
    [
        ("Net sales are sales less returns.", "net sales sales - returns"),
        (
            "“Cover” means the sum of cash and stock, divided by short-term debt.",
            "cover (cash + stock) / short_term_debt",
        ),
        (
            "Cover is the ratio of cash plus stock to short-term debt.",
            "cover (cash + stock) / short_term_debt",
        ),
        ("The return rate is returns as a percentage of sales.", "return rate 100 * returns / sales %"),
        ("**Cover.** Cash divided by short-term debt.", "cover cash / short_term_debt"),
        ("Cover = (cash + stock) ÷ short-term debt × 100%", "cover 100 * (cash + stock) / short_term_debt %"),
        ("覆盖率是指现金与存货之和除以短期负债。", "覆盖率 (现金 + 存货) / 短期负债"),
        ("存销比＝存货÷销售额×100%", "存销比 100 * 存货 / 销售额 %"),
        ("Cover is cash plus stock divided by sales.", "cover cash + stock / sales brackets"),
        ("Cover is cash divided by deposits.", "cover cash / deposits name"),
    ],
)
def test_metrics_in_words(drafted, source, metric):
    assert drafted(source, "metrics", "metric formula unit") == [metric]


@pytest.mark.parametrize(
    ("source", "checks"),
    [
        ("Stock must not exceed 40% of sales.", ["stock <= 40% * sales"]),
        ("Cash must not be negative.", ["cash >= 0"]),
        ("Sales shall equal the sum of cash, stock and returns.", ["sales = cash + stock + returns"]),
        ("Cover is cash as a percentage of sales. Cover must be at least 12%.", ["cover >= 12"]),
        ("Cover is cash divided by sales. Cover must be at least 12%.", ["cover >= 12%"]),
        ("现金不得低于短期负债的20%。", ["现金 >= 20% * 短期负债"]),
        ("A trip must not exceed five days. Cash is king.", []),
    ],
)
def test_checks_in_words(drafted, source, checks):
    assert drafted(source, "checks", "left relation right") == checks


OLD = """2.1 Rooms.

| Place | Junior | Lead |
| --- | --- | --- |
| Tier 1 | $150 | $180 |
| Tier 2 | $120 | $150 |

2.2 Meals are $50 a day. The first and last day get 75%.
"""
ROOM = {"item": "lodging", "amount": "150", "clause": "2.1", "place": "Tier 1", "grade": "Junior"}
MEALS = {"item": "meals", "amount": "50", "clause": "2.2", "travel_day_percent": "75"}


@pytest.mark.parametrize(
    ("row", "old", "new", "expected"),
    [
        (ROOM, "$120", "$125", ("150", "2.1", "", "")),
        (ROOM, "2.1", "5.4", ("150", "5.4", "", "")),
        (ROOM, "$150 | $180", "$165 | $180", ("165", "2.1", "150", "")),
        (ROOM, "$150 | $180", "$180 | $150", ("180", "2.1", "150", "")),
        (ROOM, "Junior | Lead", "Lead | Junior", ("150", "2.1", "", "reworded")),
        (ROOM, "| Tier 1 | $150 | $180 |\n", "", ("150", "2.1", "", "reworded")),
        ({**ROOM, "from": "2030-06-01", "to": "2030-08-31"}, "", "", ("150", "2.1", "", "dates")),
        (MEALS, "$50 a day", "$50 a trip", ("50", "2.2", "", "reworded")),
        (MEALS, "Meals are $50 a day.", "Meals are repaid at cost.", ("50", "2.2", "", "not_printed")),
        (MEALS, "75%", "60%", ("50", "2.2", "75", "")),
        ({**MEALS, "amount": "25", "derived": "half"}, "$50", "$54", ("25", "2.2", "", "reworded")),
    ],
)
def test_a_row_follows_its_figure_to_the_next_version(clauses, row, old, new, expected):
    versions = Versions(clauses(OLD), clauses(OLD.replace(old, new)))
    carried = versions.carry("rates", row, "new.md", date(2031, 1, 1))
    assert (carried.cells["amount"], carried.cells["clause"], carried.was, carried.doubt) == expected


def test_the_share_for_travel_days_may_be_spelt_out(drafted):
    source = "Meals are $61 a day. Travel days earn 75 per cent."
    assert drafted(source, "rates", "amount travel_day_percent") == ["61 75"]
