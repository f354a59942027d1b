"""How large a document may be. Each limit is checked before the work that it bounds."""

from pathlib import Path

from core.errors import UserError

MEGABYTE = 1024 * 1024
MAX_FILE_MB = 50
MAX_TEXT_MB = 5
MAX_PAGES = 1000
MAX_CELLS = 200_000


def check_size(path: Path, megabytes: int = MAX_FILE_MB) -> None:
    if path.stat().st_size > megabytes * MEGABYTE:
        raise UserError("readers.too_large", limit=megabytes)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UserError("readers.too_many_cells", limit=MAX_CELLS)
