"""Presidio's analyzer and anonymizer over our own recognizers. Nothing here fetches anything."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from presidio_analyzer import AnalyzerEngine, EntityRecognizer, RecognizerRegistry, RecognizerResult
from presidio_analyzer.nlp_engine import NlpArtifacts, NoOpNlpEngine
from presidio_anonymizer import AnonymizerEngine, OperatorConfig
from presidio_anonymizer import RecognizerResult as Finding
from sqlalchemy import select

from company.snapshot import Company, per_generation
from company.tables import people
from core.errors import UserError
from core.store import Store
from permissions.identifiers import fold
from permissions.masking.addresses import find_addresses
from permissions.masking.chinese_names import find_chinese_names, find_published_chinese_names
from permissions.masking.directory import Directory
from permissions.masking.names import find_names, find_published_names
from permissions.masking.numbers import find_numbers
from permissions.masking.placeholders import Placeholders
from permissions.masking.spans import Span, united

LONGEST_TEXT = 100_000
MOST_SENTENCES = 100_000
_LANGUAGE = "en"  # Presidio wants one; every recognizer here reads both.


@dataclass(frozen=True)
class Masked:
    text: str
    spans: list[Span]
    """Where the hidden words stood in the original."""


class _Recognizer(EntityRecognizer):
    def __init__(self, find: Callable[[str], Iterable[Span]]) -> None:
        super().__init__([find.__name__], name=find.__name__, supported_language=_LANGUAGE)
        self._find = find

    def load(self) -> None:
        """Each finder loads what it needs on first use."""

    def analyze(
        self, text: str, entities: list[str], nlp_artifacts: NlpArtifacts | None = None
    ) -> list[RecognizerResult]:
        return [RecognizerResult(kind, start, end, 1.0) for start, end, kind in self._find(text)]


def _analyzer(*finders: Callable[[str], Iterable[Span]]) -> AnalyzerEngine:
    # Presidio's own recognizers stay out: they take amounts for accounts, and fetch a suffix list.
    return AnalyzerEngine(
        RecognizerRegistry([_Recognizer(find) for find in finders], supported_languages=[_LANGUAGE]),
        NoOpNlpEngine([{"lang_code": _LANGUAGE, "model_name": "none"}]),
    )


class Masker:
    def __init__(self, directory: Directory) -> None:
        always = (directory.find, find_numbers, find_addresses)
        self._directory = directory
        self._anonymizer = AnonymizerEngine()  # type: ignore[no-untyped-call]
        typed = _analyzer(*always, find_names, find_chinese_names)
        published = _analyzer(*always, find_published_names, find_published_chinese_names)
        self._typed = lru_cache(maxsize=256)(partial(self._analyze, typed))
        # The same sentences are shown turn after turn, and the tagger is the slow part.
        self._published = lru_cache(maxsize=MOST_SENTENCES)(partial(self._analyze, published))

    def mask(
        self, text: str, placeholders: Placeholders, *, published: bool = False, in_clear: str = ""
    ) -> Masked:
        """`published` is for a document's words. `in_clear` is published text that is sent with this one:
        a word that stands in it is not guessed to be a stranger's name."""
        if len(text) > LONGEST_TEXT:
            raise UserError("masking.too_long", limit=LONGEST_TEXT)
        spans = (self._published if published else self._typed)(text)
        if in_clear:
            spans = [span for span in spans if not self._is_ordinary(text, span, in_clear)]
        if not spans:
            return Masked(text, [])
        for start, end, kind in spans:  # the anonymizer works backwards, and numbers should read forwards
            placeholders.give(kind, text[start:end])
        result = self._anonymizer.anonymize(
            text,
            [Finding(kind, start, end, 1.0) for start, end, kind in spans],
            {
                kind: OperatorConfig("custom", {"lambda": partial(placeholders.give, kind)})
                for *_, kind in spans
            },
            merge_entities_with_spaces=False,
        )
        return Masked(result.text, spans)

    def _is_ordinary(self, text: str, span: Span, in_clear: str) -> bool:
        words = text[span.start : span.end]
        if span.kind != "PERSON" or any(self._directory.find(fold(words))):
            return False
        return bool(re.search(rf"(?<![a-z]){re.escape(words)}(?![a-z])", in_clear, re.IGNORECASE))

    def _analyze(self, analyzer: AnalyzerEngine, text: str) -> list[Span]:
        results = analyzer.analyze(fold(text), _LANGUAGE)
        spans = united(Span(result.start, result.end, result.entity_type) for result in results)
        return [span for span in spans if not self._directory.is_place(text[span.start : span.end])]


@per_generation
def masker_for(store: Store, company: Company) -> Masker:
    """The masker that knows this generation's people, those who have left included."""
    with store.db.read() as connection:
        names = connection.scalars(select(people.c.name).where(company.current(people))).all()
    places = [name for place in company.places.values() for name in (place.place, *place.aliases)]
    return Masker(Directory(names, company.projects, places))
