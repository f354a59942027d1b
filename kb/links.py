"""The addresses in a published document's words. Only `https` and `mailto` ones are ever live."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlencode

from core.answer import Citation
from kb.clauses import LINK

_BARE = re.compile(
    r"(?<![\w/=])https://[\w-][\w./%?=&#+~:@!$*,;-]*[\w/=#]|(?<![\w.+/:=-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
    re.ASCII,
)


class Run(NamedTuple):
    text: str
    target: str = ""
    """Where the text leads, if it is live. The text is then the address itself, so it cannot mislead."""


def runs(text: str) -> Iterator[Run]:
    """A link reads as its words, then its address in brackets."""
    start = 0
    for link in LINK.finditer(text):
        words, target = link.groups()
        yield from _with_bare_addresses(text[start : link.start()])
        yield Run(f"{words} (")
        yield Run(
            target.removeprefix("mailto:"), target if target.startswith(("https://", "mailto:")) else ""
        )
        yield Run(")")
        start = link.end()
    yield from _with_bare_addresses(text[start:])


def console_address(console_url: str, citation: Citation) -> str:
    """Where the console opens the cited clause within its document."""
    query = urlencode({"file": citation.document, "clause": citation.clause})
    return f"{console_url.rstrip('/')}/documents/read?{query}#cited"


def _with_bare_addresses(text: str) -> Iterator[Run]:
    start = 0
    for found in _BARE.finditer(text):
        if found.start() > start:
            yield Run(text[start : found.start()])
        yield Run(found[0], found[0] if found[0].startswith("https://") else f"mailto:{found[0]}")
        start = found.end()
    if text[start:]:
        yield Run(text[start:])
