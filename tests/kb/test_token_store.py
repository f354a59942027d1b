import pytest
from sqlalchemy import func, select

from admin.publish import load
from core.encoders import Embedder
from kb import document_store
from kb.library import Library
from kb.token_store import read_ahead
from tests.support.folders import write_folder

POLICY = """# Travel

## 1 Trains

Trains are booked in standard class. A sleeper needs a manager's approval.

## 2 Taxis

Taxis are reimbursed when no train runs. Tips are not.
"""
QUESTION = "may I take the overnight train with a bed?"


@pytest.fixture
def company(store, tmp_path):
    return load(store, write_folder(tmp_path / "company", {"travel.md": POLICY}), "test")


@pytest.fixture
def encoded(monkeypatch):
    seen, embed = [], Embedder.embed_tokens
    monkeypatch.setattr(
        Embedder, "embed_tokens", lambda self, texts: seen.extend(texts) or embed(self, texts)
    )
    return seen


def stored(store):
    indexes = document_store.indexes
    with store.db.read() as connection:
        return connection.scalar(select(func.count()).where(indexes.c.part.startswith("tokens")))


def test_after_reading_ahead_a_close_call_encodes_only_the_question(store, company, encoded, monkeypatch):
    def search():
        encoded.clear()
        return Library(store, company).search(QUESTION, files=frozenset(company.documents))

    unprepared = search()
    assert len(encoded) > 1
    monkeypatch.setenv("ASKFIN_READ_AHEAD", "100")
    list(read_ahead(store, company))
    prepared = search()
    assert encoded == [QUESTION.lower()]
    assert prepared == unprepared


def test_reading_ahead_keeps_its_limit_resumes_and_goes_with_the_document(
    store, company, encoded, monkeypatch
):
    for most in (1, 3, 3):
        monkeypatch.setenv("ASKFIN_READ_AHEAD", str(most))
        list(read_ahead(store, company))
        assert stored(store) == len(encoded) == most
    document_store.prune(store, ())
    assert stored(store) == 0
