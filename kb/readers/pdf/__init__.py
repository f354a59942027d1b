"""PDF files. They hold only glyphs at positions, so lines, tables and paragraphs are all inferred."""

from collections.abc import Iterator
from pathlib import Path

from kb.readers.blocks import Block
from kb.readers.pdf.footnotes import with_footnotes, without_footnotes
from kb.readers.pdf.margins import without_running_lines
from kb.readers.pdf.order import by_rows, in_reading_order
from kb.readers.pdf.pages import read_pages
from kb.readers.pdf.prose import blocks
from kb.readers.pdf.unruled import with_unruled_tables


def read(path: Path) -> Iterator[Block]:
    pages, doubts = read_pages(path)
    yield from doubts
    items, notes = without_footnotes(without_running_lines(pages))
    items, doubts = with_unruled_tables(by_rows(items))
    yield from doubts
    yield from with_footnotes(blocks(in_reading_order(items)), notes)
