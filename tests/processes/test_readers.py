import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from eval_sets.processes.runner import FOLDER
from tools.processes.drawing import draw
from tools.processes.readers import read
from tools.processes.report import as_text
from tools.processes.review import review

TABLE = (FOLDER / "documents/travel-claim.csv").read_text("utf-8")


def bpmn(body, after=""):
    model = "http://www.omg.org/spec/BPMN/20100524/MODEL"
    return f'<definitions xmlns="{model}"><process id="p">{body}</process>{after}</definitions>'.encode()


def shape(process):
    steps = [(step.id, step.name, step.kind, step.owner) for step in process.steps.values()]
    return process.title, steps, [(flow.source, flow.target, flow.name) for flow in process.flows]


@pytest.mark.parametrize(("statement", "arrows"), [
    ("a-->b-->c", ["a b", "b c"]),
    ("a & b ==> c", ["a c", "b c"]),
    ("a -- over 5-10 --> b", ["a b over 5-10"]),
    ('a -.->|"x | y"| b', ["a b x | y"]),
    ("a-. later .->b; b --- c", ["a b later", "b c"]),
    ('a["Pay [net]; then file"]:::big --> b %% note', ["a b"]),
    ("a e1@--> b@{ shape: diam, label: \"Fine?\" }", ["a b"]),
    ("a <--> b\nb ~~~ c", ["a b", "b a"]),
    ("a -->|#gt; 5| b", ["a b > 5"]),
    ("subgraph s [Clerk]\nb --> c\nend\na --> s --> d", ["b c", "a b", "c d"]),
])  # fmt: skip
def test_mermaid_arrows(statement, arrows):
    process = read("a.mmd", f"flowchart LR\n{statement}".encode())
    assert [f"{flow.source} {flow.target} {flow.name}".strip() for flow in process.flows] == arrows
    assert process.unread == []


def test_a_second_flowchart_in_a_page_is_listed_as_not_read():
    page = "```mermaid\ngraph TD\na-->b\n```\n\n```mermaid\ngraph TD\nc-->d\n```\n"
    process = read("a.md", page.encode())
    assert (list(process.steps), [part.place for part in process.unread]) == (["a", "b"], ["line 7"])


@pytest.mark.parametrize("saved", [
    TABLE.encode("gb18030"), TABLE.encode("utf-16"), TABLE.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    TABLE.replace(",", ";").encode(),
])  # fmt: skip
def test_a_table_however_it_was_saved(saved):
    assert shape(read("a.csv", saved)) == shape(read("a.csv", TABLE.encode()))


def test_a_whole_number_with_a_point_is_the_same_step():
    process = read("a.csv", b"id,step,next\n1.0,Submit,2\n2.0,Approve,End\n")
    assert [flow.id for flow in process.flows] == ["(start)->1.0", "1.0->2.0", "2.0->(end)"]


def test_a_workbook_reads_as_its_csv_and_lists_other_sheets():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(TABLE.splitlines()):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.create_sheet("Risks").append(["Fraud"])
    book.save(saved)
    process = read("a.xlsx", saved.getvalue())
    assert shape(process) == shape(read("a.csv", TABLE.encode()))
    assert [part.place for part in process.unread] == ["Risks"]


@pytest.mark.parametrize("table", [
    "Step,Owner,Cost\nSubmit,Clerk,1\nApprove,Head,2\n",
    "Step,Description,Owner,Cost\n1,Submit,Clerk,1\n2,Approve,Head,2\n",
])  # fmt: skip
def test_a_table_without_next_runs_from_top_to_bottom(table):
    process = read("a.csv", table.encode())
    assert [flow.id for flow in process.flows] == ["(start)->1", "1->2", "2->(end)"]
    assert (process.steps["2"].name, [part.text for part in process.unread]) == ("Approve", ["Cost"])


def test_owners_come_from_inner_lanes_performers_and_the_drawing():
    lanes = """<laneSet><lane id="f" name="Finance"><flowNodeRef>a</flowNodeRef><childLaneSet>
        <lane id="c" name="Clerk"><flowNodeRef>a</flowNodeRef></lane></childLaneSet></lane>
        <lane id="t" name="Treasury"/></laneSet>"""
    steps = """<task id="a"/><task id="b"><performer><resourceRef>x:r</resourceRef></performer></task>
        <task id="d"/>"""
    drawing = """<resource id="r" name="Head"/><BPMNDiagram xmlns="urn:di"><BPMNPlane>
        <BPMNShape bpmnElement="t"><Bounds x="0" y="0" width="500" height="200"/></BPMNShape>
        <BPMNShape bpmnElement="d"><Bounds x="50" y="50" width="100" height="80"/></BPMNShape>
        </BPMNPlane></BPMNDiagram>"""
    process = read("a.bpmn", bpmn(lanes + steps, drawing))
    assert [step.owner for step in process.steps.values()] == ["Clerk", "Head", "Treasury"]


@pytest.mark.parametrize(("name", "content", "cause"), [
    ("a.vsdx", b"PK", "kind of file"),
    ("a.bpmn", b" \n", "empty"),
    ("a.bpmn", b"<definitions>", "line 1"),
    ("a.xml", b"<mxfile/>", "not BPMN"),
    ("a.bpmn", bpmn("<subProcess>" * 300 + "</subProcess>" * 300), "256 levels"),
    ("a.bpmn", b" " * 20_000_001, "20 MB"),
    ("a.bpmn", bpmn("".join(f'<task id="t{n}"/>' for n in range(20_001))), "20,000 steps"),
    ("a.mmd", b"sequenceDiagram\nA->>B: hi", "No Mermaid flowchart"),
    ("a.mmd", b"graph TD\n" + b"subgraph a\n" * 51, "50 levels"),
    ("a.mmd", b"graph TD\n" + b"a & " * 999 + b"a --> " + b"b & " * 999 + b"b", "60,000 flows"),
    ("a.csv", b"date,amount\n2026-01-01,5\n", "header row"),
    ("a.csv", b"id,step,owner,role\n1,Pay,A,B\n", "Row 1: The columns"),
    ("a.xlsx", b"not a workbook", "damaged"),
], ids=lambda value: value if isinstance(value, str) else "")  # fmt: skip
def test_an_unreadable_file_says_why(name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(name, content)


def test_an_entity_is_never_fetched(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("confidential")
    doctype = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'.encode()
    with pytest.raises(UserError, match="DOCTYPE"):
        read("a.bpmn", doctype + bpmn("<documentation>&e;</documentation>"))


def test_the_deepest_nesting_allowed_is_checked_and_drawn():
    nested = "".join(f'<subProcess id="s{n}">' for n in range(250)) + "</subProcess>" * 250
    result = review("a.bpmn", bpmn(nested))
    assert len(result.process.steps) == 250
    assert draw(result.process, result.findings).count("<title>unnamed step") == len(result.process.steps)


TAGS = [
    "startEvent",
    "endEvent",
    "task",
    "subProcess",
    "exclusiveGateway",
    "parallelGateway",
    "inclusiveGateway",
    "boundaryEvent",
]
LABELS = st.sampled_from(
    ["", "Pay", "Approve", "Approved?", "Yes", "No", "over $5", "$9 to $2", "under $0", "otherwise"]
)
NUMBERS = st.integers(0, 7)


@given(
    st.lists(st.tuples(st.sampled_from(TAGS), LABELS, NUMBERS), max_size=7),
    st.lists(st.tuples(NUMBERS, NUMBERS, LABELS), max_size=14),
)
def test_any_tangle_gets_a_report_that_names_its_own_elements(steps, flows):
    body = [
        f'<{tag} id="s{n}" name="{name}" attachedToRef="s{host}"/>'
        for n, (tag, name, host) in enumerate(steps)
    ]
    body += [
        f'<sequenceFlow id="f{n}" sourceRef="s{a}" targetRef="s{b}" name="{name}"/>'
        for n, (a, b, name) in enumerate(flows)
    ]
    result = review("a.bpmn", bpmn("".join(body)))
    assert all(set(finding.elements) <= result.names("en").keys() for finding in result.findings)
    assert as_text(result, "zh") and draw(result.process, result.findings)
