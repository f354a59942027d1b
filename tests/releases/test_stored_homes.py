"""A home stored by any release opens whole. The archives here are never rewritten."""

import tarfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import select, text

from admin.backups.copying import copy_threads
from admin.backups.rows import copy_rows
from audit.verify import verify
from core.db import Database, database_url
from core.progress import no_progress
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant, Question
from graph.conversations import conversations
from graph.markdown import as_markdown
from tests.support.chat import TODAY
from tools.actions.runs import runs
from tools.handoffs.raising import handoffs

HOMES = sorted(Path(__file__).parent.glob("*.tar.xz"))


def test_this_version_has_stored_one():
    assert f"{version('askfin')}.tar.xz" in [path.name for path in HOMES]


def onto_postgresql(settings, url):
    """Its rows under the schema of its own release, so that the migrations then run on PostgreSQL."""
    moved = Settings(home=settings.home, database_url=url)
    source, target = Database(database_url(settings)), Database(database_url(moved))
    with closing(source), closing(target), source.read() as reading, target.write() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "core:migrations")
        command.upgrade(config, reading.scalar(text("SELECT version_num FROM alembic_version")))
        copy_rows(reading, writing, no_progress)
        threads = reading.scalars(select(conversations.c.key).union(select(runs.c.id))).all()
    old, new = Store.open(settings), Store.open(moved)
    with closing(old.db), closing(new.db):
        copy_threads(old, new, threads)
    return moved


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("archive", HOMES, ids=lambda path: path.name)
def test_it_opens_whole(archive, database, tmp_path, request):
    with tarfile.open(archive) as stored:
        stored.extractall(tmp_path, filter="data")
    settings = Settings(home=tmp_path / "home")
    if database == "postgresql":
        settings = onto_postgresql(settings, request.getfixturevalue("postgres_url"))
    store = Store.open(settings, lambda: TODAY["harborline"])
    entries = verify(store).entries
    assistant = Assistant(store)

    def ask(who, words, thread="new"):
        return as_markdown(
            assistant.ask(Question(text=words, email=f"{who}@example.com", thread=thread, channel="console"))
        )

    assert "780.00 USD" in ask("ana.petrov", "Denver", "thread"), "a conversation goes on"
    assert "5 consecutive nights" in ask("ana.petrov", "Can I claim laundry on a trip?")
    assert "79.5%" in ask("tom.lindqvist", "seawall budget for Q3?")
    assert "Dana Harper Consulting" in ask("denise.kowalski", "where is the Harper W-9?")
    with store.db.read() as connection:
        assert [handoff.asker for handoff in connection.execute(handoffs.select())] == ["E11"]
    assert entries >= 5
    assert verify(store).entries >= entries + 4
    assistant.close()
    store.db.close()
