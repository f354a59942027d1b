"""A file's bytes as a `Process`. A file that cannot be read raises `UserError` with the cause."""

from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from core.errors import Problems, UserError
from tools.processes.model import MAX_FLOWS, MAX_STEPS, Process
from tools.processes.readers import bpmn, mermaid, table

MAX_MEGABYTES = 20
XML = (".bpmn", ".bpmn2", ".xml")
TEXT = (".mmd", ".mermaid", ".md", ".txt")
TABLES = (".csv", ".tsv", ".xlsx")
SUFFIXES = XML + TEXT + TABLES


def read_file(path: Path) -> bytes:
    """No more is taken than `read` needs to refuse a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise UserError("tabular.unreadable", why=error.strerror) from None


def read(name: str, content: bytes) -> Process:
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError("process.unknown_type", types=", ".join(SUFFIXES))
    if len(content) > MAX_MEGABYTES * 10**6:
        raise UserError("process.too_big", limit=MAX_MEGABYTES)
    if not content.strip():
        raise UserError("process.empty")
    process = bpmn.read(content) if suffix in XML else _read_saved(suffix, content)
    if len(process.steps) > MAX_STEPS or len(process.flows) > MAX_FLOWS:
        raise UserError("process.too_many", steps=MAX_STEPS, flows=MAX_FLOWS)
    return process


def _read_saved(suffix: str, content: bytes) -> Process:
    from core.tabular import read_grids, read_text

    with TemporaryDirectory() as folder:
        path = Path(folder, "process" + suffix)
        path.write_bytes(content)
        try:
            return table.read(read_grids(path)) if suffix in TABLES else mermaid.read(read_text(path))
        except Problems as refusal:
            problem = refusal.problems[0]
            raise table.Refusal(problem.key, problem.row, **problem.values) from None
