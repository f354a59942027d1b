"""A sheet of an export as a title, a header and the rows under it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, zip_longest

from company.exports.periods import Period, read_period
from company.exports.vocabulary import PACKED, key, known_as
from company.folder.headers import TITLE_ROWS, shape
from company.folder.records import NOTHING
from company.folder.sources import Export
from core.tabular import Rows, Sheet
from core.text.characters import HAN_RANGE

SAMPLE = 2_000
_PAIR = re.compile(rf"(?:^|[;；|/,，、\n【\[]|\s(?=[{HAN_RANGE}]))\s*([^\W\d][\w ]{{0,20}}?)\s*[:：=]\s*")
_KEPT_AS_TEXT = re.compile(r"=\"(.*)\"|['`](\d.*)", re.DOTALL)
"""How exports keep a spreadsheet from making a number of an id."""


@dataclass(frozen=True)
class Page:
    file: str
    sheet: Sheet
    row: int
    """The header's last row. 0 on a sheet that goes on from the one before."""
    heads: tuple[str, ...]
    title: tuple[str, ...] = ()
    packed: tuple[tuple[int, str], ...] = ()
    """For each value within a column of `name: value` pairs: that column, and the name."""

    @property
    def label(self) -> str:
        return f"{self.file} [{self.sheet.name}]" if self.sheet.name else self.file

    @cached_property
    def headers(self) -> list[str]:
        """Each different from the others, and none empty."""
        seen: Counter[str] = Counter()
        headers = []
        for at, head in enumerate(self.heads):
            seen[key(head)] += 1
            again = f" ({seen[key(head)]})" if seen[key(head)] > 1 else ""
            headers.append(" ".join(head.split()) + again if key(head) else f"column {at + 1}")
        return headers + [f"{headers[at]}{PACKED}{name}" for at, name in self.packed]

    def position(self, header: str) -> int | None:
        return next((at for at, ours in enumerate(self.headers) if key(ours) == key(header)), None)

    @cached_property
    def periods(self) -> dict[int, Period]:
        return {at: period for at, head in enumerate(self.heads) if (period := read_period(head))}

    @cached_property
    def sample(self) -> list[list[str]]:
        """Of the rows that are more than a heading."""
        return [cells for _, cells in islice(self.rows(), SAMPLE) if len(set(cells)) > 2 or all(cells)]

    def rows(self) -> Rows:
        """As wide as `headers`, unless a row has too many cells. A repeated header is left out."""
        width, heads, titles = len(self.heads), list(self.heads), set(self.title)
        for number, cells in self.sheet.rows():
            if number <= self.row or cells[:width] == heads or (cells[0] in titles and not any(cells[1:])):
                continue
            row = [cell if cell[:1].isalnum() and cell not in NOTHING else _bare(cell) for cell in cells]
            if len(row) > width and any(row[width:]) and self.sheet.delimiter:
                yield number, row + [""] * (len(self.packed) + 1)
                continue
            row = row[:width] + [""] * (width - len(row))
            if self.packed:
                pairs = {at: _pairs(row[at]) for at in {at for at, _ in self.packed}}
                row += [pairs[at].get(name, "") for at, name in self.packed]
            yield number, row

    def unpacking(self, headers: Iterable[str]) -> "Page":
        """With a column for each of these headers that names a value within a cell."""
        named = (header.split(PACKED, 1) for header in headers if PACKED in header)
        found = ((self.position(outer), name) for outer, name in named)
        return replace(self, packed=tuple(dict.fromkeys((at, name) for at, name in found if at is not None)))

    def unpacked(self) -> "Page":
        """With a column for each value that its cells hold under a name that could be a header."""
        packed = []
        for at, head in enumerate(self.heads):
            filled = [_pairs(cells[at]) for cells in self.sample if cells[at]]
            names = Counter(name for pairs in filled for name in pairs if known_as(name))
            if names and 2 * sum(not names.keys().isdisjoint(pairs) for pairs in filled) > len(filled):
                packed += [(at, name) for name in names if key(name) != key(head)]
        return replace(self, packed=tuple(packed)) if packed else self


def _bare(cell: str) -> str:
    if cell in NOTHING or cell == "--":
        return ""
    return match[match.lastindex or 1].strip() if (match := _KEPT_AS_TEXT.fullmatch(cell)) else cell


def _pairs(cell: str) -> dict[str, str]:
    _, *parts = _PAIR.split(cell)
    return {name: value.strip(" ;；】]") for name, value in zip(parts[::2], parts[1::2], strict=True)}


def candidates(file: str, sheet: Sheet) -> Iterator[Page]:
    """Each row near the top as the header, alone and joined to the row above it."""
    top = list(islice(sheet.rows(), TITLE_ROWS))
    for index, (number, cells) in enumerate(top):
        if len(set(cells) - {""}) < 2:
            continue
        titles = [" ".join(dict.fromkeys(filter(None, row))) for _, row in top[:index]]
        if index and top[index - 1][0] == number - 1 and (joined := _joined(top[index - 1][1], cells)):
            yield Page(file, sheet, number, joined, tuple(titles[:-1]))
        yield Page(file, sheet, number, tuple(map(_bare, cells)), tuple(titles))


def _joined(upper: list[str], lower: list[str]) -> tuple[str, ...] | None:
    """`借方` over `原币` and `本币`, where the upper row spans columns and the lower one holds no data."""
    spanning = len(set(upper) - {""}) < len(upper) and len(set(upper) - {""}) > 1
    heads = [cell for cell in lower if known_as(cell) or read_period(cell)]
    if not spanning or 2 * len(heads) < len(list(filter(None, lower))):
        return None
    joined, group = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or (group if below else "")
        joined.append(" ".join(dict.fromkeys(filter(None, [group, below]))))
    return tuple(joined)


def find_page(file: str, sheet: Sheet) -> Page | None:
    """Under the row that has the most known headers, or else the first of the widest."""

    def merit(page: Page) -> tuple[int, int]:
        known = {known_as(head) for head in page.heads} - {""}
        periods = set(page.periods.values())
        count = len(known) + (len(periods) if len(periods) > 1 else 0)
        return (count, 0) if count > 1 else (0, sum(bool(re.search(r"[^\W\d]", head)) for head in page.heads))

    page = max(candidates(file, sheet), key=merit, default=None)
    return page.unpacked() if page else None


def fitting_page(table: str, export: Export, sheet: Sheet) -> Page | None:
    """Under the first row that has every header of an entry in `sources.yaml`."""
    headers = [header for headers in export.columns.values() for header in headers]
    for page in candidates(export.file, sheet):
        page = page.unpacking(headers)
        has_amounts = table != "budgets" or "amount" in export.columns or page.periods
        if has_amounts and all(page.position(header) is not None for header in headers):
            return page
    return None


def continued(before: Page, sheet: Sheet) -> Page | None:
    """A sheet with no header of its own, whose rows are shaped like those of the sheet before."""
    page = replace(before, sheet=sheet, row=0)
    first = {each for each in map(shape, page.sample[:1]) if each[1]}
    return page if first & {*map(shape, before.sample)} else None
