"""Who approves which amounts: a table of bands, or a list of them."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from admin.rates_draft.draft import Draft, Origin, label_of
from admin.rates_draft.sentences import prose, split
from admin.rates_draft.words import WORDS, says, sums
from company.folder.words import plain
from core.text.amounts import printed_amounts
from core.text.tokens import terms
from kb.clauses import Clause, Table
from kb.readers import labels
from kb.readers.grids import is_serial


class _Band(NamedTuple):
    limits: list[Decimal]
    words: str
    approver: str


def add(draft: Draft, table: Table, clause: Clause) -> bool:
    """False if it is another kind of table."""
    who = [i for i, name in enumerate(table.header) if says("approver", name)]
    who = [i for i in who if not all(re.search(r"\d", row[i]) for row in table.rows)]
    if len(who) != 1:
        return False
    bands = [_Band(*_band(table.header, row, who[0]), row[who[0]]) for row in table.rows]
    if not bands or not all(band.limits for band in bands):
        return False
    _add_ladder(draft, bands, clause, _heading(clause), "table")
    return True


def add_from_prose(draft: Draft, clause: Clause) -> None:
    """One threshold alone does not say who approves below it, so only a ladder of them is sure."""
    for lead_in, group in groupby(_stated(clause), lambda each: each[0]):
        ladders = _by_subject([band for _, band in group])
        title = lead_in.rstrip(":") if lead_in and len(lead_in) <= 30 else _heading(clause)
        title_will_do = len(ladders) == 1 and not says("only_approval", title)
        for subject, bands in ladders:
            _add_ladder(draft, bands, clause, title if title_will_do else subject or title, "sentence")


def _by_subject(bands: list[_Band]) -> list[tuple[str, list[_Band]]]:
    """Claims and orders in one clause are two ladders, unless the second begins where the first ends."""
    ladders: list[tuple[str, list[_Band]]] = []
    for band in bands:
        found = re.search(WORDS["approved_subject"], band.words, re.IGNORECASE)
        subject = found[1].lower() if found and not says("any_subject", found[1]) else ""
        if ladders:
            earlier, ladder = ladders[-1]
            same = not (subject and earlier) or terms(subject) & terms(earlier)
            if same or 0 <= band.limits[0] - ladder[-1].limits[-1] <= 1:
                ladder.append(band)
                continue
        ladders.append((subject, [band]))
    return ladders


def _heading(clause: Clause) -> str:
    """Without its number."""
    heading = "".join(clause.headings[-1:])
    label = labels.label_of(heading, heading=True)
    return (label and label.rest) or heading


def _stated(clause: Clause) -> Iterator[tuple[str, _Band]]:
    for line, lead_in in prose(clause):
        for statement in (part.strip() for sentence in split(line) for part in sentence.split(";")):
            listed = says("approver", lead_in) or says("approval", lead_in)
            patterns = [*WORDS["approved_by"], *[WORDS["listed_approver"]] * listed]
            found = next(filter(None, (re.search(pattern, statement) for pattern in patterns)), None)
            if found and (amounts := sums(words := statement[: found.start()])):
                limits = sorted(_limits("", words[amounts[0].start : amounts[-1].end]))
                if 0 < len(limits) <= 2:
                    yield lead_in, _Band(limits, words, found[1].strip())


def _add_ladder(draft: Draft, bands: list[_Band], clause: Clause, kind: str, origin: Origin) -> None:
    ceiling, ceiling_excluded = Decimal(0), False
    rows: list[dict[str, object]] = []
    floors: list[Decimal] = []
    for limits, words, approver in bands:
        only_a_ceiling = len(limits) == 1 and says("up_to", words)
        above = ceiling if only_a_ceiling or 0 < limits[0] - ceiling <= 1 else limits[0]
        included = (ceiling_excluded and above == ceiling) or (says("at_least", words) and above == limits[0])
        row = {"kind": kind, "above": above, "approver": approver, "clause": label_of(clause)}
        rows.append({**row, "inclusive": "yes" if included and above else ""})
        floors.append(above)
        ceiling, ceiling_excluded = limits[-1], says("below", words)
    rises = len(floors) > 1 and floors == sorted(set(floors))
    for each in rows:
        draft.add("approvals", each, origin, "" if rises or origin == "table" else "ladder")
    if rises or origin == "table":
        draft.note("kind", clause=label_of(clause))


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
