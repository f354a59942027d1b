"""Reads a question about a drive."""

import re
from itertools import pairwise

from core.messages import LANGUAGES, say
from core.text.tokens import phrase, tokenize
from graph.nlu.draft import open_question
from graph.nlu.familiar import is_everyday
from graph.nlu.mentions import Amount, Distance, Duration, Mention, Period
from graph.nlu.readers.sums.amounts import counts_in, prices_in, use_count
from graph.nlu.readers.sums.itinerary import places_in
from graph.nlu.readers.sums.roles import Roles
from graph.nlu.readers.sums.trip import check_dated, may_ask_about_a_rule
from graph.requests.mileage import Mileage
from graph.requests.request import AskDocuments
from graph.requests.worksheet import Cost
from tools.rates import Where, Window, holding

_NONE = re.compile(r"(?i)(?:\bno |没有?|无)\Z")
_TOWARDS = re.compile(r"(?i)(?:\b(?:to|from|for|catch) (?:the |my |a )?|[到去赶])\Z")
"""In "30 miles to the train", the train is where the drive ends."""


def read_mileage(roles: Roles, *, is_a_claim: bool = False) -> Mileage:
    """A claim that is being filed asks nothing, whatever its words are like."""
    draft, ask = roles.draft, "" if is_a_claim else roles.best("ask")
    if ask == "rule" or (ask in ("ok", "over") and not draft.base):
        raise AskDocuments  # whether a drive is allowed, not what it pays
    if not draft.base and not draft.all(Distance) and may_ask_about_a_rule(roles):
        raise AskDocuments
    if ask == "rule_sum":
        roles.leave_over(roles.last_clause())
    with draft.filling("distances"):
        _read_distances(roles)
    _read_repeats(roles)
    if not draft.all(Distance)[1:]:  # few policies pay for the way to work
        roles.leave_over(*_named(roles.text, "mileage.to_work"))
    with draft.filling("other_costs"):
        _read_money(roles)
    with draft.filling("when"):
        _read_dates(roles)
    with draft.filling("place"):
        _read_place(roles)
    vehicles = [
        *(item.keys[0] for item in draft.entities("own_item")),
        *(v.words for v in roles.take("vehicle") if v.confidence > 0.6 and _was_used(v, roles)),
    ]
    draft.set(vehicle=next(iter(vehicles), ""), grade="".join(draft.named("grade")[:1]))
    if not vehicles:
        _check_own_car(roles)
    draft.set(wants_rate=(ask == "rate" or bool(roles.of("per_distance"))) or None)
    request = draft.build(Mileage)
    check_dated(roles, ["mileage"])
    return request


def _read_dates(roles: Roles) -> None:
    """One rate must cover several drives, unless each has its own day."""
    draft = roles.draft
    windows = list(dict.fromkeys(map(draft.window, draft.all(Period))))
    drive = draft.build(Mileage)
    if windows[1:] and drive.distances:
        days = [each for each in draft.all(Period) if each.grain == "day"]
        is_dated = _alternate(days, draft.all(Distance)) and len(days) == len(drive.distances) > 1
        own = [draft.window(day) for day in days]
        rates = {tuple(holding(draft.context, "mileage", Where(), drive.grade, day.first)) for day in own}
        if is_dated and len(rates) > 1 and all(len(steps) == 1 for steps in rates):
            windows = own
        else:
            windows = [Window(first=min(w.first for w in windows), last=max(w.last for w in windows))]
    draft.set(when=windows)


def _alternate(days: list[Period], distances: list[Distance]) -> bool:
    said: list[Mention] = [*days, *distances]
    said.sort(key=lambda each: each.start)
    return len(days) == len(distances) and all(a.slot != b.slot for a, b in pairwise(said))


def _check_own_car(roles: Roles) -> None:
    """The rate is for one's own car, so any other way of covering the distance is left over."""
    text, distances = roles.text, roles.draft.all(Distance)
    if _named(text, "mileage.own_car"):
        return
    others = _named(text, "mileage.vehicles", described=True)
    roles.leave_over(*(each for each in others if not _NONE.search(text, 0, each.start)))
    if not _named(text, "mileage.driving"):
        rides = (each for each in _named(text, "mileage.rides") if not _is_a_destination(each, roles))
        roles.leave_over(*(each for each in rides if roles.nearest(each, distances)))


def _was_used(vehicle: Mention, roles: Roles) -> bool:
    """ "No pool car was free" says why the asker drove their own."""
    return not (_is_a_destination(vehicle, roles) or _NONE.search(roles.text, 0, vehicle.start))


def _is_a_destination(words: Mention, roles: Roles) -> bool:
    rides = (ride for ride in _named(roles.text, "mileage.rides") if words.gap(ride) <= 1)
    return any(_TOWARDS.search(roles.text, 0, ride.start) for ride in rides)


def _named(text: str, key: str, *, described: bool = False) -> list[Mention]:
    """Where the text holds one of the names that the catalogue lists under this key.

    If it may be `described`, an uncommon word may stand within it, as in "company electric car".
    """
    names = {phrase(name) for language in LANGUAGES for name in re.split(r"[|\n]", say(language, key))}
    tokens = tokenize(text)
    runs = [tokens[at : at + size] for at in range(len(tokens)) for size in set(map(len, names))]
    if described:
        triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
        runs += [[a, c] for a, b, c in triples if not a.is_han and not is_everyday(b.stem)]
    spans = {(run[0].start, run[-1].end) for run in runs if tuple(token.stem for token in run) in names}
    return [Mention(start=start, end=end, words=text[start:end]) for start, end in sorted(spans)]


def _read_distances(roles: Roles) -> None:
    draft, before = roles.draft, roles.draft.before(Mileage)
    distances = [each for each in draft.take(Distance) if roles.label(each) != "other"]
    past = {roles.clause(cue) for cue in _named(roles.text, "mileage.so_far")}
    earlier = [each for each in distances if roles.label(each) == "so_far"]
    earlier = earlier or [each for each in distances[:-1][:1] if roles.clause(each) in past]
    driven = [each for each in distances if each not in earlier]
    numbers = [each for each in roles.labelled(Amount, "", "count") if not each.currencies]
    if (draft.base or earlier) and not roles.of("fare", "thing"):
        numbers += [each for each in roles.labelled(Amount, "cost") if not each.currencies]
    if earlier and not (driven or numbers or draft.base) and roles.best("ask") != "rate":
        earlier, driven = [], earlier
    has_others = before.distances or driven[1:] or draft.reading.has("link", "minus")
    is_less = (has_others and roles.labelled(Distance, "less")) or roles.may_be_taken_off(driven)
    is_choice = len(driven) > 1 and (draft.reading.has("link", "either") or roles.of("each_way", "times"))
    if is_less or is_choice or earlier[1:] or len({each.unit for each in distances}) > 1:
        raise open_question("mileage.in_all", "distances")
    draft.set(driven_before=earlier[0].value if earlier else None)
    values = [each.value for each in driven]
    is_bare = not distances or (earlier and not driven)  # "9,000 miles so far, and now another 300"
    if is_bare and len({each.values for each in numbers}) == 1 and (earlier or len(numbers) == 1):
        values = [draft.money(numbers[0]).value]
        draft.used += numbers
    if driven and before.distances and roles.take("longer"):
        if before.each_way or before.times > 1:
            raise open_question("mileage.in_all", "distances")
        values = [*before.distances, *values]
    draft.set(distances=values, unit=distances[0].unit if distances and values else None)


def _read_repeats(roles: Roles) -> None:
    """A follow-up that says "that was one way" means that the way back is still to be added."""
    draft = roles.draft
    if roles.take("each_way"):
        draft.set(each_way=True)
    elif roles.of("one_way"):
        is_correction = draft.base and "distances" not in draft.patch
        is_settled = draft.asked == "each_way" or draft.before(Mileage).each_way
        draft.patch["each_way"] = None if not is_correction else not is_settled
    counts = [count for count in counts_in(roles) if count.unit == "trip"]
    if not counts and roles.of("per_day") and len(draft.all(Duration)) == 1:
        counts = [count for count in counts_in(roles) if count.unit == "day"]
    if len({count.value for count in counts}) == 1:
        draft.set(times=int(counts[0].value))
        use_count(counts[0], roles)


def _read_money(roles: Roles) -> None:
    draft, costs = roles.draft, []
    for price in prices_in(roles, "rate")[:1]:
        draft.set(rate=price.money)
        draft.used.append(price.amount)
    for price in prices_in(roles, "cost"):
        is_repeated = draft.build(Mileage).times > 1 and not price.is_whole
        if price.name and price.name.label == "fare" and not price.per and not is_repeated:
            costs.append(Cost(label=price.label, amount=price.money))
            draft.used.append(price.amount)
        elif price.name:
            roles.leave_over(price.name)
    draft.set(other_costs=costs)


def _read_place(roles: Roles) -> None:
    """A rate at home does not hold for a drive that touches another country."""
    company = roles.draft.context.company
    places = places_in(roles, origin=True)
    countries = {each: company.places.get(each.name, each).country for each in places}
    abroad = [each for each in places if countries[each] not in ("", company.profile.country)]
    roles.draft.set(place=next(iter(abroad), None))
