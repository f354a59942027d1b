"""Reads where a trip goes, when, and for how long."""

import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from babel import Locale

from core.audience import EVERYONE
from graph.nlu.draft import Draft, open_question
from graph.nlu.mentions import Amount, Duration, Entity, Period
from graph.nlu.quantities import find_quantities
from graph.nlu.reader import setting_for
from graph.nlu.readers.sums.roles import Roles
from graph.requests.travel import readings_of
from graph.requests.trip import Trip
from tools.gate import Unclear
from tools.rates import Where

_MINUS = re.compile(r"(?i)(?:(?<![\w-])[-−]|\bnegative |负)\Z")
_DETERMINER = re.compile(r"(?i)\b(?:the|my|our|that) \Z")


def places_in(roles: Roles, *, origin: bool = False) -> list[Where]:
    draft = roles.draft
    named = draft.entities("place")
    # A lone place is more often where the trip goes, whatever the word before it.
    origins = [role for role in roles.of("origin") if named[1:] or role.confidence > 0.9]
    named = [entity for entity in named if origin or all(entity.gap(role) >= 0 for role in origins)]
    places = [_where(draft, entity) for entity in named if not _is_ruled_out(draft, entity)]
    listed = draft.context.company.places
    # "Oslo, which is in Norway" and "Chicago (tier 2)" each name one place.
    known = [listed[where.name] for where in places if where.name in listed]
    countries = (Locale(each).territories.get(place.country, "") for place in known for each in ("en", "zh"))
    wider = {*countries, *(place.tier for place in known)} - {place.place for place in known}
    places = [where for where in places if where.name not in wider]
    return [where for where, after in pairwise([*places, None]) if where is not None and where != after]


def _is_ruled_out(draft: Draft, place: Entity) -> bool:
    """Somewhere "outside London" is not London."""
    return any("except" in link.keys and 0 <= place.start - link.end <= 1 for link in draft.entities("link"))


def _where(draft: Draft, entity: Entity) -> Where:
    readings = readings_of(entity)
    if entity.misspelt:
        draft.notes.append(draft.words("ask.read_as", words=entity.words, name=readings[0].name))
    home = draft.context.company.profile.country
    # The largest of that name is at home, or none is.
    if not readings[1:] or readings[0].country == home or all(w.country not in ("", home) for w in readings):
        return readings[0]
    territories = Locale(draft.words.language).territories
    options = [f"{w.name}, {territories[w.country]}" if w.country else w.name for w in readings]
    raise open_question("ask.which_one", "places", options[:4], words=entity.words)


def read_itinerary(roles: Roles) -> None:
    draft = roles.draft
    before, lengths = draft.before(Trip), _lengths(roles)
    with draft.filling("places"):
        draft.set(places=places_in(roles))
    places = draft.patch.get("places", [])
    if draft.base and places and before.places and roles.of("then"):
        draft.set(places=[*before.places, *places])
        if earlier := before.nights_in_each():
            draft.patch["nights"] = [*earlier, *(length.count for length in lengths)]
        return
    with draft.filling("nights"):
        _read_length(roles, lengths, len(places or before.places))
    with draft.filling("when"):
        _read_dates(roles)
    if any(doubt.key == "trip.no_such_length" for doubt in draft.doubts):
        draft.doubts.clear()
        raise _refused(roles)


def _lengths(roles: Roles) -> list[Duration]:
    draft = roles.draft
    others = ("per_night", "per_day", "meal_count", "other", "longer", "shorter")
    lengths = [each for each in draft.all(Duration) if roles.label(each) not in others]
    if signed := [each for each in lengths if _MINUS.search(roles.text, 0, each.start) and each.start]:
        if draft.base or roles.text[: signed[0].start].strip("-− "):
            raise _refused(roles)
    elif draft.base and re.match(r"[-−]\d", roles.text):
        raise _refused(roles)
    draft.used += [*lengths, *roles.of("per_night", "per_day")]
    for cue in roles.of("same_day")[:1] if not lengths else ():
        return [Duration(start=cue.start, end=cue.end, words=cue.words, count=1, unit="day")]
    before = draft.before(Trip)
    is_open = draft.asked == "nights" or (
        not draft.asked and not before.spent and (before.nights or before.days)
    )
    if not lengths and draft.base and is_open and not draft.entities("item"):
        numbers = [n for n in roles.labelled(Amount, "", "count", "cost") if not n.currencies]
        counts = [
            n
            for n in numbers
            if len(roles.text) - n.end < 12 and n.values[0] == int(n.values[0]) and 0 < n.values[0] < 100
        ]
        draft.used += counts
        unit: Literal["day", "night"] = "day" if before.days and not draft.asked else "night"
        return [
            Duration(start=n.start, end=n.end, words=n.words, count=int(n.values[0]), unit=unit)
            for n in counts
        ]
    return lengths


def _refused(roles: Roles) -> Unclear:
    """Nothing of the message is kept, so the earlier length stands."""
    roles.draft.patch.clear()
    roles.draft.used += roles.draft.reading.mentions
    return Unclear("trip.no_such_length", "", audience=EVERYONE)


def _read_length(roles: Roles, lengths: list[Duration], places: int) -> None:
    draft = roles.draft
    earlier, steps = draft.before(Trip).nights_in_each(), roles.of("longer", "shorter")
    if steps and earlier and not lengths:
        change = (roles.count(steps[-1]) or 0) * (1 if steps[-1].label == "longer" else -1)
        if earlier[-1] + change < 0:
            raise _refused(roles)
        roles.use(*steps)
        draft.patch["nights"] = [*earlier[:-1], earlier[-1] + change]
        return
    days = [length.count for length in lengths if length.unit == "day"]
    nights = [length.count for length in lengths if length.unit == "night"]
    if days and nights:
        # "Four days, three nights", "five days: two nights here and two there", or "a week, seven nights".
        in_weeks = not any(re.search(r"(?i)day|天|日", length.words) for length in lengths)
        stays = _without_repeats(nights, places)
        if max(days) in (sum(stays) + 1, sum(stays) + len(stays)) or (in_weeks and days == nights):
            days = []
        elif places <= 1 and nights == [1]:  # "for five days, how much for one night"
            nights = []
        else:
            raise open_question("trip.days_or_nights", "nights")
    draft.set(nights=_without_repeats(nights, places), days=_without_repeats(days, places))


def _without_repeats(counts: list[int], places: int) -> list[int]:
    """The whole may be said before or after its parts."""
    if len(counts) > max(places, 1):
        if places <= 1 and len(set(counts) - {1}) <= 1:
            return [max(counts)]
        if counts[0] == sum(counts[1:]):
            return counts[1:]
        if counts[-1] == sum(counts[:-1]):
            return counts[:-1]
    return counts


def _read_dates(roles: Roles) -> None:
    draft = roles.draft
    periods = [each for each in draft.all(Period) if roles.label(each) != "other"]
    periods = [each for each in periods if not _is_of_the_trip(each, roles)]
    ranges = [draft.window(period) for period in periods if period.grain == "days"]
    single = [period for period in periods if period.grain == "day"]
    ends = [period for period in single if roles.label(period) == "end"]
    draft.used += periods
    if ranges:
        _read_ranges(draft, [(each.first, each.last) for each in ranges])
    elif len(ends) == 1 and len(single) <= 2:
        first = next((draft.window(each).first for each in single if each not in ends), None)
        starts = first or draft.before(Trip).starts
        last = draft.window(_after(ends[0], starts, draft) if starts else ends[0]).first
        said = draft.build(Trip).nights_in_each() if {"nights", "days"} & set(draft.patch) else []
        if first and said:
            _read_ranges(draft, [(first, last)])
        elif said:
            draft.set(starts=last - timedelta(sum(said)))
        elif starts and last < starts:
            raise _refused(roles)
        else:
            draft.set(starts=first, ends=last)
    elif len(single) == 1:
        _move_start(draft, draft.window(single[0]).first)
    elif periods:
        if not {"nights", "days"} & set(draft.patch):
            draft.set(nights=draft.before(Trip).nights_in_each() if draft.before(Trip).ends else [])
        windows = list(dict.fromkeys(map(draft.window, periods)))
        has_length = bool(draft.build(Trip).nights_in_each())
        draft.set(when=[draft.one_window()] if has_length else windows)


def _is_of_the_trip(period: Period, roles: Roles) -> bool:
    """ "The last night" is not yesterday. It stays left over, unless it says when a meal is provided."""
    if period.words.lower() != "last night" or not _DETERMINER.search(roles.text, 0, period.start):
        return False
    if roles.nearest(period, roles.draft.entities("provided")):
        roles.draft.used.append(period)
    return True


def _move_start(draft: Draft, starts: date) -> None:
    """The trip keeps its length, unless we asked when it starts."""
    before = draft.before(Trip)
    if before.ends and before.starts and not {"nights", "days"} & set(draft.patch):
        draft.set(nights=before.nights_in_each())
    draft.set(starts=starts)


def _after(end: Period, starts: date, draft: Draft) -> Period:
    """ "The 20th" and "Friday" are the first such day of the trip, not the nearest to today."""
    setting = replace(setting_for(draft.context, draft.words.language), today=starts, lean="future")
    again = [each for each in find_quantities(f"on {end.words}", setting) if isinstance(each, Period)]
    return replace(end, readings=again[0].readings) if again and not end.year_given else end


def _read_ranges(draft: Draft, ranges: list[tuple[date, date]]) -> None:
    """A night between two ranges is spent at the first place."""
    if any(not 0 <= (after[0] - before[1]).days <= 1 for before, after in pairwise(ranges)):
        raise open_question("trip.one_trip", "when")
    changes = [*(first for first, _ in ranges), ranges[-1][1]]
    dated = [(end - start).days for start, end in pairwise(changes)]
    said = draft.build(Trip).nights_in_each() if {"nights", "days"} & set(draft.patch) else []
    draft.set(starts=ranges[0][0])
    if said and sum(said) != sum(dated):
        length = draft.words.quantity(sum(said), "night")
        days = draft.words("words.window", first=ranges[0][0], last=ranges[-1][1])
        raise open_question("trip.length_differs", "nights", window=days, length=length)
    if not said:
        draft.patch["nights"] = dated
