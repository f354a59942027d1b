"""Presidio's analyzer and anonymizer over `recognizers`. Nothing here fetches anything."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer.nlp_engine import NoOpNlpEngine
from presidio_anonymizer import AnonymizerEngine, OperatorConfig
from presidio_anonymizer import RecognizerResult as Finding

from company.snapshot import Company, per_generation
from core.errors import UserError
from core.store import Store
from core.text.characters import narrow_in_place
from permissions.masking.addresses import find_addresses
from permissions.masking.chinese_names import find_chinese_names, find_published_chinese_names
from permissions.masking.directory import Directory, directory_of
from permissions.masking.names import find_names, find_published_names
from permissions.masking.placeholders import Placeholders
from permissions.masking.recognizers import FunctionRecognizer, pattern_recognizers
from permissions.masking.spans import Span, united

LONGEST_TEXT = 100_000
MOST_SENTENCES = 100_000
_HOUSE_NUMBER = re.compile(r"\d|[号弄栋幢座层楼室]|单元")
_YEAR = re.compile(r"\s*20\d\d\s*")
_LANGUAGE = "en"  # Presidio wants one; every recognizer here reads both.


@dataclass(frozen=True)
class Masked:
    text: str
    spans: list[Span]
    """Where the hidden words stood in the original."""


def _analyzer(*finders: Callable[[str], Iterable[Span]]) -> AnalyzerEngine:
    recognizers = [*pattern_recognizers(), *map(FunctionRecognizer, finders)]
    return AnalyzerEngine(
        RecognizerRegistry(recognizers, supported_languages=[_LANGUAGE]),
        NoOpNlpEngine([{"lang_code": _LANGUAGE, "model_name": "none"}]),
    )


def _analyze(analyzer: AnalyzerEngine, text: str) -> list[Span]:
    results = analyzer.analyze(narrow_in_place(text), _LANGUAGE)
    return [Span(result.start, result.end, result.entity_type) for result in results]


class Masker:
    def __init__(self, directory: Directory) -> None:
        always = (directory.find, find_addresses)
        self._directory = directory
        self._anonymizer = AnonymizerEngine()  # type: ignore[no-untyped-call]
        typed = _analyzer(*always, find_names, find_chinese_names)
        published = _analyzer(*always, find_published_names, find_published_chinese_names)
        self._typed = lru_cache(maxsize=256)(partial(_analyze, typed))
        # The same sentences are shown turn after turn, and the tagger is the slow part.
        self._published = lru_cache(maxsize=MOST_SENTENCES)(partial(_analyze, published))

    def mask(
        self,
        text: str,
        placeholders: Placeholders,
        *,
        published: bool = False,
        in_clear: str = "",
        known: Collection[str] | None = None,
    ) -> Masked:
        """`published` is for a document's words. `in_clear` is published text that is sent with this one:
        what stands in it is not guessed to be a stranger's name or address. `known` is for an asker who will
        read the masks: the projects that they may see, so that no mask tells of another."""
        if len(text) > LONGEST_TEXT:
            raise UserError("masking.too_long", limit=LONGEST_TEXT)
        found = (self._published if published else self._typed)(text)
        if known is not None:
            codes = (span for span in found if span.kind == "PROJECT")
            telling = [span for span in codes if self._directory.betrays(text[span.start : span.end], known)]
            found = [span for span in found if span not in telling]
        found = self._without_projects(text, found, None if published else in_clear)
        spans = [span for span in united(found) if not self._directory.is_place(text[span.start : span.end])]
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
        if not self._is_guess(text, span):
            return False
        return bool(re.search(rf"(?<![a-z\d]){re.escape(words)}(?![a-z\d])", in_clear, re.IGNORECASE))

    def _is_guess(self, text: str, span: Span) -> bool:
        words = narrow_in_place(text[span.start : span.end])
        return span.kind in ("PERSON", "ADDRESS") and not any(self._directory.find(words))

    def _without_projects(self, text: str, spans: list[Span], in_clear: str | None) -> list[Span]:
        """A project may be called `48 Alder Street`. One more number, such as a flat's, makes it an address.

        In typed text only the names in `in_clear` count, so that no mask tells of a hidden project.
        """
        addresses = [span for span in spans if span.kind == "ADDRESS"]
        names = self._directory.project_names(narrow_in_place(text)) if addresses else ()
        named = {at for where, name in names if in_clear is None or name in in_clear for at in where}
        readable: set[int] = set()
        for address in addresses:
            where = set(range(address.start, address.end))
            rest = "".join(text[at] for at in sorted(where - named))
            if where & named and (_YEAR.fullmatch(rest) or not _HOUSE_NUMBER.search(rest)):
                spans = [span for span in spans if span != address]
                readable |= named
        return [
            span
            for span in spans
            if not (readable.issuperset(range(span.start, span.end)) and self._is_guess(text, span))
        ]


@per_generation
def masker_for(store: Store, company: Company) -> Masker:
    """The masker that knows this generation's people, those who have left included."""
    return Masker(directory_of(store, company))
