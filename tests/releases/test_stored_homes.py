"""A home stored by any release opens whole. The archives here are never rewritten."""

import tarfile
from importlib.metadata import version
from pathlib import Path

import pytest

from audit.verify import verify
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant, Question
from graph.markdown import as_markdown
from tests.support.chat import TODAY
from tools.handoffs.raising import handoffs

HOMES = sorted(Path(__file__).parent.glob("*.tar.xz"))


def test_this_version_has_stored_one():
    assert f"{version('askfin')}.tar.xz" in [path.name for path in HOMES]


@pytest.mark.parametrize("archive", HOMES, ids=lambda path: path.name)
def test_it_opens_whole(archive, tmp_path):
    with tarfile.open(archive) as stored:
        stored.extractall(tmp_path, filter="data")
    store = Store.open(Settings(home=tmp_path / "home"), lambda: TODAY["harborline"])
    entries = verify(store).entries
    assistant = Assistant(store)

    def ask(who, text, thread="new"):
        return as_markdown(
            assistant.ask(Question(text=text, email=f"{who}@example.com", thread=thread, channel="console"))
        )

    assert "780.00 USD" in ask("ana.petrov", "Denver", "thread"), "a conversation goes on"
    assert "5 consecutive nights" in ask("ana.petrov", "Can I claim laundry on a trip?")
    assert "79.5%" in ask("tom.lindqvist", "seawall budget for Q3?")
    assert "Dana Harper Consulting" in ask("denise.kowalski", "where is the Harper W-9?")
    with store.db.read() as connection:
        assert [handoff.asker for handoff in connection.execute(handoffs.select())] == ["E11"]
    assert entries >= 5
    assert verify(store).entries >= entries + 4
