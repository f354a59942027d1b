"""The phrases that name things: the lexicon, and one generation of the company's own data."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from sqlalchemy import select

from company.rates import PROVIDED_MEALS
from company.snapshot import Company, per_generation
from company.tables import budgets, claims, invoices, people
from core.messages import Language, say
from core.store import Store
from core.text.characters import HAN
from core.text.phrases import Phrases
from core.text.tokens import Phrase, phrase
from graph.nlu.report_names import is_ordinary, report_names

SHAPE_SAMPLE = 2000
A_CONVENTION = 3
"""A shape of code that fewer projects have would tell an outsider that one of them exists."""
_TITLES = ("总", "工", "姐", "哥", "老师", "经理", "主任", "博士", "医生", "会计", "师傅", "先生", "女士")


class Meaning(NamedTuple):
    kind: str
    key: str
    document: str = ""
    """It is linked only for someone who may see this document."""
    projects: frozenset[str] = frozenset()
    """It is linked only for someone who may see one of these."""
    reports: bool = False
    """It is linked only for someone who may see reports."""


@dataclass
class Vocabulary:
    names: Phrases[Meaning] = field(default_factory=Phrases)
    """Proper names, which the classifier sees only by their type."""
    qualifiers: Phrases[Meaning] = field(default_factory=Phrases)
    parts: Phrases[Meaning] = field(default_factory=Phrases)
    """Pieces of names."""
    jargon: Phrases[Meaning] = field(default_factory=Phrases)
    spellings: dict[str, list[str]] = field(default_factory=dict)
    """Words worth repairing, by first letter."""
    id_shapes: dict[str, str] = field(default_factory=dict)
    people: dict[str, str] = field(default_factory=dict)

    def is_id(self, token: str) -> bool:
        """By shape alone, so that an id that exists and one that does not are treated alike."""
        return shape(token) in self.id_shapes


def shape(id: str) -> str:
    return re.sub(r"\d", "0", id.casefold())


@cache
def lexicon() -> Mapping[Phrase, list[Meaning]]:
    slots = yaml.load(Path(__file__).with_name("lexicon.yaml").read_text("utf-8"), yaml.CSafeLoader)
    meanings = defaultdict(list)
    for kind, values in slots.items():
        for key, phrases in values.items():
            for words in phrases.split("|"):
                meanings[phrase(words)].append(Meaning(kind, key))
    return dict(meanings)


@per_generation
def vocabulary_of(store: Store, company: Company) -> Vocabulary:
    vocabulary = Vocabulary()
    for words, meanings in lexicon().items():
        vocabulary.qualifiers.add(words, *meanings)
        vocabulary.names.add(words, *(meaning for meaning in meanings if meaning.kind == "neutral"))
    _add_places_and_grades(vocabulary, company)
    _add_projects(vocabulary, company)
    _add_stored(vocabulary, store, company)
    for item, document in {(rate.item, rate.document) for rate in company.rates}:
        if item not in PROVIDED_MEALS:
            _add_item(vocabulary, Meaning("item", item, document))
    for kind, document in {(row.kind, row.document) for row in company.approvals}:
        vocabulary.parts.add(phrase(kind), Meaning("approval", kind, document))
    _add_report_names(vocabulary, company)
    _add_glossary(vocabulary, company)
    for words, meanings in (vocabulary.qualifiers.meanings | vocabulary.names.meanings).items():
        if any(
            meaning.kind in ("place", "project", "item", "allowances", "category") for meaning in meanings
        ):
            for word in words:
                if (
                    len(word) > 3
                    and word.isalpha()
                    and word not in vocabulary.spellings.setdefault(word[0], [])
                ):
                    vocabulary.spellings[word[0]].append(word)
    return vocabulary


def _add_places_and_grades(vocabulary: Vocabulary, company: Company) -> None:
    for place in company.places.values():
        for name in (place.place, *place.aliases):
            vocabulary.names.add(phrase(name), Meaning("place", place.place))
            if len(name) > 2 and name.endswith("市"):
                vocabulary.names.add(phrase(name[:-1]), Meaning("place", place.place))
    for kind, values, prefixes in (
        (
            "place",
            {place.tier for place in company.places.values()},
            ("tier {}", "zone {}", "band {}", "{}类"),
        ),
        ("grade", company.grades, ("grade {}", "level {}", "band {}", "{}级")),
    ):
        for value in filter(None, values):
            # A grade called "A" or "3" is a name only beside the word for a grade.
            spellings = [form.format(value) for form in prefixes]
            for name in spellings if len(value) == 1 or value.isdigit() else [value, *spellings]:
                vocabulary.names.add(phrase(name), Meaning(kind, value))
    for grade in company.grades:
        _add_parts(vocabulary, grade, Meaning("grade", grade), openings_only=True)


def _add_projects(vocabulary: Vocabulary, company: Company) -> None:
    for project in company.projects.values():
        meaning = Meaning("project", project.id, projects=frozenset([project.id]))
        for name in (project.id, project.name, *project.aliases):
            (vocabulary.parts if name.isdigit() else vocabulary.names).add(phrase(name), meaning)
        for name in (project.name, *project.aliases):
            _add_parts(vocabulary, name, meaning)
    for code, count in Counter(map(shape, company.projects)).items():
        vocabulary.id_shapes[code] = "project" if count >= A_CONVENTION else ""


def _add_stored(vocabulary: Vocabulary, store: Store, company: Company) -> None:
    used = defaultdict(set)
    with store.db.read() as connection:
        directory = select(people.c.id, people.c.name, people.c.email).where(company.current(people))
        for id, name, email in connection.execute(directory).all():
            _add_person(vocabulary, id, name, email)
        categories = select(budgets.c.category, budgets.c.project).where(company.current(budgets)).distinct()
        for category, project in connection.execute(categories):
            used[category].add(project)
        for kind, table in (("invoice", invoices), ("claim", claims)):
            for order in (table.c.id, table.c.id.desc()):
                ids = select(table.c.id).where(company.current(table)).order_by(order).limit(SHAPE_SAMPLE)
                vocabulary.id_shapes |= dict.fromkeys(map(shape, connection.scalars(ids)), kind)
    for category in company.categories:
        meaning = Meaning("category", category, projects=frozenset(used.get(category) or company.projects))
        vocabulary.qualifiers.add(phrase(category), meaning)
        _add_parts(vocabulary, category, meaning, openings_only=bool(HAN.search(category)))
    for status in {*company.claim_statuses, *company.invoice_statuses}:
        vocabulary.qualifiers.add(phrase(status), Meaning("status", status))
    for status in company.claim_statuses:
        language: Language = "zh" if HAN.search(status) else "en"
        vocabulary.jargon.add(phrase(status), Meaning("term", say(language, "books.some_status")))


def _add_person(vocabulary: Vocabulary, id: str, name: str, email: str) -> None:
    meaning, words = Meaning("person", id), phrase(name)
    vocabulary.people[id] = name
    vocabulary.names.add(phrase(email), meaning)
    (vocabulary.names if len(words) > 1 else vocabulary.parts).add(words, meaning)
    if HAN.match(name):
        family = words[0]
        calls = [
            words[:2],
            words[1:],
            ("老", family),
            ("小", family),
            *((family, *title) for title in _TITLES),
        ]
    else:
        calls = [(word,) for word in words if len(word) > 1]
    for call in calls:
        if len(call) > 1 or call[0].isascii():
            vocabulary.parts.add(call, meaning)


def _add_item(vocabulary: Vocabulary, meaning: Meaning) -> None:
    if phrase(meaning.key) not in lexicon():
        vocabulary.qualifiers.add(phrase(meaning.key), meaning)
        vocabulary.names.add(phrase(meaning.key), meaning._replace(kind="neutral"))
        _add_parts(vocabulary, meaning.key, meaning, openings_only=True)


def _add_parts(vocabulary: Vocabulary, name: str, meaning: Meaning, *, openings_only: bool = False) -> None:
    words = phrase(name)
    shortest = 2 if HAN.search(name) else 1
    for start in range(1 if openings_only else len(words)):
        for end in range(start + shortest, len(words) + 1):
            if len("".join(words[start:end])) > 2 or shortest == 2:
                vocabulary.parts.add(words[start:end], meaning)


def _add_report_names(vocabulary: Vocabulary, company: Company) -> None:
    """An item such as "travel cost" keeps the category within it, which a budget question needs."""
    for kind, key, words in report_names(company):
        meaning = Meaning(kind, key, reports=True)
        inner = _of_kinds(vocabulary.qualifiers.within(words), "item", "category")
        spending = kind == "fact" and (inner or _of_kinds(vocabulary.parts.within(words), "category"))
        if spending or words in vocabulary.qualifiers.meanings or is_ordinary(words):
            vocabulary.qualifiers.add(words, meaning, *(each._replace(reports=True) for each in inner))
        else:
            vocabulary.names.add(words, meaning)


def _add_glossary(vocabulary: Vocabulary, company: Company) -> None:
    """A term stands for the name that it means, or for the items and categories within what it means."""
    for term in company.glossary:
        said, means = phrase(term.term), phrase(term.means)
        vocabulary.jargon.add(said, Meaning("term", term.means))
        vocabulary.names.add(said, *vocabulary.names.meanings.get(means, ()))
        exact = _of_kinds(vocabulary.qualifiers.meanings.get(means, ()), "item", "category", "status")
        loose = _of_kinds(vocabulary.qualifiers.within(means), "item", "category")
        if said not in lexicon():
            vocabulary.qualifiers.add(said, *(exact or loose))


def _of_kinds(meanings: Iterable[Meaning], *kinds: str) -> list[Meaning]:
    return [meaning for meaning in dict.fromkeys(meanings) if meaning.kind in kinds]
