from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from core.settings import Settings
from core.store import Store
from tests.support.chat import Chat
from tests.support.folders import write_folder
from tools.calculators.worksheet import worksheet
from tools.gate import NotFound, Unclear, run

TODAY = date(2026, 11, 10)
ADVANCE = "An advance is 70% of the cost, and never more than £2,500."
FILES = {
    "company.yaml": "country: GB\ncurrency: GBP\n",
    "people.csv": "id,name,email\n1,Kim Park,kim@example.com\n",
    "documents.csv": """
        file,title,visible_to,expires
        policies/all.md,Travel,,
        policies/board.md,Board,director,
        policies/old.md,Old,,2025-12-31
    """,
    "policies/all.md": f"# Travel\n## 1 Hotels\nHotels cost up to £120 a night.\n## 2 Advances\n{ADVANCE}\n",
    "policies/board.md": "# Board\n## 1 Fees\nThe fee is £900.\n",
    "policies/old.md": "# Old\n## 1 Fees\nThe fee is £900.\n",
    "rates.csv": "item,amount,unit,document,clause\nlodging,120,night,policies/all.md,1\n",
    "fx.csv": "date,currency,rate\n2026-07-01,EUR,0.85\n",
}


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    root = tmp_path_factory.mktemp("worksheet")
    store = Store.open(Settings(home=root / "home", database_url=None))
    chat = Chat(store, folder=write_folder(root / "company", FILES))

    def work(*lines, stated=()):
        context = replace(chat.assistant.context("kim@example.com"), today=TODAY)
        lines = [{"operation": operation, "of": operands} for operation, *operands in lines]
        return run(
            context, worksheet, {"lines": lines, "window": {"first": TODAY, "last": TODAY}, "stated": stated}
        )

    return work


def said(value, currency="GBP", **more):
    return {"source": "asker", "value": value, "currency": currency, **more}


def quoted(value, sentence=ADVANCE, document="policies/all.md", **more):
    return {"source": "document", "value": value, "sentence": sentence, "document": document, **more}


def line(number):
    return {"source": "line", "line": number}


def test_a_sum_rests_on_the_asker_a_trip_a_conversion_and_a_sentence(work):
    trip = {"legs": [{"where": {}, "nights": 3}], "items": ["lodging"], "grade": ""}
    found = work(
        ("add", {"source": "calculator", "of": trip}, said(200, "EUR")),
        ("percent", line(1), quoted(70, unit="percent")),
        ("cap", line(2), quoted(2500, currency="GBP")),
        stated=[200],
    )
    assert str(found.lines[-1].result.money) == "371.00 GBP"
    assert [citation.quote for citation in found.citations] == [ADVANCE, "Hotels cost up to £120 a night."]
    assert found.conversions[0].rates[0].day == date(2026, 7, 1)


@pytest.mark.parametrize(
    "operand",
    [
        said(201),
        quoted(2400, currency="GBP"),
        quoted(70, currency="GBP"),
        quoted(2500, currency="USD"),
        quoted(2500, unit="percent"),
        quoted(500, "500.", currency="GBP"),
        quoted(900, "The fee is £900.", "policies/board.md", currency="GBP"),
        quoted(900, "The fee is £900.", "policies/old.md", currency="GBP"),
        quoted(900, "The fee is £900.", "policies/absent.md", currency="GBP"),
        {"source": "rate", "item": "parking"},
    ],
)
def test_a_figure_that_does_not_stand_in_its_source_is_refused(work, operand):
    with pytest.raises(NotFound):
        work(("add", said(200), operand), stated=[200])


@pytest.mark.parametrize(
    "lines",
    [
        [("times", said(2), said(2))],
        [("add", said(2), {"source": "count", "value": 5})],
        [("add", line(1))],
        [("divide", said(2), {"source": "count", "value": 0})],
        [("times", said(2), *[{"source": "count", "value": 366}] * 30)],
    ],
)
def test_lines_that_mean_nothing_are_asked_about(work, lines):
    with pytest.raises(Unclear):
        work(*lines, stated=[2])


@pytest.mark.parametrize("seed", range(25))
def test_a_worksheet_agrees_with_plain_arithmetic(work, seed):
    random = Random(seed)
    amounts = [Decimal(random.randint(1, 500_000)) / 100 for _ in range(9)]
    lines, expected = [("add", said(amounts[0]))], Fraction(amounts[0])
    for amount in amounts[1:]:
        count, other = random.randint(1, 9), Fraction(amount)
        operation, operand, exact = random.choice(
            [
                ("add", said(amount), expected + other),
                ("subtract", said(amount), expected - other),
                ("cap", said(amount), min(expected, other)),
                ("times", {"source": "count", "value": count}, expected * count),
                ("divide", {"source": "count", "value": count}, expected / count),
                ("percent", said(count, "", unit="percent"), expected * count / 100),
            ]
        )
        lines.append((operation, line(len(lines)), operand))
        expected = Fraction(int(abs(exact) * 100 + Fraction(1, 2)), 100) * (1 if exact >= 0 else -1)
    assert work(*lines, stated=[*amounts, *range(10)]).lines[-1].result.value == expected
