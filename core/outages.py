"""Tells a database that is away or full, which will pass, from a fault in what was asked of it."""

import errno
import shutil
import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError, TimeoutError

_SQLITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_CANTOPEN")
# Connection lost, standby, deadlock, out of disk or memory, shutting down, I/O error.
_POSTGRESQL = ("08", "25006", "40", "53", "57P", "58")
_NO_ROOM_BYTES = 2**20


def outage(error: BaseException) -> str | None:
    """The database's own name for the trouble, which quotes no data. None if it is no outage."""
    if isinstance(error, TimeoutError):
        return "NoFreeConnection"
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        name = getattr(cause, "sqlite_errorname", "")
        return name if name.startswith(_SQLITE) else None
    if not type(cause).__module__.startswith("psycopg"):
        return None

    from psycopg import OperationalError

    state = getattr(cause, "sqlstate", None)
    passing = state.startswith(_POSTGRESQL) if state else isinstance(cause, OperationalError)
    return type(cause).__name__ if passing else None


def is_full(error: BaseException, folder: Path | None = None) -> bool:
    """SQLite calls it an I/O error when its side files do not fit, so then its `folder` is measured."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    name = outage(error) or ""
    if folder and folder.is_dir() and name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
        return has_no_room(folder)
    return name in ("SQLITE_FULL", "DiskFull")


def has_no_room(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < _NO_ROOM_BYTES


def outage_message(error: BaseException) -> str:
    """The key of the message that says what to do about an outage."""
    return "errors.disk_full" if is_full(error) else "errors.outage"


def named(error: BaseException) -> str:
    """What may be said of an error in a log. Its text may not: that can quote a question or a row."""
    return outage(error) or type(error).__name__
