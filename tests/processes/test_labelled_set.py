import pytest
from lxml import etree

from core.messages import LANGUAGES, say
from eval_sets.processes.runner import cases, score
from tools.processes.drawing import draw
from tools.processes.findings import RULES
from tools.processes.report import as_answer, as_json


def test_recall_and_precision():
    result = score()
    assert result.recall >= 0.98, result.missed
    assert result.precision >= 0.98, result.unfounded


def test_the_set_is_broad():
    everything = list(cases())
    assert len(everything) >= 50
    assert len({rule for case in everything for rule, _ in case.expected}) >= 20
    for language in LANGUAGES:
        assert {0, 1, 2} <= {len(case.expected) for case in everything if case.language == language}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_review_can_be_worded_and_drawn(language):
    for case in cases():
        review = case.review()
        assert all(finding["elements"] for finding in as_json(review, language)["findings"])
        assert len(as_answer(review, language).details) == len(review.findings)
        picture = etree.fromstring(draw(review.process, review.findings, language))
        marked = {int(n) for numbers in picture.xpath("//@data-findings") for n in numbers.split()}
        on_steps = {
            n
            for n, finding in enumerate(review.findings, 1)
            if review.process.steps.keys() & finding.elements
        }
        assert on_steps <= marked


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_a_remedy(language):
    assert all(say(language, f"process_rules.{rule}.remedy") for rule in RULES)
