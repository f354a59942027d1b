"""How large a document may be. Each limit is checked before the work that it bounds."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from core.errors import UserError

MEGABYTE = 1024 * 1024
MAX_FILE_MB = 50
MAX_TEXT_MB = 5
MAX_UNPACKED_MB = 50
MAX_PDF_CONTENT_MB = 200
MAX_PAGES = 1000
MAX_CELLS = 200_000


def check_size(path: Path, megabytes: int = MAX_FILE_MB) -> None:
    if path.stat().st_size > megabytes * MEGABYTE:
        raise UserError("readers.too_large", limit=megabytes)


def check_archive(path: Path, kind: str) -> None:
    """Word and Excel files are zip archives, unless they have a password or predate 2007."""
    with path.open("rb") as file:
        if file.read(4) == b"\xd0\xcf\x11\xe0":
            raise UserError("readers.locked", format=kind)
    try:
        with ZipFile(path) as archive:
            members = archive.infolist()
    except BadZipFile as error:
        raise UserError("readers.corrupt", format=kind) from error
    if sum(member.file_size - member.compress_size for member in members) > MAX_UNPACKED_MB * MEGABYTE:
        raise UserError("readers.expands_too_far", limit=MAX_UNPACKED_MB)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UserError("readers.too_many_cells", limit=MAX_CELLS)
