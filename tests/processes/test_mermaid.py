"""Mermaid as its visual editor writes it, and as its own parser reads it."""

import json
import subprocess

import pytest

from eval_sets.processes.runner import FOLDER
from tests.support.node import FOLDER as NODE
from tests.support.node import needs_node
from tools.processes.readers import read
from tools.processes.readers.flowchart import Flowchart, plain
from tools.processes.readers.mermaid import _HEADER, _MEANINGS

EDITOR = """---
config:
  layout: fixed
---
flowchart TB
 subgraph s1["Clerk"]
        n1["Amount over 5000?"]
        n2["n2"]
  end
    n0(["Start"]) --> n1
    n1 L_n1_n3_0@-- Yes --> n3["Manager: approve"]
    n1 -- No --> n2
    n3 --> n4["Junction"]
    n2 --> n4
    n4 --> n5@{ label: "<span style=\\"color: red\\">Pay</span> the<br>vendor's bill" }
    n5 --> n6["Ledger"] & n7["Stop"]
    n8["Raised in 2025"] -.- n1
    n9["Draft for review"]
    n2@{ label: "Check the bill" }
    n1@{ shape: diam}
    n4@{ shape: f-circ}
    n5@{ shape: rect}
    n6@{
      shape: lin-cyl
    }
    n7@{ shape: framed-circle}
    n8@{ shape: brace-r}
    n9@{ shape: text}
     n3:::Rose
    classDef Rose stroke-width:1px, fill:#FFDFE5
    L_n1_n3_0@{ animation: slow }
"""
OTHERS = [
    "graph TD\na o--o b\nb x--x c\nc -- no --x d\nd -.-o e\ne -...-> f",
    'graph TD\na[Check\nthe bill] --> b[Say no]\nclick b "https://example.com/?a;b"',
    "graph TD\nsubgraph outer\na\nsubgraph inner [Head office]\na --> b\nend\nc\nend",
    "graph TD\na@{ label: 'It''s due, today', shape: doc } --> b[\"x\"]:::big@{ shape: diam }",
]


def test_the_visual_editors_file_keeps_every_step_and_invents_none():
    process = read("a.mmd", EDITOR.encode())
    assert {step.id: (step.name, step.kind, step.owner) for step in process.steps.values()} == {
        "n0": ("Start", "start", ""),
        "n1": ("Amount over 5000?", "exclusive", "Clerk"),
        "n2": ("Check the bill", "task", "Clerk"),
        "n3": ("approve", "task", "Manager"),
        "n5": ("Pay the vendor's bill", "task", ""),
        "n7": ("Stop", "end", ""),
    }
    flows = [f"{flow.source} {flow.target} {flow.name}".strip() for flow in process.flows]
    assert flows == ["n0 n1", "n1 n3 Yes", "n1 n2 No", "n3 n5", "n2 n5", "n5 n7"]
    assert process.remarks == {"n8": "Raised in 2025", "n9": "Draft for review", "n6": "Ledger"}
    assert process.steps["n5"].stores and process.unread == []


@pytest.mark.parametrize(
    ("chart", "flows"),
    [
        ("a --> n@{ shape: comment } --> b", ["a b"]),
        ("a -.-> n@{ shape: comment } -.-> b", []),
        ("a --> n@{ shape: text }", ["a n"]),
        ("a --> j@{ shape: junction } --> k@{ shape: junction } --> j & b", ["a b"]),
        ("subgraph o\nsubgraph i\nb --> c\nend\nend\na --> o", ["b c", "a b"]),
    ],
)
def test_what_is_no_step_is_passed_through(chart, flows):
    assert [
        f"{flow.source} {flow.target}" for flow in read("a.mmd", f"graph TD\n{chart}".encode()).flows
    ] == flows


@pytest.mark.parametrize(
    ("chart", "rule"),
    [
        ("a[One]\na@{ label: Two }", "duplicate-id"),
        ("a\nb@{ label: [ }", "not-read"),
        ("a(One\nb(Two)", "not-read"),
    ],
)
def test_a_lost_label_or_line_is_reported(chart, rule):
    assert [part.rule for part in read("a.mmd", f"graph TD\n{chart}".encode()).unread] == [rule]


@needs_node
def test_mermaids_own_parser_agrees():
    shapes = "graph TD\n" + "\n".join(
        f"n{n}@{{ shape: {name} }}" for n, name in enumerate(_MEANINGS) if name != "picture"
    )
    charts = [
        EDITOR,
        shapes,
        *OTHERS,
        *(path.read_text("utf-8") for path in sorted(FOLDER.glob("documents/*.mmd"))),
    ]
    printed = subprocess.check_output(
        ["node", "flowcharts.js"], cwd=NODE, input=json.dumps(charts), text=True
    )
    parsed = json.loads(printed.splitlines()[-1])
    assert all(parsed[: 2 + len(OTHERS)])
    for text, theirs in ((text, theirs) for text, theirs in zip(charts, parsed, strict=True) if theirs):
        ours = Flowchart(text + "\n", _HEADER.search(text).end())
        ours.parse()
        lanes = {
            node: plain(subgraph["title"]) for subgraph in theirs["subgraphs"] for node in subgraph["nodes"]
        }
        assert {id: (node.label or id, node.lane and node.lane.name) for id, node in ours.nodes.items()} == {
            node["id"]: (plain(node["label"]), lanes.get(node["id"])) for node in theirs["nodes"]
        }
        edges = [(edge["start"], edge["end"], plain(edge["label"]), edge["type"]) for edge in theirs["edges"]]
        both_ways = [(end, start, label) for start, end, label, kind in edges if kind.startswith("double")]
        assert sorted((link.source, link.target, link.label) for link in ours.links) == sorted(
            [edge[:3] for edge in edges] + both_ways
        )
