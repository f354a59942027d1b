"""Everything an installation keeps: its database, its keys and its home folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, Column, Table, Text, select
from sqlalchemy.exc import DBAPIError

from core.clock import Clock, utc_now
from core.db import Database, database_url, metadata, upsert
from core.errors import UserError
from core.keys import KEY_FILE, Keys
from core.migrations import migrate
from core.outages import is_full
from core.settings import Settings

installation = Table(
    "installation",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
MOVED = "moved"
"""The row of `installation` that retires a SQLite home. Its value is the day of the move."""


@contextmanager
def unreachable(url: URL) -> Iterator[None]:
    """Around the first use of a database: says which one could not be opened, and why."""
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        why, shown = str(getattr(error, "orig", error)).splitlines()[0], url.set(query={}).render_as_string()
        if is_full(error, Path(url.database or "").parent):
            raise UserError("errors.disk_full", why=shown) from None
        raise UserError("errors.database_unreachable", url=shown, why=why) from None


@dataclass(frozen=True)
class Store:
    settings: Settings
    db: Database
    keys: Keys
    clock: Clock = utc_now

    @classmethod
    def open(cls, settings: Settings | None = None, clock: Clock = utc_now) -> "Store":
        """Open the installation that the settings name, creating or upgrading it as needed."""
        settings = settings or Settings.from_environment()
        url = database_url(settings)
        with unreachable(url):
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            db = Database(url)
            migrate(db)
            store = cls(settings, db, Keys.of(settings), clock)
            store._check_key()
        store._check_not_moved()
        return store

    @property
    def home(self) -> Path:
        return self.settings.home

    def _check_not_moved(self) -> None:
        """A server started on the old home would send every reminder a second time, and fork the log."""
        with self.db.read() as connection:
            if day := connection.scalar(select(installation.c.value).where(installation.c.name == MOVED)):
                raise UserError("errors.moved", day=day)

    def _check_key(self) -> None:
        """A replica with a key of its own would write entries that no other could verify."""
        ours = self.keys.sign("fingerprint", "")
        known = select(installation.c.value).where(installation.c.name == "key")
        with self.db.read() as connection:
            theirs = connection.scalar(known)
        if theirs is None:
            with self.db.write() as connection:
                connection.execute(
                    upsert(connection, installation).on_conflict_do_nothing(), {"name": "key", "value": ours}
                )
                theirs = connection.scalar(known)
        if theirs != ours:
            raise UserError("errors.wrong_key", file=self.home / KEY_FILE)
