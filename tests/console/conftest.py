import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from admin.publish import load
from bot.console.app import create_console
from bot.serve import WebServer
from core.settings import Settings
from core.store import Store
from tests.support.chat import DEMO, TODAY, Chat, TickingClock, demo_copy
from tests.support.console import Console, link_for
from tests.support.fake_provider import FakeProvider


def console_in(settings):
    return Console(Chat(Store.open(settings, TickingClock())))


def closing(console):
    yield console
    console.chat.assistant.close()
    console.store.db.close()


@pytest.fixture(scope="session")
def loaded_home(tmp_path_factory):
    """Copied for each test, so that the documents are embedded only once."""
    home = tmp_path_factory.mktemp("loaded")
    store = Store.open(Settings(home=home, database_url=None), lambda: TODAY["harborline"])
    load(store, DEMO / "harborline", "test")
    store.db.close()
    return home


@pytest.fixture
def console(loaded_home):
    """Harborline on its own day, on SQLite."""
    shutil.copytree(loaded_home, Settings().home)
    yield from closing(console_in(Settings()))


@pytest.fixture
def on_both(store):
    """The same on each database."""
    yield from closing(console_in(store.settings))


@pytest.fixture(scope="module")
def shared(tmp_path_factory, loaded_home):
    home = shutil.copytree(loaded_home, tmp_path_factory.mktemp("shared") / "home")
    yield from closing(console_in(Settings(home=home, database_url=None)))


@pytest.fixture
def folder(tmp_path):
    return demo_copy(tmp_path)


@pytest.fixture(scope="session")
def running_provider():
    with FakeProvider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider, monkeypatch):
    running_provider.configure(monkeypatch)
    return running_provider


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or else the one that `playwright install chromium` fetches."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def serve(monkeypatch):
    with ExitStack() as servers:

        def serve(console):
            server = WebServer(create_console(console.chat.assistant), "127.0.0.1", 0)
            server.start()
            servers.callback(server.stop)
            address = f"http://127.0.0.1:{server.port}"
            monkeypatch.setitem(console.store.settings.__dict__, "console_url", address)
            return address

        yield serve


@pytest.fixture
def visit(browser, serve):
    """A signed-in browser tab. A dialog or a breach of the content policy fails the test."""
    faults = []

    def visit(console, who, path, **device):
        page = browser.new_context(base_url=serve(console), **device).new_page()
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.goto(link_for(console.store, who))
        page.goto(path)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []
