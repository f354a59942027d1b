"""Tables as people lay them out: titles above, headers of several rows, notes below."""

import re
from collections.abc import Iterator
from itertools import compress, pairwise
from typing import NamedTuple

from kb.clauses import without_links
from kb.readers.blocks import Grid, Paragraph, one_line
from kb.readers.labels import is_marker

_AMOUNT = re.compile(r"(?:[A-Z]{1,3} ?)?[$€£¥￥(-]{0,2} ?\d[\d,. ]*(?:%|万?元|[$€£)]| ?[A-Z]{3})?")
_NOTE_MARK = re.compile(r"(?:\[[^\[\]]{1,9}\]|[*†‡]+)$")
_MAX_HEADER_ROWS = 4

Rows = list[list[str]]


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(_NOTE_MARK.sub("", without_links(cell))))


def is_serial(header: str) -> bool:
    """Whether a column only numbers the rows."""
    return header.lower() in ("no", "no.", "#", "id", "序号", "编号")


class _Row(NamedTuple):
    cells: list[str]
    page: int | None

    @property
    def is_wide(self) -> bool:
        """Whether it says more than one thing, as a title or a note does not."""
        return len(set(self.cells) - {""}) > 1

    def as_line(self) -> Paragraph:
        return Paragraph(next(filter(None, self.cells)), page=self.page)


def table(cells: Rows, pages: list[int] | None = None) -> Iterator[Paragraph | Grid]:
    """A grid with one header row, and as paragraphs the lines that only sit in its first and last rows.

    A cell may hold line breaks.
    """
    width = max(map(len, cells), default=0)
    rows = [
        _Row(line, pages[index] if pages else None)
        for index, row in enumerate(cells)
        for line in _unstacked(row + [""] * (width - len(row)))
        if any(line)
    ]
    start, end = _extent(rows)
    yield from (row.as_line() for row in rows[:start])
    body = _without_empty_columns(rows[start:end])
    if all(_is_numbered_text(row.cells) for row in body):
        yield from (Paragraph(" ".join(row.cells), page=row.page) for row in body)
    else:
        yield _grid(body)
    yield from (row.as_line() for row in rows[end:])


def _unstacked(row: list[str]) -> Rows:
    """Names typed one under another, beside as many amounts, are as many rows."""
    stacks = [cell.split("\n") for cell in row]
    tall = [stack for stack in stacks if len(stack) > 1]
    if not _are_rows(tall):
        return [[one_line(cell) for cell in row]]
    columns = [stack if len(stack) > 1 else stack * len(tall[0]) for stack in stacks]
    return [[one_line(cell) for cell in line] for line in zip(*columns, strict=True)]


def _are_rows(stacks: Rows) -> bool:
    """Cells of as many lines, of which some hold amounts and some names. A line in brackets is a gloss."""
    holds_amounts = {all(map(is_amount, stack)) for stack in stacks}
    is_glossed = any(line.startswith(("(", "（")) for stack in stacks for line in stack)
    return len(set(map(len, stacks))) == 1 and holds_amounts == {True, False} and not is_glossed


def _extent(rows: list[_Row]) -> tuple[int, int]:
    """Where the table itself starts and ends, between its titles and its notes."""
    wide = [index for index, row in enumerate(rows) if row.is_wide]
    if not wide:
        return len(rows), len(rows)
    start, end = wide[0], wide[-1] + 1
    if start and not rows[start - 1].cells[0] and any(map(is_amount, rows[start].cells[1:])):
        start -= 1  # one column's name, beside an empty corner
    while end < len(rows) and not _is_note(rows[end].cells):
        end += 1
    return start, end


def _is_numbered_text(row: list[str]) -> bool:
    """Some tables only set clause numbers beside their text."""
    return len(row) == 2 and is_marker(row[0]) and len(row[1]) > 8 and not is_amount(row[1])


def _grid(rows: list[_Row]) -> Grid:
    depth = _header_depth([row.cells for row in rows])
    header = [row.cells for row in rows[:depth]]
    body = [row for row in rows[depth:] if row.cells not in header]  # It may be repeated on each page.
    pages = [row.page for row in (rows[0], *body) if row.page]
    return Grid([_one_header(header), *(row.cells for row in body)], pages)


def _is_note(row: list[str]) -> bool:
    """A row that holds only a name may still be a row, whose amounts were left blank."""
    text = next(filter(None, row))
    return len(text) > 40 or text.endswith((".", "。")) or ":" in text or "：" in text


def _without_empty_columns(rows: list[_Row]) -> list[_Row]:
    filled = [any(column) for column in zip(*(row.cells for row in rows), strict=True)]
    return [_Row(list(compress(row.cells, filled)), row.page) for row in rows]


def _header_depth(rows: Rows) -> int:
    """A header goes on while a cell of it spans columns and the next row names those columns."""
    depth, most = 1, min(_MAX_HEADER_ROWS, len(rows) - 1)
    while depth < most and _spans_columns(rows[depth - 1]) and _names_columns(rows, depth):
        depth += 1
    return depth


def _spans_columns(row: list[str]) -> bool:
    return any(right in ("", left) for left, right in pairwise(row))


def _names_columns(rows: Rows, at: int) -> bool:
    """It has no amounts, and either no name of its own or a word over each of the next row's amounts."""
    row, below = rows[at], rows[at + 1]
    if any(map(is_amount, row)):
        return False
    return row[0] in ("", rows[0][0]) or (all(row) and any(map(is_amount, below[1:])))


def _one_header(rows: Rows) -> list[str]:
    """Each column's names from the top down, such as `Lodging Peak`."""
    paths: Rows = [[] for _ in rows[0]]
    for depth, row in enumerate(rows):
        for path, name in zip(paths, _spread(row, paths, rows[depth + 1 :]), strict=True):
            if name and name not in path:
                path.append(name)
    return [" ".join(path) for path in paths]


def _spread(row: list[str], above: Rows, below: Rows) -> list[str]:
    """CSV keeps no merges: a blank over a named column belongs to the cell on its left, under one parent."""
    names = list(row)
    for at in range(1, len(row)):
        if not row[at] and above[at] == above[at - 1] and any(lower[at] for lower in below):
            names[at] = names[at - 1]
    return names
