"""Tells everyday words from possible names, by the vocabulary that the name tagger was trained with."""

import re
from functools import lru_cache

from core.encoders import tagger
from core.text import tokens
from permissions.masking.spans import words

WORD = re.compile(tokens.WORD)
CALENDAR = words("calendar")
_INITIAL = re.compile(r"(?<= )(?:[a-z]\.|[b-hj-tv-z]) ")
_AFFIXES = re.compile(r"^(?:re|un|pre|non|sub|with|over|under|mis)|(?:e?s|ed|ing|ly|able|age|ments?)$")
_NOT_NAMES = words("not_names")


def is_listed(word: str) -> bool:
    """In exactly this letter case: `grant` and `Chicago` are listed, `chicago` is not."""
    return tagger().network.tokenizer.token_to_id(word) is not None


@lru_cache(maxsize=20_000)
def is_everyday(word: str) -> bool:
    word = word.lower()
    stem = _AFFIXES.sub("", word)
    return word in _NOT_NAMES or (word.isascii() and (is_listed(word) or (len(stem) > 4 and is_listed(stem))))


def recased(text: str) -> str:
    """The text with capitals where a careful writer might put them, since the tagger relies on them."""

    def recase(found: re.Match[str]) -> str:
        word = found[0]
        if word.islower():
            initial = _INITIAL.match(text, found.start())
            better = word if is_everyday(word) and not initial else word.capitalize()
        elif word.isupper() and (len(word) > 4 or text.isupper()):
            better = word.capitalize()
        else:
            return word
        return better if len(better) == len(word) else word

    return WORD.sub(recase, text)
