"""Cuts a message into numbers, known phrases and the rest."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from core.text.characters import HAN
from core.text.numerals import FIGURES, HANZI, read_figures, read_hanzi
from graph.nlu.quantities.lexicon import ATOM, Meanings, phrases

# Every combination of classes that is made here or by a rule, as opposed to being listed in `words/`.
MADE = (
    *("word", "other", "nothing", "number", "number small index", "number yearlike", "spelt_year"),
    *("nth index", "mention", "mention amount", "currency", "weekday"),
    *(f"when a_{grain}" for grain in ("day", "week", "month", "part", "year")),
)
_NEXT = re.compile(
    rf"(?P<nth>[0-9]{{1,2}})(?:st|nd|rd|th)(?![a-z])|(?P<hanzi>{HANZI})|(?P<figures>{FIGURES})|{ATOM.pattern}"
)
_FOLLOWING = re.compile(rf" ?({ATOM.pattern})")


class Token(NamedTuple):
    start: int
    end: int
    means: Meanings


@cache
def alphabet() -> dict[frozenset[str], str]:
    """One character for each combination of classes, so that rules can be regular expressions."""
    combinations = [*(frozenset(made.split()) for made in MADE), *map(frozenset, phrases().values())]
    return {classes: chr(place) for place, classes in enumerate(dict.fromkeys(combinations))}


def tokenise(text: str, country: str) -> list[Token]:
    # The one capital whose lower case is longer would shift every offset after it.
    lower = text.replace("İ", "i").lower()
    tokens: list[Token] = []
    position = 0
    while match := _NEXT.search(lower, position):
        if match["figures"] and (comma := _clause_comma(match)):
            match = _NEXT.match(lower, match.start(), comma) or match
        phrase = _longest_phrase(lower, match.start())
        if phrase and phrase.end >= match.end():
            tokens.append(phrase)
        else:
            tokens.extend(_unlisted(match, country))
        position = tokens[-1].end
    return tokens


def _clause_comma(match: re.Match[str]) -> int | None:
    """Chinese has no decimal comma, so a comma that parts no thousands ends the number."""
    stray = re.search(r",(?!\d{3}(?!\d))|(?<=\d{4}),|(?<=\.\d),|(?<=\.\d\d),", match[0])
    near = match.string[max(0, match.start() - 12) : match.end() + 12]
    return match.start() + stray.start() if stray and HAN.search(near) else None


def _longest_phrase(text: str, start: int) -> Token | None:
    known, longest, key, end = phrases(), None, "", start
    while atom := _FOLLOWING.match(text, end):
        # In Chinese a space parts two phrases; it never falls inside one.
        if atom.start(1) > end and atom[1] > "\u2e80":
            break
        key, end = f"{key} {atom[1]}" if key else atom[1], atom.end()
        if key not in known:
            break
        if known[key]:
            longest = Token(start, end, known[key])
    return longest


def _unlisted(match: re.Match[str], country: str) -> Iterator[Token]:
    start, end = match.span()
    if match["nth"]:
        yield Token(start, end, dict.fromkeys(("nth", "index"), int(match["nth"])))
    elif match["hanzi"]:
        yield Token(start, end, read_hanzi(match[0]) or {"nothing": True})
    elif not match["figures"]:
        yield Token(
            start, end, {"word" if "a" <= match[0][0] <= "ž" and match[0].isalpha() else "other": True}
        )
    elif means := read_figures(match[0], country):
        yield Token(start, end, means)
    else:
        for atom in ATOM.finditer(match.string, start, end):
            means = read_figures(atom[0], country) or phrases().get(atom[0])
            yield Token(*atom.span(), means or {"nothing": True})
