import pytest

from core.store import Store
from tests.support.folders import write_folder


@pytest.fixture
def home(own_home):
    """SQLite alone, for tests of reading and checking. Those of storage take `store`."""
    store = Store.open()
    yield store
    store.db.close()


@pytest.fixture
def folder(tmp_path):
    """Writes files into one company folder, and gives its path."""
    return lambda files: write_folder(tmp_path / "company", files)
