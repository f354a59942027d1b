"""A turn's page, and its replay."""

from datetime import timedelta

import pytest
from lxml import html
from sqlalchemy import func, select

from admin.publish import delete_unused
from audit.log import chain
from graph.assistant import Assistant
from tests.support.console import AUDITOR, EMPLOYEE, edit, words_of
from tests.support.fake_model import FakeModel
from tools.handoffs.raising import handoffs

TRIP = "What can I claim for 3 nights in Chicago?"


def replayed(client, turn):
    page = html.fromstring(client.get(f"/conversations/{turn.id}/replay").text)
    return [page.get_element_by_id(name).text_content() for name in ("snapshot", "today")]


@pytest.mark.parametrize(
    ("who", "question", "told"),
    [
        (
            EMPLOYEE,
            TRIP,
            ["Place: Chicago", "Length: 3 nights", "195.00 USD × 3 nights", "Trip calculator: allowed"],
        ),
        (EMPLOYEE, "Convert 500 EUR to USD on 3 November 2026", ["Amount: 500 EUR", "Dates: 2026-11-03"]),
        (EMPLOYEE, "Mileage for 120 miles?", ["Distance: 120", "no language model was called"]),
        (EMPLOYEE, "How long do I have to submit an expense claim?", ["Policy search: allowed", "FIN-102"]),
        (EMPLOYEE, "Where is my claim?", ["Claims look-up", "Withheld"]),
        (EMPLOYEE, "What is Tom Lindqvist's salary?", ["nothing was disclosed"]),
        (EMPLOYEE, "", ["No tool was called"]),
        ("jordan.pike", TRIP, ["not an active employee"]),
    ],
)
def test_a_turn_is_told_in_plain_words_and_replays_alike(shared, who, question, told):
    turn, client = shared.chat.ask(who, question, thread=question), shared.visit(AUDITOR)
    page = words_of(client.get(f"/conversations/{turn.id}"))
    assert [words for words in told if words not in page] == []
    if "Replay" in page:
        assert all("The same" in run and "Different" not in run for run in replayed(client, turn))


def test_every_kind_of_entry_has_a_page(shared):
    shared.chat.click(EMPLOYEE, "helpful", shared.chat.ask(EMPLOYEE, TRIP, thread="kinds").id)
    client = shared.visit(AUDITOR)
    with shared.store.db.read() as connection:
        ids = connection.scalars(select(func.max(chain.c.id)).group_by(chain.c.kind)).all()
    assert len(ids) >= 5 and {client.get(f"/conversations/{id}").status_code for id in ids} == {200}


def test_the_page_shows_exactly_what_a_model_was_sent(console, monkeypatch):
    with FakeModel() as model:
        monkeypatch.setenv("ASKFIN_MODEL", "small")
        monkeypatch.setenv("ASKFIN_MODEL_URL", model.url)
        monkeypatch.setenv("ASKFIN_MODEL_PRICE", "1000")
        model.will_say("<b>no JSON</b>")
        console.chat.assistant.close()
        console.chat.assistant = Assistant(console.store)
        turn = console.chat.ask(EMPLOYEE, "is alcohol reimbursable?")
    client = console.visit(AUDITOR)
    shown = [
        pre.text_content()
        for pre in html.fromstring(client.get(f"/conversations/{turn.id}").text).iter("pre")
    ]
    sent = [message["content"] for request in model.requests for message in request.body["messages"]]
    assert sent and {*sent, "<b>no JSON</b>"} <= set(shown)
    assert f"That cost about {len(model.requests) / 10:.2f} USD" in words_of(client.get("/overview"))


def test_a_replay_shows_what_todays_data_changes(console, folder):
    turn, client = console.chat.ask(EMPLOYEE, TRIP), console.visit(AUDITOR)
    edit(folder / "rates.csv", "195", "205")
    edit(folder / "policies/travel-2026.md", "195", "205")
    console.chat.load(folder)
    snapshot, today = replayed(client, turn)
    assert "The same" in snapshot and all(words in today for words in ("Different", "585", "615"))

    for _ in range(5):
        console.chat.load(folder)
    console.store.clock.now += timedelta(hours=2)
    delete_unused(console.store)
    snapshot, today = replayed(client, turn)
    assert "no longer kept" in snapshot and "615" in today


def test_a_replay_does_nothing_again(shared):
    turn, client = (
        shared.chat.ask(EMPLOYEE, "I'd like to talk to a person", thread="person"),
        shared.visit(AUDITOR),
    )

    def rows():
        with shared.store.db.read() as connection:
            return [connection.scalar(select(func.count()).select_from(table)) for table in (chain, handoffs)]

    before = rows()
    assert all("Not run again" in run for run in replayed(client, turn)) and rows() == before
