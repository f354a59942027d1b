"""A document as it was read: its clauses, in order."""

import re

from pydantic import BaseModel

_RULE = re.compile(r"\|(\s*:?-{3,}:?\s*\|)+")
_CELL_WALL = re.compile(r"(?<!\\)\|")


class Table(BaseModel, frozen=True):
    header: list[str]
    rows: list[list[str]]


class Clause(BaseModel, frozen=True):
    """Runs from a label or heading to the next, with its tables and sub-items."""

    label: str
    """As the document prints it (`4.2`, `Article 12`, `第十二条`); empty where it prints none."""
    headings: tuple[str, ...]
    """The headings above it, outermost first, ending with its own if it has one."""
    text: str
    """The document's own words without inline markup. One paragraph, list item or pipe-table row a line."""
    page: int | None = None
    line_pages: tuple[int, ...] = ()
    """The page of each line of `text`, for a clause that runs over more than one page."""

    def page_of(self, words: str) -> int | None:
        """The page on which these words, such as a table row, are printed."""
        lines = zip(self.text.split("\n"), self.line_pages, strict=False)
        return next((page for line, page in lines if words in line), self.page)

    @property
    def tables(self) -> list[Table]:
        blocks = re.findall(r"(?m)(?:^\|.*\|$\n?)+", self.text)
        grids = [
            [cells(line) for line in block.splitlines() if not _RULE.fullmatch(line)] for block in blocks
        ]
        return [Table(header=grid[0], rows=grid[1:]) for grid in grids if grid]


def pipe_row(row: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def cells(row: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in _CELL_WALL.split(row)[1:-1]]
