import gc
import os
import shutil
import uuid
from contextlib import ExitStack, contextmanager
from functools import cache

import psycopg
import pytest
from hypothesis import settings as hypothesis_settings
from sqlalchemy import make_url

from core.db import Database, database_url
from core.migrations import migrate
from core.settings import Settings
from core.store import Store
from graph.turn.frames import Frame
from graph.turn.memory import frames_after
from kb.embedding import LocalEmbedding
from tests.support.chat import Chat

POSTGRES = os.environ.get("ASKFIN_TEST_POSTGRES")
# 8-bit scores differ between processors, which would flip any test that sits near a threshold.
os.environ.setdefault("ASKFIN_ENCODER_PRECISION", "float32")
os.environ.setdefault("ASKFIN_READ_AHEAD", "0")  # few tests that load go on to ask about a policy

gc.set_threshold(20_000)  # as the command does

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60
)
hypothesis_settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES:
        terminalreporter.write_line("No PostgreSQL was found, so storage was tested on SQLite alone.")


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """Each server collects garbage as it starts. What earlier modules keep alive is not walked again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def embed_once():
    """Most tests load the same documents. The real encoder's vectors for them are remembered."""
    embed = cache(LocalEmbedding.embed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            LocalEmbedding, "embed", lambda self, texts, language: embed(self, tuple(texts), language).copy()
        )
        yield


@pytest.fixture(scope="session", autouse=True)
def settings_as_after_a_restart():
    """The product reads each area's settings once. Tests change them for a store that is already open."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Settings, "of", lambda self, area: self._sections.get(area) or area.from_environment())
        yield


@pytest.fixture(scope="session", autouse=True)
def frames_survive_storage():
    """A frame that cannot be read back silently ends its conversation, so every turn of every test checks."""

    def checked(*arguments):
        frames = frames_after(*arguments)
        for frame in frames:
            assert Frame.model_validate(frame.model_dump(mode="json")).request == frame.request
        return frames

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("graph.turn.record.frames_after", checked)
        yield


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the developer's settings or touches their data."""
    for name in [name for name in os.environ if name.startswith(("ASKFIN_", "SLACK_"))]:
        if name not in ("ASKFIN_ENCODERS", "ASKFIN_ENCODER_PRECISION", "ASKFIN_READ_AHEAD"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ASKFIN_HOME", str(tmp_path / "home"))


@contextmanager
def new_database(template="template1"):
    if not POSTGRES:
        pytest.skip("no PostgreSQL")
    name = f"askfin_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def migrated(settings):
    db = Database(database_url(settings))
    migrate(db)
    db.close()
    return db.engine.url.database


@pytest.fixture
def postgres_url():
    """A new, empty database on the test server."""
    with new_database() as url:
        yield url


@pytest.fixture(scope="session")
def postgres_template():
    with new_database() as url:
        yield migrated(Settings(database_url=url))


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return migrated(Settings(home=tmp_path_factory.mktemp("template"), database_url=None))


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, own_home, monkeypatch):
    """An empty installation on each database. The environment names it too, for commands."""
    with ExitStack() as stack:
        # Copying a migrated database is much quicker than migrating another.
        if request.param == "postgresql":
            url = stack.enter_context(new_database(request.getfixturevalue("postgres_template")))
            monkeypatch.setenv("ASKFIN_DATABASE_URL", url)
        else:
            Settings().home.mkdir(mode=0o700)
            shutil.copy(request.getfixturevalue("sqlite_template"), Settings().home)
        store = Store.open(Settings())
        yield store
        store.db.close()


@pytest.fixture
def chat(store):
    """The English demo company, newly loaded on each database."""
    chat = Chat(store)
    yield chat
    chat.assistant.close()


@pytest.fixture(scope="session")
def harborline(tmp_path_factory):
    """Shared between tests that only ask: each should use a thread of its own."""
    return Chat(Store.open(Settings(home=tmp_path_factory.mktemp("home"), database_url=None)))


@pytest.fixture(scope="session")
def yuanqiao(tmp_path_factory):
    return Chat(Store.open(Settings(home=tmp_path_factory.mktemp("home"), database_url=None)), "yuanqiao")
