"""The places and tiers that a rate is for, as `places` must list them."""

import re

from admin.rates_draft.draft import Draft
from admin.rates_draft.words import WORDS, says
from company.gazetteer import country_of, find_places

# A comma before a state's letters is inside one name.
_BETWEEN = re.compile(r"\s*(?:,(?! ?[A-Z]\.?[A-Z]\b)(?: and\b)?|[;、，；]|\band\b)\s*")


def several(names: str) -> list[str]:
    return [name for name in _BETWEEN.split(names.rstrip(".。")) if name]


def named_in(draft: Draft, phrase: str) -> list[str]:
    if says("anywhere_else", phrase):
        return []
    tiers = re.findall(WORDS["tier_name"], phrase)
    return list(dict.fromkeys(tiers or [phrase[place.start : place.end] for place in find_places(phrase)]))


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
