from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from tests.support.folders import refusals
from tools.reports.formulas import parse

VALUES = {"a": 12, "b": 4, "c": 2, "net loans": 7, "RC-1 (a)": 5, "营业收入": 9}
FACTS = "entity,period,a,b,1001\nBank,2026-03-31,1,2,3"


def worked_out(text, number=Decimal):
    return parse(text, lambda name: ("item", name)).apply(lambda term: number(VALUES[term.name]), number)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a - b - c", "6"),
        ("a / b / c", "1.5"),
        ("a + b * c", "20"),
        ("[a + b] * -c", "-32"),
        ("=-(a - b)", "-8"),
        ("0.1 + 0.2", "0.3"),
        ("a * 8%", "0.96"),
        ("a * 1e-02", "0.12"),
        ("net  loans+a", "19"),
        ('"RC-1 (a)" - c', "3"),
        ("（营业收入 − a）× c ÷ b", "-1.5"),
        (" + ".join(["a"] * 3000), "36000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_formula_is_worked_out_in_decimals(text, value):
    assert worked_out(text) == Decimal(value)


trees = st.recursive(
    st.sampled_from("abc").map(lambda name: (name, Fraction(VALUES[name]))),
    lambda inner: st.builds(
        lambda x, y, sign: (
            f"({x[0]} {sign} {y[0]})",
            {"+": x[1] + y[1], "-": x[1] - y[1], "*": x[1] * y[1]}[sign],
        ),
        inner,
        inner,
        st.sampled_from("+-*"),
    ),
    max_leaves=12,
)


@given(trees)
def test_any_nesting_gives_the_exact_value(tree):
    assert worked_out(tree[0], Fraction) == tree[1]


@given(st.text('ab1.%+-*/()[]", e', max_size=14))
def test_any_text_is_a_formula_or_a_message(text):
    try:
        assert parse(text, lambda name: ("item", name)).steps
    except UserError as error:
        assert error.message("en") != error.message("zh")


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ("m,a +", "cut_short"),
        ("m,a ** b", "unexpected"),
        ("m,__import__(a)", "no_function"),
        ("m,a + nothing", "unknown"),
        ("m,or_zero(nothing)", "unknown"),
        ("margin,a\nn,margn", "misspelt"),
        ("m,1001 + a", "number_or_item"),
        ("m,previous(year_before(a))", "shifted_twice"),
        ("m,actuals(quarter)", "no_actuals"),
        ("m,actuals(week)", "no_span"),
        ("m," + "(" * 60 + "a" + ")" * 60, "too_deep"),
        ("m," + "a+" * 10_001 + "a", "too_long"),
        ("m,m + 1", "cycle"),
        ("m,n\nn,o\no,previous(m)", "cycle"),
        ("m,a\nn,m\nm,n,2027-01-01", "cycle"),
        ("m,a\nm,b", "repeated"),
        ("m,a\nM,b", "two_versions"),
        ("m,a,2025-01-01,2026-01-01\nm,b,2026-01-01", "two_versions"),
        ("m,a,2026-01-01,2025-01-01", "ends_first"),
        ("m,a,,,2.5", "decimals"),
        ("a,a + b\nm,a * 2", "item_or_metric"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_definition_fails_the_load(reporter, rows, problem):
    folder = reporter.folder(facts=FACTS, metrics=f"metric,formula,effective,expires,decimals\n{rows}")
    [(file, row, kind)] = refusals(reporter.store, folder)
    assert (file, kind) == ("metrics.csv", problem) and row > 1


@pytest.mark.parametrize(
    ("row", "problem"), [("c,a,,=", "right_side"), ("c,a,b,=,-1", "tolerance"), ("c,a,z,=", "unknown")]
)
def test_a_faulty_check_fails_the_load(reporter, row, problem):
    folder = reporter.folder(facts=FACTS, checks=f"check,left,right,relation,tolerance\n{row}")
    assert refusals(reporter.store, folder) == [("checks.csv", 2, problem)]


def test_unreadable_facts_are_not_buried_under_unknown_names(reporter):
    folder = reporter.folder(
        facts="entity,period,a\nBank,2026-03-31,9.1E+04", metrics="metric,formula\nm,a\nn,a"
    )
    assert refusals(reporter.store, folder) == [
        ("facts.csv", 2, "not_number"),
        ("metrics.csv", 2, "no_facts"),
    ]


def test_versions_that_never_hold_together_form_no_cycle(reporter):
    reporter.load(facts=FACTS, metrics="metric,formula,effective\nm,n\nn,a\nm,b,2026-01-01\nn,m,2026-01-01")
    assert reporter.report()["metrics"] == {"m": "2", "n": "2"}
