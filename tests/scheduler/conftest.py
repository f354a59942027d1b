import pytest

from core.store import Store
from tests.support.timetable import Office


@pytest.fixture
def office(tmp_path, own_home):
    """On SQLite, for rules that owe nothing to the database."""
    office = Office(Store.open(), tmp_path / "company")
    yield office
    office.assistant.close()
    office.store.db.close()


@pytest.fixture
def any_office(tmp_path, store):
    office = Office(store, tmp_path / "company")
    yield office
    office.assistant.close()
