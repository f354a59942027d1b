"""Which country a place is in, for the places that a company does not list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from company.place_index import WORD, Entry, entries, fold, index, key_of, words

SURE_SHARE = 0.9
"""A name means one country if this share of the people in places of that name live there."""
WELL_KNOWN = 100_000
"""Smaller towns count only where the sentence marks a place: many are also surnames and brands."""
WELL_KNOWN_IN_TWO_HANZI = 500_000
"""Any two characters in a row may happen to spell a county."""


class Place(NamedTuple):
    start: int
    end: int
    name: str
    """The gazetteer's own name for it, which is English where there is one."""
    countries: tuple[str, ...]
    """Ordered by population."""
    sure: bool
    """Whether the first country is meant by far: so for Paris, not for Cambridge."""
    lesser_namesake: bool
    """Whether a state or country picked out other than the largest of that name, as in "Portland, Maine"."""
    entry: Entry
    """The largest place that is meant, which is the same under each of its names."""

    @property
    def country(self) -> str | None:
        return self.countries[0] if self.sure else None


class _Name(NamedTuple):
    first: int
    stop: int
    key: str
    entries: list[Entry]


class _Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = [word.span() for word in WORD.finditer(text)]
        self.words = [fold(text[start:end]) for start, end in self.spans]

    def gap_before(self, place: int) -> str:
        return self.text[self.spans[place - 1][1] : self.spans[place][0]]

    def typed(self, name: _Name) -> str:
        return self.text[self.spans[name.first][0] : self.spans[name.stop - 1][1]]

    def name_at(self, first: int) -> _Name | None:
        """The longest name that starts at that word."""
        known, longest, key = index(), None, ""
        for place in range(first, len(self.words)):
            joins = ("",) if self.words[place] > "\u3400" else ("", " ", "-", ".", ". ", " & ")
            if place > first and self.gap_before(place) not in joins:
                break
            key = f"{key} {self.words[place]}".lstrip()
            if key not in known:
                break
            if known[key]:
                longest = _Name(first, place + 1, key, entries(key))
        return longest

    def before(self, place: int, kind: str) -> bool:
        return any(" ".join(self.words[max(0, place - length) : place]) in words(kind) for length in (1, 2))

    def after(self, place: int, kind: str) -> bool:
        return any(" ".join(self.words[place : place + length]) in words(kind) for length in (1, 2, 3))


def find_places(text: str) -> list[Place]:
    """The cities, regions and countries that `text` names, in order."""
    return list(_places(_Sentence(text)))


def country_of(name: str) -> str | None:
    """The country of something known to be a place. None if it is unknown or could be in several."""
    sentence = _Sentence(name)
    whole = [place for place in _places(sentence) if key_of(name[place.start : place.end]) == key_of(name)]
    if whole:
        return whole[0].country
    countries, sure = _weigh(_proper(entries(key_of(name))))
    return countries[0] if sure else None


def town_in(name: str, country: str) -> Entry | None:
    """The largest town of that name in the country."""
    return next((e for e in entries(key_of(name)) if (e.kind, e.country) == ("city", country)), None)


def lies_in(town: str, area: str, country: str) -> bool:
    """Whether `area` is a state or province of that country, or the country itself, and holds the town."""
    towns = [entry for entry in entries(key_of(town)) if (entry.kind, entry.country) == ("city", country)]
    namesakes = [entry for entry in entries(key_of(area)) if entry.country == country]
    if not towns or any(entry.kind == "city" and entry.population > WELL_KNOWN for entry in namesakes):
        return False
    # Chinese towns stand in two sources, each with its own codes for the provinces.
    regions = {town.region for town in towns[: 2 if country == "CN" else 1]}
    return any(
        entry.kind == "country" or (entry.kind == "region" and entry.region in regions) for entry in namesakes
    )


def _places(sentence: _Sentence) -> Iterator[Place]:
    position = 0
    while position < len(sentence.words):
        name = sentence.name_at(position)
        position += 1
        if not name or not (namesakes := _proper(name.entries)):
            continue
        meant, stop = namesakes, name.stop
        if qualified := _qualified(sentence, name):
            namesakes, meant, stop = qualified
        elif not _reads_as_a_place(sentence, name, namesakes[0]):
            continue
        start, end, position = sentence.spans[name.first][0], sentence.spans[stop - 1][1], stop
        # A city and its province may share a name without being rivals, as New York's do.
        cities = [entry for entry in namesakes if entry.kind == "city"]
        lesser = meant != namesakes and bool(cities) and cities[0] not in meant
        yield Place(start, end, meant[0].name, *_weigh(meant), lesser, meant[0])


def _proper(found: list[Entry]) -> list[Entry]:
    return [entry for entry in found if entry.kind != "abbreviation"]


def _weigh(found: list[Entry]) -> tuple[tuple[str, ...], bool]:
    largest: dict[str, int] = {}
    for entry in found:
        largest.setdefault(entry.country, entry.population)
    sizes = list(largest.values())
    return tuple(largest), bool(sizes) and sizes[0] >= SURE_SHARE * sum(sizes)


def _qualified(sentence: _Sentence, name: _Name) -> tuple[list[Entry], list[Entry], int] | None:
    """For "London, Ontario" and 英国剑桥: every place of the name, those meant, and where the words stop."""
    following = sentence.name_at(name.stop)
    if not following or not re.fullmatch(r"[ ,(的]{0,3}", sentence.gap_before(name.stop)):
        return None
    is_chinese = name.key > "\u3400"
    town, area = (following, name) if is_chinese else (name, following)
    if area.key in words("wordlike_abbreviations") and not sentence.typed(area).isupper():
        return None
    areas, namesakes = [entry for entry in area.entries if entry.kind != "city"], _proper(town.entries)
    if _is_mostly_a_word(town, namesakes):
        areas = [entry for entry in areas if entry.region]
    meant = [entry for entry in namesakes if any(_lies_in(entry, area) for area in areas)]
    # In "is Denver OK?", no town of that name lies in Oklahoma.
    is_a_word = area.key in words("wordlike_abbreviations") and "," not in sentence.gap_before(name.stop)
    if not (meant or is_chinese or is_a_word) and _may_be_an_unlisted_town(town, area):
        meant = [namesakes[0]._replace(country=entry.country, region=entry.region) for entry in areas]
    return (namesakes, meant, following.stop) if meant else None


def _is_mostly_a_word(name: _Name, namesakes: list[Entry]) -> bool:
    is_short = name.key.isascii() and len(name.key) <= 3
    is_small = all(entry.population < 10 * WELL_KNOWN for entry in namesakes)
    return name.key in words("mostly_words") or (is_short and is_small)


def _lies_in(entry: Entry, area: Entry) -> bool:
    return entry.country == area.country and entry != area and area.region in ("", entry.region)


def _may_be_an_unlisted_town(town: _Name, area: _Name) -> bool:
    """London, Kentucky is too small for the index, but is not in Britain."""
    only_a_region = not any(
        entry.kind == "country" or (entry.kind == "city" and entry.population >= 5 * WELL_KNOWN)
        for entry in area.entries
    )
    is_a_city = town.entries[0].kind == "city" and not _is_mostly_a_word(town, town.entries)
    return only_a_region and is_a_city


def _reads_as_a_place(sentence: _Sentence, name: _Name, largest: Entry) -> bool:
    alone = name.stop - name.first == len(sentence.words)
    marked = sentence.before(name.first, "before_a_place")
    if name.key > "\u3400":
        followed = sentence.after(name.stop, "after_a_place")
        if name.key in words("mostly_words"):
            return marked and followed
        distinct = name.stop - name.first > 2 or largest.population >= WELL_KNOWN_IN_TWO_HANZI
        return alone or marked or followed or (distinct and name.key not in words("also_words"))
    towards = sentence.before(name.first, "towards")
    marked = marked or (towards and sentence.before(name.first - 1, "travel"))
    if _is_mostly_a_word(name, [largest]):
        return marked and sentence.typed(name).istitle()
    if name.key in words("also_words"):
        return alone or marked
    return alone or marked or towards or largest.population >= WELL_KNOWN
