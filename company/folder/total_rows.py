"""The rows of a table that are totals, and not data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from company.folder.headers import Header
from company.folder.report import Report
from company.folder.totals import ZERO, Lookalikes, Sums, Wording, total_of, wording

_GROUPED_BY = ("project", "category", "period", "currency")


@dataclass
class TotalRows:
    """For a table with a column `amount`. Only in budgets and actuals does a wrong total stop the load."""

    header: Header
    slack: Decimal = ZERO
    _lookalikes: Lookalikes = field(default_factory=Lookalikes)
    _unproven: list[tuple[int, Decimal, Decimal]] = field(default_factory=list)

    def __post_init__(self) -> None:
        at = {name: found[0] for name, found in self.header.positions.items()}
        self._sums = Sums(self.slack)
        self._is_summed = self.header.model.table in ("budgets", "actuals")
        self._groups = [at[name] for name in _GROUPED_BY if name in at]
        self._labels = [at[name] for name in ("id", "project", "category", "period") if name in at]
        self._within = [at[name] for name in ("project", "period") if name in at]
        self._category = at.get("category", 0)

    def is_worded(self, cells: Sequence[str]) -> bool:
        return any(wording(cells[at]) for at in self._labels)

    def takes(self, row: int, cells: Sequence[str], amount: Decimal | None, *, is_whole: bool) -> bool:
        """Asked of a row that is worded like a total, or lacks a required cell."""
        groups = [cells[at] for at in self._groups]
        texts = [cells[at] for at in self._labels] if is_whole else cells
        summed = self._sums.rows_summed(amount, groups) if amount else 0
        is_said = any(
            wording(text) is Wording.SURELY or self._sums.has_label(total_of(text) or "?") for text in texts
        )
        is_headed = not is_whole and total_of(next(filter(None, cells))) is not None
        is_bare = not is_whole and amount is not None and sum(map(bool, cells)) == 1
        if not (is_said or summed > 1 or is_headed or (is_bare and summed)):
            return False
        if amount and not summed:
            self._unproven.append((row, amount, self._sums.total))
        self._sums.mark()
        return True

    def add(self, row: int, cells: Sequence[str], amount: Decimal) -> None:
        self._sums.add(amount, [cells[at] for at in self._groups])
        if self._is_summed:
            self._lookalikes.add(tuple(cells[at] for at in self._within), cells[self._category], amount, row)

    def check(self, file: str, report: Report) -> None:
        table, say = self.header.model.table, report.problem if self._is_summed else report.note
        for row, amount, since in self._unproven:
            if not self._sums.bears_out(amount, since):
                say(file, row, "wrong_total", total=amount, table=table)
        for row, label in self._lookalikes.found():
            report.problem(file, row, "like_a_total", label=label, table=table)
