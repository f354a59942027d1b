"""`askfin report` on folders that hold nothing but facts, metrics and checks."""

import json
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from audit.verify import verify
from graph.reports import run

CHECKS = "check,left,right,tolerance\nbalance,Assets,LIABS + equity,2\ntiers,Tier1,CET1 + AT1,0"
METRICS = "metric,formula\ngearing,liabs / Equity\ncapital,cet1 + at1"
GOOD = {"ASSETS": "91234", "Liabs": "71234", "Equity": "20000", "Tier1": "800", "CET1": "800", "AT1": "0"}
QUARTERS = ["2024-09-30", "2024-12-31", "2025-03-31", "2025-06-30", "2025-09-30", "2025-12-31", "2026-03-31"]


def long(**changes):
    """A sound quarter, then one with these changes. None leaves the row out."""
    quarters = {"2025-12-31": GOOD, "2026-03-31": GOOD | changes}
    rows = [
        f"Bank,{day},{k},{v}" for day, facts in quarters.items() for k, v in facts.items() if v is not None
    ]
    return "\n".join(["entity,period,item,value", *rows])


def wide(**columns):
    rows = zip(*columns.values(), strict=True)
    days = QUARTERS[-len(next(iter(columns.values()))) :]
    lines = [",".join(["Bank", day, *map(str, row)]) for day, row in zip(days, rows, strict=True)]
    return "\n".join([",".join(["entity", "period", *columns]), *lines])


def test_a_sound_report_is_ready_logged_and_the_same_on_a_rerun(reporter_on_each_database):
    reporter = reporter_on_each_database
    reporter.load(facts=long(ASSETS="91236"), metrics=METRICS, checks=CHECKS)
    report = reporter.report(entity="bank")
    assert (report["status"], report["failed"], report["anomalies"]) == ("ready", [], [])
    assert report["metrics"] == {"gearing": "3.5617", "capital": "800"}
    reporter.load(facts=long(ASSETS="91236"), metrics=METRICS, checks=CHECKS)
    assert reporter.report() == report
    verify(reporter.store)


@pytest.mark.parametrize(
    "facts",
    [
        long(AT1=None),
        long(AT1=""),
        long(AT1="n/a"),
        wide(NAME=["First Bank"] * 2, **{k: [v, "" if k == "AT1" else v] for k, v in GOOD.items()}),
    ],
    ids=["omitted", "empty", "n/a", "wide"],
)
def test_an_empty_fact_blocks_unless_the_formula_says_zero(reporter, facts):
    reporter.load(facts=facts, metrics=METRICS, checks=CHECKS)
    report = reporter.report()
    assert (report["status"], report["failed"], report["withheld"]) == ("blocked", ["tiers"], ["capital"])
    assert report["metrics"] == {"gearing": "3.5617"} and "or_zero(AT1)" in report["reasons"][0]
    metrics, checks = METRICS.replace("at1", "or_zero(at1)"), CHECKS.replace("AT1", "or_zero(AT1)")
    reporter.load(facts=facts, metrics=metrics, checks=checks)
    assert reporter.report()["metrics"]["capital"] == "800"


def test_a_lost_value_that_counts_as_zero_still_fails_its_identity(reporter):
    reporter.load(facts=long(AT1=None, Tier1="900"), checks=CHECKS.replace("AT1", "or_zero(AT1)"))
    assert reporter.report()["failed"] == ["tiers"]


@pytest.mark.parametrize(
    ("changes", "hint"),
    [
        ({"Liabs": "17234"}, "two digits swapped, 71,234"),
        ({"Equity": "-20000"}, "opposite sign, 20,000"),
        ({"ASSETS": "91234000"}, "decimal point moved, 91,234"),
        ({"Liabs": "99999"}, "With 71,234"),
        ({"Equity": None}, "Equity is missing"),
    ],
)
def test_a_failed_check_names_its_likeliest_input(reporter, changes, hint):
    reporter.load(facts=long(**changes), metrics=METRICS, checks=CHECKS)
    report = reporter.report()
    assert report["suspects"]["balance"][0] == next(iter(changes))
    assert hint in report["reasons"][0] and "source data" in report["reasons"][0]
    assert report["metrics"] == {"capital": "800"}


def test_a_divisor_can_be_the_suspect(reporter):
    facts = wide(ratio=["0.25"] * 2, capital=[250, 250], risk=[1000, 1700])
    reporter.load(facts=facts, checks="check,left,right,tolerance\nc,ratio,capital / risk,0.0001")
    assert "risk, 1,700 (facts.csv, row 3). With 1,000.0000" in reporter.report()["reasons"][0]


def test_a_failure_says_whether_data_or_a_definition_changed(reporter):
    checks, total = "check,left,right\nbalance,assets,total", "metric,formula,effective\ntotal,liabs + equity"
    reporter.load(facts=long(), checks=checks, metrics=f"{total}\ntotal,liabs,2026-01-01")
    assert "A definition is new or has changed: total" in reporter.report()["reasons"][0]
    reporter.load(facts=long(), checks=checks, metrics=total)
    assert reporter.report()["status"] == "ready"
    reporter.load(facts=long(), checks=checks, metrics=f"{total} + cet1")
    [reason] = reporter.report()["reasons"]
    assert "has changed: total" in reason and "Source data" not in reason
    reporter.load(facts=long(Equity="20010"), checks=checks, metrics=total)
    [reason] = reporter.report()["reasons"]
    assert "last passed: Equity" in reason and "definition" not in reason


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("assets,91231,=,2", False),
        ("assets,91232,=,2", True),
        ("assets,91233,<=", False),
        ("assets,91233,<=,1", True),
        ("assets,91235,>=", False),
        ("assets,0,>=", True),
        ("at1,,filled", True),
        ("cet1,,filled", False),
        ("assets / 3 * 3,assets,=", True),
        ("assets / at1,0,>=", False),
        ("liabs / assets,0.7808,=,1e-04", True),
        ("assets,previous(assets),=", True),
    ],
)
def test_relations_and_tolerances(reporter, check, holds):
    reporter.load(facts=long(CET1=""), checks=f"check,left,right,relation,tolerance\nc,{check}")
    assert reporter.report()["failed"] == ([] if holds else ["c"])


def test_a_metric_named_like_an_item_does_not_empty_the_check_of_that_item(reporter):
    reporter.load(
        facts=long(Tier1="5"), checks=CHECKS, metrics="metric,formula\nTier1,CET1 + AT1\nassets,ASSETS"
    )
    report = reporter.report()
    assert (report["failed"], report["metrics"]) == (["tiers"], {"assets": "91234"})


def test_each_period_uses_the_versions_of_its_time(reporter):
    reporter.load(
        facts=wide(a=[10, 10, 10]),
        metrics="metric,formula,effective,expires,decimals\nm,a\nm,a / 4,2025-12-31,2026-01-31,0",
        checks="check,left,right,effective\nc,a,10\nc,a,m,2026-01-01",
    )
    assert [reporter.report(day)["metrics"] for day in QUARTERS[-3:]] == [{"m": "10"}, {"m": "3"}, {}]
    assert "m has no definition" in reporter.report()["reasons"][0]


def test_opening_balances_look_one_period_back_and_never_over_a_gap(reporter):
    facts = wide(opening=[0, 5, 8, 9, 9], closing=[5, 8, 9, 9, 12])
    tables = {"checks": "check,left,right\ncarried,opening,previous(closing)"}
    reporter.load(facts=facts, **tables)
    assert {reporter.report(day)["status"] for day in QUARTERS[-5:]} == {"ready"}
    reporter.load(facts=facts.replace("Bank,2025-12-31,9,9\n", ""), **tables)
    assert reporter.report()["failed"] == ["carried"]
    reporter.load(facts=facts, metrics="metric,formula\ngrowth,closing - year_before(closing)")
    assert reporter.report()["metrics"] == {"growth": "7"}
    assert reporter.report("2025-12-31")["withheld"] == ["growth"]


def test_an_item_is_checked_against_the_ledger_behind_it(reporter_on_each_database):
    reporter = reporter_on_each_database
    tables = {
        "projects": "id,name,parent\nP1,Bank\nP2,Branch,P1\nP3,Other",
        "actuals": "id,project,date,category,amount\n1,P1,2025-12-31,Rent,1\n2,P1,2026-01-01,Rent,20.10\n"
        "3,P2,2026-03-31,Rent,-0.05\n4,P3,2026-02-01,Rent,400\n5,P1,2026-02-01,Fuel,5000",
        "checks": 'check,left,right\nrent,rent,"actuals(quarter, rent)"',
        "metrics": "metric,formula\nspent,actuals(year)\nlast month,actuals(month)",
    }
    reporter.load(facts="entity,period,rent\nBank,2026-03-31,20.05\nElsewhere,2026-03-31,0", **tables)
    assert reporter.report()["metrics"] == {"spent": "5020.05", "last month": "-0.05"}
    assert "neither a project nor the company" in reporter.report(entity="Elsewhere")["reasons"][0]


def test_anomalies_are_found_and_block_nothing(reporter, monkeypatch):
    steady = [100, 101, 99, 100, 102, 100]
    columns = {"edge": [100, 160] * 2 + [90, 100, 130], "jump": [*steady, 131], "creep": [*steady, 120]}
    reporter.load(facts=wide(**columns, gone=[*steady, ""], rising=[100, 110, 120, 130, 140, 150, 160]))
    report = reporter.report()
    found = {each["name"]: each["reason"] for each in report["anomalies"]}
    assert (report["status"], found) == ("ready", {"jump": "move", "creep": "history", "gone": "gone"})
    monkeypatch.setenv("ASKFIN_REPORT_MOVE_PERCENT", "25")
    assert "edge" in [each["name"] for each in reporter.report()["anomalies"]]


def test_a_figure_that_always_swings_comes_last_until_it_does_more(reporter):
    reporter.load(facts=wide(a=[10, 20, 10, 20], b=[10, 20, 10, 90], c=[10, 10, 20, 10]))
    found = [(each["name"], each["reason"]) for each in reporter.report()["anomalies"]]
    assert found == [("b", "move"), ("c", "move"), ("a", "swing")]
    assert "Anomalies to look at: 2." in reporter.run("--entity", "Bank", "--period", "2026-03-31").output


def test_a_move_is_shared_out_exactly_among_inputs_and_definitions(reporter):
    metrics = "metric,formula,effective\ntop,a * b\ntop,a * b + c,2026-01-01\nratio,top / d"
    reporter.load(facts=wide(a=[10, 30], b=[2, 3], c=[6, 6], d=[4, 5]), metrics=metrics)
    [ratio] = [each for each in reporter.report()["anomalies"] if each["name"] == "ratio"]
    shares = ratio["explained_by"]
    assert [(each["name"], each["kind"]) for each in shares][::3] == [("a", "input"), ("top", "definition")]
    assert sum(Decimal(each["effect"]) for each in shares) == Decimal("19.2") - 5


def test_a_chain_of_two_thousand_metrics_needs_no_recursion(reporter):
    rows = "\n".join(f"m{n},m{n + 1} + 1" for n in range(2000))
    reporter.load(facts=wide(a=[1, 9000]), metrics=f"metric,formula\n{rows}\nm2000,a")
    assert reporter.report()["metrics"]["m0"] == "11000"


@pytest.mark.parametrize(("entity", "period"), [("Nobody", "2026-03-31"), ("Bank", "2026-03-30")])
def test_no_facts_means_blocked(reporter, entity, period):
    reporter.load(facts=long(), checks=CHECKS)
    report = reporter.report(period, entity)
    assert (report["status"], report["failed"], report["metrics"]) == ("blocked", ["balance", "tiers"], {})


def test_a_step_that_fails_leaves_no_report(reporter, monkeypatch):
    reporter.load(facts=long(), checks=CHECKS)
    monkeypatch.setattr(run, "STEP_BUDGET", 4)
    with pytest.raises(RecursionError):
        reporter.report()
    with reporter.store.db.read() as connection:
        assert not connection.execute(run.records.reviews.select()).all()


def test_the_workbook_has_numbers_chains_and_inert_text(reporter, tmp_path):
    reporter.load(facts=long(), checks=CHECKS, metrics="metric,formula\n=1+1,=assets / liabs")
    reporter.run("--entity", "Bank", "--period", "2026-03-31", "--xlsx", str(tmp_path / "review.xlsx"))
    book = load_workbook(tmp_path / "review.xlsx")
    name, value = book["Metrics"][2][:2]
    assert (name.value, name.data_type, value.value) == ("=1+1", "s", pytest.approx(91234 / 71234))
    assert ("Liabs", 71234, "facts.csv, row 9") in [(r[0], r[2], r[5]) for r in book["Lineage"].values]
    assert reporter.report()["hash"] in [row[1] for row in book["Summary"].values]


def test_impact_reaches_through_metrics(reporter):
    reporter.load(facts=long(), metrics=f"{METRICS}\ntwice,2 * gearing", checks=f"{CHECKS}\nlow,twice,7,1")
    found = json.loads(reporter.run("impact", "equity", "--json").stdout)
    assert found == {"metrics": ["gearing", "twice"], "checks": ["balance", "low"]}


def test_a_new_definition_is_run_beside_the_old(reporter):
    facts = wide(a=[1, 2, 3, 4, 5, 6, 7], b=[0, 0, 0, 0, 0, 1, ""])
    reporter.load(facts=facts, metrics="metric,formula\nm,a\nn,2 * m", checks="check,left,right\nc,m,a")
    trial = json.loads(
        reporter.run("try", "m", "a + b", "--entity", "Bank", "--periods", "5", "--json").stdout
    )
    assert trial["difference"]["added"] == ["b"] and len(trial["reruns"]) == 5
    last = [(each["old"], each["new"], each["moves"], each["breaks"]) for each in trial["reruns"][-3:]]
    assert last == [("5", "5", [], []), ("6", "7", ["n"], ["c"]), ("7", None, ["n"], ["c"])]
    for formula, why in (("n + 1", "defined by each other"), ("z", "neither"), ("", "only one version")):
        assert why in reporter.run("try", "m", formula, "--entity", "Bank").stderr


def test_relations_that_always_held_are_suggested_as_rows_that_load(reporter):
    a, b, c = [310, 420, 515, 290, 660], [1100, 1250, 1900, 1420, 1700], [77, 91, 58, 130, 205]
    total = [x + y + z for x, y, z in zip(a, b, c, strict=True)]
    rounded = [x + z + n % 2 for n, (x, z) in enumerate(zip(a, c, strict=True))]
    once_off = [y + z + 9 * (n == 2) for n, (y, z) in enumerate(zip(b, c, strict=True))]
    facts = wide(
        a=a, b=b, c=c, total=total, rounded=rounded, off=once_off, opening=[5, *total[:-1]], nil=[0] * 5
    )
    reporter.load(facts=facts)
    rows = reporter.run("suggest").stdout
    assert '"total","a + b + c",0' in rows and '"rounded","a + c",1' in rows and "previous(total)" in rows
    assert "off" not in rows and "nil" not in rows
    reporter.load(facts=facts, checks=rows)
    assert reporter.report()["status"] == "ready" and reporter.run("suggest").stdout == ""
