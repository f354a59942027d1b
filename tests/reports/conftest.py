import json
from itertools import count

import pytest
from click.testing import CliRunner

from admin.publish import load
from bot.cli.main import askfin
from core.store import Store
from tests.support.folders import write_folder


class Reporter:
    """An operator with a folder that holds only facts, metrics and checks."""

    def __init__(self, store, root):
        self.store, self._folders = store, (root / str(n) for n in count())

    def folder(self, **tables):
        return write_folder(next(self._folders), {f"{name}.csv": text for name, text in tables.items()})

    def load(self, **tables):
        load(self.store, self.folder(**tables), "test")

    def run(self, *arguments):
        return CliRunner().invoke(askfin, ["report", *arguments], catch_exceptions=False)

    def report(self, period="2026-03-31", entity="Bank"):
        result = self.run("--entity", entity, "--period", period, "--json")
        report = json.loads(result.stdout)
        assert result.exit_code == {"ready": 0, "blocked": 1}[report["status"]]
        return report


@pytest.fixture
def reporter(own_home, tmp_path):
    store = Store.open()
    yield Reporter(store, tmp_path)
    store.db.close()


@pytest.fixture
def reporter_on_each_database(store, tmp_path):
    return Reporter(store, tmp_path)
