"""Restores a backup into an empty database, and holds back messages that may have been sent since."""

import shutil
import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from zipfile import BadZipFile, ZipFile

from sqlalchemy import Connection, select

from admin.backups.backup import open_copy
from admin.backups.copying import copy_all, refuse_unless_empty
from audit.anchors import anchor_folder, read_anchor
from audit.log import Entry, append, head
from core import inbox, outbox, switches
from core.db import DATABASE_FILE
from core.errors import UserError
from core.keys import KEY_FILE, Keys, create_once
from core.progress import Progress, no_progress
from core.settings import Settings
from core.store import Store
from permissions.tokens import tokens


@dataclass(frozen=True)
class Restored:
    rows: int
    held_back: int
    lost_entries: int
    """By how many the anchors found here show that the log had grown since the backup."""


def restore(settings: Settings, file: Path, actor: str, progress: Progress = no_progress) -> Restored:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        refuse_unless_empty(settings)
        with TemporaryDirectory(prefix=".restore-", dir=settings.home) as unpacked:
            _unpack(file, Path(unpacked))
            source = open_copy(Path(unpacked))
            with closing(source.db):
                _take_key(settings, source.keys)
                return _fill(Store.open(settings), source, actor, progress)
    except OSError as error:
        raise UserError("records.cannot_write", file=settings.home, why=error.strerror) from None


def _unpack(file: Path, folder: Path) -> None:
    try:
        with ZipFile(file) as packed:
            if not {KEY_FILE, DATABASE_FILE} <= set(packed.namelist()):
                raise BadZipFile
            if (size := sum(member.file_size for member in packed.infolist())) > shutil.disk_usage(
                folder
            ).free:
                raise UserError("moving.no_room", folder=folder.parent, size=size // 10**6 + 1)
            packed.extractall(folder)
    except (BadZipFile, EOFError, zlib.error):
        raise UserError("moving.not_a_backup", file=file) from None


def _take_key(settings: Settings, keys: Keys) -> None:
    if not settings.audit_key:
        create_once(settings.home / KEY_FILE, keys.secret)
    if Keys.of(settings).secret != keys.secret:
        raise UserError("moving.other_key", file=settings.home / KEY_FILE)


def _fill(target: Store, source: Store, actor: str, progress: Progress) -> Restored:
    with closing(target.db), source.db.read() as reading, target.db.write() as writing:
        rows = copy_all(source, reading, target, writing, progress)
        inbox.give_up_all(writing)
        writing.execute(tokens.delete())  # any of them may have been revoked since
        switches.throw(writing, switches.RESTORED, actor, target.clock())
        held_back = outbox.hold_back(writing, switches.RESTORED)
        restored = Restored(rows, held_back, _take_anchors(source, target, writing))
        append(target, writing, Entry(kind="restored", actor=actor, facts=vars(restored)))
    return restored


def _take_anchors(source: Store, target: Store, connection: Connection) -> int:
    """Anchors that outlived the old database are set aside. Returns how far they were ahead of the backup."""
    folder, last = anchor_folder(target), connection.scalar(select(head.c.seq)) or 0
    folder.mkdir(parents=True, exist_ok=True)
    if survivors := list(folder.glob("*.anchor")):
        aside = Path(mkdtemp(prefix="before-restore-", dir=folder))
        survivors = [path.rename(aside / path.name) for path in survivors]
    for path in anchor_folder(source).glob("*.anchor"):
        create_once(folder / path.name, path.read_text("ascii", "replace"))
    anchors = filter(None, (read_anchor(target.keys, path) for path in survivors))
    return max([0, *(anchor.seq - last for anchor in anchors)])
