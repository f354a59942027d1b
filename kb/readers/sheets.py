"""Spreadsheets as documents: each sheet is a table under its titles."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from kb.readers.blocks import Block, one_line
from kb.readers.grids import table
from kb.readers.text import decoded


def read(path: Path) -> Iterator[Block]:
    yield from table([[one_line(cell) for cell in row] for row in csv.reader(io.StringIO(decoded(path)))])
