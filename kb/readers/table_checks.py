"""What a person should compare with the original in a table."""

import re
from collections.abc import Iterator

from kb.readers.blocks import Doubt, Grid
from kb.readers.grids import is_amount, is_serial

_TWO_FIGURES = re.compile(r"\d%? [$€£¥￥]\d|\d% \d|(?<![\d.,])(?:\d{3,} \d|\d+ \d{1,2}(?!\d))")
"""`1 250` may be one figure, with a space between its thousands."""


def table_doubts(grid: Grid) -> list[Doubt]:
    return [*_blank_amounts(grid), *_run_together(grid)]


def _run_together(grid: Grid) -> Iterator[Doubt]:
    cells = (cell for row in grid.rows[1:] for cell in row if _TWO_FIGURES.search(cell))
    if cell := next((cell for cell in cells if all(map(is_amount, cell.split()))), ""):
        yield Doubt("readers.figures_run_together", {"cell": cell[:40]})


def _blank_amounts(grid: Grid) -> Iterator[Doubt]:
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
