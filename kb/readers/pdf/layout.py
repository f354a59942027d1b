"""What stands on a page. Distances are in points, from its top left corner."""

from dataclasses import dataclass
from functools import cached_property

from kb.readers.blocks import Paragraph, one_line
from kb.readers.grids import Rows
from kb.readers.runs import Run, paragraph


@dataclass(frozen=True)
class Line:
    """Glyphs on one baseline with no wide gap between them: a line of a paragraph or of a cell."""

    page: int
    left: float
    right: float
    top: float
    size: float
    runs: tuple[Run, ...]

    @property
    def bottom(self) -> float:
        return self.top + self.size

    @cached_property
    def text(self) -> str:
        """To judge the layout by: without raised marks or the targets of links."""
        return one_line("".join(run.text for run in self.runs if not run.raised))

    def level_with(self, other: "Line") -> bool:
        return self.page == other.page and abs(self.bottom - other.bottom) < self.size / 2

    def joined(self, other: "Line") -> "Line":
        bold = self.runs[-1].bold
        return Line(
            self.page,
            self.left,
            other.right,
            other.top,
            other.size,
            (*self.runs, Run(" ", bold), *other.runs),
        )


def as_paragraph(lines: list[Line]) -> Paragraph:
    return paragraph(run for line in lines for run in (*line.runs, Run("\n")))


@dataclass(frozen=True)
class Table:
    page: int
    left: float
    right: float
    top: float
    bottom: float
    rows: Rows
    pages: list[int]

    @property
    def text(self) -> str:
        return " ".join(cell for row in self.rows for cell in dict.fromkeys(row))


Item = Line | Table


@dataclass(frozen=True)
class Page:
    height: float
    items: list[Item]
    """In the order in which the file draws them, which is the order in which they were written."""
