"""Opt-in: run through `python -m tests.support.llama_server`, which starts the model."""

import os

import pytest

from audit.log import read_parts

URL = os.environ.get("LLAMA_SERVER_URL")
pytestmark = pytest.mark.skipif(not URL, reason="no llama-server")


@pytest.fixture
def chats(open_chat, monkeypatch):
    local = open_chat()
    for name, value in {"MODEL": "smollm2", "MODEL_URL": URL, "MODEL_TIMEOUT": "120"}.items():
        monkeypatch.setenv(f"ASKFIN_{name}", value)
    return local, open_chat()


def exchanges(chat, answer):
    with chat.store.db.read() as connection:
        return read_parts(connection, answer.id)["model"].content


def test_a_real_model_cannot_change_what_is_cited(chats):
    local, helped = chats
    plain = local.ask("ana.petrov", "is alcohol reimbursable?", "one")
    answer = helped.ask("ana.petrov", "is alcohol reimbursable?", "two")
    assert (answer.outcome, answer.citations) == (plain.outcome, plain.citations)
    assert all(each["reply"].startswith("{") and each["tokens"] for each in exchanges(helped, answer))


def test_a_real_server_keeps_to_the_closed_vocabulary(chats, monkeypatch):
    monkeypatch.setattr("graph.nlu.reader.classify", lambda *_: {"policy": 0.5, "trip_allowance": 0.5})
    _, helped = chats
    first = exchanges(helped, helped.ask("ana.petrov", "Marcus Bell, Chicago, 3 nights"))[0]
    assert "Marcus" not in str(first["request"])
    assert any(f'"{intent}"' in first["reply"] for intent in ("policy", "trip_allowance", "unsure"))
