"""A move, a backup and a restore lose nothing, overwrite nothing, and send nothing twice."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from zipfile import ZipFile

import pytest
from sqlalchemy import select

import bot.serve  # noqa: F401  (which brings in every table)
from admin.backups import backup, rows
from admin.publish import load
from audit.log import Entry, append, chain
from audit.verify import verify
from bot.slack.events import KIND, Event, Place
from core import inbox, outbox
from core.answer import Answer
from core.db import metadata
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant, Click, Question
from tests.support.chat import DEMO, TODAY
from tests.support.office import work
from tools.actions import decisions
from tools.actions.work import ticket

NOTICE = Answer(outcome="answered", language="en", conclusion="Due today.")
WRITTEN_TO = {"audit_chain", "audit_head", "audit_parts", "installation", "switches"}


@contextmanager
def opened(**settings):
    store = Store.open(Settings(**settings))
    with closing(store.db), closing(Assistant(store)) as assistant:
        yield assistant


def ask(assistant, text, now=TODAY["harborline"]):
    question = Question(text=text, email="ana.petrov@example.com", thread="t", channel="slack", now=now)
    return assistant.ask(question)


def approve(assistant, who):
    with assistant.store.db.read() as connection:
        pending = select(decisions.decisions.c.id).where(decisions.decisions.c.state == "pending")
        value = ticket(decisions.find(connection, connection.scalar(pending)))
    assistant.click(Click(action="approve_step", value=value, email=f"{who}@example.com", channel="slack"))


def contents(store):
    with store.db.read() as connection:
        tables = [table for name, table in metadata.tables.items() if name not in WRITTEN_TO]
        return {table.name: sorted(map(repr, connection.execute(select(table)))) for table in tables}


def test_a_move_keeps_rows_conversations_open_runs_and_the_chain(harborline, postgres_url, finance, cli):
    with opened() as assistant:
        ask(assistant, "File a claim for $42 taxi yesterday", now=None)
        approve(assistant, "ana.petrov")
        work(assistant)
        ask(assistant, "Add 10% tax to 250 USD")
        before, entries = contents(assistant.store), verify(assistant.store).entries
    harborline.db.close()

    assert f"{entries + 1} entries" in cli("move", DATABASE_URL=postgres_url).stdout
    with opened(database_url=postgres_url) as assistant:
        assert contents(assistant.store) == before
        assert "300.00" in ask(assistant, "and at 20%?").conclusion
        with assistant.store.db.read() as connection:
            run = connection.scalar(select(metadata.tables["runs"].c.id))
        waiting = assistant.checkpointer.get_tuple({"configurable": {"thread_id": run}}).pending_writes
        assert "__interrupt__" in [channel for _, channel, _ in waiting]
        approve(assistant, "chris.novak")
        work(assistant)
        assert len(finance.bodies) == 1
        load(assistant.store, DEMO / "harborline", "test")  # whose ids come from the sequences
        verify(assistant.store)
    assert "was moved to PostgreSQL" in cli("outbox").stderr


def test_a_move_is_refused_while_another_process_has_the_home_open(harborline, postgres_url, cli):
    harborline.db.close()
    holder = "from core.store import Store; store = Store.open(); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", holder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        assert "Stop `askfin serve`" in cli("move", DATABASE_URL=postgres_url).stderr
        other.communicate(b"\n")
    assert cli("move", DATABASE_URL=postgres_url).exit_code == 0


def test_a_move_that_breaks_off_leaves_both_sides_as_they_were(harborline, postgres_url, cli, monkeypatch):
    harborline.db.close()
    write = rows._write
    with monkeypatch.context() as faulty:
        faulty.setattr(
            rows, "_write", lambda to, table, some: write(to, table, some[table.name == "people" :])
        )
        assert "people differs" in cli("move", DATABASE_URL=postgres_url).stderr
    with closing(Store.open().db):
        pass
    assert cli("move", DATABASE_URL=postgres_url).exit_code == 0


def test_a_database_that_holds_data_is_never_written_over(harborline, postgres_url, tmp_path, cli):
    before = contents(harborline)
    assert cli("backup", tmp_path / "saved").exit_code == 0
    assert "already holds data" in cli("restore", tmp_path / "saved").stderr
    assert cli("backup", tmp_path / "saved").exit_code == 1
    assert contents(harborline) == before
    harborline.db.close()
    assert cli("restore", tmp_path / "saved", HOME=tmp_path / "new", DATABASE_URL=postgres_url).exit_code == 0
    assert "already holds data" in cli("move", DATABASE_URL=postgres_url).stderr


def test_a_backup_is_of_one_instant_and_restores_elsewhere(chat, tmp_path, cli):
    store, file, home = chat.store, tmp_path / "saved", tmp_path / "elsewhere"
    ask(chat.assistant, "Add 10% tax to 250 USD")
    before = contents(store)

    def serving(steps, name, total=None):
        if name == "audit_parts":
            chat.ask("tom.lindqvist", "Add 5% tax to 100 USD")
        return steps

    saved = backup.back_up(store.settings, file, "test", serving)
    assert saved.entries == verify(store).entries - 1
    assert cli("restore", file, HOME=home, DATABASE_URL=None).exit_code == 0
    with opened(home=home, database_url=None) as assistant:
        assert contents(assistant.store) == before
        assert "300.00" in ask(assistant, "and at 20%?").conclusion
    private = [file, home, home / "audit.key", *home.glob("*.db"), *(home / "anchors").iterdir()]
    assert [path.stat().st_mode & 0o077 for path in private] == [0] * 6
    assert not [*tmp_path.glob(".*"), *home.glob(".*")]


def test_a_restore_beside_newer_anchors_logs_what_was_lost(harborline, postgres_url, tmp_path, cli):
    cli("backup", tmp_path / "saved")
    with harborline.db.write() as connection:
        for _ in range(3):
            append(harborline, connection, Entry(kind="stop", actor="test"))
    restored = cli("restore", tmp_path / "saved", DATABASE_URL=postgres_url)
    assert restored.exit_code == 0 and "3 entries of the log" in restored.stdout
    with opened(database_url=postgres_url) as assistant, assistant.store.db.read() as connection:
        assert '"lost_entries":3' in connection.scalar(
            select(chain.c.facts).where(chain.c.kind == "restored")
        )
    assert len(list(harborline.home.glob("anchors/before-restore-*/*.anchor"))) == 1


def test_nothing_that_may_have_left_is_sent_again_unseen(harborline, finance, slack, serve, tmp_path, cli):
    """At the backup a notice is unsent, an approval not acted on, a question waiting, and reminders due."""
    ana, now = slack.add_user("ana.petrov@example.com"), harborline.clock()
    with opened() as assistant:
        ask(assistant, "File a claim for $42 taxi yesterday", now=None)
        approve(assistant, "ana.petrov")
        work(assistant)
        approve(assistant, "chris.novak")
    with harborline.db.write() as connection:
        outbox.notify(connection, key="unsent", person="E10", answer=NOTICE, now=now)
        event = Event(type="message", place=Place(user=ana), text="Add 10% tax to 250 USD").model_dump()
        inbox.put(connection, key="waiting", kind=KIND, conversation=ana, payload=event, now=now)
    cli("backup", tmp_path / "saved")
    cli("restore", tmp_path / "saved", HOME=tmp_path / "new")

    store = Store.open(Settings(home=tmp_path / "new"))
    bot = serve(store, ASKFIN_TICK_SECONDS="0.3")
    assert "Please try again" in slack.wait(lambda: slack.messages(slack.dm(ana)))[0].text
    held = [line.split("\t") for line in cli("outbox", HOME=store.home).stdout.splitlines()]
    assert {"notice", "webhook"} <= {line[3] for line in held if line[1:3] == ["unknown", "restored"]}
    assert finance.requests == [] and not any("Due today" in message.text for message in slack.posted)

    assert cli("outbox", "restored", "resend", HOME=store.home).exit_code == 0
    slack.wait(lambda: any("Due today" in message.text for message in slack.posted))
    bot.settle()
    assert finance.requests == []


@pytest.mark.parametrize("damage", ["cut short", "a flipped byte", "another zip", "empty"])
def test_a_damaged_backup_is_named_and_changes_nothing(harborline, tmp_path, cli, damage):
    file = tmp_path / "saved"
    cli("backup", file)
    whole = file.read_bytes()
    half = len(whole) // 2
    flipped = whole[:half] + bytes([whole[half] ^ 1]) + whole[half + 1 :]
    file.write_bytes({"cut short": whole[:half], "a flipped byte": flipped}.get(damage, b""))
    if damage == "another zip":
        with ZipFile(file, "w") as other:
            other.writestr("notes.txt", "hello")
    assert "is damaged" in cli("restore", file, HOME=tmp_path / "new").stderr
    assert not (tmp_path / "new" / "audit.key").exists()


def test_a_restore_keeps_a_key_that_is_there(harborline, tmp_path, cli):
    cli("backup", tmp_path / "saved")
    assert (
        "another key" in cli("restore", tmp_path / "saved", HOME=tmp_path / "new", AUDIT_KEY="k" * 32).stderr
    )


def test_a_log_that_does_not_verify_is_saved_and_reported(harborline, tmp_path, cli):
    with closing(sqlite3.connect(harborline.home / "askfin.db")) as raw, raw:
        raw.execute("DROP TRIGGER audit_chain_no_update")
        raw.execute("UPDATE audit_chain SET actor = 'someone'")
    result = cli("backup", tmp_path / "saved")
    assert result.exit_code == 1 and "Saved" in result.stdout and (tmp_path / "saved").exists()


def test_there_is_no_backup_of_a_mistyped_home(tmp_path, cli):
    assert "no askfin database" in cli("backup", tmp_path / "saved", HOME=tmp_path / "typo").stderr
