"""A footnote often holds the exception to a rule, so it is moved from the foot of its page to that rule."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from core.text.characters import HAN_RANGE
from kb.readers.blocks import Block, Grid, Heading, Paragraph
from kb.readers.labels import ends_sentence
from kb.readers.pdf.layout import Item, Line, as_paragraph

_MARK = re.compile(r"(?<=\S) ?\[([\w*†‡§¶#,，]{1,9})\](?!\()|(?<=[\w%.)])([*†‡]{1,3})(?![\w*])")
_OPENING = re.compile(rf"\[([\w*†‡§¶#]{{1,3}})\](?!\()|([*†‡]{{1,3}})|(\d{{1,2}})[.)]?(?= ?[A-Z{HAN_RANGE}])")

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
        found = _notes(page, body_size)
        notes |= {(number, mark): as_paragraph(lines) for mark, lines in found.items()}
        moved = {id(line) for lines in found.values() for line in lines}
        kept += [item for item in page if id(item) not in moved]
    return kept, notes


def _marks(text: str) -> list[str]:
    return [mark for found in _MARK.finditer(text) for mark in re.split("[,，]", found[1] or found[2])]


def _notes(page: list[Item], body_size: float) -> dict[str, list[Line]]:
    """A note opens with a mark that the page has used. If that is a plain number, its type is smaller."""
    texts = [as_paragraph([item]).text if isinstance(item, Line) else item.text for item in page]
    used = [(mark, item.top) for item, text in zip(page, texts, strict=True) for mark in _marks(text)]
    marks = dict(sorted(used, reverse=True))  # how high on the page each is first used
    found: dict[str, list[list[Line]]] = defaultdict(list)
    note: list[Line] = []
    for item, text in zip(page, texts, strict=True):
        opening = _OPENING.match(text)
        if not isinstance(item, Line):
            note = []
        elif opening and (not opening[3] or _is_small_print(item, body_size, marks.get(opening[3]))):
            note = [item]
            found[opening[1] or opening[2] or opening[3]].append(note)
        elif note and _goes_on(note[-1], item, body_size):
            note.append(item)
        else:
            note = []
    return {mark: notes[0] for mark, notes in found.items() if mark in marks and len(notes) == 1}


def _is_small_print(line: Line, body_size: float, mark_top: float | None) -> bool:
    return line.size < body_size * 0.95 and not line.runs[0].bold and (mark_top or 0) < line.top


def _goes_on(above: Line, line: Line, body_size: float) -> bool:
    close = abs(above.size - line.size) < 0.6 and 0 <= line.top - above.top < line.size * 1.7
    is_full = above.right > line.right - 4 * line.size and len(above.text) > 50 and not line.runs[0].bold
    return close and (line.size < body_size * 0.95 or is_full or not ends_sentence(above.text))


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
        for mark, page in {mark: page for page, text in texts for mark in _marks(text)}.items():
            # A paragraph may run on to the next page, and its mark with it.
            on = next((on for on in (page, page + 1) if (on, mark) in notes), None)
            if on is not None:
                waiting.pop((on, mark), None)
                yield _opened_by(mark, notes[on, mark], on)
    yield from (_opened_by(mark, note, page) for (page, mark), note in waiting.items())


def _opened_by(mark: str, note: Paragraph, page: int | None) -> Paragraph:
    return Paragraph(f"[{mark}] {_OPENING.sub('', note.text, count=1).strip()}", page=page)
