"""The recognizers that Presidio's analyzer runs.

Presidio's own find IP addresses and Bitcoin wallets. Its others are left out: the one for email fetches a
list of domains and passes over internal ones, the one for phones knows only valid numbers of listed
countries, and those for cards and IDs repeat `permissions.identifiers`, which must work without Presidio.

Presidio weighs the words around a match only with a spaCy model. So a pattern holds its own context: what
stands before `\\K` or in a lookahead must be there, and stays readable.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from presidio_analyzer import EntityRecognizer, Pattern, PatternRecognizer, RecognizerResult
from presidio_analyzer.nlp_engine import NlpArtifacts
from presidio_analyzer.predefined_recognizers import CryptoRecognizer, IpRecognizer

from core.text.characters import HAN_RANGE
from permissions.identifiers import CUT, DATE, find_identifiers, is_money
from permissions.masking.placeholders import PLACEHOLDER
from permissions.masking.spans import Span, one_of

# Under `(?a)` a Chinese character is no letter, so `\b` holds where one touches a number.
_LETTER = rf"[^\W{HAN_RANGE}]"
_FIGURE = r"(?:[$€£¥] ?)?\d[\d,.]{0,14}(?<![,.])(?: ?[k万千]\b|[万千])?"
_COUNT = r"[\dA-Za-z一二三四五六七八九十百零-]{1,8}"
_PATTERNS = {
    "EMAIL": {
        "email": rf"{_LETTER}(?:{_LETTER}|[.%+'-]){{0,63}}"
        rf"@(?:(?:{_LETTER}|-){{1,63}}\.){{1,8}}{_LETTER}{{2,24}}"
    },
    "PERSON": {"Slack mention": r"(?-i:<@[UW][A-Z0-9]{2,20})(?:\|[^>]{1,80})?>"},
    "ID": {
        "passport or licence": r"(?a)(?:licen[cs]e|passport|护照|驾照|驾驶证)[^\d\n]{0,24}?"
        r"\b\K(?-i:[A-Z]{0,5})\d[\dA-Z-]{3,20}[\dA-Z]\b"
    },
    "SALARY": {
        "after its word": rf"(?a){one_of('salary_cues')}(?:(?!advance|预支|[.。?!\n])\D){{0,24}}?"
        rf"(?<!fy)\K{_FIGURE}(?![\d%]| ?(?:days?|[天日号月年]))",
        "before its word": rf"(?a)(?<!fy)(?<!\d){_FIGURE}"
        rf"(?=(?: ?[a-z]{{3}}\b|[元块])? ?(?:an? year |annual |base |的)?{one_of('salary_cues')})",
    },
    "ADDRESS": {
        "military": r"\b(?:(?:(?:psc|cmr|unit) \d+,? box \d+|us(?:s|ns|nv|cgc) \w+)[\s,]+)?"
        r"[adf]po,? a[aep] \d{5}\b",
        "box": r"\bp\.? ?o\.? box \d+",
        "Chinese": rf"(?:(?![省市在到是至往的址])[{HAN_RANGE}]){{1,10}}"
        r"(?:路|街|大道|巷|弄|胡同|小区|花园|大厦|公寓|村) ?"
        rf"(?:{_COUNT} ?(?:号楼|号院|号|弄|栋|幢|座|单元|层|楼|室) ?){{1,6}}(?:\d{{3,4}}(?![\d元]))?",
    },
    # Someone who types a placeholder must not be answered with what it stood for.
    "TEXT": {"placeholder": f"(?-i:{PLACEHOLDER.pattern})"},
}
_IDENTIFIERS = {
    "card": "CARD",
    "account": "ACCOUNT",
    "IBAN": "IBAN",
    "ID": "ID",
    "tax ID": "TAX_ID",
    "number": "NUMBER",
}


class PhoneRecognizer(PatternRecognizer):
    """Any run of seven digits or more that is no amount or date: numbering plans differ too much to list."""

    _GROUPS = (
        r"(?a)(?<![\w.,/-])\+?(?:\(\d{1,4}\) ?|\d{1,15}+(?!\d)[ .-]?){1,7}(?<=\d)"
        r"(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w%]|[.,:]\d)"
    )
    _CUE = re.compile(one_of("phone_cues"), re.IGNORECASE)
    _AMOUNTS_OR_YEARS = re.compile(
        r"\d+\.\d\d?|\+?0\.\d+|[1-9]\d?\.\d+|\+?[1-9]\d{0,2}\.\d{5,6}"
        r"|(?:(?:\d*0|(?:19|20)\d\d|\d\d?)(?:[ -]|$)){1,3}"
        r"|(?:(?:\d+0|20\d\d)(?: |$))+|\d{1,3}(?:[ .]\d{3})*[ .]000|\d{1,9}"
    )

    def __init__(self) -> None:
        super().__init__("PHONE", patterns=[Pattern("groups of digits", self._GROUPS, 1)])

    def validate_result(self, pattern_text: str) -> bool:
        return sum(map(str.isdigit, pattern_text)) >= 7

    def analyze(
        self,
        text: str,
        entities: list[str],
        nlp_artifacts: NlpArtifacts | None = None,
        regex_flags: int | None = None,
    ) -> list[RecognizerResult]:
        text = DATE.sub(lambda date: "\0" * len(date[0]), text)
        found = super().analyze(text, entities, nlp_artifacts, regex_flags)
        return [each for each in found if self._fits_context(text, each.start, each.end)]

    def _fits_context(self, text: str, start: int, end: int) -> bool:
        before, after = text[max(0, start - 30) : start], text[end : end + 12]
        if is_money(before, after):
            return False
        return not self._AMOUNTS_OR_YEARS.fullmatch(text[start:end]) or bool(self._CUE.search(before))


class FunctionRecognizer(EntityRecognizer):
    """For what no pattern can find, such as a name."""

    def __init__(self, find: Callable[[str], Iterable[Span]]) -> None:
        super().__init__([find.__name__], name=find.__name__)
        self._find = find

    def load(self) -> None:
        """Each function loads what it needs on first use."""

    def analyze(
        self, text: str, entities: list[str], nlp_artifacts: NlpArtifacts | None = None
    ) -> list[RecognizerResult]:
        return [RecognizerResult(kind, start, end, 1.0) for start, end, kind in self._find(text)]


def pattern_recognizers() -> list[EntityRecognizer]:
    # Presidio's weakest pattern takes a bare `::` for an address.
    ip = [
        Pattern(each.name, f"(?a){each.regex}", each.score)
        for each in IpRecognizer.PATTERNS
        if each.score > 0.5
    ]
    ours = [
        PatternRecognizer(kind, kind, patterns=[Pattern(name, regex, 1) for name, regex in patterns.items()])
        for kind, patterns in _PATTERNS.items()
    ]
    return [
        *ours,
        PhoneRecognizer(),
        IpRecognizer(ip),
        CryptoRecognizer(supported_entity="ACCOUNT"),
        FunctionRecognizer(_identifiers),
    ]


def _identifiers(text: str) -> Iterator[Span]:
    """Whole, or already cut to their last four digits."""
    yield from (Span(*cut.span(), _IDENTIFIERS[cut[1]]) for cut in CUT.finditer(text))
    yield from (Span(start, end, _IDENTIFIERS[kind]) for start, end, kind in find_identifiers(text))
