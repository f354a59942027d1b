"""A backup is a zip of a SQLite home, whichever database it was taken from, so it restores into either."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection

from admin.backups.copying import copy_all
from audit.anchors import anchor_folder
from audit.log import Entry, append
from audit.verify import Verified, verify
from core.db import database_url
from core.errors import UserError
from core.keys import KEY_FILE
from core.progress import Progress, no_progress
from core.settings import Settings
from core.store import Store


def back_up(settings: Settings, file: Path, actor: str, progress: Progress = no_progress) -> Verified:
    """Of one instant, while askfin serves. A log that does not verify is saved too, and then reported."""
    url = database_url(settings)
    if file.exists():
        raise UserError("records.file_exists", file=file)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").exists():
        raise UserError("moving.nothing_here", folder=settings.home)
    store = Store.open(settings)
    try:
        with closing(store.db), TemporaryDirectory(prefix=".askfin-", dir=file.parent) as drafts:
            with store.db.write() as connection:
                append(store, connection, Entry(kind="backup", actor=actor))
            copy = _copy(store, Path(drafts) / "home", progress)
            _pack(copy.home, Path(drafts) / "zip")
            os.link(Path(drafts) / "zip", file)  # whole or not at all, and over no other
            with closing(copy.db):
                return verify(copy)
    except OSError as error:
        raise UserError("records.cannot_write", file=file, why=error.strerror) from None


def open_copy(home: Path) -> Store:
    """A home on its own, whatever the environment names."""
    return Store.open(Settings(home=home, database_url=None, audit_key=None, anchors=None))


def _copy(store: Store, home: Path, progress: Progress) -> Store:
    home.mkdir()
    (home / KEY_FILE).write_text(store.keys.secret, "utf-8")
    copy = open_copy(home)
    # Anchors first: read after the rows, they could be ahead of them.
    anchor_folder(copy).mkdir()
    for anchor in anchor_folder(store).glob("*.anchor"):
        shutil.copy(anchor, anchor_folder(copy))
    # A run's checkpoint could be ahead of its row too. It is left out, since the row says where it stands.
    with closing(copy.db), _one_instant(store) as reading, copy.db.write() as writing:
        copy_all(store, reading, copy, writing, progress)
    return copy


@contextmanager
def _one_instant(store: Store) -> Iterator[Connection]:
    with store.db.read() as connection:
        if store.db.is_sqlite:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _pack(home: Path, path: Path) -> None:
    path.touch(0o600)
    with path.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as packed:
            for member in filter(Path.is_file, sorted(home.rglob("*"))):
                member.chmod(0o600)
                packed.write(member, member.relative_to(home))
        file.flush()
        os.fsync(file.fileno())
