"""Recognises the headers of columns that hold pay, bank accounts or national IDs."""

import re

from company.folder.words import WORDS, plain

LONGEST = 60
_PATTERNS = {kind: re.compile("|".join(parts)) for kind, parts in WORDS["personal"].items()}


def _is(kind: str, header: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_\s]+", " ", plain(header[: LONGEST + 1])).casefold()
    return len(header) <= LONGEST and bool(_PATTERNS[kind].search(words))


def is_private_header(header: str) -> bool:
    """Pay or a national ID. A pay grade is neither."""
    return _is("private", header) and not _is("harmless", header)


def is_account_header(header: str) -> bool:
    return _is("account", header)


def is_person_header(header: str) -> bool:
    return _is("person", header)


def is_about_authority(words: str) -> bool:
    """Who may approve or sign for how much."""
    return bool(_PATTERNS["authority"].search(plain(words).casefold()))


def is_about_duties(header: str) -> bool:
    """An owner, a budget, a phone: what a policy may well list beside a name."""
    return _is("duties", header)
