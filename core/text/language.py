"""Tells Chinese from English, by counting Chinese characters against English words."""

import re
from collections.abc import Iterable

from core.messages import Language
from core.text.characters import HAN

_ENGLISH_WORD = re.compile("[A-Za-z]+")
_SAMPLE = 2_000


def language_of(text: str, han_weight: float = 2) -> Language:
    """Chinese borrows English words freely and English seldom borrows Chinese, so a character weighs more."""
    return "zh" if han_weight * len(HAN.findall(text)) > len(_ENGLISH_WORD.findall(text)) else "en"


def main_language(texts: Iterable[str]) -> Language:
    """Of several files, each of which may be in either."""
    return language_of("".join(text[:_SAMPLE] for text in texts), han_weight=1)
