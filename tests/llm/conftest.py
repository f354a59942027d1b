import shutil

import pytest

from admin.publish import load
from core.settings import Settings
from core.store import Store
from tests.support.chat import DEMO, Chat
from tests.support.fake_model import FakeModel


@pytest.fixture
def model(own_home, monkeypatch):
    """A fake model, which the environment names."""
    with FakeModel() as model:
        monkeypatch.setenv("ASKFIN_MODEL", "little")
        monkeypatch.setenv("ASKFIN_MODEL_URL", model.url)
        yield model


@pytest.fixture(scope="session")
def indexed_home(tmp_path_factory):
    store = Store.open(Settings(home=tmp_path_factory.mktemp("indexed"), database_url=None, audit_key=None))
    load(store, DEMO / "harborline", "test")
    store.db.close()
    return store.home


@pytest.fixture
def open_chat(own_home, indexed_home):
    """Opens the demo company's assistant under the settings of the moment."""
    shutil.copytree(indexed_home, Settings().home)
    return lambda: Chat(Store.open())


@pytest.fixture
def chat(model, open_chat):
    return open_chat()
