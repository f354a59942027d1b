"""Databases as companies really set them up, and as they break."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from audit.verify import verify
from bot.cli.main import askfin
from core import store as stores
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from graph.checkpoints import CHECKPOINT_FILE, close_checkpointer, open_checkpointer
from graph.conversations import conversation_key
from tests.support import pgbouncer
from tests.support.chat import Chat

WHOLE = "hotel limit for 4 nights in Denver?"


@contextmanager
def chatting(url):
    store = Store.open(Settings(database_url=url))
    with closing(store.db), closing((chat := Chat(store)).assistant):
        yield chat


def follows_up(chat, thread="thread"):
    chat.ask("ana.petrov", WHOLE, thread)
    return "390.00" in chat.text("ana.petrov", "make it 2 nights", thread=thread)


def test_a_schema_of_ones_own_and_a_password_with_a_space(postgres_url):
    url = make_url(postgres_url)
    with psycopg.connect(postgres_url, autocommit=True) as server:
        server.execute("CREATE SCHEMA askfin")
        typed = f"postgresql://{url.username}:two%20words%2B%40@{url.host}:{url.port}/{url.database}"
        with chatting(f"{typed}?options=-c%20search_path%3Daskfin") as chat:
            assert follows_up(chat)
            with chat.assistant.checkpointer.conn.connection() as connection:
                assert connection.info.password == "two words+@"
        assert server.execute("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").fetchone() == (0,)


@pytest.mark.skipif(not pgbouncer.PROGRAM, reason="no PgBouncer")
def test_replicas_start_and_answer_through_a_pooler_in_transaction_mode(postgres_url):
    with pgbouncer.pooled(postgres_url) as url, ThreadPoolExecutor(4) as pool:
        store = Store.open(Settings(database_url=url))
        with closing(store.db):
            list(pool.map(lambda _: close_checkpointer(open_checkpointer(store)), range(3)))
        with chatting(url) as chat:
            assert all(pool.map(lambda number: follows_up(chat, str(number)), range(12)))
            assert verify(chat.store).entries >= 24
        with psycopg.connect(postgres_url) as server:
            ours = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            assert not server.execute(
                f"SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND {ours}"
            ).fetchall()


DAMAGE = {
    True: [
        "UPDATE checkpoints SET checkpoint = substr(checkpoint, 1, length(checkpoint) / 2)",
        "UPDATE checkpoints SET checkpoint = x'80'",
        "UPDATE checkpoints SET type = 'unheard of'",
        "UPDATE checkpoints SET metadata = x'7b7d'",
    ],
    False: [
        "UPDATE checkpoint_blobs SET blob = substr(blob, 1, length(blob) / 2)",
        "UPDATE checkpoints SET checkpoint = checkpoint - 'versions_seen'",
        "UPDATE checkpoints SET checkpoint = '[]'",
        "UPDATE checkpoints SET metadata = '{}'",
    ],
}


def starts_afresh(chat):
    after = chat.ask("ana.petrov", "make it 2 nights")
    return after.outcome not in ("failed", "answered") and follows_up(chat)


def test_a_damaged_checkpoint_starts_its_thread_afresh(chat):
    saver = chat.assistant.checkpointer
    assert follows_up(chat)
    for statement in DAMAGE[chat.store.db.is_sqlite]:
        with saver.cursor() if chat.store.db.is_sqlite else saver.conn.connection() as connection:
            connection.execute(statement)
        assert starts_afresh(chat), statement


def test_so_does_state_that_no_longer_validates(chat):
    saver = chat.assistant.checkpointer
    config = {"configurable": {"thread_id": conversation_key(chat.store, "ana.petrov@example.com", "thread")}}
    assert follows_up(chat)
    for spoil in (
        lambda frames: 7,
        lambda frames: [None],
        lambda frames: [{"of": "another version"}],
        lambda frames: [{**frame, "intent": "a retired topic"} for frame in frames],
    ):
        saved = saver.get_tuple(config)
        values, versions = saved.checkpoint["channel_values"], saved.checkpoint["channel_versions"]
        values["frames"] = spoil(values["frames"])
        versions["frames"] = saver.get_next_version(versions["frames"], None)
        saver.put(saved.config, saved.checkpoint, saved.metadata, versions)
        assert starts_afresh(chat), values["frames"]


def test_so_does_a_checkpoint_file_that_is_no_database():
    with chatting(None) as chat:
        assert follows_up(chat)
        chat.assistant.close()
        (chat.store.home / CHECKPOINT_FILE).write_bytes(b"not a database " * 100)
        chat.assistant = Assistant(chat.store)
        with closing(chat.assistant):
            assert starts_afresh(chat)


def doctor():
    result = CliRunner().invoke(askfin, ["doctor"], catch_exceptions=False)
    assert result.exit_code == 1
    return result.stdout.splitlines()[0]


@pytest.mark.parametrize("rest", ["open@sesame@127.0.0.1/a", "open@127.0.0.1/sesame@127.0.0.1/a", "sesame/a"])
def test_a_mistyped_address_is_explained_without_its_password(monkeypatch, rest):
    monkeypatch.setenv("ASKFIN_DATABASE_URL", f"postgresql://askfin:{rest}")
    assert "%40" in (said := doctor()) and "sesame" not in said


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "SQLite 3.34.1" in (said := doctor()) and "3.35" in said


@pytest.mark.parametrize("name", ["SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"])
def test_a_full_disk_is_not_called_a_stopped_database(monkeypatch, name):
    def migrate(db):
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorname = name
        raise error

    monkeypatch.setattr(stores, "migrate", migrate)
    if name != "SQLITE_FULL":
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    assert "is full" in (said := doctor()) and "running" not in said


def test_the_doctor_sees_a_full_disk_while_the_database_still_opens(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    assert "is full" in doctor()
