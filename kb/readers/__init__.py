"""Documents into clauses. Each format's reader yields blocks, and one cutter makes clauses of them."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from core.errors import Problem, Problems, UserError
from kb.clauses import Clause
from kb.readers import limits
from kb.readers.blocks import Block, Doubt, Title
from kb.readers.clause_lookup import find_clause, require_clause
from kb.readers.cutting import cut

__all__ = ["READER_VERSION", "SUFFIXES", "ReadDocument", "find_clause", "read_document", "require_clause"]

READER_VERSION = 7
"""Raise it whenever a file would be read differently, so that the next load reads every document again."""

# Named, not imported: the libraries behind most of them are slow to import.
_READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".html": "html",
    ".htm": "html",
    ".docx": "word",
    ".pdf": "pdf",
    ".csv": "sheets",
    ".xlsx": "sheets",
}
SUFFIXES = frozenset(_READERS)


@dataclass(frozen=True)
class ReadDocument:
    title: str
    clauses: list[Clause]
    doubts: list[Problem]
    """What a person should compare with the original. None of it stops a load."""


def read_document(path: Path, name: str | None = None) -> ReadDocument:
    """Raises `Problems` if the file cannot be read whole. Messages call it `name`, or by its file name."""
    name = name or path.name
    try:
        blocks = _read_blocks(path)
        title, clauses, doubts = cut(blocks)
        if not clauses:
            raise UserError("readers.empty")
    except Problems as error:
        raise Problems(Problem(name, p.row, p.key, p.values) for p in error.problems) from error
    except UserError as error:
        raise Problems([Problem(name, None, error.key, error.values)]) from error
    stated = next((block.text for block in blocks if isinstance(block, Title)), "")
    doubts = [block for block in blocks if isinstance(block, Doubt)] + doubts
    once = {(doubt.key, *doubt.values.items()): doubt for doubt in doubts}.values()
    return ReadDocument(
        title or stated or path.stem, clauses, [Problem(name, None, d.key, d.values) for d in once]
    )


def _read_blocks(path: Path) -> list[Block]:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError("readers.unknown_format", formats=", ".join(sorted(SUFFIXES)))
    try:
        limits.check_size(path)
        return list(import_module(f"{__name__}.{reader}").read(path))
    except OSError as error:
        raise UserError("readers.cannot_open", why=error.strerror) from error
