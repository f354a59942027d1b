import shutil
from contextlib import ExitStack, closing
from dataclasses import dataclass
from importlib.resources import files

import pytest
from sqlalchemy import func, select

from admin.publish import load
from audit.log import chain
from bot.serve import Server
from core import outbox, queues
from core.inbox import inbox
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from tests.support.fake_slack import FakeSlack


@pytest.fixture(scope="session")
def loaded_home(tmp_path_factory):
    store = Store.open(Settings(home=tmp_path_factory.mktemp("loaded"), database_url=None, audit_key=None))
    load(store, files("company") / "demo" / "harborline", "test")
    store.db.close()
    return store.home


@pytest.fixture
def slack():
    with FakeSlack() as slack:
        yield slack
    assert slack.early == [], "called before Retry-After had passed"
    assert slack.refused == [], "sent blocks that Slack would refuse"


@pytest.fixture
def harborline(loaded_home, tmp_path, own_home):
    shutil.copytree(loaded_home, tmp_path / "home")
    store = Store.open()
    yield store
    store.db.close()


@dataclass
class Bot:
    """`askfin serve` in this process, and what a test may want to know of it."""

    slack: FakeSlack
    store: Store
    assistant: Assistant

    def user(self, name, **flags):
        return self.slack.add_user(f"{name}@example.com", name.replace(".", " ").title(), **flags)

    def rows(self, statement):
        with self.store.db.read() as connection:
            return connection.execute(statement).all()

    def logged(self, kind):
        return self.rows(select(chain).where(chain.c.kind == kind).order_by(chain.c.seq))

    def notify(self, person, answer, key="notice", **more):
        with self.store.db.write() as connection:
            outbox.notify(connection, key=key, person=person, answer=answer, now=self.store.clock(), **more)

    def troubled(self):
        self.settle()
        with self.store.db.read() as connection:
            return [(message.state, message.reason) for message in outbox.troubled(connection)]

    def settle(self):
        """Wait until everything that was stored has been dealt with."""
        counts = [select(func.count(table.c.due_at)).scalar_subquery() for table in (inbox, outbox.outbox)]
        for _ in range(3000):
            if self.rows(select(*counts)) == [(0, 0)]:
                return
            with self.slack.changed:
                self.slack.changed.wait(0.01)
        pytest.fail("the queues did not empty")


@pytest.fixture
def serve(slack, monkeypatch):
    """Starts a server; leaving `serve.running` stops it."""

    def serve(store, signed=True, **settings):
        for name, value in (slack.environment(signed) | {"ASKFIN_LEASE_SECONDS": "2"} | settings).items():
            monkeypatch.setenv(name, value)
        assistant = serve.running.enter_context(closing(Assistant(store)))
        server = Server(store, assistant, "127.0.0.1", 0)
        serve.running.enter_context(server.running())
        serve.origin = f"http://127.0.0.1:{server.web.port}"
        if signed:
            slack.request_url = f"{serve.origin}/slack/events"
        else:
            slack.wait(lambda: slack.sockets)
        return Bot(slack, store, assistant)

    monkeypatch.setenv("ASKFIN_TICK_SECONDS", "3600")  # no reminder of the real day joins in
    monkeypatch.setattr(queues, "POLL_SECONDS", 0.1)
    with ExitStack() as serve.running:
        yield serve


@pytest.fixture
def bot(harborline, serve):
    return serve(harborline)
