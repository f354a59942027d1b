"""The places and tiers that a rate is for, as `places` must list them."""

import re
from collections.abc import Iterable

from admin.rates_draft.draft import Draft
from admin.rates_draft.words import WORDS, says
from company.folder.words import plain
from company.gazetteer import country_of, find_places

# A comma before a state's letters is inside one name.
_BETWEEN = re.compile(r"\s*(?:,(?! ?[A-Z]\.?[A-Z]\b)(?: and\b)?|[;、，；]|\band\b)\s*")


def several(names: str) -> list[str]:
    return [name for name in _BETWEEN.split(names.rstrip(".。")) if name]


def add_tiers(draft: Draft, lines: Iterable[str]) -> None:
    """From lines such as "Zone A: Oslo and Bergen"."""
    listing = re.compile(
        rf"({WORDS['tier_name']})(?:{WORDS['tier_members']})([^;。\d]+?)(?=[;。]|\.(?: |$)|$)"
    )
    for tier, members in (found for line in lines for found in listing.findall(line)):
        names = [name for part in several(members) for name in re.split("(?<=..)[和及](?=..)", part)]
        if sum(bool(find_places(name)) for name in names) > len(names) / 2:
            for name in names:
                draft.add_place(name, tier=tier, country=country_of(name) or "")


def named_in(draft: Draft, phrase: str) -> list[str]:
    if says("anywhere_else", phrase):
        return []
    tiers = re.findall(WORDS["tier_name"], phrase)
    found = (place for place in find_places(phrase) if not says("institution", phrase[place.end :]))
    return list(dict.fromkeys(tiers or [phrase[place.start : place.end] for place in found]))


def in_cell(draft: Draft, cell: str) -> list[str]:
    """A cell may hold several places, or a tier and then its places."""
    tier, *members = re.split(r" ?[(:] ?| [-–—] ", plain(cell).removesuffix(")"), maxsplit=1)
    if members and says("tier", tier):
        add_tiers(draft, [f"{tier}:{members[0]}"])
        return [listed(draft, tier)]
    return [listed(draft, name) for part in cell.split("、") for name in _each_place(part)]


def _each_place(text: str) -> list[str]:
    """`Lyon, France` and `Trinidad and Tobago` are one place each."""
    names = [name for part in several(text) for name in re.split(" ?/ ?| & | or ", part)]
    is_one = any(place.end - place.start == len(text) for place in find_places(text))
    is_address = text.split(", ") == names and len(names) == 2 and len({*map(country_of, names)}) == 1
    is_list = all(map(find_places, names)) and not (is_one or is_address or says("elsewhere", text))
    return names if names and is_list else [text]


def listed(draft: Draft, name: str) -> str:
    """The place or tier as `places` has it, adding a place that is new."""
    if not name or says("elsewhere", name):
        return ""
    if any(name == place.cells.get("tier") for place in draft.rows("places")):
        return name
    if says("tier", name):
        draft.note("tier", tier=name)
        return name
    city, _, region = name.partition(", ")
    country = country_of(name) or ""
    place = city if region and country and country_of(region) == country and len(region) > 2 else name
    draft.add_place(place, country=country)
    return place
