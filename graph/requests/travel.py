"""What the requests about rates have in common: linking places and items, and whose rate is meant."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from company.gazetteer import lies_in
from company.snapshot import Company, per_generation
from company.versions import applies_to
from core.audience import EVERYONE
from core.messages import LANGUAGES, catalogue, say
from core.text.tokens import phrase
from graph.nlu.linking import UNLISTED, linker_for
from graph.nlu.mentions import Entity
from graph.requests.names import linked
from graph.requests.request import MOST_OPTIONS, RequestContext
from tools.gate import Context, NotFound, Unclear
from tools.rates import Where, Window, rows_of

USUAL_ITEMS = ("lodging", "meals", "incidentals")


def today(context: Context) -> Window:
    return Window(first=context.today, last=context.today)


def readings_of(place: Entity) -> list[Where]:
    keys = (key.partition(UNLISTED) for key in place.keys)
    return [Where(name=name, country=country) for name, _, country in keys]


def linked_place(where: Where, context: Context) -> Where:
    """A name with no country must be a listed place, a tier, or a place that the gazetteer is sure of."""
    listed = context.company.places
    if where.name in listed or any(where.name == place.tier for place in listed.values()):
        return Where(name=where.name)
    if where.country:
        return where
    found = [each for each in linker_for(context).names(where.name) if each.kind == "place"]
    if len(found) != 1 or len(found[0].keys) != 1:
        raise NotFound("trip.unknown_place", words=where.name, audience=EVERYONE)
    return readings_of(found[0])[0]


def check_unlisted(where: Where, turn: RequestContext) -> None:
    """The rate for any other place would be wrong for a name that covers, or begins, a listed one."""
    company = turn.context.company
    if where.country != company.profile.country or where.name in company.places:
        return
    begun = [name for name in company.places if phrase(name)[: len(phrase(where.name))] == phrase(where.name)]
    within = [name for name in company.places if lies_in(name, where.name, where.country)]
    if begun or within:
        options = (begun or within)[:MOST_OPTIONS]
        raise Unclear("trip.which_town", "places", options, place=where.name, audience=EVERYONE)
    if company.places:
        turn.notes.append(turn.words("trip.unlisted", place=where.name))


def linked_item(words: str, context: Context) -> str:
    """The rate table's name for it, in any case or either language. Other words are returned as they are."""
    names = {phrase(say(each, f"items.{item}")): item for item in catalogue("items") for each in LANGUAGES}
    names |= {phrase(item): item for item in units_of(context)}
    return names.get(phrase(words)) or _everyday_item(words, context) or words


def _everyday_item(words: str, context: Context) -> str | None:
    """Such as `lodging` for "hotel"."""
    with suppress(Unclear):
        return linked(context, "item", words)
    return None


def units_of(context: Context) -> Mapping[str, str]:
    """Each item that this person may see a rate for, and what it is paid by."""
    return _units(context.company, context.documents)


@per_generation
def _units(company: Company, documents: frozenset[str]) -> Mapping[str, str]:
    return {rate.item: rate.unit for rate in company.rates if rate.document in documents}


def is_paid(item: str, grades: Sequence[str], context: Context) -> bool:
    person, documents = context.principal.person, context.company.documents
    files = {rate.document for rate in rows_of(context, item)}
    return any(
        applies_to(documents[file], person.region, grade)
        for file in files
        for grade in grades or [person.grade]
    )


def needs_place(items: Sequence[str], context: Context, *, at_home: bool = False) -> bool:
    """Whether any rate depends on the place: anywhere, or among the places at home."""
    company, person = context.company, context.principal.person
    abroad = {
        name
        for place in company.places.values()
        if at_home and place.country != company.profile.country
        for name in (place.place, place.tier)
    }
    return any(
        rate.place
        and rate.place not in abroad
        and applies_to(company.documents[rate.document], person.region, person.grade)
        for item in items
        for rate in rows_of(context, item)
    )


def linked_grades(named: Sequence[str], context: Context) -> list[str]:
    known = {phrase(grade): grade for grade in context.company.grades}
    if any(phrase(words) not in known for words in named):
        raise _which_grade(context)
    return [known[phrase(words)] for words in named]


def grade_for(named: Sequence[str], items: Sequence[str], context: Context, *, for_another: bool) -> str:
    """A colleague's grade, region and country are not looked up: the figure would give them away."""
    company, grades = context.company, linked_grades(named, context)
    if len(grades) > 1:
        raise Unclear("trip.which_grade", "grades", grades, audience=EVERYONE)
    if for_another and not grades:
        rates = [rate for item in items for rate in rows_of(context, item)]
        if any(rate.country or company.documents[rate.document].regions for rate in rates):
            raise NotFound("trip.whose_region")
        if any(rate.grade or company.documents[rate.document].grades for rate in rates):
            raise _which_grade(context)
    return grades[0] if grades else context.principal.person.grade


def _which_grade(context: Context) -> Unclear:
    return Unclear(
        "trip.whose_grade", "grades", list(context.company.grades[:MOST_OPTIONS]), audience=EVERYONE
    )
