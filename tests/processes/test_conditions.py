"""What the exits of a decision stand for, and how findings name and mark what they are about."""

from xml.sax.saxutils import escape

import pytest

from tools.processes.drawing import draw
from tools.processes.report import as_text
from tools.processes.review import review


def bpmn(question, *exits, before="Submit order"):
    """Each exit is a label, an expression and the step that it leads to."""
    branches = "".join(
        f'<task id="t{n}" name="{step}"/><sequenceFlow id="x{n}" sourceRef="Gateway_0x1" targetRef="t{n}" '
        f'name="{label}"><conditionExpression>{escape(condition)}</conditionExpression></sequenceFlow>'
        f'<sequenceFlow id="y{n}" sourceRef="t{n}" targetRef="e"/>'
        for n, (label, condition, step) in enumerate(exits)
    )
    content = (
        '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"><process id="Process_1">'
        f'<task id="a" name="{before}"/><exclusiveGateway id="Gateway_0x1" name="{question}"/>'
        f'<sequenceFlow id="f" sourceRef="a" targetRef="Gateway_0x1"/><endEvent id="e"/>{branches}'
        "</process></definitions>"
    )
    return review("a.bpmn", content.encode())


def rules(reviewed):
    return {finding.rule for finding in reviewed.findings}


@pytest.mark.parametrize(
    ("low", "high", "gap"),
    [
        ("${cost <= 300}", "${cost > 300}", False),
        ("${order.netWorth le 300}", "${order.netWorth gt 300}", False),
        ("= x <= 300", "= x > 300 and x > 0", False),
        ("${x <= 200}", "${x > 300}", True),
        ("${isSmall}", "${!isSmall}", False),
    ],
)
def test_an_expression_outranks_its_label(low, high, gap):
    exits = ("under $300", low, "Approve as lead"), ("over $300", high, "Approve as director")
    assert ("threshold-gap" in rules(bpmn("How much?", *exits))) == gap


@pytest.mark.parametrize("refusal", ["${!approved}", "${isApproved == false}", "${outcome == 'rejected'}"])
def test_a_payment_behind_a_refusing_expression_is_found_whatever_the_label(refusal):
    exits = ("Approved", refusal, "Pay supplier"), ("Rejected", "${approved}", "Tell the buyer")
    assert "payment-after-rejection" in rules(bpmn("Decision", *exits, before="Approve order"))


@pytest.mark.parametrize(
    "exits",
    [
        "r -->|Approved, send to cashier| p\nr -->|Sent back| End",
        "r -->|同意，转出纳| p\nr -->|退回| End",
        "r -->|approved| p",
        "r --> g{Next}\ng -->|approve and forward| p\ng -->|hold| End",
    ],
)
def test_a_review_with_an_approving_exit_is_an_approval(exits):
    reviewed = review(
        "a.mmd", f"flowchart TD\nStart --> r[Review claim]\np[Pay claim] --> End\n{exits}".encode()
    )
    assert [step.id for step in reviewed.approvals] == ["r"]
    assert "payment-without-approval" not in rules(reviewed)


def test_every_finding_has_a_mark_and_no_message_gives_a_raw_id():
    reviewed = bpmn("", ("a", "${a}", "Pay supplier"), ("b", "${b}", "File order"))
    assert "start-event-required" in rules(reviewed)
    drawing = draw(reviewed.process, reviewed.findings)
    assert all(f'id="finding-{number}"' in drawing for number in range(1, len(reviewed.findings) + 1))
    text = as_text(reviewed, "en")
    assert "“unnamed gateway after Submit order”" in text and "“Gateway_0x1" not in text
    assert "“Process_1" not in text
