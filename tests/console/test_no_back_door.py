"""A reader of the log sees only as far as their own access goes."""

import io
import json

import openpyxl
from sqlalchemy import select

from audit.log import parts
from audit.verify import verify
from bot.handoffs import handoff_reply
from tests.support.console import AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, PAYABLES, edit, words_of

HIDDEN_QUESTION = "What is the executive car allowance, zebrafinch?"


def everything(client, turns):
    """All that the pages and exports give this reader."""
    paths = ["/conversations?kind=all", "/knowledge", "/overview", "/access"]
    paths += [f"/conversations/{turn.id}{page}" for turn in turns for page in ("", "/replay")]
    texts = [client.get(path).text for path in paths]
    texts += [client.submit("/conversations/export", format=f, kind="all").text for f in ("csv", "jsonl")]
    texts.append(client.submit("/conversations/export/eval-set").text)
    book = openpyxl.load_workbook(io.BytesIO(client.submit("/conversations/export", format="xlsx").data))
    return "\n".join([*texts, str(list(book.active.values))])


def grant(console, folder, rules):
    (folder / "access.yaml").write_text(rules)
    console.chat.load(folder)


def test_claims_budgets_and_hidden_documents_stay_hidden(console, folder):
    grant(console, folder, "log: {payables: [read], executive: [read], group_finance: [read]}")
    chat = console.chat
    claims = chat.ask(EMPLOYEE, "Where is my claim?", thread="1")
    budget = chat.ask("chris.novak", "How is my project's budget doing this quarter?", thread="2")
    hidden = chat.ask(EXECUTIVE, HIDDEN_QUESTION, thread="3")
    passed_on = chat.click(EXECUTIVE, "ask_a_person", hidden.id)
    after = chat.ask(EXECUTIVE, "How long do I have to submit an expense claim?", thread="3")
    console.visit(EXECUTIVE).submit(f"/conversations/{hidden.id}/review", verdict="right", note="kingfisher")
    secrets = {
        PAYABLES: [claims.sheets[0].rows[0][0]],
        FINANCE: [budget.conclusion[-40:].replace("'", "&#39;")],
        EXECUTIVE: ["zebrafinch", "kingfisher", "Executive Benefits", "executive-benefits"],
    }
    for reader in (AUDITOR, *secrets):
        shown = everything(console.visit(reader), [claims, budget, hidden, passed_on, after])
        for entitled, marks in secrets.items():
            assert [mark in shown for mark in marks] == [reader == entitled] * len(marks), (reader, marks)

    for query in ("text=zebrafinch", "document=policies/executive-benefits.md"):
        assert "0 entries" in words_of(console.visit(AUDITOR).get(f"/conversations?{query}"))
        assert "1 entry" in words_of(console.visit(EXECUTIVE).get(f"/conversations?{query}"))
    assert (
        console.visit(AUDITOR).submit(f"/conversations/{claims.id}/review", verdict="right").status_code
        == 400
    )


def test_a_document_that_is_restricted_later_leaves_the_log_too(console, folder):
    edit(folder / "documents.csv", ",executive\n", ",\n")
    console.chat.load(folder)
    turn, client = console.chat.ask(EMPLOYEE, HIDDEN_QUESTION), console.visit(AUDITOR)
    assert "Executive Benefits" in everything(client, [turn])
    edit(folder / "documents.csv", "HR-900,2,2026-01-01,,,,", "HR-900,2,2026-01-01,,,,executive")
    console.chat.load(folder)
    shown = everything(client, [turn])
    assert "Executive Benefits" not in shown and "zebrafinch" not in shown
    assert "0 entries" in words_of(client.get("/conversations?text=zebrafinch"))


def test_revealing_needs_a_grant_and_a_reason_and_is_logged(console, folder):
    turn, client = console.chat.ask(EXECUTIVE, HIDDEN_QUESTION), console.visit(AUDITOR)
    path = f"/conversations/{turn.id}"
    assert client.submit(f"{path}/reveal", reason="case 12").status_code == 403
    grant(console, folder, "log: {auditor: [read, reveal]}")
    assert client.submit(f"{path}/reveal", reason="  ").status_code == 400
    assert "zebrafinch" in words_of(client.submit(f"{path}/reveal", reason="case 12"))
    assert "zebrafinch" not in (page := words_of(client.get(path))) and "Entry revealed" in page
    [entry] = map(
        json.loads, client.submit("/conversations/export", format="jsonl", kind="revealed").text.splitlines()
    )
    assert (entry["actor"], entry["facts"]["turn"], entry["parts"]) == ("E13", turn.id, {"reason": "case 12"})
    assert "case 12" in words_of(client.get(f"/conversations/{entry['id']}"))
    verify(console.store)


def whole_log(console, who):
    return console.visit(who).submit("/conversations/export", format="jsonl", kind="all").text


def test_what_a_request_was_sent_back_with_stays_hidden(console, monkeypatch, tmp_path):
    monkeypatch.setenv("ASKFIN_EXPORT_FOLDER", str(tmp_path))
    asked = [
        ("wen.zhao", "Move 90k from travel to labor on Riverside Bridge", "denied"),
        (PAYABLES, "Please pay $500 on INV-7705", "denied"),
        (PAYABLES, "Request payment of INV-7704", "denied"),
        ("tom.lindqvist", "Request payment of INV-7702", "proposed"),
        (PAYABLES, "Show invoices from Quill", "answered"),
        (PAYABLES, "What is the mileage rate?", "answered"),
    ]
    answers = [console.chat.ask(who, text, thread=f"{who} {outcome}") for who, text, outcome in asked]
    assert [answer.outcome for answer in answers] == [outcome for *_, outcome in asked]
    assert "left in the budget" in answers[0].conclusion and "18,415.75" in answers[1].conclusion
    shown = whole_log(console, AUDITOR)
    assert all(text in shown for _, text, _ in asked)
    hidden = ["left in the budget", "18,415.75", "on hold", "31780", "Harper Steel", "Quill "]
    assert [mark for mark in hidden if mark in shown] == []


def test_a_reply_to_a_handoff_is_for_its_writer_alone(console, folder):
    grant(console, folder, "log: {group_finance: [read]}")
    raised = console.chat.ask(EMPLOYEE, "I want to talk to a person")

    def reply(who, text):
        return console.chat.click(
            who, handoff_reply.__name__, json.dumps({"handoff": raised.id, "text": text})
        )

    assert reply(FINANCE, "Your advance was 4,321.09").outcome == "answered"
    assert reply(PAYABLES, "You are owed 8,765.43").outcome == "denied"
    assert "4,321.09" in whole_log(console, FINANCE)
    shown = whole_log(console, AUDITOR)
    assert "handoff_reply" in shown and "4,321.09" not in shown and "8,765.43" not in shown


def test_an_export_does_not_pass_on_what_was_searched_for(console, folder):
    grant(console, folder, "log: {executive: [read]}")
    console.visit(EXECUTIVE).submit("/conversations/export", format="csv", text="zebrafinch SSN 219-09-9999")
    assert "zebrafinch" in whole_log(console, EXECUTIVE) and "zebrafinch" not in whole_log(console, AUDITOR)
    with console.store.db.read() as connection:
        assert "219-09-9999" not in "".join(connection.scalars(select(parts.c.content)))
