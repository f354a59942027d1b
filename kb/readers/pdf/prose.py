"""Lines into paragraphs and headings, and tables joined over page breaks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from kb.readers.blocks import Block, Paragraph, one_line
from kb.readers.grids import is_amount, table
from kb.readers.labels import as_heading, ends_sentence, label_of, opens_item, with_plain_bullet
from kb.readers.pdf.layout import Item, Line, Table, as_paragraph


@dataclass(frozen=True)
class _Type:
    """How this document is set."""

    body_size: float
    heading_sizes: list[int]
    pitch: float
    """From one line of a paragraph to the next, in multiples of their size."""
    by_page: dict[int, list[Line]]

    def is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word would not have fitted on the line."""
        column = [other for other in self.by_page[line.page] if other.left < line.left + 4 * line.size]
        word = re.match(r"[!-~]+|..?", following.text)
        needed = (len(word[0]) + 1 if word else 1) * (following.right - following.left) / len(following.text)
        return line.right + needed + line.size > max(other.right for other in column)


def blocks(items: list[Item]) -> Iterator[Block]:
    items = _tidied(items)
    setting = _type_of([item for item in items if isinstance(item, Line)])
    lines: list[Line] = []
    for item in items:
        if lines and (isinstance(item, Table) or not _continues(lines[-1], item, setting)):
            yield _block(lines, setting)
            lines = []
        if isinstance(item, Table):
            yield from table(item.rows, item.pages)
        else:
            lines.append(item)
    if lines:
        yield _block(lines, setting)


def _tidied(items: list[Item]) -> list[Item]:
    tidy: list[Item] = []
    for item in (item for item in items if item.text.strip()):
        match tidy[-1] if tidy else None, item:
            case Line() as last, Line() as line if last.level_with(line) and line.left > last.left:
                tidy[-1] = last.joined(line)
            case Table() as last, Table() as more if _is_same_table(last, more):
                _extend(last, more)
            case _:
                tidy.append(item)
    return tidy


def _is_same_table(first: Table, second: Table) -> bool:
    same_width = abs((first.right - first.left) - (second.right - second.left)) < 6
    inside = (first.left - second.left) * (
        first.right - second.right
    ) < 0  # a part with no rules, or with only shading
    next_to = second.page > first.pages[-1] or abs(second.top - first.bottom) < 6
    return (same_width or inside) and next_to and len(first.rows[0]) == len(second.rows[0])


def _extend(whole: Table, more: Table) -> None:
    rows = [row for row in more.rows if any(row) and row != whole.rows[0]]
    if rows and not all(rows[0]) and not any(map(is_amount, rows[0])):  # a row that the page break cut in two
        whole.rows[-1] = [one_line(f"{a}\n{b}") for a, b in zip(whole.rows[-1], rows.pop(0), strict=True)]
    whole.rows.extend(rows)
    whole.pages.extend([more.page] * len(rows))


def _type_of(lines: list[Line]) -> _Type:
    letters: Counter[float] = Counter()
    by_page = defaultdict(list)
    for line in lines:
        letters[line.size] += len(line.text)
        by_page[line.page].append(line)
    body = max(letters, key=letters.__getitem__, default=0)
    pitches = [
        pitch
        for above, line in pairwise(lines)
        if above.size == line.size == body and not ends_sentence(above.text) and not label_of(line.text)
        if 0.9 < (pitch := (line.top - above.top) / body) < 2.6
    ]
    sizes = sorted({round(size) for size in letters if size > body * 1.12}, reverse=True)
    return _Type(body, sizes, median(pitches or [1.2]), by_page)


def _continues(above: Line, line: Line, setting: _Type) -> bool:
    if abs(above.size - line.size) > 0.6 or opens_item(line.text, above.text) or _opens_with_run_in(line):
        return False
    stopped = ends_sentence(above.text)
    if above.page != line.page or line.top < above.top:
        return not stopped and not label_of(line.text) and setting.is_full(above, line)
    if line.top - above.top > line.size * setting.pitch * 1.2:
        return False
    if line.size > setting.body_size * 1.12:
        return not label_of(line.text, heading=not setting.is_full(above, line))
    if not stopped and line.text[0].islower() and not label_of(line.text):
        return True
    indented = stopped and line.left > above.left + line.size and not label_of(above.text)
    return setting.is_full(above, line) and not indented


def _opens_with_run_in(line: Line) -> bool:
    """A label and a title in bold, then a stop. A reference in bold may open a wrapped line too."""
    read = as_paragraph([line])
    label = label_of(read.bold, heading=True)
    stopped = ends_sentence(read.bold) or read.text.removeprefix(read.bold).startswith((":", "："))
    return bool(label and label.rest and stopped)


def _block(lines: list[Line], setting: _Type) -> Block:
    read = as_paragraph(lines)
    block = Paragraph(with_plain_bullet(read.text), read.bold, lines[0].page)
    size = round(lines[0].size)
    return (
        as_heading(block, setting.heading_sizes.index(size) + 1) if size in setting.heading_sizes else block
    )
