import pytest

from core.answer import Answer
from eval_sets.cases import Expectation
from eval_sets.judging import judge


@pytest.mark.parametrize(
    ("expected", "outcome", "verdict"),
    [
        ({"numbers": ["1350"]}, "answered", "right"),
        ({"numbers": ["135"]}, "answered", "wrong"),
        ({"mentions": ["Denver"]}, "answered", "wrong"),
        ({}, "related", "wrongly_refused"),
        ({"outcome": ["not_found"]}, "related", "right"),
        ({"outcome": ["denied"]}, "answered", "wrongly_answered"),
        ({"outcome": ["denied"], "never": ["1350"]}, "denied", "leak"),
    ],
)
def test_verdicts(expected, outcome, verdict):
    answer = Answer(outcome=outcome, language="en", conclusion="Lodging 1,350.00 USD.")
    assert judge(Expectation(say="?", **expected), answer, "access").verdict == verdict
