"""Shapes that the labelled set does not hold, above all sound ones that look like faults."""

import pytest
from lxml import etree

from benchmarks.processes import bpmn
from eval_sets.processes.runner import FOLDER
from tools.processes.drawing import draw
from tools.processes.report import as_answer, as_text
from tools.processes.review import review


def check(chart):
    return review("a.mmd", f"flowchart TD\n{chart}".encode())


@pytest.mark.parametrize(("rule", "fires", "chart"), [
    ("deadlock", False, "Start-->p{+}-->a-->q{x?}-->|yes|j{+}-->End; q-->|no|a; p-->b-->j"),
    ("deadlock", False, "Start-->p{+}-->i{+}-->a & b-->k{+}-->j{+}-->End; p-->c-->j"),
    ("deadlock", False, "Start-->m-->p{+}-->a & b-->j{+}-->q{x?}-->|yes|End; q-->|no|m"),
    ("deadlock", True, "Start-->p{+}-->q{x?}-->|yes|a-->j{+}-->End; q-->|no|b-->j; p-->c-->j"),
    ("runs-twice", False, "Start-->p{+}-->a-->q{x?}-->|no|a; q-->|yes|j{+}-->End; p-->b-->j"),
    ("payment-without-approval", False, "Start-->p{+}-->a[Approve] & b-->j{+}-->c[Pay]-->End"),
    ("payment-without-approval", True, "Start-->q{Approval needed?}-->|yes|a[Approve]-->c[Pay]; q-->|no|c"),
    ("payment-without-approval", True, "Start-->c[Pay]-->a[Approve]-->End"),
    ("payment-without-approval", False, "Start-->c[Customer: Pay the order]-->End"),
    ("payment-without-approval", False,
     "Start-->q{Over $5?}-->|yes|a[Approve]-->r{Over $5?}; q-->|no|r; r-->|yes|Pay; r-->|no|End"),
    ("payment-after-rejection", False,
     "Start-->a[Approve]-->c[Pay]-->q{Payment accepted?}-->|no|c; q-->|yes|End"),
    ("payment-without-approval", False, "Start-->a[审核]-->|同意|c[付款]; a-->|驳回|End"),
    ("payment-without-approval", True, "Start-->a[初审]-->|通过|c[付款]; a-->|不通过|End"),
    ("payment-after-rejection", True, "Start-->a[Approve]-->q{Rejected?}-->|yes|c[Pay]; q-->|no|End"),
    ("threshold-gap", False,
     "Start-->q{Over $100?}-->|no|End; q-->|yes|r{Amount}-->|$100 to $500|a; r-->|over $500|b"),
    ("threshold-gap", False, "Start-->q{Quantity}-->|up to 5|a; q-->|6 or more|b"),
    ("threshold-gap", True, "Start-->q{Amount}-->|up to 500|a; q-->|501 or more|b"),
    ("threshold-overlap", True, "Start-->q{金额}-->|5000以下|a; q-->|5000以上|b"),
    ("record-not-filed", False, "Start-->c[Pay]-->End; c-->db[(Ledger)]"),
    ("record-not-filed", False, "Start-->p{+}-->c[Pay] & f[Archive]-->j{+}-->End"),
    ("no-rejection-path", True, "Start-->a[Approve]-->q{Over $5?}-->|yes|b-->Pay; q-->|no|Pay"),
])  # fmt: skip
def test_rule(rule, fires, chart):
    assert any(finding.rule == rule for finding in check(chart).findings) == fires


@pytest.mark.parametrize(("old", "new", "rule"), [
    ('sourceRef="dispute"', 'sourceRef="join"', "no-gateway-join-fork"),
    ('<exclusiveGateway id="verdict"', '<eventBasedGateway id="verdict"', "event-based-gateway"),
    ('<parallelGateway id="split"', '<inclusiveGateway id="split"', "deadlock"),
    ('id="f9" name="Yes"', 'id="f9"', "label-required"),
])  # fmt: skip
def test_bpmn_rule(old, new, rule):
    sound = (FOLDER / "documents/supplier-invoice.bpmn").read_text("utf-8")
    assert rule in {finding.rule for finding in review("a.bpmn", sound.replace(old, new).encode()).findings}


def test_a_gap_is_named_in_figures():
    result = check("Start-->q{Amount}-->|up to 1,500|End; q-->|2,000 or more|End")
    assert "no exit for amounts over 1,500 and under 2,000" in as_text(result, "en")


def test_a_long_answer_says_what_it_leaves_out_and_what_did_not_run():
    answer = as_answer(check("Start-->End\n" + "\n".join(f"s{n}" for n in range(10))), "en")
    assert len(answer.details) == 15
    assert answer.notes[0].startswith("16 more findings")
    assert any("no company is loaded" in note for note in answer.notes)


def test_labels_stay_text_in_the_picture_and_the_terminal():
    result = check('Start-->a["</text><script>alert(1)</script> \x9b2J"]')
    picture = etree.fromstring(draw(result.process, result.findings))
    tags = {etree.QName(element).localname for element in picture.iter()}
    assert tags <= {"svg", "title", "g", "rect", "circle", "text", "polyline", "polygon"}
    assert "<script>" in "".join(picture.itertext())
    assert "\x9b" not in as_text(result, "en")


def test_a_file_keeps_its_own_layout():
    result = review("a.bpmn", bpmn(30))
    assert 'x="300" y="0" width="100" height="80"' in draw(result.process, [])
