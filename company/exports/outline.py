"""A report's rows as lines of data, each under its headings. Its totals are checked and left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from company.exports.contents import is_date, is_figure
from company.exports.lines import Line, Reading
from company.exports.vocabulary import says
from company.folder.cells import BadCell
from company.folder.notation import read_figure
from company.folder.totals import ZERO, Sums, Wording, total_of, wording
from company.folder.words import fold
from core.tabular import Indented

NET = -1
"""In place of a column: debits less credits."""
_is_date = lru_cache(maxsize=20_000)(is_date)


class Heading(NamedTuple):
    label: str
    depth: int


class _Unproven(NamedTuple):
    row: int
    figures: dict[int, Decimal]
    sums: dict[int, Decimal]
    """As they stood at that row."""
    after_data: bool


@dataclass
class Outline:
    reading: Reading
    figures: Sequence[int]
    """The columns that a total adds up."""
    dates: Sequence[int] = ()
    """A row of data has a date in one of these, or goes on from a row that has."""
    labels: Sequence[int] = ()
    """Where the rows are accounts instead: the columns that name them."""
    is_heading: Callable[[str], bool] = lambda _: True
    """Asked where neither indents nor totals show whether a label with no figures heads the rows below."""
    _open: list[Heading] = field(default_factory=list)
    _waiting: list[Heading] = field(default_factory=list)
    _unproven: list[_Unproven] = field(default_factory=list)
    _sums: dict[int, Sums] = field(default_factory=dict)
    _has_revenue: bool = False

    def __iter__(self) -> Iterator[Line]:
        reading, width = self.reading, len(self.reading.page.headers)
        self._sums = {at: Sums(self._slack(at)) for at in (*self.figures, NET)}
        only = [(reading.page.position(header), fold(value)) for header, value in reading.export.only.items()]
        after_data = False
        for number, cells in reading.page.rows():
            line = Line(reading, number, cells)
            if len(cells) > width:
                reading.problem(number, "extra_cells")
            elif (label := self._summing(line)) is not None:
                self._total(line, label, after_data)
                after_data = False
            elif heading := self._heading(cells):
                self._waiting.append(heading)
            else:
                line.sections = self._sections(cells)
                after_data = True
                self._add(line)
                if all(at is not None and fold(cells[at]) == value for at, value in only):
                    yield line
        self._report_unproven()

    def _slack(self, at: int) -> Decimal:
        """Whole figures may be rounded ones, and so may any in a table of thousands."""
        cells = [row[at] for row in self.reading.page.sample if row[at]] if at != NET else ["0.00"]
        places = max(
            (len(match[1]) for cell in cells if (match := re.search(r"\.(\d+)\D*$", cell))), default=0
        )
        is_rounded = self.labels or (at != NET and self.reading.units(at).scale != 1)
        return Decimal(5).scaleb(-min(places, 2) - 1) if is_rounded else ZERO

    def _is_dated(self, cells: list[str]) -> bool:
        if self.reading.has("day") and not self.reading.has("date"):
            return cells[self.dates[0]].isdigit()
        return any(cells[at] and _is_date(cells[at]) for at in self.dates)

    @cached_property
    def _named_in(self) -> list[int]:
        return [
            *self.labels,
            *self.reading.at("id", "account", "account_code", "project", "period", "employee"),
        ]

    @cached_property
    def _grouped_by(self) -> list[int]:
        return [*self.reading.at("project", "account", "period", "currency"), *self.labels[:1]][:3]

    def _summing(self, line: Line) -> str | None:
        """The label of a total or a balance, which may be empty. None for any other row."""
        cells = line.cells
        is_whole = any(cells[at] for at in self.labels) or self._is_dated(cells)
        texts = self._names_in(cells) if is_whole else self._words_in(cells)
        has_figures = any(cells[at] for at in self.figures)
        is_bare = not is_whole and len(set(texts)) <= 2
        for text in texts:
            said = wording(text)
            may_be_balance = is_bare or self.labels or len(text) < 20
            if said is Wording.SURELY or (may_be_balance and says("balance", text)):
                return text
            if said and has_figures and (is_bare or self._closes(text) or self._rows_summed(line) > 1):
                return text
        if is_whole or not has_figures:
            return None
        return "" if not texts or (len(set(texts)) == 1 and self._rows_summed(line) > 1) else None

    def _names_in(self, cells: Sequence[str]) -> list[str]:
        """What a full row is called. Its memo counts only where nothing else identifies it."""
        reading = self.reading
        is_identified = self.labels or any(cells[at] for at in reading.at("id", "vendor", "merchant"))
        places = [*self._named_in, *([] if is_identified else reading.at("memo"))]
        return [cells[at] for at in places if cells[at]]

    def _words_in(self, cells: Sequence[str]) -> list[str]:
        beside_figures = (cell for at, cell in enumerate(cells) if at not in self.figures)
        return [cell for cell in beside_figures if cell and not is_figure(cell)]

    def _closes(self, label: str) -> bool:
        name = total_of(label)
        headed = any(_name(heading.label) == name for heading in (*self._open, *self._waiting))
        return bool(name and (headed or any(sums.has_label(name) for sums in self._sums.values())))

    def _figures(self, line: Line) -> dict[int, Decimal]:
        found = {}
        for at in self.figures:
            if line.cells[at]:
                with suppress(BadCell):  # whoever reads the line reports it
                    found[at] = line.figure(at) or ZERO
        return found

    def _net(self, figures: dict[int, Decimal]) -> Decimal:
        credits = self.reading.at("credit")
        return sum((-figure if at in credits else figure for at, figure in figures.items()), ZERO)

    def _add(self, line: Line) -> None:
        figures, labels = self._figures(line), [line.cells[at] for at in self._grouped_by]
        for at, figure in figures.items():
            self._sums[at].add(figure, labels)
        if self.reading.has("credit", "side"):
            is_credit = says("credit_side", next((line.cells[at] for at in self.reading.at("side")), ""))
            self._sums[NET].add(-self._net(figures) if is_credit else self._net(figures), labels)

    def _rows_summed(self, line: Line) -> int:
        """Of how many rows this one is the sum, in every column that it fills."""
        figures = {at: figure for at, figure in self._figures(line).items() if figure}
        labels = [line.cells[at] for at in self._grouped_by]
        counts = [self._sums[at].rows_summed(figure, labels) for at, figure in figures.items()]
        if counts and all(counts):
            return max(counts)
        net = self._net(figures)
        return max(self._sums[NET].rows_summed(signed, labels) for signed in (net, -net)) if net else 0

    def _total(self, line: Line, label: str, after_data: bool) -> None:
        figures = {at: figure for at, figure in self._figures(line).items() if figure}
        if figures and not says("balance", label):
            if self._rows_summed(line):
                self.reading.checked += 1
            else:
                sums = {at: self._sums[at].total for at in figures}
                self._unproven.append(_Unproven(line.row, figures, sums, after_data))
        self._mark()
        if (name := total_of(label)) and f"{name} with sub-accounts" not in self._closers:
            name = name.removesuffix(" with sub-accounts")
            headings = [*self._open, *self._waiting]
            if places := [at for at, heading in enumerate(headings) if _name(heading.label) == name]:
                del self._waiting[max(places[-1] - len(self._open), 0) :]
                del self._open[places[-1] :]

    def _mark(self) -> None:
        for sums in self._sums.values():
            sums.mark()

    def _report_unproven(self) -> None:
        """A total of totals may be revenue less spend, so it counts only in a report of spend alone."""
        reading = self.reading
        for row, figures, sums, after_data in self._unproven:
            wrong = [at for at, figure in figures.items() if not self._sums[at].bears_out(figure, sums[at])]
            if not wrong:
                reading.checked += 1
            elif reading.export.check_totals and (after_data or not self._has_revenue):
                say = reading.problem if reading.table in ("budgets", "actuals") else reading.note
                say(row, "wrong_total", total=figures[wrong[0]], table=reading.table)

    def _heading(self, cells: list[str]) -> Heading | None:
        """A row of nothing but a label. A line at the foot of a report looks the same, and heads nothing."""
        count, printed = len(set(cells) - {""}), [cells[at] for at in self.figures if cells[at]]
        if self.labels:  # a heading may be merged across the row
            if any(cell != cells[0] or is_figure(cell) for cell in printed):
                return None
        elif count > 3 or (printed and self._is_dated(cells)) or any(map(_is_amount, printed)):
            return None
        first, *rest = dict.fromkeys([*filter(None, cells), ""])
        filled = [first, *(cell for cell in rest if cell and not is_figure(cell))]
        if own := [
            cells[at] for at in (*self.reading.at("account_code"), *self.labels) if self.labels and cells[at]
        ]:
            return Heading(" ".join(dict.fromkeys(own)), _depth(cells, own[-1]))
        return Heading(" ".join(filled[: 1 + is_figure(first)]), _depth(cells, first))

    @cached_property
    def _survey(self) -> tuple[set[str], set[int]]:
        """What the report's totals are of, and how deep its headings and accounts are set in."""
        closers, depths = set(), set()
        for _, cells in self.reading.page.rows():
            if self.labels or not self._is_dated(cells):
                texts = [cell for cell in cells if cell][:3]
                names = {name for text in texts if (name := total_of(text)) is not None}
                closers |= names
                label = next((cells[at] for at in self.labels if cells[at]), texts[0] if texts else "")
                if (
                    label
                    and not names
                    and not says("balance", label)
                    and (self.labels or len(set(texts)) < 3)
                ):
                    depths.add(_depth(cells, label))
        return closers, depths

    @property
    def _closers(self) -> set[str]:
        return self._survey[0]

    def _sections(self, cells: list[str]) -> tuple[str, ...]:
        label = next((cells[at] for at in self.labels if cells[at]), "")
        if self._waiting or label:
            is_indented = len(self._survey[1]) > 1
            if self._waiting:
                self._mark()
                self._enter(self._waiting, is_indented)
                self._waiting = []
            if label and is_indented:
                self._rise_to(_depth(cells, label))
        sections = tuple(heading.label for heading in self._open)
        if label and (len(self._survey[1]) > 1 or _name(label) in self._closers):
            self._mark()  # an account with figures of its own may head others
            self._open.append(Heading(label, _depth(cells, label)))
        return sections

    def _rise_to(self, depth: int) -> None:
        while self._open and self._open[-1].depth >= depth:
            self._open.pop()

    def _enter(self, headings: list[Heading], is_indented: bool) -> None:
        self._has_revenue |= any(says("accounts.other_class", heading.label) for heading in headings)
        if is_indented:
            for heading in headings:
                self._rise_to(heading.depth)
                self._open.append(heading)
            return
        headings = [
            each for each in headings if _name(each.label) in self._closers or self.is_heading(each.label)
        ]
        for _ in headings:  # with no total to close it, a section ends where the next begins
            if self._open and _name(self._open[-1].label) not in self._closers:
                self._open.pop()
        self._open += headings


def _is_amount(cell: str) -> bool:
    return cell.startswith("#") or any(read_figure(cell).readings.values())


def _name(label: str) -> str:
    return re.sub(r"^(less|plus) ", "", fold(label))


def _depth(cells: list[str], label: str) -> int:
    return 1000 * cells.index(label) + (label.depth if isinstance(label, Indented) else 0)
