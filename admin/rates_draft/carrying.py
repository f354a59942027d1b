"""The rows of a policy's last version, carried to its next by finding each figure's line again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cached_property

from admin.rates_draft.draft import FIGURES, Proposed, label_of
from admin.rates_draft.sentences import split
from company.folder.words import fold, plain
from core.text.amounts import printed_amounts
from kb.clauses import Clause, cells
from kb.readers import find_clause

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*(?: ?(?:[千万亿]|(?:k|m|million|cents?|pence|p)\b|%))?")
_FIGURE = re.compile(rf"(?<![_\d]){_NUMBER.pattern}")
_NAMING = ("item", "place", "grade", "kind", "approver")
_ALIKE = 0.7


@dataclass(frozen=True)
class _Line:
    """A sentence or a table row."""

    clause: Clause
    text: str
    context: str
    """Its table's header, or the line that opens its list."""

    @cached_property
    def numbers(self) -> list[re.Match[str]]:
        return list(_NUMBER.finditer(self.text))

    @cached_property
    def wording(self) -> str:
        """Without its figures, but with a number that is part of a name, as in `Tier 2`."""
        name, figures = self.text.split(" | ", 1) if self.is_row else ("", self.text)
        named = name if re.search(r"[^\W\d]{2}", name) and not re.search(r"[$£€¥元]|\d{3}", name) else ""
        figures = re.sub(r"(?<=[A-Za-z]{4}) (?=\d\b(?![.,]\d))", "_", figures if named else self.text)
        return fold(" ".join([self.context, named, _FIGURE.sub("#", figures)]))

    @property
    def is_row(self) -> bool:
        return self.text.startswith("|") and " | " in self.text

    def names(self, position: int) -> str:
        """The words that say whom its nth figure is for."""
        if not self.is_row:
            return fold(self.text)
        column = len(re.findall(r"(?<!\\)\|", self.text[: self.numbers[position].start()])) - 1
        return fold(" ".join([self.text, *cells(self.context)[column : column + 1]]))


class Versions:
    def __init__(self, old: Sequence[Clause], new: Sequence[Clause]) -> None:
        self.old, self.new = old, new
        self._lines = [line for clause in new for line in _lines(clause)]
        self._counterparts: dict[_Line, tuple[_Line | None, bool]] = {}
        self._cited: dict[str, list[_Line]] = {}

    def carry(self, table: str, row: Mapping[str, str], file: str, starts: date | None) -> Proposed:
        """It is sure only if the same words still print the same figures, or print another in their place."""
        column = FIGURES[table]
        carried = Proposed({**row, "document": file}, "carried")
        spots = [] if row.get("derived") else self._spots(row, row[column])
        if not spots:  # nothing to look for: a first band, or an amount that is worked out
            self._carry_with_clause(carried, lenient=not row.get("derived") and not Decimal(row[column]))
        else:
            self._follow(carried, column, spots)
        for other in ("travel_day_percent", "after", "of"):
            if row.get(other) and not carried.doubt and (found := self._spots(row, row[other], other)):
                self._follow(carried, other, found)
        ends = row.get("to", "")
        if starts and len(ends) == len("2000-01-01") and ends < str(starts) and not carried.doubt:
            carried.doubt = "dates"
        return carried

    def _spots(self, row: Mapping[str, str], figure: str, column: str = "") -> list[tuple[_Line, int]]:
        """Where the old version prints it: of several places, those that name most of the row."""
        if row["clause"] not in self._cited:
            clause = find_clause(self.old, row["clause"])
            parts = ([each for each in self.old if each.text in clause.text] or [clause]) if clause else []
            self._cited[row["clause"]] = [line for part in parts for line in _lines(part)]
        lines = self._cited[row["clause"]]
        percent = column == "travel_day_percent"
        if percent:
            lines = [line for clause in self.old for line in _lines(clause) if "%" in line.text]
        spots = [
            (line, position)
            for line in lines
            for position, number in enumerate(line.numbers)
            if Decimal(figure) in _values(number[0]) and number[0].endswith("%") == percent
        ]
        names = [fold(row[name]) for name in _NAMING if row.get(name)]
        scores = [sum(name in line.names(position) for name in names) for line, position in spots]
        return [spot for spot, score in zip(spots, scores, strict=True) if score == max(scores)]

    def _follow(self, carried: Proposed, column: str, spots: list[tuple[_Line, int]]) -> None:
        figure = Decimal(carried.cells[column])
        found = [(self._counterpart(line), position) for line, position in spots]
        printed = [(line, _values(line.numbers[at][0])) for (line, _), at in found if line]
        values = {figure if figure in each else min(each, default=figure) for _, each in printed}
        if printed and column in FIGURES.values():
            carried.cells["clause"] = self._label(carried.cells["clause"], printed[0][0].clause)
        if len(printed) < len(spots) or len(values) != 1:
            clause = find_clause(self.new, carried.cells["clause"])
            carried.doubt = (
                "reworded" if clause and figure in printed_amounts(clause.plain) else "not_printed"
            )
            return
        if (value := values.pop()) != figure:
            carried.was, carried.cells[column] = carried.was or carried.cells[column], f"{value:f}"
        if not all(is_same for (_, is_same), _ in found):
            carried.doubt = "reworded"
        elif carried.cells.get("from") and _others(*spots[0]) != _others(printed[0][0], spots[0][1]):
            carried.doubt = "dates"

    def _counterpart(self, old: _Line) -> tuple[_Line | None, bool]:
        """The line that stands for it in the new version, and whether its words are the same."""
        if old not in self._counterparts:
            shaped = [line for line in self._lines if len(line.numbers) == len(old.numbers)]
            same = [line for line in shaped if line.wording == old.wording]
            # A row with other words is another row, however alike the two look.
            alike = same or [line for line in shaped if _is_alike(old, line)]
            best = _nearest(old.clause, alike) if same else alike
            moved = bool(best) and best[0].clause.headings[-1:] != old.clause.headings[-1:] and len(same) > 1
            self._counterparts[old] = (best[0] if len(best) == 1 else None), bool(same) and not moved
        return self._counterparts[old]

    def _label(self, cited: str, clause: Clause) -> str:
        still = find_clause(self.new, cited)
        return cited if still and clause.text in still.text else label_of(clause)

    def _carry_with_clause(self, carried: Proposed, *, lenient: bool) -> None:
        old = find_clause(self.old, carried.cells["clause"])
        cited = find_clause(self.new, carried.cells["clause"])

        def wording(clause: Clause) -> object:
            return [line.wording for line in _lines(clause)] if lenient else clause.plain

        same = [clause for clause in (cited, *self.new) if old and clause and wording(clause) == wording(old)]
        if same:
            carried.cells["clause"] = self._label(carried.cells["clause"], same[0])
        else:
            carried.doubt = "reworded"


def _lines(clause: Clause) -> Iterator[_Line]:
    context, in_table = "", False
    for line in map(plain, clause.plain.split("\n")):
        if line.startswith("|"):
            if in_table:
                yield _Line(clause, line, context)
            context, in_table = context if in_table else line, True
            continue
        is_item = bool(re.match(r"- |\(?\w{1,3}[.)]", line))
        yield from (_Line(clause, sentence, context if is_item else "") for sentence in split(line))
        context, in_table = context if is_item and not in_table else _NUMBER.sub("#", line), False


def _others(line: _Line, position: int) -> list[str]:
    """The line's other numbers, among which are a season's days."""
    return [number[0] for at, number in enumerate(line.numbers) if at != position]


def _values(number: str) -> set[Decimal]:
    return printed_amounts(number.removesuffix("%"))


def _is_alike(old: _Line, new: _Line) -> bool:
    if old.is_row or new.is_row:
        return (
            old.is_row
            and new.is_row
            and cells(old.text)[0] == cells(new.text)[0]
            and (old.clause.label == new.clause.label or old.clause.headings[-1:] == new.clause.headings[-1:])
        )
    matcher = SequenceMatcher(None, old.wording, new.wording)
    return matcher.quick_ratio() > _ALIKE and matcher.ratio() > _ALIKE


def _nearest(clause: Clause, lines: list[_Line]) -> list[_Line]:
    """Of lines with the same words, those under the same heading, else under the same label."""
    headed = [line for line in lines if line.clause.headings[-1:] == clause.headings[-1:]]
    return [line for line in headed if line.clause.label == clause.label] or headed or lines
