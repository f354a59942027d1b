import json
from dataclasses import replace
from datetime import timedelta

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from audit.log import chain
from bot.cli.main import askfin
from core.clock import utc_now
from core.outbox import NOTICE, outbox
from tests.support.chat import Chat


class Clock:
    ahead = timedelta()

    def __call__(self):
        return utc_now() + self.ahead

    def skip(self, **time):
        self.ahead += timedelta(**time)


class Office(Chat):
    """The demo company on a clock that can skip ahead."""

    def __init__(self, store):
        self.clock = Clock()
        super().__init__(replace(store, clock=self.clock))

    def rows(self, table, *conditions):
        with self.store.db.read() as connection:
            return connection.execute(select(table).where(*conditions)).all()

    def logged(self, kind):
        entries = sorted(self.rows(chain, chain.c.kind == kind))
        return [{**json.loads(entry.facts), **entry._asdict()} for entry in entries]

    def told(self, person):
        notices = sorted(self.rows(outbox, outbox.c.kind == NOTICE), key=lambda row: row.id)
        return [row.payload["answer"]["conclusion"] for row in notices if row.to["person"] == person]


@pytest.fixture
def office(store):
    office = Office(store)
    yield office
    office.assistant.close()


@pytest.fixture
def cli():
    def run(*words, status=0):
        result = CliRunner().invoke(askfin, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


sqlite_only = pytest.mark.parametrize("store", ["sqlite"], indirect=True)
