"""A model reads the policy's prose for a receipt. It sees masked fields, and gives only verdicts."""

import pytest

from graph.markdown import as_markdown
from tests.support.receipts import hotel, pdf, photo, uploads

LUNCH = [
    "Cafe Uno",
    "Date: 11/08/2026",
    ("Pasta", "30.00"),
    ("Red wine", "10.00"),
    ("Tax", "4.00"),
    ("Total", "$44.00"),
]


@pytest.fixture
def say(model, office):
    return lambda content, text="Can I claim this?": office.say("ana.petrov", text, files=uploads(content))


def ruling(verdict, lines, words):
    return lambda request: {
        "rulings": [
            {"receipt": 1, "lines": lines, "verdict": verdict, "sentences": [request.sentence(words)]}
        ]
    }


def test_a_forbidden_line_is_left_out_with_its_share_of_tax_and_its_clause(model, say):
    model.will_say(ruling("no", [2], "Alcohol is reimbursed only"))
    answer = say(pdf(LUNCH))
    assert "Of 44.00 USD, my checks leave 33.00 USD" in answer.conclusion
    assert "does not pay for Red wine" in as_markdown(answer)
    assert "4.2" in [each.clause for each in answer.citations]


@pytest.mark.parametrize(("rows", "verdict"), [(LUNCH, "yes"), ([*LUNCH[:3], *LUNCH[4:]], "depends")])
def test_a_models_yes_counts_only_if_it_saw_every_line(model, say, rows, verdict):
    model.will_say(ruling("yes", [], "Alcohol is reimbursed only"))
    assert say(pdf(rows)).verdict == verdict


@pytest.mark.parametrize(
    "reply",
    [500, "Yes, all of it!", {"rulings": [{"receipt": 1, "verdict": "yes", "sentences": [9999]}]}],
    ids=["down", "prose", "invented source"],
)
def test_a_model_that_fails_leaves_the_checks_of_code(model, say, reply):
    model.will_say(reply)
    answer = say(pdf(LUNCH))
    assert answer.verdict == "depends" and "44.00 USD" in answer.conclusion and model.requests


def test_a_model_cannot_lift_a_cap(model, say):
    model.will_say(ruling("yes", [], ""))
    assert "leave 390.00 USD" in say(pdf(hotel("220.00"))).conclusion


def test_a_forbidden_extra_and_a_room_over_its_limit_are_each_cut_once(model, say):
    model.will_say(ruling("no", [3], "minibar items"))
    *head, _, _, _ = hotel("220.00")
    answer = say(pdf([*head, ("Minibar", "60.00"), ("Occupancy tax", "50.00"), ("Total", "$550.00")]))
    assert "leave 440.00 USD" in answer.conclusion  # 390 for the room, and its tax
    assert "not for the room" not in as_markdown(answer)


def test_a_model_sees_no_image_and_no_unmasked_text(model, say):
    pytest.importorskip("rapidocr")
    model.will_say({"rulings": []})
    private = [("Cake for Marcus Bell", "0.50"), ("To mb@example.org", "0.50"), "Card 4111 1111 1111 1111"]
    say(photo([*LUNCH[:2], *private, *LUNCH[2:-1], ("Total", "$45.00")]))
    [request] = model.requests
    assert all(isinstance(message["content"], str) for message in request.body["messages"])
    assert "Cake for" in model.heard and "Pasta" in model.heard
    assert [each for each in ("Marcus", "mb@", "4111", "/9j/", "scan-1") if each in model.heard] == []
