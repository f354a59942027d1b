from datetime import date
from decimal import Decimal

import pytest

from graph.llm.formulas import Compiler
from graph.llm.replies import Formula
from llm.calls import Rejected
from tools.calculators.worksheet import work_out

SAID = ["Two of us get two thirds of $45.10 a day for 6 days, less 20%, and 58 cents a mile for 1,200 miles"]


def lines_of(*formulas, said=SAID):
    return Compiler(said, [], "USD", date(2026, 2, 2)).compile(
        [Formula(formula=each) for each in formulas], compares=False
    )


def test_formulas_are_worked_out_exactly(open_chat):
    context = open_chat().assistant.context("ana.petrov@example.com")
    for formulas, value in [
        (["2 * (2 / 3) * $45.10"], "60.13"),
        (["(6 - 2) * $45.10", "A - A * 20%"], "144.32"),
        (["min(1,200 × $0.58, $45.10 * 6)"], "270.60"),
        (["min(1,200, 6 * 2)", "A * $0.58"], "6.96"),
    ]:
        assert work_out(lines_of(*formulas), context).lines[-1].result.value == Decimal(value)


@pytest.mark.parametrize(
    "formula",
    ["$45.11", "$6", "$20", "$45.10 * 25%", "$45.10 * 99", "$45.10 + 6", "31 * 31", "B", "$45.10 ** 6"],
)
def test_a_number_needs_a_source_of_its_kind(formula):
    with pytest.raises(Rejected):
        lines_of(formula)


@pytest.mark.parametrize(
    ("said", "right", "wrong"),
    [
        ("$40 a night from Feb 27 to March 2", "$40 * 3", "$40 * 5"),
        ("$40 a day, I leave Thursday and I am back on Monday", "$40 * 5", "$40 * 7"),
        ("$40 a head for me and two guests", "$40 * (1 + 2)", "$40 * 3"),
        ("$40 each way", "$40 * 2", "$40 * 4"),
        ("每天40美元，周一到周三", "$40 * 3", "$40 * 4"),
        ("the taxi was €40", "40 EUR", "$40"),
    ],
)
def test_a_count_or_a_currency_must_follow_from_the_words(said, right, wrong):
    assert lines_of(right, said=[said])
    with pytest.raises(Rejected):
        lines_of(wrong, said=[said])
