"""Nothing that a person types in the console is lost, and it reaches whom it was written for."""

import json

import pytest
import yaml

from tests.month.conftest import CONTROLLER
from tests.support.console import AUDITOR, EMPLOYEE, FINANCE, typed_in, words_of
from tools.approved_answers import listed

ASKING = "I want to talk to a person about my llama"
KENNEL = "Can I expense kennel fees for my dog while I travel?"


@pytest.mark.parametrize("button", ["Take", "Close"])
def test_a_reply_survives_take_and_close(team, button):
    team.chat.ask("marcus.bell", ASKING)
    tom = team.visit(CONTROLLER)
    page = tom.press(tom.get("/questions"), button, text="Llamas travel in economy.")
    assert typed_in(page, "text") == ["Llamas travel in economy."]
    team.sent()
    tom.press(page, "Send the reply")
    [(to, text)] = team.sent()
    assert to == "E11" and "Llamas travel in economy." in text


def test_of_two_replies_written_at_once_only_the_first_goes_out(on_both):
    team = on_both
    turn = team.chat.ask(EMPLOYEE, ASKING)
    priya, tom = team.visit(FINANCE), team.visit(CONTROLLER)
    hers, his = priya.get("/questions"), tom.get("/questions")
    team.sent()
    priya.press(hers, "Send the reply", text="Yes, claim it.")
    held = tom.press(his, "Send the reply", text="No, never.")
    in_slack = json.dumps({"handoff": turn.id, "text": "No, never."})
    assert team.chat.click(CONTROLLER, "handoff_reply", in_slack).outcome == "denied"
    assert ["never" in text for _, text in team.sent()] == [False]
    assert "Yes, claim it." in held.text and typed_in(held, "text") == ["No, never."]
    tom.press(held, "Send the reply")
    assert ["never" in text for _, text in team.sent()] == [True], "once he has read hers, he may correct it"


def test_marking_wrong_again_keeps_the_correction(team):
    turn, auditor = team.chat.ask(EMPLOYEE, "What is the mileage rate?"), team.visit(AUDITOR)
    page = auditor.press(auditor.get(f"/conversations/{turn.id}"), "Mark wrong", expected="per mile")
    auditor.press(page, "Mark wrong", note="Still wrong")
    [case] = yaml.safe_load(auditor.submit("/conversations/export/eval-set").text)
    assert case["turns"][0]["mentions"] == ["per mile"]


@pytest.mark.parametrize("button", ["Show its clauses", "Approve the answer"])
def test_choosing_another_document_keeps_the_answer_and_saves_nothing(team, button):
    turn, priya = team.chat.ask(EMPLOYEE, KENNEL), team.visit(FINANCE)
    page = priya.get(f"/knowledge/gaps/{turn.id}?document=policies/travel-2026.md")
    page = priya.press(page, button, document="policies/expenses.md", clause="1.1", answer="No kennels.")
    context = team.chat.assistant.context(f"{FINANCE}@example.com")
    assert typed_in(page, "answer") == ["No kennels."] and list(listed(context)) == []
    assert " checked" not in page.text
    priya.press(page, "Approve the answer", clause="1.1")
    assert [file for _, file in listed(context)] == ["policies/expenses.md"]


def test_only_its_author_discards_a_draft_unless_they_have_left(team):
    draft, tom = team.draft(), team.visit(CONTROLLER)
    assert tom.submit(f"{draft.path}/discard").status_code == 403
    people = team.folder / "people.csv"
    rows = people.read_text().splitlines()
    people.write_text("\n".join(row.replace("group_finance", "") if FINANCE in row else row for row in rows))
    team.reload()
    assert "discarded" in words_of(tom.submit(f"{draft.path}/discard"))


def test_a_note_on_a_draft_or_a_report_reaches_its_author(team):
    draft, tom = team.draft(), team.visit(CONTROLLER)
    draft.table("glossary", "term,means\ndigs,lodging\n")
    draft.submit()
    review = team.chat.ask(FINANCE, "prepare the Q3 report").links[0].url.partition("/reports/")[2]
    team.sent()
    tom.press(tom.get(draft.path), "Approve", note="Publish on Friday")
    tom.press(tom.get(f"/reports/{review}"), "Send back", note="Check the retainage")
    (to, first), (again, second) = team.sent()
    assert to == again == "E03" and "Publish on Friday" in first and "Check the retainage" in second


def test_a_bad_value_returns_its_form_with_the_fields_name(team):
    team.chat.ask(EMPLOYEE, ASKING)
    priya = team.visit(FINANCE)
    page = priya.press(priya.get("/questions"), "Send the reply", text="x" * 4001)
    assert page.status_code == 400 and "“Your reply” is too long" in page.text
    assert typed_in(page, "text") == ["x" * 4001]
    page = team.visit(AUDITOR).get("/conversations?text=hotel&first=9999-12-31")
    assert page.status_code == 400 and typed_in(page, "text")[0] == "hotel"
