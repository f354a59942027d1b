import pytest

from admin.publish import load
from core.settings import Settings
from core.store import Store
from kb.library import Library
from tests.support.folders import write_folder


@pytest.fixture(scope="module")
def library_from(tmp_path_factory):
    """Loads the files as a company, and gives its library and the names of all its documents."""
    store = Store.open(Settings(home=tmp_path_factory.mktemp("home"), database_url=None))

    def make(files):
        company = load(store, write_folder(tmp_path_factory.mktemp("company"), files), "test")
        return Library(store, company), frozenset(company.documents)

    yield make
    store.db.close()
