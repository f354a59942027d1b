import csv
import io
import json

import openpyxl

from eval_sets.cases import read_conversations
from eval_sets.judging import judge
from tests.support.console import AUDITOR, EMPLOYEE

FORMULA = '=1+1\n"quoted", and 报销'


def test_a_question_is_one_inert_cell_and_each_export_is_logged(shared):
    shared.chat.ask(EMPLOYEE, FORMULA, thread="formula")
    client = shared.visit(AUDITOR)
    files = {
        f: client.submit("/conversations/export", format=f, text="quoted").data
        for f in ("csv", "xlsx", "jsonl")
    }
    [row] = csv.DictReader(io.StringIO(files["csv"].decode("utf-8-sig"), newline=""))
    cell = openpyxl.load_workbook(io.BytesIO(files["xlsx"])).active["G2"]
    assert (row["Question"], cell.value, cell.data_type) == (f"'{FORMULA}", FORMULA, "s")
    assert json.loads(files["jsonl"])["parts"]["question"]["text"] == FORMULA
    lines = client.submit("/conversations/export", format="jsonl", kind="exported").text.splitlines()
    assert [(entry["facts"], entry["parts"]) for entry in map(json.loads, lines[:3])] == [
        ({"format": format, "entries": 1}, {"filters": {"text": "quoted", "evals": False}})
        for format in reversed(files)
    ]


def test_too_large_a_spreadsheet_is_refused_with_the_remedy(shared, monkeypatch):
    monkeypatch.setattr("audit.export.MOST_ROWS", 1)
    assert (
        "Narrow the dates"
        in shared.visit(AUDITOR).submit("/conversations/export", format="csv", kind="all").text
    )


def test_reviewed_turns_make_an_eval_set_that_runs(console, tmp_path):
    chat, client = console.chat, console.visit(AUDITOR)
    chat.ask(EMPLOYEE, "What can I claim for 3 nights in Chicago?")
    right = chat.ask(EMPLOYEE, "and 4 nights?")
    wrong = chat.ask(EMPLOYEE, "Mileage for 100 miles?", thread="other")
    client.submit(f"/conversations/{right.id}/review", verdict="wrong")
    client.submit(f"/conversations/{right.id}/review", verdict="right")
    client.submit(f"/conversations/{wrong.id}/review", verdict="wrong", expected="99.99")
    (file := tmp_path / "reviewed.yaml").write_bytes(client.submit("/conversations/export/eval-set").data)
    verdicts = {}
    for case in read_conversations(file):
        for turn in case.turns:
            answer = chat.ask(case.email.partition("@")[0], turn.say, thread=case.id, now=case.now)
            verdicts[case.id] = (len(case.turns), judge(turn, answer, case.kind).verdict)
    assert verdicts == {right.id: (2, "right"), wrong.id: (1, "wrong")}


def test_training_examples_are_masked_and_carry_the_confirmed_intent(shared):
    turn = shared.chat.ask(
        EMPLOYEE, "Can Marcus Bell book business class? Call 414-555-0120", thread="masked"
    )
    client = shared.visit(AUDITOR)
    client.submit(f"/conversations/{turn.id}/review", verdict="wrong", intent="approval")
    example = json.loads(client.submit("/conversations/export/examples").text)
    assert example["intent"] == "approval" and "business class" in example["text"]
    assert "Marcus" not in example["text"] and "0120" not in example["text"]
