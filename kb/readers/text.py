"""Plain text: wrapped lines are joined, and columns become tables."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from core.errors import UserError
from core.tabular import read_text
from kb.readers import limits
from kb.readers.blocks import Block, Heading, Paragraph, one_line
from kb.readers.grids import is_amount, table
from kb.readers.labels import ends_sentence, label_of, opens_item, with_plain_bullet

_RULE = re.compile(r"(?=.*[-=─]{3})[-=+|:_─ ]+")
_COLUMN_GAP = re.compile(r"(?<! ) *\t *| {2,}|\u3000{2,}")
_MARKED_HEADING = re.compile(r"(#{1,6}) (.+)")
_WIDEST_WRAP = 135


def decoded(path: Path) -> str:
    limits.check_size(path, limits.MAX_TEXT_MB)
    text = read_text(path)
    if "\0" in text:
        raise UserError("tabular.not_text")
    return "\n".join(text.replace("\xa0", " ").splitlines())


def read(path: Path) -> Iterator[Block]:
    lines = _without_menus([line.rstrip() for line in decoded(path).split("\n")])
    margin = _margin(lines)
    if (
        lines[1:2] == [""]
        and 0 < _width(lines[0]) <= 80
        and not (ends_sentence(lines[0]) or label_of(lines[0]))
    ):
        yield Heading(one_line(lines[0]).strip("#* "), 0)
        lines = lines[1:]
    for filled, group in groupby(lines, bool):
        if filled:
            yield from _passage(list(group), margin)


def _without_menus(lines: list[str]) -> list[str]:
    """A page saved as text keeps its menus: runs of short lines, parted by lines of one bar."""
    runs = (list(run) for _, run in groupby(lines, lambda line: _width(line) <= 24 and not label_of(line)))
    return [line for run in runs if "|" not in run for line in run]


def _width(line: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in line)


def _margin(lines: list[str]) -> int | None:
    """The column at which the file is wrapped, if it is."""
    widths = sorted(_width(line) for line in lines if line)
    margin = widths[len(widths) * 9 // 10] if widths else 0
    return margin if 36 <= margin <= _WIDEST_WRAP else None


def _passage(lines: list[str], margin: int | None) -> Iterator[Block]:
    if len(lines) > 1 and len(_cells(lines[0])) == 1 and re.fullmatch(r"={3,}|-{3,}", lines[1].strip()):
        yield Heading(one_line(lines[0]), 1 if "=" in lines[1] else 2)
        lines = lines[2:]
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    prose: list[str] = []
    for in_columns, group in groupby(lines, lambda line: len(_cells(line)) > 1):
        run = list(group)
        if in_columns and _is_table(run):
            yield from _paragraphs(prose, margin)
            yield from table([_cells(line) for line in run])
            prose = []
        else:
            prose += run
    yield from _paragraphs(prose, margin)


def _cells(line: str) -> list[str]:
    if "|" in line:
        return [one_line(cell) for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
    return [one_line(cell) for cell in _COLUMN_GAP.split(line.strip(" \u3000"))]


def _is_table(lines: list[str]) -> bool:
    """With a cell missing there is no telling which column the others are in, so the lines stay as text."""
    rows = [_cells(line) for line in lines]
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    hanging = not rows[0][0] or label_of(" ".join(rows[0])) or with_plain_bullet(" ".join(rows[0]))[0] == "-"
    has_amounts = any(is_amount(cell) for row in rows for cell in row[1:])
    return has_amounts or not (hanging or any(ends_sentence(row[0]) for row in rows))


def _paragraphs(lines: list[str], margin: int | None) -> Iterator[Block]:
    groups: list[list[str]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, margin):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        text = with_plain_bullet(one_line("\n".join(group)))
        if marked := _MARKED_HEADING.fullmatch(text):
            yield Heading(marked[2], len(marked[1]))
        else:
            stands_out = re.fullmatch(r"\*\*[^*]+\*\*", text) or re.fullmatch(
                r"[\d. ]*[A-Z][A-Z &,'/-]{4,}", text
            )
            text = text.replace("**", "")
            yield Paragraph(text, text if stands_out else "")


def _continues(previous: str, line: str, margin: int | None) -> bool:
    words = line.strip()
    if opens_item(words, previous) or line.startswith("\u3000") or previous.startswith("#"):
        return False
    if words[0].islower() and not label_of(words) and not ends_sentence(previous):
        return True
    next_word = re.match(r"[!-~]*", words)
    needed = _width(previous) + 1 + max(2, len(next_word[0]) if next_word else 0)
    return margin is not None and needed > margin * 0.92 and _width(previous) <= margin * 1.2
