"""Each proposed row against its clause, the company's figures and the other rows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from admin.rates_draft.draft import FIGURES, KEYS, Draft, Proposed
from admin.rates_draft.sentences import split
from company.folder.words import fold
from core.text.amounts import printed_amounts
from kb.clauses import Clause, cells
from kb.readers import find_clause

_LONGEST_QUOTE = 400


class Source:
    """A document's clauses, as rows cite them."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.lines = cache(self._lines)
        self._clauses = clauses

    def _lines(self, label: str) -> list[tuple[str, set[Decimal]]]:
        """Each sentence or table row of the clause, and the amounts that it prints."""
        clause = find_clause(self._clauses, label) if label else None
        lines = [*clause.headings[-1:], *clause.plain.split("\n")] if clause else []
        scale = "".join(re.findall(r"(?:单位[:：]\s*|[(（])(?:人民币)?[千万亿]元", "\n".join(lines))[:1])
        sentences = (part for line in lines for part in ([line] if line.startswith("|") else split(line)))
        return [(sentence, printed_amounts(f"{sentence} {scale}")) for sentence in sentences]

    def fault(self, table: str, row: Proposed) -> str:
        """What a load would refuse it for, as a doubt."""
        if "clause" in row.cells and not self.lines(row.cells["clause"]) and (table in FIGURES):
            return "no_clause"
        figure = _figure(table, row)
        printed = any(figure in amounts for _, amounts in self.lines(row.cells.get("clause", "")))
        return "not_printed" if figure and not printed and not row.cells.get("derived") else ""

    def quote(self, table: str, row: Proposed) -> str:
        """The words that it rests on."""
        lines = self.lines(row.cells.get("clause", ""))
        figure = _figure(table, row)
        candidates = (
            [line for line, amounts in lines if figure in amounts] if figure else [s for s, _ in lines]
        )
        words = set(re.findall(r"[^\W\d_]{2,}", fold(row.summary)))
        best = max(candidates, key=lambda line: (sum(w in fold(line) for w in words), len(line)), default="")
        return (" · ".join(cells(best)) if best.startswith("|") else best)[:_LONGEST_QUOTE]


def _figure(table: str, row: Proposed) -> Decimal | None:
    text = row.cells.get(FIGURES.get(table, ""), "").replace(",", "")
    return Decimal(text) if re.fullmatch(r"\d+(\.\d+)?", text) else None


def check(draft: Draft, source: Source) -> None:
    """Drops a row that only repeats another, and doubts those that fail or contradict each other."""
    for table in KEYS.keys() & draft.tables.keys():
        alike: dict[tuple[str, ...], list[Proposed]] = defaultdict(list)
        for row in draft.rows(table):
            row.doubt = source.fault(table, row) or row.doubt
            alike[row.key(table)].append(row)
        repeated = {id(row) for rows in alike.values() for row in _settle(rows)}
        draft.tables[table] = [row for row in draft.rows(table) if id(row) not in repeated]
    used = {row.cells.get("place", "") for row in draft.rows("rates") if not row.doubt}
    for place in draft.rows("places"):
        place.doubt = "" if place.cells.get("tier") or place.cells["place"] in used else "unused"


def _settle(rows: list[Proposed]) -> list[Proposed]:
    """Of rows for the same thing, gives those that repeat a better one. What a person confirmed wins."""
    distinct: dict[tuple[str, ...], Proposed] = {}
    ranked = sorted(rows, key=lambda row: (row.origin not in ("kept", "carried"), bool(row.doubt)))
    for row in ranked:
        says = tuple(row.cells.get(name, "") for name in ("amount", "approver", "formula", "right"))
        distinct.setdefault(says, row)
    sure = [row for row in distinct.values() if not row.doubt]
    for row in sure if len(sure) > 1 else ():
        row.doubt = "" if row.origin in ("kept", "carried") else "conflict"
    return [row for row in rows if all(row is not each for each in distinct.values())]
