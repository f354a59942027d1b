"""What a conversation keeps, and what is logged, when things go wrong."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from audit.log import chain, parts, read_parts
from audit.verify import verify
from core import switches
from core.outbox import outbox
from graph.assistant import Assistant, Question
from graph.conversations import conversation_key, forget_conversations
from graph.requests import trip
from tools import gate
from tools.calculators.trips import trip_allowance


def entry(chat, answer):
    with chat.store.db.read() as connection:
        row = connection.execute(select(chain).where(chain.c.id == answer.id)).one()
        return row, read_parts(connection, answer.id)


def config(chat, who="ana.petrov"):
    return {"configurable": {"thread_id": conversation_key(chat.store, f"{who}@example.com", "thread")}}


def test_a_turn_is_logged_whole(chat):
    answer = chat.ask("ana.petrov", "hotel limit for 4 nights in Denver?", operator="system:ops")
    row, content = entry(chat, answer)
    facts = json.loads(row.facts)
    assert (row.actor, row.intent, row.outcome, facts["operator"]) == (
        "E10",
        "trip_allowance",
        "answered",
        "system:ops",
    )
    assert facts["tools"] == ["trip_allowance"]
    assert {"intent", "calculate", "verify"} <= facts["timings"].keys()
    [call] = content["calls"].content
    assert call["arguments"]["legs"][0]["nights"] == 4
    assert call["result"]["totals"] == [{"value": "780.00", "currency": "USD"}]
    assert content["answer"].content["conclusion"] == answer.conclusion
    refused = chat.ask("stranger", "hello?")
    assert entry(chat, refused)[0].outcome == "denied"
    assert verify(chat.store).entries == 3


def test_two_replies_at_once_both_reach_the_frame(chat):
    chat.ask("ana.petrov", "what is the total I can spend on a hotel?")
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda text: chat.ask("ana.petrov", text), ["Denver", "3 nights"]))
    assert any("585.00 USD" in answer.conclusion for answer in answers)


def test_a_clarifying_question_survives_a_restart(chat):
    assert chat.ask("ana.petrov", "who approves 1234.50 euros spent on 14 October?").outcome == "clarify"
    chat.assistant.close()
    chat.assistant = Assistant(chat.store)
    assert "1,411.65 USD" in chat.ask("ana.petrov", "expense claim").conclusion


def test_damaged_state_asks_again(harborline):
    harborline.ask("ana.petrov", "hotel limit for 4 nights?")
    graph = harborline.assistant._graph
    [frame] = graph.get_state(config(harborline)).values["frames"]
    frame["request"]["fields"] = dict.fromkeys(frame["request"]["fields"], 4.5)
    graph.update_state(config(harborline), {"frames": [frame]}, as_node="record")
    assert not harborline.ask("ana.petrov", "Denver").sheets


def test_a_colleague_in_the_thread_inherits_nothing(harborline):
    figures = harborline.ask("tom.lindqvist", "seawall budget for Q3?", "shared")
    assert harborline.ask("tom.lindqvist", "show that again", "shared").conclusion == figures.conclusion
    assert harborline.ask("chris.novak", "show that again", "shared").outcome == "not_found"


def test_a_turn_that_cannot_commit_leaves_nothing_behind(chat):
    chat.ask("ana.petrov", "hotel limit for 4 nights in Denver?")

    def broken(connection, answer):
        raise OSError("disk full")

    for text in ("make it Boston", "I want to talk to a person"):
        with pytest.raises(OSError, match="disk full"):
            chat.assistant.ask(
                Question(text=text, email="ana.petrov@example.com", thread="thread", channel="cli"), broken
            )
    with chat.store.db.read() as connection:
        assert connection.scalar(select(func.count()).select_from(outbox)) == 0
    assert "390.00 USD" in chat.ask("ana.petrov", "make it 2 nights").conclusion
    assert verify(chat.store).entries == 3


def test_a_fault_is_logged_and_its_text_is_not_shown(chat, monkeypatch):
    def trip_allowance(trip, context):
        raise RuntimeError("secret detail")

    chat.ask("ana.petrov", "who approves an expense claim of $900?")
    broken = replace(trip.trip_allowance, function=trip_allowance)
    monkeypatch.setitem(gate.REGISTRY, "trip_allowance", broken)
    monkeypatch.setattr(trip, "trip_allowance", broken)
    answer = chat.ask("ana.petrov", "hotel limit for 4 nights in Denver?")
    assert entry(chat, answer)[0].outcome == answer.outcome == "failed"
    assert "secret" not in answer.model_dump_json()
    assert "Department Head" in chat.ask("ana.petrov", "what about $2,000?").conclusion


@pytest.mark.parametrize(
    ("forgery", "flaw"),
    [
        (lambda answer: {"conclusion": "Lodging 781.00 USD."}, "figure"),
        (
            lambda answer: {"citations": [answer.citations[0].model_copy(update={"quote": "Spend freely."})]},
            "quote",
        ),
        (lambda answer: {"details": ["Account 999000104821"]}, "identifier"),
        (lambda answer: {"audience": frozenset(["roles:executive"])}, "audience"),
    ],
)
def test_an_answer_that_departs_from_its_evidence_fails_closed(harborline, monkeypatch, forgery, flaw):
    honest = trip.word_trip
    monkeypatch.setattr(trip, "word_trip", lambda *args: (a := honest(*args)).model_copy(update=forgery(a)))
    answer = harborline.ask("ana.petrov", "hotel limit for 4 nights in Denver?", flaw)
    assert (answer.outcome, answer.sheets, answer.citations) == ("failed", [], [])
    assert json.loads(entry(harborline, answer)[0].facts)["unverified"] == flaw


def test_an_account_number_is_never_stored(chat):
    chat.ask("ana.petrov", "is EC-3118 paid to my account 6222020200112233445?")
    with chat.store.db.read() as connection:
        logged = " ".join(connection.scalars(select(parts.c.content)))
    kept = str(list(chat.assistant.checkpointer.list(None)))
    assert "3445" in logged
    assert "EC-3118" in kept
    assert "622202020011" not in logged + kept
    assert "842.17" not in kept, "evidence is never checkpointed"


def test_state_goes_after_the_retention_period_and_the_log_stays(chat):
    for _ in range(3):
        chat.ask("ana.petrov", "hotel limit for 4 nights in Denver?")
    saver, now = chat.assistant.checkpointer, chat.store.clock()
    assert forget_conversations(chat.store, saver, now - timedelta(days=1)) == 0
    assert forget_conversations(chat.store, saver, now + timedelta(days=1)) == 1
    assert list(saver.list(None)) == []
    assert verify(chat.store).entries == 4


def test_switches_and_rates(chat):
    def throw(name):
        with chat.store.db.write() as connection:
            switches.throw(connection, name, "test", chat.store.clock())

    outcomes = [
        chat.ask("ana.petrov", "I want to talk to a person", channel="slack").outcome for _ in range(11)
    ]
    assert outcomes == ["handoff"] * 10 + ["failed"]
    assert chat.ask("ana.petrov", "I want to talk to a person").outcome == "handoff", (
        "operators are not limited"
    )
    throw(switches.tool_switch(trip_allowance.name))
    assert chat.ask("ana.petrov", "hotel limit for 4 nights in Denver?").outcome == "failed"
    assert chat.ask("ana.petrov", "mileage for 10 miles?").outcome == "answered"
    throw(switches.STOP)
    assert chat.ask("ana.petrov", "mileage for 10 miles?").outcome == "failed"


def test_only_the_asker_can_use_an_answers_buttons(chat):
    answer = chat.ask("ana.petrov", "hotel limit for 2 nights in Lisbon?")
    assert chat.click("marcus.bell", "ask_a_person", answer.id).outcome == "denied"
    assert [chat.click("ana.petrov", "ask_a_person", answer.id).outcome for _ in range(2)] == ["handoff"] * 2
    with chat.store.db.read() as connection:
        [notice] = connection.execute(select(outbox)).all()
    assert notice.payload["answer"]["details"] == ["hotel limit for 2 nights in Lisbon?"]
