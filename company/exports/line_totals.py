"""Where a claim or an invoice has several rows: which column is its total, and which a line's own amount."""

from decimal import Decimal
from itertools import permutations

from company.exports.pages import Page
from company.folder.notation import read_figure

SURE = 0.8


def total_and_line(page: Page, id: int, amounts: list[int]) -> tuple[int | None, int | None] | None:
    """By arithmetic, since `Amount` and `报销金额` may head either. None where the rows do not tell."""
    groups: list[list[list[str]]] = []
    for cells in page.sample:
        if groups and cells[id] in ("", groups[-1][0][id]) and groups[-1][0][id]:
            groups[-1].append(cells)
        else:
            groups.append([cells])
    # In a list where some rows belong to no claim, an empty id continues nothing.
    groups = [rows for rows in groups if len(rows) > 1 and sum(map(bool, rows[-1])) > 2]
    columns = {at: [[_figure(cells[at]) for cells in rows] for rows in groups] for at in amounts}

    def mostly(found: list[bool]) -> bool:
        return bool(found) and sum(found) >= SURE * len(found)

    for total, line in permutations(amounts, 2):
        pairs = zip(columns[total], columns[line], strict=True)
        if mostly([whole[0] == sum(parts) != parts[0] for whole, parts in pairs]):
            return total, line
    if len(amounts) == 1 and len(groups) > 2:
        repeats = [set(figures) <= {figures[0], 0} for figures in columns[amounts[0]]]
        if all(repeats):
            return amounts[0], None
        if mostly([not each for each in repeats]):
            return None, amounts[0]
    return None


def _figure(cell: str) -> Decimal:
    return next(iter(read_figure(cell).readings.values()), Decimal(0))
