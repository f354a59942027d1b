"""Which characters are Chinese, and the forms in which text is compared."""

import re
import unicodedata

HAN_RANGE = "\u3400-\u9fff"
"""For use within a character class."""
HAN = re.compile(f"[{HAN_RANGE}]")
HAN_RUN = re.compile(f"[{HAN_RANGE}]+")
_ASCII_FORMS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\t\u00a0\u2007\u2009\u200b\u200c\u200d\u202f\u2060\u3000\ufeff"), ord(" ")),
    **dict.fromkeys(map(ord, "\u00ad\u2010\u2011\u2012\u2013\u2212"), ord("-")),
    ord("\u2019"): ord("'"),
}


def is_han(word: str) -> bool:
    """Whether it begins with a Chinese character."""
    return "\u3400" <= word[:1] <= "\u9fff"


def narrow(text: str) -> str:
    """Full-width letters and digits, ligatures and odd spaces as their ordinary forms (NFKC)."""
    return unicodedata.normalize("NFKC", text)


def narrow_in_place(text: str) -> str:
    """Full-width letters and digits, odd spaces and dashes as ASCII, each at the offset it had."""
    return text if text.isascii() else text.translate(_ASCII_FORMS)


def fold(text: str) -> str:
    """Narrow, and without case."""
    return narrow(text).casefold()


def normalised(text: str) -> str:
    """Narrow, with single spaces."""
    return " ".join(narrow(text).split())


def caseless(text: str) -> str:
    """Equal for texts that differ only in width, case or spacing."""
    return " ".join(fold(text).split())


def unaccented(text: str) -> str:
    """São as Sao."""
    if text.isascii():
        return text
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
