"""The company's own people, projects and places. Set look-ups, so 50,000 names cost no more than five."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from sqlalchemy import select

from company.snapshot import Company
from company.tables import people
from core.store import Store
from core.text.characters import HAN_RUN, narrow_in_place, unaccented
from core.text.phrases import Phrases
from core.text.tokens import phrase, tokenize
from permissions.masking.lexicon import CALENDAR, WORD, is_everyday
from permissions.masking.spans import Span, one_of

_CODE = re.compile(r"[A-Za-z0-9]+(?:[-_./][A-Za-z0-9]+)*")
_PROJECT_CUE = re.compile(rf"{one_of('project_cues')}\W{{0,3}}$", re.IGNORECASE)
_BETWEEN_PARTS = re.compile(r"[\s,.'_*-]{1,3}")
_MOST_PARTS = 6


class Directory:
    def __init__(
        self,
        names: Iterable[str],
        projects: Iterable[str],
        places: Iterable[str],
        project_names: Iterable[str] = (),
    ) -> None:
        self._whole: set[tuple[str, ...]] = set()
        self._chinese: set[str] = set()
        for name in map(narrow_in_place, names):
            parts = tuple(map(_plain, WORD.findall(unicodedata.normalize("NFC", name))))
            if len(parts) > 1:
                self._whole |= {
                    parts,
                    (parts[0], parts[-1]),
                    (parts[-1], *parts[:-1]),
                    (*parts[1:], parts[0]),
                }
            elif parts:
                self._whole.add(parts)
            self._chinese.update(HAN_RUN.findall(name.replace(" ", "")))
        self._places = {_plain(place) for place in places} - self._chinese - set(map(" ".join, self._whole))
        self._parts = {part for name in self._whole for part in name} - CALENDAR
        self._given = {name[-2:] for name in self._chinese if len(name) > 2}
        self._longest = max(map(len, self._chinese), default=0)
        self._codes = Counter(_shape(narrow_in_place(project)) for project in projects)
        self._project_names = Phrases((phrase(name), name) for name in project_names)

    def find(self, text: str) -> Iterator[Span]:
        yield from self._alphabetic_names(text)
        yield from self._chinese_names(text)
        yield from self._project_codes(text)

    def is_place(self, text: str) -> bool:
        """A place that the company lists stays readable, even if it is also someone's first name."""
        return _plain(text) in self._places

    def betrays(self, code: str, known: Iterable[str]) -> bool:
        """Only one project has a code of this form, and it is none of the `known`."""
        shape = _shape(narrow_in_place(code))
        return self._codes[shape] == 1 and all(_shape(narrow_in_place(each)) != shape for each in known)

    def project_names(self, text: str) -> Iterator[tuple[range, str]]:
        """Where each stands, and the name as it is listed."""
        tokens = tokenize(text)
        stems = [token.stem for token in tokens]
        for at, first in enumerate(tokens):
            for end, names in self._project_names.at(stems, at):
                yield from ((range(first.start, tokens[end - 1].end), name) for name in names)

    def _alphabetic_names(self, text: str) -> Iterator[Span]:
        found = list(WORD.finditer(text))
        plain = [_plain(word[0]) for word in found]
        for i, word in enumerate(found):
            # Alone, "will" or "price" is a word. The tagger decides those.
            if plain[i] in self._parts and len(plain[i]) > 1 and not is_everyday(plain[i]):
                yield Span(*word.span(), "PERSON")
            for j in range(i, min(i + _MOST_PARTS, len(found))):
                if j > i and not _BETWEEN_PARTS.fullmatch(text, found[j - 1].end(), found[j].start()):
                    break
                if tuple(plain[i : j + 1]) in self._whole:
                    yield Span(word.start(), found[j].end(), "PERSON")

    def _chinese_names(self, text: str) -> Iterator[Span]:
        if not self._chinese:
            return
        import rjieba

        # Forms pad a name with spaces to line it up with longer ones.
        at = [i for i, char in enumerate(text) if char != " "]
        packed = text.replace(" ", "")
        for run in HAN_RUN.finditer(packed):
            for start in range(*run.span()):
                for end in range(start + 2, min(start + self._longest, run.end()) + 1):
                    name = packed[start:end]
                    if name in self._chinese or (name in self._given and not rjieba.has_word(name)):
                        yield Span(at[start], at[end - 1] + 1, "PERSON")

    def _project_codes(self, text: str) -> Iterator[Span]:
        for code in _CODE.finditer(text):
            # A code that could be an amount or a word is a code only where the text says so.
            doubtful = code[0].isdigit() or (code[0].isalpha() and not code[0].isupper())
            cued = _PROJECT_CUE.search(text, max(0, code.start() - 12), code.start())
            if _shape(code[0]) in self._codes and (cued or not doubtful):
                yield Span(*code.span(), "PROJECT")


def directory_of(store: Store, company: Company) -> Directory:
    """With this generation's people, those who have left included."""
    with store.db.read() as connection:
        names = connection.scalars(select(people.c.name).where(company.current(people))).all()
    places = [name for place in company.places.values() for name in (place.place, *place.aliases)]
    called = [name for project in company.projects.values() for name in (project.name, *project.aliases)]
    return Directory(names, company.projects, places, called)


def _plain(word: str) -> str:
    """Without case or accents, as people type each other's names."""
    return unaccented(word.casefold())


def _shape(code: str) -> str:
    """Codes match by form, so that what a model sees does not depend on whether a project exists."""
    return re.sub(r"\d", "9", re.sub(r"(?<=[a-z])[-_]", "", code.lower()))
