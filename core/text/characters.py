"""Which characters are Chinese, and the forms in which text is compared."""

import re
import unicodedata

HAN_RANGE = "\u3400-\u9fff"
"""For use within a character class."""
HAN = re.compile(f"[{HAN_RANGE}]")
HAN_RUN = re.compile(f"[{HAN_RANGE}]+")


def is_han(word: str) -> bool:
    """Whether it begins with a Chinese character."""
    return "\u3400" <= word[:1] <= "\u9fff"


def narrow(text: str) -> str:
    """Full-width letters and digits, ligatures and odd spaces as their ordinary forms (NFKC)."""
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    """Narrow, and without case."""
    return narrow(text).casefold()


def normalised(text: str) -> str:
    """Narrow, with single spaces."""
    return " ".join(narrow(text).split())


def caseless(text: str) -> str:
    """Equal for texts that differ only in width, case or spacing."""
    return " ".join(fold(text).split())
