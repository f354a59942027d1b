"""Tables as people lay them out: titles above, headers of several rows, notes below."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kb.readers.blocks import Doubt, Grid, Paragraph
from kb.readers.labels import is_marker

_AMOUNT = re.compile(r"(?:[A-Z]{1,3} ?)?[$€£¥￥(-]{0,2} ?\d[\d,. ]*(?:%|万?元|[$€£)]| ?[A-Z]{3})?")
_MAX_HEADER_ROWS = 4

Rows = list[list[str]]


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(cell))


def is_serial(header: str) -> bool:
    """Whether a column only numbers the rows."""
    return header.lower() in ("no", "no.", "#", "id", "序号", "编号")


def table(rows: Rows, pages: list[int] | None = None) -> Iterator[Paragraph | Grid]:
    """A grid with one header row, and as paragraphs the lines that only sit in its first and last rows."""
    width = max(map(len, rows), default=0)
    kept = [index for index, row in enumerate(rows) if any(row)]
    rows = [rows[index] + [""] * (width - len(rows[index])) for index in kept]
    pages = [pages[index] for index in kept] if pages else []
    wide = [index for index, row in enumerate(rows) if len(set(row) - {""}) > 1]
    start, end = (wide[0], wide[-1] + 1) if wide else (len(rows), len(rows))
    if 0 < start < len(rows) and not rows[start - 1][0] and any(map(is_amount, rows[start][1:])):
        start -= 1  # one column's name, beside an empty corner
    while end < len(rows) and not _is_note(rows[end]):
        end += 1

    def lines(first: int, last: int) -> Iterator[Paragraph]:
        for index in range(first, last):
            yield Paragraph(next(filter(None, rows[index])), page=pages[index] if pages else None)

    yield from lines(0, start)
    body = _without_empty_columns(rows[start:end])
    if body and all(
        len(row) == 2 and is_marker(row[0]) and len(row[1]) > 8 and not is_amount(row[1]) for row in body
    ):
        # A table that only sets clause numbers beside their text.
        yield from (
            Paragraph(" ".join(row), page=pages[i] if pages else None) for i, row in enumerate(body, start)
        )
    elif body:
        depth = _header_depth(body)
        keep = [i for i in range(depth, len(body)) if body[i] not in body[:depth]]
        on_pages = [pages[start + i] for i in (0, *keep)] if pages else []
        yield Grid([_one_header(body[:depth]), *(body[i] for i in keep)], on_pages)
    yield from lines(end, len(rows))


def _is_note(row: list[str]) -> bool:
    """A row that holds only a name may still be a row, whose amounts were left blank."""
    text = next(filter(None, row))
    return len(text) > 40 or text.endswith((".", "。")) or ":" in text or "：" in text


def _without_empty_columns(rows: Rows) -> Rows:
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def _header_depth(rows: Rows) -> int:
    """A header goes on while a cell of it spans columns and the next row names those columns."""
    depth = 1
    while depth < min(_MAX_HEADER_ROWS, len(rows) - 1):
        above, row = rows[depth - 1], rows[depth]
        spans = any(right in ("", left) for left, right in pairwise(above))
        unlike_a_row = row[0] in ("", rows[0][0]) or (all(row) and any(map(is_amount, rows[depth + 1][1:])))
        if not spans or not unlike_a_row or any(map(is_amount, row)):
            break
        depth += 1
    return depth


def _one_header(rows: Rows) -> list[str]:
    names: list[list[str]] = [[] for _ in rows[0]]
    for depth, row in enumerate(rows):
        parents = [list(name) for name in names]
        spanning = ""
        for column, cell in enumerate(row):
            # CSV keeps no merges: a blank over a named column belongs to the cell on its left.
            named_below = any(lower[column] for lower in rows[depth + 1 :])
            spanning = cell or (spanning if named_below and parents[column] == parents[column - 1] else "")
            if spanning and spanning not in names[column]:
                names[column].append(spanning)
    return [" ".join(name) for name in names]


def blank_amounts(grid: Grid) -> Iterator[Doubt]:
    """Gaps in columns that otherwise hold amounts, and amounts in a row with no name."""
    header, *rows = grid.rows
    for column, name in enumerate(header):
        blank = [row for row in rows if not row[column]]
        filled = [row[column] for row in rows if row[column]]
        nameless = column == 0 and any(is_amount(cell) for row in blank for cell in row)
        if blank and not is_serial(name) and (nameless or sum(map(is_amount, filled)) > len(filled) / 2):
            names = [next((c for c in row if c and not is_amount(c)), max(row))[:40] for row in blank[:5]]
            yield Doubt(
                "readers.blank_cells", {"column": name, "count": len(blank), "rows": "; ".join(names)}
            )
