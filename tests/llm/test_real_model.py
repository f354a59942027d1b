"""Opt-in: run through `python -m tests.support.llama_server`, which starts SmolLM2-135M."""

import os

import pytest

from audit.log import read_parts
from graph.llm.exam import run_exam

URL = os.environ.get("LLAMA_SERVER_URL")
pytestmark = pytest.mark.skipif(not URL, reason="no llama-server")


@pytest.fixture
def helped(open_chat, monkeypatch):
    settings = {"MODEL": "smollm2", "MODEL_URL": URL, "MODEL_TIMEOUT": "600", "MODEL_REPLY_TOKENS": "200"}
    for name, value in settings.items():
        monkeypatch.setenv(f"ASKFIN_{name}", value)
    return open_chat()


def test_a_tiny_model_fails_the_exam(helped):
    result = run_exam(helped.assistant.gateway.models[0])
    print(result)
    assert not result.passed


def test_an_operator_may_try_it_all_the_same(helped):
    answer = helped.ask("ana.petrov", "can Marcus Bell claim alcohol?")
    with helped.store.db.read() as connection:
        first = read_parts(connection, answer.id)["model"].content[0]
    print(first["verdict"], first["reply"], first["tokens"])
    assert first["tokens"] and "Marcus" not in str(first["request"]) and answer.outcome != "failed"
