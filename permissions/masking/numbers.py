"""What a pattern can find: contact details, identifiers and pay."""

import re
from collections.abc import Iterator

from permissions.identifiers import CUT, DATE, find_identifiers, is_money
from permissions.masking.placeholders import PLACEHOLDER
from permissions.masking.spans import HAN, Span, matches, one_of

_LETTER = rf"[^\W{HAN}]"
_EMAIL = re.compile(
    rf"{_LETTER}(?:{_LETTER}|[.%+'-]){{0,63}}@(?:(?:{_LETTER}|-){{1,63}}\.){{1,8}}{_LETTER}{{2,24}}"
)
_SLACK_MEMBER = re.compile(r"<@[UW][A-Z0-9]{2,20}(?:\|[^>]{1,80})?>")
_IP_ADDRESS = re.compile(
    r"(?<![\d.])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?!\.?\d)"
    r"|\b(?=[\d:]*[a-f]|(?:\d*:){4})[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}(?<!:)\b",
    re.ASCII | re.IGNORECASE,
)
_DOCUMENT_NUMBER = re.compile(
    r"(?:licen[cs]e|passport|护照|驾照|驾驶证)[^\d\n]{0,24}?\b((?-i:[A-Z]{0,5})\d[\dA-Z-]{3,20}[\dA-Z])\b",
    re.ASCII | re.IGNORECASE,
)
_FIGURE = r"[$€£¥]? ?\d[\d,.]{0,14}(?<![,.])(?: ?[k万千]\b|[万千])?"
_SALARY = re.compile(
    rf"{one_of('salary_cues')}(?:(?!advance|预支|[.。?!\n])\D){{0,24}}?"
    rf"(?<!fy)({_FIGURE})(?![\d%]| ?(?:days?|[天日号月年]))"
    rf"|(?<!fy)(?<!\d)({_FIGURE})(?: ?[a-z]{{3}}\b|[元块])?"
    rf" ?(?:an? year |annual |base |的)?{one_of('salary_cues')}",
    re.ASCII | re.IGNORECASE,
)
_DIGIT_GROUPS = re.compile(
    r"(?<![\w.,/-])\+?(?:\(\d{1,4}\) ?|\d{1,15}+(?!\d)[ .-]?){1,7}(?<=\d)"
    r"(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w%]|[.,:]\d)",
    re.ASCII,
)
_PHONE_CUE = re.compile(one_of("phone_cues"), re.IGNORECASE)
_FIGURES = re.compile(
    r"\d+\.\d\d?|(?:(?:\d*0|(?:19|20)\d\d|\d\d?)(?:[ -]|$)){1,3}"
    r"|(?:(?:\d+0|20\d\d)(?: |$))+|\d{1,3}(?:[ .]\d{3})*[ .]000"
)
_KINDS = {
    "card": "CARD",
    "account": "ACCOUNT",
    "IBAN": "IBAN",
    "ID": "ID",
    "tax ID": "TAX_ID",
    "number": "NUMBER",
}


def find_numbers(text: str) -> Iterator[Span]:
    yield from matches(_EMAIL, text, "EMAIL")
    yield from matches(_SLACK_MEMBER, text, "PERSON")
    yield from matches(_IP_ADDRESS, text, "IP_ADDRESS")
    yield from matches(_DOCUMENT_NUMBER, text, "ID")
    yield from matches(_SALARY, text, "SALARY")
    # Someone who types a placeholder must not be answered with what it stood for.
    yield from (Span(*typed.span(), "TEXT") for typed in PLACEHOLDER.finditer(text))
    yield from (Span(*cut.span(), _KINDS[cut[1]]) for cut in CUT.finditer(text))
    yield from (Span(start, end, _KINDS[kind]) for start, end, kind in find_identifiers(text))
    yield from _phones(text)


def _phones(text: str) -> Iterator[Span]:
    """Any run of seven digits or more that is no amount or date: numbering plans differ too much to list."""
    text = DATE.sub(lambda date: "\0" * len(date[0]), text)
    for found in _DIGIT_GROUPS.finditer(text):
        before, after = text[max(0, found.start() - 30) : found.start()], text[found.end() : found.end() + 12]
        digits = sum(map(str.isdigit, found[0]))
        if digits < 7 or is_money(before, after):
            continue
        figure = _FIGURES.fullmatch(found[0]) or (found[0].isdigit() and digits < 10)
        if not figure or _PHONE_CUE.search(before):
            yield Span(*found.span(), "PHONE")
