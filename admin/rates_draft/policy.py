"""A policy's own tables of allowances and city tiers. What cannot be told is noted, never guessed."""

import re
from collections.abc import Iterator
from decimal import Decimal

from admin.rates_draft import approvals
from admin.rates_draft.draft import Draft
from admin.rates_draft.words import WORDS, amount_in, currencies, named, says, without_known_words
from company.gazetteer import country_of, find_places
from kb.clauses import Clause, Table, pipe_row
from kb.readers.grids import is_serial


def add(draft: Draft, clause: Clause) -> None:
    label = clause.label or "".join(clause.headings[-1:])
    prose = [line for line in clause.text.split("\n") if line and not line.startswith("|")]
    for table in clause.tables:
        lead_in = clause.text.partition(pipe_row(table.header))[0].strip().split("\n")[-1]
        around = [lead_in, *reversed(clause.headings), " ".join(prose)]
        if approvals.add(draft, table, label) or _add_tiers(draft, table):
            continue
        for rate in _rates(draft, table, label, around):
            draft.add("rates", {**rate, "clause": label})
    if any(re.search(r"\d", line) and currencies(line) and named("units", line) for line in prose):
        draft.note("in_prose", clause=label)


def _add_tiers(draft: Draft, table: Table) -> bool:
    if len(table.header) != 2 or not says("tier", table.header[0]):
        return False
    if not any(find_places(row[1]) for row in table.rows):
        return False
    for tier, cities in table.rows:
        if not (says("elsewhere", tier) or says("elsewhere", cities)):
            # A comma before a state's letters is inside one name.
            for city in re.split(
                r"\s*(?:,(?! ?[A-Z]\.?[A-Z]\b)(?: and\b)?|[;、，；]|\band\b)\s*", cities.rstrip(".。")
            ):
                draft.add_place(city, tier=tier, country=country_of(city) or "")
    return True


def _rates(draft: Draft, table: Table, label: str, around: list[str]) -> Iterator[dict[str, object]]:
    columns = [i for i, name in enumerate(table.header) if not is_serial(name)]
    priced = [i for i in columns if any(amount_in(row[i]) is not None for row in table.rows)]
    names = [i for i in columns if i not in priced]
    seasons = [i for i in names if says("season", table.header[i])]
    # Where no amount column is marked as the season's, a row's season may govern any of them.
    seasonal = [i for i in priced if says("season", table.header[i])] or priced
    for row in table.rows:
        subject = {_role(table.header[i]): row[i] for i in reversed(names) if i not in seasons}
        for column in (i for i in priced if row[i]):
            in_season = column in seasonal and (seasonal != priced or any(row[i] for i in seasons))
            rate = None if in_season else _rate(table.header[column], row[column], subject, around)
            if rate is None or says("season", table.header[column]):
                draft.note("not_drafted", clause=label, column=table.header[column])
            else:
                yield {**rate, "place": _listed(draft, str(rate["place"]))}


def _role(header: str) -> str:
    return "place" if says("place", header) else "grade" if says("grade", header) else "item"


def _rate(header: str, cell: str, subject: dict[str, str], around: list[str]) -> dict[str, object] | None:
    own = subject.get("item", "")
    item = named("items", header, own) or ("" if own else named("items", *around))
    unit = named("units", cell, header, own, around[0]) or WORDS["usual_unit"].get(item)
    amount = amount_in(cell)
    rest = without_known_words(header)
    if amount is None or not unit or not (item or own) or (rest and {"place", "grade"} <= subject.keys()):
        return None
    if own and rest and not currencies(header + cell):  # perhaps a count
        return None
    across = "place" if "grade" in subject or says("place", rest) else "grade"
    whose = {across: rest, **subject}
    grade = whose.get("grade", "")
    return {
        "item": item or own,
        "amount": amount,
        "unit": unit,
        "place": whose.get("place", ""),
        "grade": "" if says("everyone", grade) else grade,
        "currency": _currency(cell, header, *around),
        "travel_day_percent": _travel_day_percent(item, around[-1]) or "",
    }


def _currency(*texts: str) -> str:
    """Empty, which is the company's own, for a sign such as `$` that several currencies share."""
    possible = next(filter(None, map(currencies, texts)), set())
    return next(iter(possible)) if len(possible) == 1 else ""


def _travel_day_percent(item: str, prose: str) -> Decimal | None:
    for statement in re.split(r"\. |[;。；，]", prose):
        percent = re.search(r"(\d{1,3}) ?[%％]", statement)
        if percent and says("travel_days", statement) and item == (named("items", statement) or "meals"):
            return Decimal(percent[1])
    return None


def _listed(draft: Draft, name: str) -> str:
    """The place or tier as `places` has it, adding a place that is new."""
    if not name or says("elsewhere", name):
        return ""
    if any(name == place.get("tier") for place in draft.tables.get("places", [])):
        return name
    if says("tier", name):
        draft.note("tier", tier=name)
        return name
    city, _, region = name.partition(", ")
    country = country_of(name) or ""
    place = city if region and country and country_of(region) == country and len(region) > 2 else name
    draft.add_place(place, country=country)
    return place
