"""The order in which a page is read, which a file need not draw it in."""

from itertools import groupby

from kb.readers.grids import is_amount
from kb.readers.pdf.layout import Item, Line, Table

_MOST_ITEMS = 1500
"""On a page with more, such as a map, the order of drawing stands."""


def by_rows(items: list[Item]) -> list[Item]:
    """A table drawn column by column, as if it had been drawn row by row."""
    items = list(items)
    for at in range(1, len(items)):
        last, first = items[at - 1 : at + 1]
        if first.page != last.page or first.bottom > last.top or first.left < last.right:
            continue
        end = at + 1
        while end < len(items) and _is_next_in_column(items[end - 1], items[end], last):
            end += 1
        if end - at < 2 or sum(is_amount(item.text) for item in items[at:end]) < max(2, (end - at) / 2):
            continue
        start, band = at, (first.page, first.top - 2, items[end - 1].bottom + 2)
        while start and _is_within(items[start - 1], *band):
            start -= 1
        while end < len(items) and _is_within(items[end], *band):
            end += 1
        items[start:end] = _from_the_top(items[start:end])
    return items


def _is_next_in_column(above: Item, item: Item, beside: Item) -> bool:
    below = item.page == above.page and above.top < item.top < beside.bottom
    return below and item.left < above.right and above.left < item.right


def _is_within(item: Item, page: int, top: float, bottom: float) -> bool:
    return isinstance(item, Line) and item.page == page and top <= item.top and item.bottom <= bottom


def _from_the_top(items: list[Item]) -> list[Item]:
    rows: list[list[Item]] = []
    for item in sorted(items, key=lambda item: item.top):
        if rows and item.top < (rows[-1][0].top + rows[-1][0].bottom) / 2:
            rows[-1].append(item)
        else:
            rows.append([item])
    return [item for row in rows for item in sorted(row, key=lambda item: item.left)]


def in_reading_order(items: list[Item]) -> list[Item]:
    """As drawn, except that nothing comes before what stands above it in its column."""
    pages = (list(page) for _, page in groupby(items, lambda item: item.page))
    return [item for page in pages for item in (_ordered(page) if len(page) <= _MOST_ITEMS else page)]


def _ordered(items: list[Item]) -> list[Item]:
    one_column = sum(_has_text_beside(item, items) for item in items) < 2

    def is_above(other: Item, item: Item) -> bool:
        shares_column = one_column or (other.left < item.right and item.left < other.right)
        runs_on = isinstance(other, Table) and other.pages[-1] > other.page
        return shares_column and not runs_on and other.top < item.top and other.bottom <= item.top + 2

    ordered: list[Item] = []
    waiting = list(items)
    while waiting:
        item = waiting[0]
        while above := [other for other in waiting if is_above(other, item)]:
            item = min(above, key=lambda other: other.top)
        ordered.append(item)
        waiting = [other for other in waiting if other is not item]
    return ordered


def _has_text_beside(item: Item, items: list[Item]) -> bool:
    if len(item.text) < 12:
        return False
    beside = (o for o in items if o.left > item.right and o.top < item.bottom and item.top < o.bottom)
    return any(len(other.text) >= 12 for other in beside)
