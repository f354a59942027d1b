"""A policy's own tables of allowances and city tiers. What cannot be told is noted, never guessed."""

from collections.abc import Iterator

from admin.rates_draft import approvals, places
from admin.rates_draft.draft import Draft, label_of
from admin.rates_draft.grades import respelt
from admin.rates_draft.words import (
    WORDS,
    amount_in,
    currencies,
    currency_in,
    named,
    says,
    travel_day_percent,
    unit_of,
    without_known_words,
)
from company.gazetteer import country_of, find_places
from kb.clauses import Clause, Table, pipe_row
from kb.readers.grids import is_serial


def add(draft: Draft, clause: Clause, grades: tuple[str, ...]) -> None:
    """`grades` are the company's, where they are known."""
    label = label_of(clause)
    prose = [line for line in clause.text.split("\n") if line and not line.startswith("|")]
    for table in clause.tables:
        lead_in = clause.text.partition(pipe_row(table.header))[0].strip().split("\n")[-1]
        around = [lead_in, *reversed(clause.headings), " ".join(prose)]
        if approvals.add(draft, table, clause) or _add_tiers(draft, table):
            continue
        for rate in _rates(draft, table, label, around):
            for grade in respelt(str(rate["grade"]), grades):
                draft.add("rates", {**rate, "grade": grade, "clause": label})


def _add_tiers(draft: Draft, table: Table) -> bool:
    if len(table.header) != 2 or not says("tier", table.header[0]):
        return False
    if not any(find_places(row[1]) for row in table.rows):
        return False
    for tier, cities in table.rows:
        if not (says("elsewhere", tier) or says("elsewhere", cities)):
            for city in places.several(cities):
                draft.add_place(city, tier=tier, country=country_of(city) or "")
    return True


def _rates(draft: Draft, table: Table, label: str, around: list[str]) -> Iterator[dict[str, object]]:
    priced, names = _columns(table)
    roles = {i: _role(table.header[i], [row[i] for row in table.rows]) for i in names}
    seasonal = {i for i, name in enumerate(table.header) if says("season", name)}
    for row in table.rows:
        subject = {roles[i]: row[i] for i in reversed(names) if i not in seasonal}
        # Where no amount column is marked as the season's, a row's season may govern any of them.
        has_season = seasonal.isdisjoint(priced) and any(row[i] for i in seasonal.intersection(names))
        for column in (i for i in priced if row[i]):
            header, in_season = table.header[column], has_season or column in seasonal
            if in_season or not (rate := _rate(header, row[column], subject, around)):
                draft.note("not_drafted", clause=label, column=header)
            else:
                yield from ({**rate, "place": place} for place in places.in_cell(draft, str(rate["place"])))


def _columns(table: Table) -> tuple[list[int], list[int]]:
    """Those that hold amounts, and those that say what the amounts are for."""
    columns = [i for i, name in enumerate(table.header) if not is_serial(name)]
    priced = [i for i in columns if any(amount_in(row[i]) is not None for row in table.rows)]
    return priced, [i for i in columns if i not in priced]


def _role(header: str, cells: list[str]) -> str:
    if says("place", header) or sum(bool(country_of(cell)) for cell in cells) > len(cells) / 2:
        return "place"
    return "grade" if says("grade", header) else "item"


def _rate(header: str, cell: str, subject: dict[str, str], around: list[str]) -> dict[str, object] | None:
    own = subject.get("item", "")
    item = named("items", header, own) or ("" if own else named("items", *around))
    unit = unit_of(cell, header, own, around[0]) or WORDS["usual_unit"].get(item)
    amount = amount_in(cell)
    rest = without_known_words(header)
    if amount is None or unit in (None, "other") or not (item or own):
        return None
    if rest and {"place", "grade"} <= subject.keys():  # the header sets a third condition
        return None
    if own and rest and not currencies(header + cell + around[0]):  # perhaps a count
        return None
    if own:
        item, rest = _item_of_row(own, item, header, rest)
    across = "place" if "grade" in subject or says("place", rest) else "grade"
    whose = {across: rest, **subject}
    grade = whose.get("grade", "")
    return {
        "item": item,
        "amount": amount,
        "unit": unit,
        "place": whose.get("place", ""),
        "grade": "" if says("everyone", grade) else grade,
        "currency": currency_in(cell, header, *around),
        "travel_day_percent": travel_day_percent(item, around[-1]) or "",
    }


def _item_of_row(own: str, item: str, header: str, rest: str) -> tuple[str, str]:
    """The item of a row that names its own, and what is left of the header to be a place or a grade."""
    if item and not named("items", own):  # the lodging of a conference is not that of any trip
        return f"{own} {header}", ""
    if says("total", header):
        return item or own, ""
    if rest and not item:
        return f"{own} {header}", ""
    return item or own, rest
