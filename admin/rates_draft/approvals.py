"""A table of who approves which amounts."""

import re
from decimal import Decimal

from admin.rates_draft.draft import Draft
from admin.rates_draft.words import says
from company.folder.printed import printed_amounts
from company.folder.words import plain
from core.messages import say
from kb.clauses import Table
from kb.readers.grids import is_serial

_CENT = Decimal("0.01")


def add(draft: Draft, table: Table, label: str) -> bool:
    """False if it is another kind of table."""
    who = [i for i, name in enumerate(table.header) if says("approver", name)]
    who = [i for i in who if not all(re.search(r"\d", row[i]) for row in table.rows)]
    if len(who) != 1:
        return False
    bands = [_band(table.header, row, who[0]) for row in table.rows]
    if not bands or not all(amounts for amounts, _ in bands):
        return False
    ceiling, ceiling_excluded = Decimal(0), False
    for row, (amounts, words) in zip(table.rows, bands, strict=True):
        only_a_ceiling = len(amounts) == 1 and says("up_to", words)
        above = ceiling if only_a_ceiling or 0 < amounts[0] - ceiling <= 1 else amounts[0]
        included = (ceiling_excluded and above == ceiling) or (
            says("at_least", words) and above == amounts[0]
        )
        proposed: dict[str, object] = {"above": above, "approver": row[who[0]], "clause": label}
        if included and above:
            proposed |= {"above": above - _CENT, "derived": say("en", "draft.includes", amount=above)}
        draft.add("approvals", proposed)
        ceiling, ceiling_excluded = amounts[-1], says("below", words)
    draft.note("kind", clause=label)
    return True


def _band(header: list[str], row: list[str], who: int) -> tuple[list[Decimal], str]:
    """A row's one or two limits, and the words around them."""
    cells = [(header[i], plain(cell)) for i, cell in enumerate(row) if i != who and not is_serial(header[i])]
    cells = [(name, cell) for name, cell in cells if re.search(r"\d", cell)]
    amounts = sorted({amount for name, cell in cells for amount in _limits(name, cell)})
    return amounts if len(amounts) <= 2 else [], " ".join(f"{name} {cell}" for name, cell in cells)


def _limits(header: str, cell: str) -> set[Decimal]:
    """`1-5万元`, and `5` under `金额（万元）`, are in tens of thousands throughout."""
    unit = re.search("[千万亿](?=元)", cell + header)
    scaled = re.sub(r"(?<=\d)(?![\d.,千万亿元])", unit[0], cell) if unit else cell
    return printed_amounts(scaled)
