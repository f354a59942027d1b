"""What is withheld from a reader of the log is not given away by the turns that follow it."""

import io
import re
import zipfile
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.inheritance import INHERITS
from audit.log import append
from core.audience import EVERYONE, only
from core.errors import UserError
from graph.turn import record
from graph.turn.faults import word_fault
from graph.wording import Words
from tests.support.console import AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, PAYABLES, words_of

CHARTER = "Can I charter a plane to Miami for $21,900 on March 3?"


def shown_to(client, turns):
    """The turns' pages, every export and the evidence pack."""
    texts = [client.get(f"/conversations/{turn.id}{page}").text for turn in turns for page in ("", "/replay")]
    texts += [client.get("/conversations?kind=all").text]
    texts += [client.submit("/conversations/export", format=f, kind="all").text for f in ("csv", "jsonl")]
    return "\n".join(texts)


def pack_of(client):
    made = client.submit("/records/pack", first="2026-11-01", last="2026-11-30")
    with zipfile.ZipFile(io.BytesIO(made.data)) as pack:
        return b"\n".join(map(pack.read, pack.namelist())).decode(errors="replace")


def found(client, text):
    return "0 entries" not in words_of(client.get("/conversations", query_string={"text": text}))


def test_an_amount_carried_through_follow_ups_stays_withheld(console):
    turns = [console.chat.ask(EXECUTIVE, text) for text in (CHARTER, "and to Boston?", "and for 3 nights?")]
    auditor = console.visit(AUDITOR)
    shown = shown_to(auditor, turns) + pack_of(auditor)
    assert turns[-1].id in shown
    assert "21,900" not in shown and "21900" not in shown


@pytest.mark.parametrize("thread", ["same", "other"])
@pytest.mark.parametrize(
    ("who", "first", "figure"),
    [
        (EXECUTIVE, "What is the executive car allowance?", None),
        (PAYABLES, "Show invoice INV-7705", "18,415.75"),
    ],
)
def test_a_question_that_repeats_a_withheld_figure_is_withheld(console, thread, who, first, figure):
    told = console.chat.text(who, first, thread="same")
    figure = figure or told.partition("$")[2].split()[0].rstrip(".,")
    assert figure in told
    turn = console.chat.ask(who, f"Is that ${figure} before or after tax, zebrafinch?", thread=thread)
    passed_on = console.chat.click(who, "ask_a_person", turn.id)
    auditor = console.visit(AUDITOR)
    assert "zebrafinch" not in shown_to(auditor, [turn, passed_on]) and not found(auditor, "zebrafinch")


def test_what_owes_nothing_to_a_withheld_turn_can_be_reviewed(console):
    console.chat.ask(EMPLOYEE, "Where is my claim?")
    console.chat.ask(EMPLOYEE, "What is the mileage rate, kingfisher?")
    console.chat.ask(EXECUTIVE, "What is the executive car allowance?")
    console.store.clock.now += timedelta(days=1)
    console.chat.ask(EXECUTIVE, "What is the mileage rate, nuthatch?")
    auditor = console.visit(AUDITOR)
    assert found(auditor, "kingfisher") and found(auditor, "nuthatch")


def test_a_figure_from_finances_reply_is_withheld_like_the_reply(console):
    raised = console.chat.ask(EMPLOYEE, "I want to talk to a person about my $350 advance")
    writer, auditor = console.visit(FINANCE), console.visit(AUDITOR)
    writer.submit(f"/questions/{raised.id}/reply", text="The $350 comes out of your bonus of $48,250.")
    turn = console.chat.ask(EMPLOYEE, "Is that $48,250 before or after tax, zebrafinch?", thread="other")
    console.chat.ask(EMPLOYEE, "Do I need a receipt for $350, kingfisher?", thread="third")
    assert "48,250" not in shown_to(auditor, [raised, turn]) + pack_of(auditor)
    assert not found(auditor, "zebrafinch") and found(auditor, "kingfisher")
    assert found(writer, "zebrafinch")


def test_turns_logged_with_nothing_inherited_are_narrowed_when_read(on_both, monkeypatch):
    console = on_both

    def as_the_first_release(store, connection, entry):
        facts = {name: value for name, value in entry.facts.items() if name != INHERITS}
        return append(store, connection, replace(entry, facts=facts))

    with monkeypatch.context() as patch:
        patch.setattr(record, "append", as_the_first_release)
        patch.setattr(record, "_inherited", lambda turn, deps: EVERYONE)
        texts = (CHARTER, "and to Boston?", "Is that $21,900 before or after tax, zebrafinch?")
        turns = [console.chat.ask(EXECUTIVE, text) for text in texts]
        turns.append(console.chat.click(EXECUTIVE, "ask_a_person", turns[-1].id))
        console.chat.ask(PAYABLES, "Show invoice INV-7705")
        turns.append(console.chat.ask(PAYABLES, "Is $18,415.75 a lot, nuthatch?", thread="other"))
        console.chat.ask(EXECUTIVE, "What is the mileage rate, kingfisher?", thread="other")
    auditor = console.visit(AUDITOR)
    shown = shown_to(auditor, turns) + pack_of(auditor)
    assert [secret for secret in ("21,900", "zebrafinch", "nuthatch") if secret in shown] == []
    assert not found(auditor, "zebrafinch") and not found(auditor, "nuthatch")
    assert found(auditor, "kingfisher") and not found(console.visit(FINANCE), "zebrafinch")


FOLLOW_UPS = [
    "and to Boston?",
    "and for 3 nights?",
    "in euros?",
    "say that again",
    "thanks",
    "I want to talk to a person",
    "Who approves that?",
    "Where is my claim?",
    "Is that $21,900 before or after tax?",
    "What about 21.9k?",
    "never mind",
]


@pytest.mark.parametrize("reader", [AUDITOR, FINANCE])
@settings(max_examples=10)
@given(follow_ups=st.lists(st.sampled_from(FOLLOW_UPS), min_size=2, max_size=6))
def test_nothing_withheld_appears_in_any_later_turn(shared, reader, follow_ups):
    thread = uuid4().hex
    turns = [shared.chat.ask(EXECUTIVE, text, thread=thread) for text in (CHARTER, *follow_ups)]
    client = shared.visit(reader)
    shown = shown_to(client, turns)
    secrets = ["21,900", "21900", "21.9k", "charter a plane", "Executive Benefits", "executive-benefits"]
    assert [secret for secret in secrets if re.search(rf"(?<![0-9a-f]){re.escape(secret)}", shown)] == []
    assert not any(found(client, word) for word in ("21,900", "charter", "Miami"))


@pytest.mark.parametrize(
    ("fault", "audience"),
    [
        (UserError("trip.unknown_place", words="Atlantis"), only("person", "E1")),
        (UserError("trip.unknown_place", audience=EVERYONE, words="Atlantis"), only("about", "E1")),
    ],
)
def test_an_error_is_the_askers_alone_unless_it_says_otherwise(fault, audience):
    assert word_fault(fault, Words("en"), "E1").audience == audience
