import io
import shutil
from datetime import timedelta

import pytest
from sqlalchemy import select

from admin.publish import load
from core.answer import Answer
from core.outbox import outbox
from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from tests.support.chat import DEMO, Chat, TickingClock, demo_copy
from tests.support.console import FINANCE, Console

CONTROLLER = "tom.lindqvist"


class Team(Console):
    """Harborline's finance team, with a clock that a test moves."""

    def __init__(self, settings, folder):
        self.clock, self.folder, self._read = TickingClock(), folder, 0
        super().__init__(Chat(Store.open(settings, self.clock), folder=folder))
        self.chat.now = None

    def reload(self):
        self.chat.load(self.folder)

    def after(self, *jobs, **passing):
        self.clock.now += timedelta(**passing)
        for job in jobs:
            job(self.chat.assistant, self.clock())

    def sent(self):
        """Each message prepared since the last look, as its address and its words."""
        with self.store.db.read() as connection:
            rows = connection.execute(
                select(outbox).where(outbox.c.id > self._read).order_by(outbox.c.id)
            ).all()
        self._read = max([self._read, *(row.id for row in rows)])
        return [(row.to.get("person", row.to), as_markdown(Answer(**row.payload["answer"]))) for row in rows]

    def draft(self, who=FINANCE):
        return Draft(self, who)


class Draft:
    def __init__(self, team, who):
        self.team, self.author = team, team.visit(who)
        self.path = self.author.submit("/publishing", title="A change").request.path

    def document(self, name, text, **fields):
        return self.author.submit(f"{self.path}/document", file=upload(name, text), **fields)

    def table(self, table, text, name=None):
        return self.author.submit(
            f"{self.path}/table", table=table, file=upload(name or f"{table}.csv", text)
        )

    def submit(self):
        return self.author.submit(f"{self.path}/submit")

    def seen_by(self, who):
        return self.team.visit(who).get(self.path).text.partition('name="seen" value="')[2].partition('"')[0]

    def approve(self, who=CONTROLLER, seen=None):
        return self.team.visit(who).submit(
            f"{self.path}/decide", verdict="approved", accepted="on", seen=seen or self.seen_by(who)
        )

    def publish(self, **fields):
        return self.author.submit(f"{self.path}/publish", **fields)

    def release(self, approver=CONTROLLER, **fields):
        for step in (self.submit(), self.approve(approver), self.publish(**fields)):
            assert step.status_code == 200, step.text


def upload(name, content):
    return io.BytesIO(content.encode() if isinstance(content, str) else content), name


def working(settings, tmp_path):
    team = Team(settings, demo_copy(tmp_path))
    yield team
    team.chat.assistant.close()
    team.store.db.close()


@pytest.fixture(scope="session")
def indexed_home(tmp_path_factory):
    """So that each test's own load finds the documents read already."""
    store = Store.open(Settings(home=tmp_path_factory.mktemp("indexed"), database_url=None), TickingClock())
    load(store, DEMO / "harborline", "test")
    store.db.close()
    return store.home


@pytest.fixture
def team(tmp_path, indexed_home):
    shutil.copytree(indexed_home, tmp_path / "home")
    yield from working(Settings(), tmp_path)


@pytest.fixture
def on_both(store, tmp_path):
    yield from working(store.settings, tmp_path)
