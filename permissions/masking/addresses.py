"""Street addresses. One is found by its street or unit, and then runs as far as its words allow."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from company.place_index import known_places
from core.text.characters import HAN_RANGE
from permissions.masking.lexicon import CALENDAR, is_everyday, is_listed
from permissions.masking.spans import Span, one_of, words

_STREETS, _LESSER_STREETS, _UNITS = words("streets"), words("lesser_streets"), words("units")
_MEASURES = words("measures")
_PARTICLES, _ENDINGS = words("address_particles"), tuple(words("street_endings"))
_CUE = re.compile(rf"{one_of('address_cues')}[^.!\n]{{0,50}}\s*$", re.IGNORECASE)
_OPENS = re.compile(r"(?:^|[.?!\n])\s*$")
_LETTER = rf"[^\W_{HAN_RANGE}]"
_TOKEN = re.compile(rf"[$€£¥]?{_LETTER}+(?:(?:['./-]|(?<=\d)[,:](?=\d)){_LETTER}+)*%?")
_NUMBER = re.compile(r"\d{1,6}[a-z]?(?:[-/]\d{1,4})?|\d+(?:st|nd|rd|th)|[a-z]{1,2}\d[a-z\d]?|\d[a-z]{2}")
_GAP = re.compile(r"[ ,#/()]{1,4}|[ ,)]{0,3}(?:\r?\n[^\w\n]{0,6}){1,2}")
_CORNER = re.compile(r"(?:the )?corner of $", re.IGNORECASE)
_LONGEST = 30


class _Token(NamedTuple):
    start: int
    end: int
    text: str
    gap: str
    """What stands between the token before and this one."""
    role: str
    """One letter, so that the forms of an address can be patterns: see `_role`."""


# n number, S street, U unit, E a name that ends as streets do, R rare name, W other name, p particle,
# & "and", w everyday word in lower case, and a comma wherever a line or a part of the address ends.
_CERTAIN = re.compile(
    r"n[WRpnw]{0,3}[WRnS]S|nw{1,2}S(?=[U,]|$)|n,?S[WRpE]|S[WRpwES]{1,5},?n|[RW]Sn|En|nE"
    r"|[RE].{0,8}Un|n.{1,8}Un"
)
_LIKELY = re.compile(r"n[WRp]*R[WRp]*n|[RE]S|W+S")
_PLAUSIBLE = re.compile(r"n[WRp]+|[WR]n|E")


def find_addresses(text: str) -> Iterator[Span]:
    for run in _runs(text):
        if address := _address_in(run, text):
            start = address[0].start
            corner = _CORNER.search(text, max(0, start - 20), start)
            yield Span(corner.start() if corner else start, address[-1].end, "ADDRESS")


def _role(word: str) -> str:
    lower = word.lower()
    if _NUMBER.fullmatch(lower) and lower not in CALENDAR:
        return "n"
    if lower in CALENDAR or word in _MEASURES or not re.fullmatch(r"[^\d$€£¥%]+", word):
        return ""
    if lower in _STREETS or (lower in _LESSER_STREETS and word != lower) or word == "C":
        return "S"
    if lower in _UNITS:
        return "U"
    if word in _PARTICLES:
        return "p"
    if is_everyday(word):
        return "&" if word == "and" else "w" if word == lower else "W"
    if len(lower) > 6 and lower.endswith(_ENDINGS):
        return "E"
    return (
        "W"
        if is_listed(word.capitalize()) or lower in known_places() or (word.isupper() and len(word) < 4)
        else "R"
    )


def _runs(text: str) -> Iterator[list[_Token]]:
    """Stretches of words that could all belong to one address."""
    run: list[_Token] = []
    found = list(_TOKEN.finditer(text))
    roles = [_role(word[0]) for word in found]
    for i, word in enumerate(found):
        gap = text[run[-1].end : word.start()] if run else ""
        if run and gap.startswith(".") and _is_abbreviation(run[-1], roles[i]):
            gap = gap[1:]
        nearby = "".join(role or "-" for role in roles[max(0, i - 2) : i + 3])
        inside = roles[i] not in "w&" or _binds(roles[i], nearby)
        inside = inside and not text.startswith(":", word.end())  # "Phone:" opens the next field
        if run and not (inside and _GAP.fullmatch(gap) and len(run) < _LONGEST):
            yield run
            run = []
        if inside:
            run.append(_Token(*word.span(), word[0], gap, roles[i]))
    if run:
        yield run


def _binds(role: str, nearby: str) -> bool:
    """Whether a small word is inside an address: `12 high street`, `Elm Street and Oak Road`."""
    if role == "&":
        return bool(re.search(r"[WRESn]&[WRES]", nearby))
    return role == "w" and bool(re.search(r"nw{1,2}S|Spwn", nearby))


def _is_abbreviation(token: _Token, following: str) -> bool:
    short = len(token.text) <= 4 and token.role in "SUp"
    return short or len(token.text) == 1 or following == "U" or (token.role == "n" and following in "RE")


def _address_in(run: list[_Token], text: str) -> list[_Token]:
    parts: list[list[_Token]] = []
    for token in run:
        if not parts or re.search(r"[,\n]", token.gap):
            parts.append([])
        parts[-1].append(token)
    forms = ["".join(token.role for token in part) for part in parts]
    form = ",".join(forms)
    if re.fullmatch("WS[WwR]?", form) and run[1].text.islower() and _OPENS.search(text, 0, run[0].start):
        return []  # its only capital is the sentence's
    cued = _CUE.search(text, max(0, run[0].start - 70), run[0].start)
    if not (_CERTAIN.search(form) or _LIKELY.search(form) or (cued and _PLAUSIBLE.search(form))):
        return []
    marked = [i for i, each in enumerate(forms) if re.search("[nSEU]", each)]
    first, last = marked[0], marked[-1]
    # A town alone after the street stays readable, since rates depend on it. A whole postal address goes.
    if "U" in form or len(parts) - last > 2:
        last = len(parts) - 1
    address = [token for part in parts[first : last + 1] for token in part]
    opening = re.match(r"W+(?=n.*[SERW])", forms[first])
    return address[opening.end() if opening else 0 :]
