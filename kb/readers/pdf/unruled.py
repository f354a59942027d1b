"""Tables drawn without a grid. A file writes them cell by cell, so each step to the right is a new cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from kb.readers.blocks import Doubt, one_line
from kb.readers.grids import is_amount
from kb.readers.labels import is_marker, label_of
from kb.readers.pdf.layout import Item, Line, Table, as_paragraph

_TALLEST_CELL = 10
"""In lines. A longer step up the page goes to the next column of text."""
_WRAP_PITCH = 1.3
"""The lines of one cell are at most this many times their size apart."""


@dataclass
class _Cell:
    lines: list[Line]

    @property
    def left(self) -> float:
        return min(line.left for line in self.lines)

    @property
    def right(self) -> float:
        return max(line.right for line in self.lines)

    @property
    def text(self) -> str:
        return as_paragraph(self.lines).text


_Row = list[_Cell]
_Span = tuple[float, float]


def with_unruled_tables(items: list[Item]) -> tuple[list[Item], list[Doubt]]:
    found: list[Item] = []
    unclear: dict[str, None] = {}
    for are_lines, group in groupby(items, lambda item: isinstance(item, Line)):
        if not are_lines:
            found += group
            continue
        rows = _rows(_with_markers_joined([item for item in group if isinstance(item, Line)]))
        for run in _runs(rows):
            table = _table(run) if len(run) > 1 or _is_blank_form(run[0]) else None
            found += [table] if table else [line for row in run for cell in row for line in cell.lines]
            if table is None and len(run) > 2:
                unclear[str(run[0][0].lines[0].page)] = None
    return found, [Doubt("readers.unclear_columns", {"pages": ", ".join(unclear)})] if unclear else []


def _with_markers_joined(lines: list[Line]) -> list[Line]:
    """A bullet or a clause number hanging in the margin is not a column."""
    joined: list[Line] = []
    for index, line in enumerate(lines):
        hangs = (
            joined
            and line.level_with(joined[-1])
            and line.left > joined[-1].left
            and is_marker(joined[-1].text)
        )
        more_cells = any(line.level_with(near) for near in (*joined[-2:-1], *lines[index + 1 : index + 2]))
        if hangs and not more_cells and not is_amount(line.text):
            joined[-1] = joined[-1].joined(line)
        else:
            joined.append(line)
    return joined


def _rows(lines: list[Line]) -> list[_Row]:
    """A line that stands beside no other is a row of one cell."""
    rows: list[_Row] = []
    for at, line in enumerate(lines):
        row = rows[-1] if rows else []
        if row and _is_beside(row, line) and _reaches(row, lines, at):
            if len(row) == 1:
                _gather_first_cell(rows, line)
            row.append(_Cell([line]))
        elif len(row) > 1 and _goes_on(row[-1].lines[-1], line) and line.left > row[-2].right:
            row[-1].lines.append(line)
        else:
            rows.append([_Cell([line])])
    return rows


def _is_beside(row: _Row, line: Line) -> bool:
    last = row[-1].lines[-1]
    bottom = max(cell.lines[-1].bottom for cell in row)
    near = last.top - _TALLEST_CELL * line.size * _WRAP_PITCH < line.top < bottom - line.size / 4
    return last.page == line.page and line.left > row[-1].right and near


def _reaches(row: _Row, lines: list[Line], at: int) -> bool:
    """Whether a cell that begins above the row is level with a line just drawn, or comes down to it."""
    before, following = lines[max(0, at - _TALLEST_CELL) : at], lines[at : at + _TALLEST_CELL + 1]
    wrapped = takewhile(lambda pair: _wraps(*pair), pairwise(following))
    last = [lines[at], *(line for _, line in wrapped)][-1]
    comes_down = last.bottom > min(cell.lines[0].top for cell in row) - last.size * _WRAP_PITCH
    return comes_down or any(abs(line.top - lines[at].top) < line.size for line in before)


def _wraps(above: Line, line: Line, pitch: float = 1.6) -> bool:
    return above.page == line.page and line.size / 2 < line.top - above.top <= line.size * pitch


def _goes_on(above: Line, line: Line) -> bool:
    return _wraps(above, line) and not (is_amount(above.text) and is_amount(line.text))


def _gather_first_cell(rows: list[_Row], second: Line) -> None:
    """Only when its neighbour appears do the lines just read prove to be a cell."""
    cell = rows[-1][0]
    while len(rows) > 1 and len(rows[-2]) == 1:
        above, first = rows[-2][0].lines[0], cell.lines[0]
        level = above.page == second.page and second.top < above.bottom - second.size / 4 < first.bottom
        tight = _wraps(above, first, _WRAP_PITCH) and not above.text.endswith((":", "：", ".", "。"))
        if above.right >= second.left or above.size != first.size or not (level or tight):
            return
        cell.lines.insert(0, above)
        del rows[-2]


def _runs(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Rows of several cells that follow one another, and each other line by itself."""
    run: list[_Row] = []
    for index, row in enumerate(rows):
        after = rows[index + 1] if index + 1 < len(rows) else []
        caption = not run and any(
            ": " in cell.text or "：" in cell.text[:-1] for cell in row
        )  # "Unit: USD", at the right
        if (len(row) > 1 and not caption) or (
            run and (_stays_in_table(row[0], run[-1], after) or _ends_a_cell(row[0], run))
        ):
            run.append(row)
            continue
        yield from filter(None, (run, [row]))
        run = []
    if run:
        yield run


def _is_blank_form(header: _Row) -> bool:
    return len(header) > 3 and any(len(cell.lines) > 1 for cell in header)


def _stays_in_table(cell: _Cell, before: _Row, after: _Row) -> bool:
    """A lone cell between two rows of figures names a group, or is a row whose figures are blank."""
    figures = any(is_amount(other.text) for other in after[1:])
    return (
        len(before) > 1
        and figures
        and not any(cell.left < other.left < cell.right - 5 for other in after[1:])
    )


def _ends_a_cell(cell: _Cell, run: list[_Row]) -> bool:
    """The rest of a first cell, in a table written line by line."""
    full = next(row for row in reversed(run) if len(row) > 1)
    name, line = run[-1][0].lines[-1], cell.lines[0]
    return _wraps(name, line, _WRAP_PITCH) and cell.right < full[1].left and not label_of(line.text)


def _table(rows: list[_Row]) -> Table | None:
    columns = _columns(rows)
    grid: list[list[str]] = []
    pages: list[int] = []
    for index, row in enumerate(rows):
        cells = [""] * len(columns)
        for cell in row:
            for column in _overlapped(cell, columns):
                if cells[column]:
                    return None
                cells[column] = cell.text
        if index and _is_overflow(cells, rows[index - 1], row):
            grid[-1] = [one_line(f"{above}\n{more}") for above, more in zip(grid[-1], cells, strict=True)]
        else:
            grid.append(cells)
            pages.append(row[0].lines[0].page)
    grid = _with_headers_over_figures(grid)
    if len(grid[0]) > max(map(len, rows)) + 1:  # wide spaces in justified text
        return None
    first, last = rows[0][0].lines[0], rows[-1][-1].lines[-1]
    return Table(first.page, columns[0][0], columns[-1][1], first.top, last.bottom, grid, pages)


def _is_overflow(cells: list[str], before: _Row, row: _Row) -> bool:
    """Some files write a table line by line, so that the second lines of its cells look like a row."""
    tight = _wraps(before[0].lines[-1], row[0].lines[0], _WRAP_PITCH)
    filled = [cell for cell in cells if cell]
    names_a_row = cells[0] and len(filled) > 1 and all(cell[0].isupper() for cell in filled)
    return tight and not all(cells) and not any(map(is_amount, cells)) and not names_a_row


def _overlapped(cell: _Cell, columns: list[_Span]) -> list[int]:
    return [index for index, (left, right) in enumerate(columns) if cell.left <= right and left <= cell.right]


def _columns(rows: list[_Row]) -> list[_Span]:
    """Narrow cells go first, so that a cell over two columns is seen to span them."""
    columns = _columns_of_full_rows(rows)
    for cell in sorted((cell for row in rows for cell in row), key=lambda cell: cell.right - cell.left):
        match _overlapped(cell, columns):
            case []:
                columns.append((cell.left, cell.right))
            case [only]:
                columns[only] = min(columns[only][0], cell.left), max(columns[only][1], cell.right)
    return sorted(columns)


def _columns_of_full_rows(rows: list[_Row]) -> list[_Span]:
    """Where most rows have every cell, the nth cells are a column however each is aligned."""
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    spans = [(min(c.left for c in cells), max(c.right for c in cells)) for cells in zip(*full, strict=True)]
    apart = all(left[1] < right[0] for left, right in pairwise(spans))
    return spans if apart and rows[0] in full and len(full) > len(rows) / 2 else []


def _with_headers_over_figures(grid: list[list[str]]) -> list[list[str]]:
    """Figures set to the right may not reach under their header set to the left, yet they are one column."""
    columns = [list(column) for column in zip(*grid, strict=True)]
    for left, right in pairwise(columns):
        if left[0] and set(left) <= {"", left[0]} and not right[0]:
            right[:] = [name or cell for name, cell in zip(left, right, strict=True)]
            left.clear()
    return [list(row) for row in zip(*filter(None, columns), strict=True)]
