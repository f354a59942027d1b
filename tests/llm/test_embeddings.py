import pytest

from admin.publish import load
from audit.log import read_parts
from company.snapshot import Companies
from core.errors import UserError
from core.store import Store
from kb import ranking, selection
from kb.library import Library
from kb.words import data
from tests.support.chat import Chat

POLICY = """# Office Policy

## 1. Plants

Desk plants are bought by the office manager. Write to plants@example.com or call Henrike Molenaar.

## 2. Parking

Parking at the office costs 40 USD a month.

## 3. Lockers

A locker key costs 15 USD to replace.
"""
VAGUE = "does Tobias Lindgren pay for a second parking permit for a motorbike at the office?"


@pytest.fixture
def folder(tmp_path, model, monkeypatch):
    monkeypatch.delenv("ASKFIN_MODEL")
    monkeypatch.setenv("ASKFIN_MODEL_EMBEDDINGS", "wide")
    folder = tmp_path / "company"
    folder.mkdir()
    (folder / "office.md").write_text(POLICY)
    (folder / "board.md").write_text(
        "# Board\n\n## 1. Cars\n\nA second parking permit for a motorbike is free.\n"
    )
    return folder


@pytest.fixture
def unsure(monkeypatch):
    for name, value in {"answered": 1.1, "clear": {"en": 1.1, "zh": 1.1}, "on_topic": 0}.items():
        monkeypatch.setitem(data("weights")["thresholds"], name, value)


def test_documents_are_sent_once_and_masked(folder, model):
    store = Store.open()
    load(store, folder, "test")
    sent = len(model.requests)
    load(store, folder, "test")
    assert "Parking at the office" in model.heard and len(model.requests) == sent
    assert "Molenaar" not in model.heard and "plants@" not in model.heard


def test_the_masked_question_is_logged(folder, model, unsure):
    chat = Chat(Store.open(), folder=folder)
    answer = chat.ask("anyone", VAGUE)
    [sent] = model.requests[-1].body["input"]
    assert sent == VAGUE.replace("Tobias Lindgren", "<PERSON_1>")
    with chat.store.db.read() as connection:
        assert sent in str(read_parts(connection, answer.id)["calls"].content)


def test_it_nominates_what_the_local_search_left_out_but_nothing_hidden(folder, unsure, monkeypatch):
    store = Store.open()
    load(store, folder, "test")
    monkeypatch.setattr(ranking, "_CANDIDATES", 1)
    monkeypatch.setattr(selection, "_WORTH_A_MENTION", 0)  # so that whatever is nominated is shown
    finding = Library(store, Companies(store).live()).search(VAGUE, files=frozenset({"office.md"}))
    assert len(finding.hits) > 1
    assert {hit.file for hit in finding.hits} == {"office.md"}


def test_with_the_endpoint_down_questions_are_answered_and_a_load_stops(folder, model, unsure):
    chat = Chat(Store.open(), folder=folder)
    model.embeds = False
    assert chat.ask("anyone", VAGUE).outcome == "related"
    (folder / "office.md").write_text(POLICY.replace("40", "50"))
    with pytest.raises(UserError, match="ASKFIN_MODEL_EMBEDDINGS"):
        chat.load(folder)


def test_a_batch_that_is_too_large_names_its_setting(folder, model, monkeypatch):
    model.largest_batch = 2
    with pytest.raises(UserError, match="ASKFIN_MODEL_EMBEDDING_BATCH"):
        load(Store.open(), folder, "test")
    monkeypatch.setenv("ASKFIN_MODEL_EMBEDDING_BATCH", "2")
    load(Store.open(), folder, "test")
    assert "locker key" in model.heard
