import pytest

from core.settings import Settings
from core.store import Store
from tests.books.firm import SMALL, Firm


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A few rows whose figures can be checked by eye."""
    root = tmp_path_factory.mktemp("small")
    store = Store.open(Settings(home=root / "home", database_url=None))
    yield Firm(store, root / "company", SMALL)
    store.db.close()
