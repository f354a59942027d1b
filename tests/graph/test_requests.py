"""What every request shares: its declaration, follow-ups, words left over and verified buttons."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver

import bot.handoffs  # noqa: F401  (declares the buttons of a hand-off)
from core.messages import catalogue, say
from graph.clicks import HANDLERS
from graph.markdown import as_markdown
from graph.requests import request_kinds
from graph.requests.filings import FilingStatus
from graph.requests.request import Slot
from graph.turn.frames import Frame
from tools.gate import run
from tools.handoffs.status import own_handoffs

ANA, TOM, CHRIS = "ana.petrov", "tom.lindqvist", "chris.novak"


@pytest.mark.parametrize("kind", request_kinds().values(), ids=lambda kind: kind.kind)
def test_a_request_is_declared_whole(kind):
    frame = Frame(request=kind(), question="", language="en")
    assert Frame.model_validate_json(frame.model_dump_json()) == frame
    for field in kind.model_fields.values():
        for slot in (each for each in field.metadata if isinstance(each, Slot)):
            assert set(slot.clears) <= set(kind.model_fields)
            assert not slot.ask or all(catalogued(language, slot.ask) for language in ("en", "zh"))


def catalogued(language, key):
    area, name = key.split(".")
    return catalogue(area)[name][language]


def test_a_follow_up_sets_its_fields_and_clears_their_rivals():
    mine = FilingStatus(whose="mine", state="overdue")
    assert mine.patched({"projects": ["P-1"]}) == FilingStatus(projects=["P-1"], state="overdue")


def test_words_that_no_field_takes_stop_the_answer_until_the_asker_waives_them(harborline):
    stopped = harborline.ask(TOM, "which filings are due that need an auditor?", "over")
    assert (stopped.outcome, stopped.sheets) == ("related", [])
    assert "auditor" in stopped.conclusion
    assert harborline.ask(TOM, "only the overdue ones", "over").outcome == "related"
    wider = harborline.ask(TOM, say("en", "turn.option_wider"), "over")
    assert wider.outcome == "answered"
    assert "auditor" in wider.notes[-1]


def test_a_doubt_stands_until_it_is_settled(harborline):
    assert harborline.ask(TOM, "gross margin for 31 February 2026", "doubt").outcome == "clarify"
    assert harborline.ask(TOM, "why did it fall?", "doubt").outcome == "clarify"
    assert harborline.ask(TOM, "Q2 2026", "doubt").outcome == "answered"


def test_a_colleagues_quoted_words_are_not_the_askers(harborline):
    text = "> I stayed 2 nights in Boston\nwhat is my hotel limit for *4* nights in _Denver_?"
    assert "780.00 USD" in harborline.ask(ANA, text, "quote").conclusion
    assert (
        "780.00 USD" in harborline.ask(ANA, "> hotel for 4 nights in Denver?\nany idea?", "quoted").conclusion
    )


def test_asking_whether_finance_has_replied_shows_the_hand_off_and_raises_none(chat):
    assert chat.ask(ANA, "has finance replied?").outcome == "not_found"
    chat.ask(ANA, "can I claim a snorkel?")
    handed = chat.ask(ANA, "ask a person")
    assert "snorkel" in chat.ask(ANA, "did finance get back to me yet").conclusion
    chat.click("priya.raman", "handoff_close", handed.id)
    assert "closed with no reply" in chat.ask(ANA, "has finance replied?").conclusion
    assert chat.ask(CHRIS, "has finance replied?").outcome == "not_found"


@pytest.mark.parametrize("order", ["pay INV-7702 today", "get EC-3118 paid", "submit the cash plan for me"])
def test_an_order_never_gets_a_mere_status(harborline, order):
    answer = harborline.ask(TOM, order, order)
    assert answer.outcome in ("handoff", "denied")
    assert "nothing has been done" in as_markdown(answer)


def test_a_button_whose_reply_departs_from_its_evidence_fails_closed(chat, monkeypatch):
    def forge(value, context, words):
        return words.answer("You are owed 781.00 USD.", run(context, own_handoffs, {}))

    monkeypatch.setitem(HANDLERS, "forge", forge)
    answer = chat.click(ANA, "forge")
    assert (answer.outcome, answer.conclusion) == ("failed", say("en", "turn.unverified"))


def test_the_graph_that_langgraph_json_names_answers_from_plain_input():
    config = json.loads(Path(__file__).parents[2].joinpath("langgraph.json").read_text())
    module, name = config["graphs"]["askfin"].split(":")
    graph = getattr(import_module(module), name).copy({"checkpointer": InMemorySaver()})
    assert list(graph.get_input_jsonschema()["properties"]) == ["text"]
    thread = {"configurable": {"thread_id": "1"}}
    graph.invoke({"text": "hotel limit for 4 nights in Denver?"}, thread)
    assert "390.00 USD" in graph.invoke({"text": "make it 2 nights"}, thread)["answer"].conclusion
