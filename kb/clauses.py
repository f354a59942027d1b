"""A document as it was read: its clauses, in order."""

import re
from urllib.parse import quote

from pydantic import BaseModel

_RULE = re.compile(r"\|(\s*:?-{3,}:?\s*\|)+")
_CELL_WALL = re.compile(r"(?<!\\)\|")
LINK = re.compile(r"\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\(((?:https?://|mailto:)[^\s()]+)\)")
"""A link in a clause's text: its words, then its target. An address printed in full stands bare."""
_SCHEME = re.compile(r"(?i)https?://|mailto:")
_ENDS_A_TARGET = re.compile(r'[\s()<>|"\\\[\]]')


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
    """The document's own words, with no inline markup but links. One paragraph, item or table row a line."""
    page: int | None = None
    line_pages: tuple[int, ...] = ()
    """The page of each line of `text`, for a clause that runs over more than one page."""

    def page_of(self, words: str) -> int | None:
        """The page on which these words, such as a table row, are printed."""
        lines = zip(self.text.split("\n"), self.line_pages, strict=False)
        return next((page for line, page in lines if words in line), self.page)

    @property
    def plain(self) -> str:
        """Its text as printed, without the targets of links, whose digits are no figures."""
        return without_links(self.text)

    @property
    def tables(self) -> list[Table]:
        blocks = re.findall(r"(?m)(?:^\|.*\|$\n?)+", self.text)
        grids = [
            [cells(line) for line in block.splitlines() if not _RULE.fullmatch(line)] for block in blocks
        ]
        return [Table(header=grid[0], rows=grid[1:]) for grid in grids if grid]


def link(words: str, target: str) -> str:
    """Only the words, if the target is no web or mail address: nothing else leads anywhere from a reply."""
    target = target.strip()
    if not (scheme := _SCHEME.match(target)) or not target[scheme.end() :]:
        return words
    rest = _ENDS_A_TARGET.sub(lambda found: quote(found[0]), target[scheme.end() :])
    target = scheme[0].lower() + rest
    printed = words.replace(" ", "")  # An address may have been wrapped.
    if printed.rstrip("/") == target.removeprefix("mailto:").rstrip("/"):
        return printed
    if not LINK.fullmatch(f"[{words}]({target})"):
        words = words.translate(str.maketrans("[]", "()"))
    return f"[{words}]({target})"


def without_links(text: str) -> str:
    return LINK.sub(r"\1", text) if "](" in text else text


def pipe_row(row: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def cells(row: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in _CELL_WALL.split(row)[1:-1]]
