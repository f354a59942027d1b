"""A footnote often holds the exception to a rule, so it is moved from the foot of its page to that rule."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from kb.readers.blocks import Block, Grid, Heading, Paragraph
from kb.readers.pdf.layout import Item, Line, as_paragraph

_MARK = re.compile(r"(?<=\S) ?\[([\w*†‡§¶#,，]{1,9})\](?!\()|(?<=[\w%.)])([*†‡]{1,3})(?![\w*])")
_OPENING = re.compile(r"\[([\w*†‡§¶#]{1,3})\](?!\()|([*†‡]{1,3})|(\d{1,2})[.)]?(?= ?[A-Z\u4e00-\u9fff])")

Notes = dict[tuple[int | None, str], Paragraph]
"""By page and mark."""


def without_footnotes(items: list[Item]) -> tuple[list[Item], Notes]:
    letters: Counter[float] = Counter()
    for line in (item for item in items if isinstance(item, Line)):
        letters[line.size] += len(line.text)
    # Notes may outweigh a short text, so the body is the largest type that is much used.
    body_size = max((size for size, count in letters.items() if count > letters.total() / 5), default=0)
    kept: list[Item] = []
    notes: Notes = {}
    for number, group in groupby(items, lambda item: item.page):
        page = list(group)
        texts = (as_paragraph([item]).text if isinstance(item, Line) else item.text for item in page)
        found = _notes(page, {mark for text in texts for mark in _marks(text)}, body_size)
        notes |= {(number, mark): as_paragraph(lines) for mark, lines in found.items()}
        moved = {id(line) for lines in found.values() for line in lines}
        kept += [item for item in page if id(item) not in moved]
    return kept, notes


def _marks(text: str) -> list[str]:
    return [mark for found in _MARK.finditer(text) for mark in re.split("[,，]", found[1] or found[2])]


def _notes(page: list[Item], marks: set[str], body_size: float) -> dict[str, list[Line]]:
    """The notes that end the page. One whose mark is a plain number must be in smaller type."""
    found: dict[str, list[Line]] = {}
    lines: list[Line] = []
    for item in sorted(page, key=lambda item: item.top, reverse=True):
        if not isinstance(item, Line) or (lines and not _is_same_note(item, lines[0])):
            break
        lines.insert(0, item)
        opening = _OPENING.match(as_paragraph([item]).text)
        if opening and (not opening[3] or item.size < body_size * 0.95):
            mark = opening[1] or opening[2] or opening[3]
            if mark not in marks or mark in found:
                break
            found[mark], lines = lines, []
    return found


def _is_same_note(above: Line, line: Line) -> bool:
    return abs(above.size - line.size) < 0.6 and line.top - above.top < line.size * 1.7


def with_footnotes(blocks: Iterable[Block], notes: Notes) -> Iterator[Block]:
    waiting = dict(notes)
    for block in blocks:
        yield block
        if isinstance(block, Grid):
            texts = [(page, " ".join(row)) for page, row in zip(block.pages, block.rows, strict=True)]
        elif isinstance(block, Paragraph | Heading) and block.page:
            texts = [(block.page, block.text)]
        else:
            continue
        for page, mark in ((page, mark) for page, text in texts for mark in _marks(text)):
            # A paragraph may run on to the next page, and its mark with it.
            on = next((on for on in (page, page + 1) if (on, mark) in notes), None)
            if on is not None:
                waiting.pop((on, mark), None)
                yield _opened_by(mark, notes[on, mark], on)
    yield from (_opened_by(mark, note, page) for (page, mark), note in waiting.items())


def _opened_by(mark: str, note: Paragraph, page: int | None) -> Paragraph:
    return Paragraph(f"[{mark}] {_OPENING.sub('', note.text, count=1).strip()}", page=page)
