"""Text as words. Each Chinese character is a word of its own."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from Stemmer import Stemmer

from core.text.characters import HAN_RANGE, is_han, normalised

WORD = rf"[^\W\d_{HAN_RANGE}]+"
"""Letters of any script but Chinese."""
TOKEN = rf"[{HAN_RANGE}]|\d+|{WORD}"
"""A Chinese character, a run of digits or a word. Each reader adds the marks that matter to it."""
_TOKEN = re.compile(rf"{TOKEN}(?:['’][a-zA-Z]{{1,2}}(?![a-zA-Z]))?|%")

Phrase = tuple[str, ...]


class Token(NamedTuple):
    start: int
    end: int
    stem: str

    @property
    def is_han(self) -> bool:
        return is_han(self.stem)


def tokenize(text: str) -> list[Token]:
    return list(_tokens(text))


@lru_cache(maxsize=8)  # every stage of a turn reads the same message
def _tokens(text: str) -> tuple[Token, ...]:
    return tuple(Token(*match.span(), _stem(match[0])) for match in _TOKEN.finditer(text))


def phrase(text: str) -> Phrase:
    return tuple(map(_stem, _TOKEN.findall(normalised(text))))


def terms(text: str) -> set[str]:
    """What two names may have in common: words, and pairs of Chinese characters."""
    tokens = tokenize(normalised(text))
    pairs = (a.stem + b.stem for a, b in pairwise(tokens) if touching(a, b))
    return {*pairs, *(token.stem for token in tokens if not token.is_han)}


def chinese_words(text: str, guess: bool = True) -> list[str]:
    """The text cut into words, which together are all of it. Without `guess`, only the dictionary's."""
    import rjieba  # slow to import, and English needs none of it

    return list(rjieba.cut(text, guess))


def touching(first: Token, second: Token) -> bool:
    return first.is_han and second.is_han and first.end == second.start


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    """Without case, accents, apostrophes or a plural."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold()))) or word
    if word[-2:] in ("'s", "’s"):
        plain = plain[:-1]
    if len(plain) > 4 and plain.endswith("ies"):
        return f"{plain[:-3]}y"
    return plain[:-1] if len(plain) > 3 and plain.endswith("s") and not plain.endswith("ss") else plain


@lru_cache(maxsize=100_000)
def search_stem(word: str) -> str:
    """Snowball's stem, which joins "approved" and "approval": right for search, too loose for names."""
    # A stemmer may not be shared by threads, and is cheap to make.
    return str(Stemmer("english", 0).stemWord(word))
