import shutil
from contextlib import ExitStack

import httpx
import pytest
from lxml import html

from admin.publish import load
from bot.serve import Server
from core.settings import Settings
from core.store import Store
from tests.support.chat import DEMO, TODAY, Chat, demo_copy
from tests.support.console import ADMIN
from tests.support.mcp_client import connected, over_http
from tests.support.office import Clock, Office
from tests.workflows.conftest import finance  # noqa: F401


class Site(Office):
    """The web server of `askfin serve` on loopback, under a clock that a test can move."""

    def __init__(self, chat, stack):
        super().__init__(chat)
        web = Server(self.store, chat.assistant, "127.0.0.1", 0).web
        web.start()
        stack.callback(web.stop)
        self.address, self._stack = f"http://127.0.0.1:{web.port}/mcp", stack

    def switch(self, state):
        assert self.console.visit(ADMIN).submit("/control/mcp", state=state).status_code == 200

    def token(self, who, days=30):
        page = self.console.visit(who).submit("/tokens", name="Desk", days=days)
        return html.fromstring(page.text).get_element_by_id("secret").value

    def agent(self, who, **options):
        return self._stack.enter_context(connected(over_http(self.address, self.token(who)), **options))

    def status_of(self, token, padding="", **headers):
        """Of a bare request, since the SDK's client does not say."""
        headers |= {"Authorization": f"Bearer {token}", "Accept": "application/json, text/event-stream"}
        body = {"jsonrpc": "2.0", "id": f"1{padding}", "method": "tools/list"}
        return httpx.post(self.address, json=body, headers=headers, trust_env=False, timeout=60).status_code


@pytest.fixture(scope="session")
def loaded_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("loaded")
    store = Store.open(Settings(home=home, database_url=None), Clock(TODAY["harborline"]))
    load(store, DEMO / "harborline", "test")
    store.db.close()
    return home


@pytest.fixture
def folder(tmp_path):
    return demo_copy(tmp_path)


@pytest.fixture
def closed(request, loaded_home, monkeypatch):
    """As installed. On SQLite, unless the test names a database."""
    if getattr(request, "param", "sqlite") == "postgresql":
        monkeypatch.setenv("ASKFIN_DATABASE_URL", request.getfixturevalue("postgres_url"))
    else:
        shutil.copytree(loaded_home, Settings().home)
    with ExitStack() as stack:
        chat = Chat(Store.open(Settings(), Clock(TODAY["harborline"])))
        stack.callback(chat.store.db.close)
        stack.callback(chat.assistant.close)
        yield Site(chat, stack)


@pytest.fixture
def site(closed):
    closed.switch("on")
    return closed
