"""Running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator

from kb.readers.labels import label_of
from kb.readers.pdf.layout import Item, Line, Page

_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:page |第 ?)?\d{1,3}(?: ?(?:of|/) ?\d+| ?页.{0,9})?[-–— ]*")
_MARGIN = 0.16
"""The share of a page, at its top and at its foot, in which they are looked for."""
_CLEAR_OF_BODY = 9


def without_running_lines(pages: list[Page]) -> list[Item]:
    seen = Counter(
        mark for page in pages for mark in {m for item in page.items for m in _marks(item, page.height)}
    )
    often = max(2, min(3, len(pages) / 2))

    def is_running(item: Item, page: Page) -> bool:
        if isinstance(item, Line) and item.runs[0].raised:  # a footnote, which may be the same on each page
            return False
        marks = list(_marks(item, page.height))
        return bool(marks and _PAGE_NUMBER.fullmatch(item.text)) or any(seen[mark] >= often for mark in marks)

    kept: list[Item] = []
    for page in pages:
        running = {id(item) for item in page.items if is_running(item, page)}
        body = [item for item in page.items if id(item) not in running]
        top = min((item.top for item in body), default=page.height / 2) - _CLEAR_OF_BODY
        bottom = max((item.bottom for item in body), default=page.height / 2) + _CLEAR_OF_BODY
        # What touches the body belongs to it, like a table's header at the top of each page.
        kept += [i for i in page.items if id(i) not in running or (i.bottom > top and i.top < bottom)]
    return kept


def _marks(item: Item, height: float) -> Iterator[tuple[object, ...]]:
    """Equal for the same words at the same height on two pages, or words that differ by the page's number."""
    if item.bottom > height * _MARGIN * (1 if isinstance(item, Line) else 1.5) and item.top < height * (
        1 - _MARGIN
    ):
        return
    place, text = round(min(item.top, height - item.top) / 4), item.text
    yield place, text
    if label_of(text):  # Chapter 2 may well open page 2, and chapter 3 page 3.
        return
    for number in re.finditer(r"\d{1,4}", text[:300]):
        yield place, text[: number.start()], int(number[0]) - item.page, text[number.end() :]
