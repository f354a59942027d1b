"""From words to the things that they name. What the asker may not see is never a candidate."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import OSA

from company.gazetteer import find_places, town_in
from company.place_index import Entry
from company.snapshot import Company, per_generation
from core.text.phrases import Phrases
from core.text.tokens import Token, terms, tokenize
from graph.nlu.familiar import is_everyday, is_known
from graph.nlu.mentions import Entity, Mention
from graph.nlu.vocabulary import Meaning, Vocabulary, shape, vocabulary_of
from permissions.scopes import visible_projects
from tools.gate import Context

_ID = re.compile(r"[A-Za-z0-9]+(?:[-/_][A-Za-z0-9]+)*")
_PHASE = re.compile("[一二三四五六]期")
_BY_PROJECT = ("budgets", "filings")
UNLISTED = "\t"
"""Parts the name of a place that the company does not list from its country, in a key."""


@dataclass(frozen=True)
class Linker:
    vocabulary: Vocabulary
    documents: frozenset[str]
    projects: frozenset[str]
    company: Company
    reports: bool = False

    def names(self, text: str) -> list[Entity]:
        """Ids and proper names, which are then kept from the reader of numbers."""
        found = list(self._ids(text))
        found += self._match(self.vocabulary.names, text, _free(tokenize(text), found))
        found = self._with_gazetteer(text, found)
        found += self._repaired(self.vocabulary.names, text, found)
        return [entity for entity in found if entity.kind != "neutral"]

    def qualifiers(self, text: str, names: Sequence[Mention]) -> list[Entity]:
        found = list(self._match(self.vocabulary.qualifiers, text, _free(tokenize(text), names)))
        return found + self._repaired(self.vocabulary.qualifiers, text, [*names, *found])

    def projects_named_for(self, text: str, places: Sequence[Entity]) -> list[Entity]:
        """The projects that bear the name of one of these places, as a depot bears its town's."""
        found = (
            replace(part, partial=True)
            for place in places
            for part in self._match(self.vocabulary.parts, text, _within(tokenize(text), place))
            if part.kind == "project" and (part.start, part.end) == (place.start, place.end)
        )
        return list(found)

    def jargon(self, text: str, taken: Sequence[Mention]) -> list[Entity]:
        """The company's own words that no intent example knows. Each key is what the words mean."""
        found = self._match(self.vocabulary.jargon, text, _free(tokenize(text), taken))
        return [term for term in found if not all(map(is_known, terms(text[term.start : term.end])))]

    def parts(self, text: str, taken: Sequence[Mention]) -> list[Entity]:
        """Pieces of names. Pieces that fit one thing together, as "north … tunnel" may, become that thing."""
        tokens = _free(tokenize(text), taken)
        found: list[Entity] = []
        for part in self._match(self.vocabulary.parts, text, tokens):
            words = "".join(token.stem for token in _within(tokens, part))
            if is_everyday(words) and not _PHASE.fullmatch(words):
                continue
            last = next((other for other in reversed(found) if other.kind == part.kind), None)
            if (
                last
                and text[last.end : part.start] in ("", " ", "-", "的")
                and (shared := [key for key in last.keys if key in part.keys])
            ):
                found[found.index(last)] = replace(last, end=part.end, keys=tuple(shared))
            else:
                found.append(replace(part, partial=True))
        return found

    def _ids(self, text: str) -> Iterator[Entity]:
        for match in _ID.finditer(text):
            kind = self.vocabulary.id_shapes.get(shape(match[0]))
            if kind in ("claim", "invoice") and not match[0].isalpha():
                # A bare number may as well be an amount.
                yield Entity(
                    start=match.start(),
                    end=match.end(),
                    kind=kind,
                    keys=(match[0],),
                    partial=match[0].isdigit(),
                )

    def _match(self, phrases: Phrases[Meaning], text: str, tokens: list[Token]) -> Iterator[Entity]:
        at = 0
        while at < len(tokens):
            length, meanings = self._longest(phrases, text, tokens[at : at + 24])
            first, last = tokens[at], tokens[at + length - 1]
            for kind in dict.fromkeys(meaning.kind for meaning in meanings):
                keys = tuple(dict.fromkeys(meaning.key for meaning in meanings if meaning.kind == kind))
                yield Entity(start=first.start, end=last.end, kind=kind, keys=keys)
            at += length

    def _longest(
        self, phrases: Phrases[Meaning], text: str, tokens: list[Token]
    ) -> tuple[int, list[Meaning]]:
        longest: tuple[int, list[Meaning]] = (1, [])
        for length, meanings in phrases.opening(token.stem for token in tokens):
            if any(_parted(text, *pair) for pair in pairwise(tokens[:length])):
                break
            if visible := [meaning for meaning in meanings if self._may_see(meaning)]:
                longest = (length, visible)
        return longest

    def _may_see(self, meaning: Meaning) -> bool:
        if meaning.reports and not self.reports:
            return False
        return (not meaning.document or meaning.document in self.documents) and (
            not meaning.projects or not self.projects.isdisjoint(meaning.projects)
        )

    def _with_gazetteer(self, text: str, found: list[Entity]) -> list[Entity]:
        """Add places that are not listed, and let "London, Ontario" outrank a listed London elsewhere."""
        for place in find_places(text) if self.company.rates else ():
            inside = [entity for entity in found if entity.start < place.end and place.start < entity.end]
            namesake = (
                len(inside) == 1
                and inside[0].kind == "place"
                and (inside[0].start == place.start and inside[0].end < place.end)
            )
            listed = self.company.places.get(inside[0].keys[0]) if namesake else None
            if listed and listed.country in place.countries and not place.lesser_namesake:
                found[found.index(inside[0])] = replace(inside[0], end=place.end)
            elif namesake or not inside:
                countries = place.countries[:1] if place.sure else place.countries
                keys = tuple(
                    f"{text[place.start : place.end].title()}{UNLISTED}{country}" for country in countries
                )
                if not inside and (other_name := _listed_towns(self.company).get(place.entry)):
                    keys = (other_name,)
                found = [entity for entity in found if entity not in inside]
                found.append(Entity(start=place.start, end=place.end, kind="place", keys=keys))
        return found

    def _repaired(self, phrases: Phrases[Meaning], text: str, taken: Sequence[Mention]) -> list[Entity]:
        """An unknown word is read as a listed one if a single slip explains it, and only one."""
        tokens = _free(tokenize(text), taken)
        repairs: list[Entity] = []
        for at, token in enumerate(tokens):
            word = token.stem
            if len(word) < 4 or not word.isalpha() or is_known(word):
                continue
            slips = 1 if len(word) < 9 else 2
            near = (
                w
                for w in self.vocabulary.spellings.get(word[0], ())
                if 0 < OSA.distance(word, w, score_cutoff=slips) <= slips
            )
            readings = [
                entity
                for spelling in near
                for entity in self._match(
                    phrases,
                    text,
                    [*tokens[:at], token._replace(stem=spelling), *tokens[at + 1 :]][max(at - 3, 0) : at + 4],
                )
                if entity.start <= token.start < entity.end
                and (len(word) > 4 or entity.end - entity.start > 4)
            ]
            if len({(entity.start, entity.end) for entity in readings}) == 1 and len(
                {e.kind for e in readings}
            ) == len(readings):
                repairs += [replace(entity, misspelt=True) for entity in readings]
        return repairs


@per_generation
def _listed_towns(company: Company) -> dict[Entry, str]:
    """So that Bombay is known for a listed Mumbai, and does not get the rate for any other place."""
    towns = {town_in(name, place.country): name for name, place in company.places.items()}
    return {town: name for town, name in towns.items() if town}


def linker_for(context: Context) -> Linker:
    company, principal = context.company, context.principal
    projects = frozenset().union(*(visible_projects(company, principal, data) for data in _BY_PROJECT))
    vocabulary = vocabulary_of(context.store, company)
    return Linker(vocabulary, context.documents, projects, company, principal.has("reports", "all"))


def _free(tokens: list[Token], taken: Sequence[Mention]) -> list[Token]:
    covered = {
        at
        for mention in taken
        if not getattr(mention, "partial", False)
        for at in range(mention.start, mention.end)
    }
    return [token for token in tokens if token.start not in covered]


def _within(tokens: list[Token], mention: Mention) -> list[Token]:
    return [token for token in tokens if mention.start <= token.start < mention.end]


def _parted(text: str, first: Token, second: Token) -> bool:
    """By a word that something else has taken, or in Chinese by any gap."""
    gap = text[first.end : second.start]
    return (
        bool(gap) if first.is_han and second.is_han else any(char.isalnum() or char in "?!;" for char in gap)
    )
