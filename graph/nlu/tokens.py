"""A message as words. Each Chinese character is a word of its own."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

_HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_HAN}]|\d+|[^\W\d_{_HAN}]+(?:['’][a-zA-Z]{{1,2}}(?![a-zA-Z]))?|%")
HAN = re.compile(rf"[{_HAN}]")

Phrase = tuple[str, ...]


class Token(NamedTuple):
    start: int
    end: int
    stem: str

    @property
    def is_han(self) -> bool:
        return "\u3400" <= self.stem[0] <= "\u9fff"


def normalised(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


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


def chinese_words(text: str) -> list[str]:
    """The text cut into words, which together are all of it."""
    import rjieba  # slow to import, and English needs none of it

    return list(rjieba.cut(text))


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
