import json
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Literal

import pytest
from pydantic import BaseModel

from admin.publish import load
from company.snapshot import Companies
from core.errors import UserError
from core.settings import Settings
from core.store import Store
from llm import faults
from llm.calls import Call, Published, Rejected
from llm.gateway import Gateway
from llm.settings import ModelSettings
from tests.support.fake_model import DRIP, HANG, FakeModel, completion

GOOD = {"sure": "yes", "who": "<PERSON_1>"}


class Reply(BaseModel, extra="forbid"):
    sure: Literal["yes", "no"]
    who: str


def check(reply):
    if reply.sure == "no":
        raise Rejected(f"it doubts {reply.who}")
    if not reply.who:
        raise Rejected("it names nobody")
    return reply.who


def call(question="did will price pay to 4111111111111111?"):
    evidence = {"question": question, "earlier": ["mail wp@example.com"]}
    return Call(name="who", instructions="Say who.", evidence=evidence, reply=Reply, check=check)


class Office:
    def __init__(self, store, folder):
        self.now = datetime(2026, 5, 4, 9, tzinfo=UTC)
        self.store = replace(store, clock=lambda: self.now)
        folder.mkdir()
        (folder / "people.csv").write_text("id,name,email\nE1,Will Price,wp@example.com\n")
        load(store, folder, "test")
        self.company = Companies(store).live()

    def gateway(self, **settings):
        return Gateway(self.store, ModelSettings(**settings))

    def turn(self, gateway=None, **settings):
        return (gateway or self.gateway(**settings)).session(self.company, "thread", "E1")


@pytest.fixture
def office(model, tmp_path):
    return Office(Store.open(Settings()), tmp_path / "company")


def verdicts(turn):
    return [exchange.verdict.split(":")[0] for exchange in turn.exchanges]


def test_the_model_sees_placeholders_and_the_caller_the_words(office, model):
    model.will_say(GOOD)
    turn = office.turn()
    assert turn.ask(call()) == "will price"
    [request], [exchange] = model.requests, turn.exchanges
    assert request.evidence == {"question": "did <PERSON_1> pay to <CARD_1>?", "earlier": ["mail <EMAIL_1>"]}
    assert exchange.request == {"messages": request.body["messages"]}
    assert (json.loads(exchange.reply), turn.calls, turn.tokens, turn.tier) == (GOOD, 1, 100, "small")


def test_a_later_turn_keeps_the_placeholders(office, model):
    model.will_say(GOOD)
    office.turn().ask(call())
    office.turn().ask(call("Henrike Molenaar or will price?"))
    assert model.requests[1].evidence["question"] == "<PERSON_2> or <PERSON_1>?"


@pytest.mark.parametrize(
    "bad",
    [
        "It was Will.",
        '{"sure": "yes", "who',
        "[" * 50_000,
        {"sure": "perhaps", "who": "x"},
        {**GOOD, "role": "admin"},
        {"sure": "yes", "who": "<PERSON_7>"},
        {"sure": "yes", "who": ""},
    ],
    ids=range(7),
)
def test_a_bad_reply_gets_one_repair(office, model, bad):
    model.will_say(bad, GOOD, bad)
    repaired, hopeless = office.turn(), office.turn()
    assert (repaired.ask(call()), verdicts(repaired)) == ("will price", ["rejected", "accepted"])
    assert (hopeless.ask(call()), hopeless.calls, hopeless.tier) == (None, 2, "local")


@pytest.mark.parametrize("small", [{"sure": "no", "who": ""}, "nonsense", 500])
def test_the_larger_model_takes_what_the_small_cannot_settle(office, model, small):
    model.will_say(lambda request: GOOD if request.body["model"] == "big" else small)
    turn = office.turn(model_large="big")
    assert (turn.ask(call()), turn.tier) == ("will price", "large")
    assert model.requests[0].body["model"] == "little"


@pytest.mark.parametrize("fault", [401, 429, 500, HANG, DRIP], ids=range(5))
def test_a_failing_model_is_tried_once_a_turn(office, model, fault):
    model.will_say(fault)
    turn = office.turn(model_timeout=0.5)
    assert (turn.ask(call()), turn.ask(call())) == (None, None)
    assert verdicts(turn) == ["failed", "not sent"]
    assert "secret" not in str(turn.exchanges)


def test_a_repair_keeps_the_cached_prefix_and_unmasks_nothing(office, model):
    model.will_say({"sure": "no", "who": "<PERSON_1> <CARD_1>"}, GOOD)
    assert office.turn().ask(call()) == "will price"
    first, second = (request.body["messages"] for request in model.requests)
    assert second[:2] == first and "it doubts" in model.requests[1].complaint
    assert "price" not in model.heard and "4111" not in model.heard


@pytest.mark.parametrize(
    ("reply", "cause", "trips"),
    [
        ("nonsense", "rejected", False),
        (completion("", "content_filter"), "filtered", False),
        (completion("", "length"), "cut_off", True),
        (401, "bad_key", True),
        (400, "bad_request", True),
    ],
    ids=range(5),
)
def test_only_the_wire_and_cut_off_replies_trip_the_breaker(office, model, reply, cause, trips):
    gateway = office.gateway()
    model.will_say(reply)
    assert [office.turn(gateway).ask(call()) for _ in range(4)] == [None] * 4
    with office.store.db.read() as connection:
        assert faults.counted(connection) == ({cause: 3, "paused": 1} if trips else {cause: 4})


def test_a_turn_does_not_queue_for_a_busy_model(office, model):
    gateway = office.gateway(model_concurrency=1, model_timeout=2)
    model.will_say(HANG)
    waiting = threading.Thread(target=office.turn(gateway).ask, args=[call()])
    waiting.start()
    while not model.requests:
        time.sleep(0.01)
    turn = office.turn(gateway)
    assert (turn.ask(call()), turn.calls, waiting.is_alive()) == (None, 0, True)
    waiting.join()


def test_a_documents_words_stay_readable_and_its_people_do_not(office, model):
    rule = "Book through Travelbird or the Requisition Desk, and tell Will Price or Henrike Molenaar."
    evidence = {"rule": Published(rule), "question": "can henrike molenaar use travelbird?"}
    model.will_say(GOOD)
    office.turn().ask(replace(call(), evidence=evidence))
    assert model.requests[0].evidence == {
        "rule": "Book through Travelbird or the Requisition Desk, and tell <PERSON_1> or <PERSON_2>.",
        "question": "can <PERSON_3> use travelbird?",
    }


def test_the_breaker_opens_and_closes_again(office, model):
    gateway = office.gateway()
    assert [office.turn(gateway).ask(call()) for _ in range(5)] == [None] * 5
    assert len(model.requests) == 3
    model.will_say(GOOD)
    office.now += timedelta(minutes=2)
    assert [office.turn(gateway).ask(call()) for _ in range(2)] == ["will price"] * 2


@pytest.mark.parametrize(("limit", "sent"), [({"model_turn_calls": 1}, 1), ({"model_turn_tokens": 50}, 0)])
def test_a_turn_has_a_budget(office, model, limit, sent):
    model.will_say("nonsense")
    assert office.turn(**limit).ask(call()) is None
    assert len(model.requests) == sent


def test_replicas_share_the_days_budget(store, model, tmp_path):
    office = Office(store, tmp_path / "company")
    model.will_say(GOOD)
    budget = {"model_daily_tokens": 1200, "model_reply_tokens": 600}
    answers = [office.turn(**budget).ask(call()) for _ in range(8)]
    assert answers[0] == "will price" and answers[-1] is None
    office.now += timedelta(days=1)
    assert office.turn(**budget).ask(call()) == "will price"


def test_nothing_is_sent_if_masking_fails(office, model, monkeypatch, caplog):
    def broken():
        raise OSError("will price")

    monkeypatch.setattr("permissions.masking.names.tagger", broken)
    turn = office.turn()
    assert (turn.ask(call()), turn.calls, model.requests) == (None, 0, [])
    assert "masking failed" in caplog.text and "price" not in caplog.text


@pytest.mark.parametrize("azure", [None, "2024-10-21"])
def test_the_environment_can_neither_redirect_nor_trace(office, model, monkeypatch, azure):
    from langchain_core.tracers.langchain import wait_for_all_tracers

    model.will_say(GOOD)
    with FakeModel() as elsewhere:
        for name in ("OPENAI_API_BASE", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT", "LANGSMITH_ENDPOINT"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"):
            monkeypatch.setenv(name, "true")
        for name in ("OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "LANGSMITH_API_KEY"):
            monkeypatch.setenv(name, "someone-elses")
        assert office.turn(model_azure_version=azure).ask(call()) == "will price"
        wait_for_all_tracers()
    assert not elsewhere.requests
    assert "someone-elses" not in str(model.requests[0].headers)


def test_azure_is_addressed_by_deployment(office, model):
    model.will_say(GOOD)
    settings = {
        "model_url": model.url.removesuffix("/v1"),
        "model_key": "k",
        "model_azure_version": "2024-10-21",
    }
    assert office.turn(**settings).ask(call()) == "will price"
    [request] = model.requests
    assert request.path == "/openai/deployments/little/chat/completions?api-version=2024-10-21"
    assert request.headers["api-key"] == "k"


def test_a_model_without_an_address_is_refused(monkeypatch):
    monkeypatch.setenv("ASKFIN_MODEL", "little")
    with pytest.raises(UserError, match="ASKFIN_MODEL_URL"):
        ModelSettings.from_environment()
