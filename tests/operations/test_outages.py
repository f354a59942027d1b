"""Where nothing can be logged nothing is answered, and work goes on once the database has room again."""

import json
import sqlite3
import threading
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from audit.verify import verify
from core import inbox, outbox
from core.db import Database, database_url
from core.outages import outage
from core.settings import Settings
from tests.support.chat import Chat
from tests.support.console import Console
from tests.support.fake_slack import is_welcome

QUESTION = "Add 10% tax to 250 USD"


@contextmanager
def full(engine):
    """SQLite's own limit, met when the log grows. The queues go on fitting in the pages that they have."""

    def fill(cursor, statement, *_):
        if statement.startswith("INSERT INTO audit_chain"):
            cursor.execute("PRAGMA max_page_count=1")
            try:
                cursor.execute("INSERT INTO installation VALUES ('ballast', zeroblob(100000000))")
            finally:
                cursor.execute("PRAGMA max_page_count=1000000000")

    event.listen(engine, "do_execute", fill)
    yield
    event.remove(engine, "do_execute", fill)


def test_a_question_waits_out_a_full_disk_however_often_it_is_tried(
    slack, harborline, serve, monkeypatch, caplog
):
    monkeypatch.setattr(inbox, "AFTER_AN_OUTAGE", inbox.AFTER_AN_OUTAGE * 0)
    bot = serve(harborline)
    with full(harborline.db.engine):
        slack.say(bot.user("ana.petrov"), QUESTION)
        for _ in range(3000):
            if caplog.text.count("SQLITE_FULL") > 2 * inbox.MOST_TRIES:
                break
            threading.Event().wait(0.01)
        assert "SQLITE_FULL" in caplog.text and slack.posted == []
    bot.settle()
    [reply] = [message for message in slack.posted if not is_welcome(message)]
    assert "275" in reply.text and len(bot.logged("turn")) == 1
    verify(harborline)


def test_the_command_line_says_why_and_gives_no_figure(harborline, cli):
    with full(type(harborline.db.engine)):
        asked, stopped = cli("ask", "--as", "ana.petrov@example.com", "--json", QUESTION), cli("stop")
    answer = json.loads(asked.stdout)
    assert answer["outcome"] == "failed" and "free space" in answer["text"] and "275" not in asked.output
    assert stopped.exit_code == 1 and "SQLITE_FULL" in stopped.stderr
    assert "275" in cli("ask", "--as", "ana.petrov@example.com", QUESTION).stdout


def test_the_console_says_why_and_gives_no_figure(harborline):
    visitor = Console(Chat(harborline)).visit("ana.petrov")
    with full(harborline.db.engine):
        refused = visitor.submit("/chat", text=QUESTION)
    assert refused.status_code == 503 and "SQLITE_FULL" in refused.text and "275" not in refused.text
    assert "275" in visitor.submit("/chat", text=QUESTION).text


def test_an_answer_that_was_logged_stands_when_its_checkpoint_cannot_be_kept(chat, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(chat.assistant.checkpointer, "put", lambda *_: 1 / 0)
        assert "275" in chat.text("ana.petrov", QUESTION)
    assert "275" in chat.text("ana.petrov", QUESTION)


def test_an_outage_on_either_side_of_a_send_leaves_no_doubt(store, monkeypatch):
    away, sent, write = [psycopg.errors.AdminShutdown()], [], store.db.write

    def unless_away():
        if away and sent:
            raise away.pop()
        return write()

    class Sender(outbox.Sender):
        def send(self, message):
            if away:
                raise away.pop()
            sent.append(message.key)
            away.append(psycopg.errors.AdminShutdown())
            return {}

    with write() as connection:
        outbox.enqueue(connection, key="k", kind="test", to={}, payload={}, now=store.clock())
    monkeypatch.setattr(outbox, "POLL_SECONDS", 0)
    monkeypatch.setattr(store.db, "write", unless_away)
    outbox.Dispatcher(store, {"test": Sender()}).drain()
    with store.db.read() as connection:
        assert (sent, outbox.read(connection, "k").state) == (["k"], "succeeded")


def test_replicas_take_turns_at_a_lock(postgres_url):
    one, other = (Database(database_url(Settings(database_url=postgres_url))) for _ in range(2))
    entered = threading.Event()

    def enter(name):
        with other.locks.alone(name):
            entered.set()

    with one.locks.alone("a conversation"):
        waiting = threading.Thread(target=enter, args=["a conversation"])
        waiting.start()
        assert not entered.wait(0.3)
        with other.locks.alone("another"):
            pass
    assert entered.wait(10)
    waiting.join()
    one.close()
    other.close()


@pytest.mark.parametrize(
    ("error", "name"),
    [
        (psycopg.errors.DiskFull(), "DiskFull"),
        (psycopg.errors.AdminShutdown(), "AdminShutdown"),
        (psycopg.errors.ReadOnlySqlTransaction(), "ReadOnlySqlTransaction"),
        (psycopg.OperationalError("connection refused"), "OperationalError"),
        (psycopg.errors.ProgramLimitExceeded(), None),
        (psycopg.errors.UniqueViolation(), None),
        (sqlite3.OperationalError("no such column"), None),
    ],
)
def test_only_what_will_pass_is_an_outage(error, name):
    assert outage(OperationalError("", (), error)) == outage(error) == name
