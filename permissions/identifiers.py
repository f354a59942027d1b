"""Account, card and ID numbers lose all but their last four digits before they are stored.

It runs on every message, so it is plain patterns of bounded length, with nothing heavy imported.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from core.data_files import read_yaml
from core.text.characters import narrow_in_place

Spare = Callable[[str], bool]


class Identifier(NamedTuple):
    start: int
    end: int
    kind: str
    """`card`, `account`, `IBAN`, `ID`, `tax ID`, or `number` where nothing says which."""


def _any_of(words: list[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(rf"(?<![a-z]){word}(?![a-z])" if word.isascii() else word for word in longest_first)


def _compile(pattern: str) -> re.Pattern[str]:
    # Under ASCII a Chinese character is no letter, so `\b` holds where one touches a number.
    return re.compile(pattern, re.ASCII | re.IGNORECASE)


_WORDS = read_yaml(Path(__file__).with_name("identifier_cues.yaml"))
_CURRENCY = _any_of(_WORDS.pop("currency"))
_KIND_OF_CUE: dict[str, str] = {word: kind for kind, words in _WORDS.items() for word in words}
_CUE = _compile(_any_of(list(_KIND_OF_CUE)))
_CUE_REACH = 32
_SECRET = ("card", "account", "ID", "tax ID")

CUT = re.compile(r"\[(card|account|IBAN|ID|tax ID|number) (?:…|\.\.\.)\w{4}\]")  # NFKC makes three dots
_SIX_DIGITS = _compile(r"\d(?:\D{0,3}\d){5}")
_TOKEN = _compile(r"[a-z0-9]+(?:[-/_.][a-z0-9]+)*")
_IBAN = _compile(r"\b[a-z]{2}\d\d(?:[ -]?[a-z0-9]{11,30}|(?:[ -][a-z0-9]{4}){2,7}(?:[ -][a-z0-9]{1,4})?)\b")
_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_SHAPES = [
    ("ID", _compile(rf"(?<!\d)[1-8]\d{{5}}[ -]?{_YEAR} ?{_MONTH}{_DAY}[ -]?\d{{3}}[\dx](?!\d)")),  # China
    ("ID", _compile(r"(?<!\d)(?<!\d[ -])\d{3}([ .-])\d\d\1\d{4}(?!\1?\d)|\b\d{3}-\d\d-\d{4}\b(?!-)")),  # US
    ("ID", _compile(r"\b[a-ceghj-tw-z]{2}(?:\d{6}|(?: \d\d){3} |(?-i:(?<=[A-Z]) \d{6} ))[a-d]\b")),  # UK
    ("tax ID", _compile(r"\b[159y][1239]\d{6}(?=\d{0,9}[a-z])[0-9a-hj-np-rtuwxy]{10}\b")),  # China
    ("tax ID", _compile(r"(?<![\w-])\d\d-\d{7}(?![\w-])")),  # US employer
    ("tax ID", _compile(r"\bGB ?\d{3} ?\d{4} ?\d\d(?: ?\d{3})?\b")),  # UK VAT
    ("account", _compile(r"(?<![\w-])\d\d-\d\d-\d\d,? \d{8}\b")),  # UK, after its sort code
]
DATE = _compile(
    rf"(?<!\d)(?:{_YEAR}([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2{_YEAR}"
    rf"|{_YEAR}{_MONTH}{_DAY} ?- ?{_YEAR}{_MONTH}{_DAY}|{_YEAR}-?{_MONTH} ?- ?{_YEAR}-?{_MONTH})(?!\d)"
)
# One long run stands alone; short groups belong together. The last group may be shorter than the rest.
_NUMBER = _compile(
    r"(?<!\d)(?:\d{4}(?:\.\d{4}){2,4}(?:\.\d{1,3})?|\d{12,}|\d++(?:-\d++){1,9}+(?! \d{4}\b)|\d{9,}"
    r"|\d{2,8}+(?:(?: ?- ?| {1,2})\d{2,8}+(?![.,/:]\d\d?\d?(?!\d))){1,9}(?: \d\b(?![.,/:]\d))?|\d{6,})(?!\d)"
)
_MONEY_BEFORE = _compile(rf"(?:[$€£¥￥₹₩]|(?<![\d ]) ?(?:{_CURRENCY})) ?$")
_MONEY_AFTER = _compile(rf"\.\d\d?(?!\d)| ?(?:[€%]|{_CURRENCY})(?! ?\d)")
_COMPACT_DATE = _compile(rf"{_YEAR}{_MONTH}{_DAY}?")
_ROUND_FIGURES = _compile(rf"(?:(?:{_YEAR}|[1-9]\d*[05]0)(?:[ -]+|$))+")
_MOBILE = _compile(r"(?:86)?1[3-9]\d{9}")


def cut_identifiers(text: str, spare: Spare = lambda _: False) -> str:
    """`4111 1111 1111 1111` becomes `[card …1111]`. `spare` recognises the company's own ids, which stay."""
    pieces, done = [], 0
    for start, end, kind in find_identifiers(text, spare):
        pieces += [text[done:start], f"[{kind} …{_bare(narrow_in_place(text[start:end]))[-4:]}]"]
        done = end
    return "".join([*pieces, text[done:]])


def find_identifiers(text: str, spare: Spare = lambda _: False) -> list[Identifier]:
    """Where the identifiers stand in the text, in order and never overlapping."""
    text = narrow_in_place(text)
    if not _SIX_DIGITS.search(text):
        return []
    text = _TOKEN.sub(lambda token: _blank(token[0]) if _is_ours(token[0], spare) else token[0], text)
    found: list[Identifier] = []
    for find in (_ibans, _shaped, _numbers):
        new = list(find(text))
        text = _without(text, new)
        found += new
    return sorted(found)


def is_money(before: str, after: str) -> bool:
    """Whether the text on either side of a number makes it an amount."""
    return bool(_MONEY_BEFORE.search(before) or _MONEY_AFTER.match(after))


def _is_ours(token: str, spare: Spare) -> bool:
    # A project called 1111 must not break a card number in two.
    return not token.isalpha() and not (token.isdigit() and len(token) < 6) and spare(token)


def _ibans(text: str) -> Iterator[Identifier]:
    at = 0
    while match := _IBAN.search(text, at):
        # The pattern may have run on into the short words that follow.
        readings = [match[0][: group.end()] for group in re.finditer(r"[^ -]+", match[0])][::-1]
        checked = (reading for reading in readings if _passes_mod_97(_bare(reading)))
        mistyped = (reading for reading in readings if re.fullmatch(r"[A-Z]{2}\w{6}\d{8,}", _bare(reading)))
        iban = next(checked, "") or next(mistyped, "")
        if iban:
            yield Identifier(match.start(), match.start() + len(iban), "IBAN")
        at = match.start() + (len(iban) or 4)


def _shaped(text: str) -> Iterator[Identifier]:
    for kind, pattern in _SHAPES:
        found = [Identifier(*match.span(), kind) for match in pattern.finditer(text)]
        text = _without(text, found)
        yield from found


def _numbers(text: str) -> Iterator[Identifier]:
    text = DATE.sub(lambda date: _blank(date[0]), text)
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        head = match[0].rpartition(" ")[0].rstrip(" -")
        if len(_bare(head)) >= 12 and _passes_luhn(_bare(head)) and not _passes_luhn(_bare(match[0])):
            end = start + len(head)  # a card, and then some other figure
        if kind := _kind(text[max(0, start - _CUE_REACH) : start], text[start:end], text[end : end + 12]):
            yield Identifier(start, end, kind)


def _kind(before: str, number: str, after: str) -> str | None:
    digits = _bare(number)
    if len(digits) < (12 if re.search(r"\d\.$", before) else 6):  # after a point come decimals
        return None
    cues = _CUE.findall(before)
    cue = _KIND_OF_CUE[cues[-1].lower()] if cues else None
    money = is_money(before, after)
    if len(digits) < 12:
        return None if money else _short_kind(before, number, cue)
    if before.endswith("+") and len(digits) <= 15 and cue not in _SECRET:
        return None
    card = len(digits) in range(13, 20) and _passes_luhn(digits)
    if cue in _SECRET:
        return "card" if card and cue == "account" and len(digits) < 17 else cue
    if (money and len(digits) <= 13) or _MOBILE.fullmatch(digits):
        return None
    if _ROUND_FIGURES.fullmatch(number) and not number.isdigit():
        return None
    return "card" if card else "account"


def _short_kind(before: str, number: str, cue: str | None) -> str | None:
    """Under twelve digits a number is as likely an amount or a date, so the words before it decide."""
    if cue in _SECRET:
        doubtful = len(_bare(number)) < 9 and (
            cue == "card" or _COMPACT_DATE.fullmatch(number) or _ROUND_FIGURES.fullmatch(number)
        )
        return None if doubtful else cue
    alone = number.isdigit() and not re.search(r"[A-Za-z+]-?$", before)
    if cue is None and alone and len(number) >= 9 and not (number.endswith("000") or _MOBILE.match(number)):
        return "number"
    return None


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(int(digit) * 2, 10)) for digit in digits[-2::-2])
    return (sum(map(int, digits[::-2])) + sum(doubled)) % 10 == 0


def _passes_mod_97(iban: str) -> bool:
    if len(iban) < 15 or sum(map(str.isdigit, iban)) < 8:
        return False
    return int("".join(str(int(char, 36)) for char in iban[4:] + iban[:4])) % 97 == 1


def _bare(number: str) -> str:
    return "".join(filter(str.isalnum, number))


def _blank(text: str) -> str:
    return "\0" * len(text)


def _without(text: str, found: list[Identifier]) -> str:
    """The text with these blanked, so that no later pattern claims a part of them."""
    pieces, done = [], 0
    for start, end, _ in sorted(found):
        pieces += [text[done:start], _blank(text[start:end])]
        done = end
    return "".join([*pieces, text[done:]])
