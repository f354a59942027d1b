"""A reader of the log sees only as far as their own access goes."""

import io
import json

import openpyxl

from audit.verify import verify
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
