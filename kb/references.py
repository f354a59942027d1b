"""A request to read a clause: "What does clause 4.5 say?", "第十二条原文是什么"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from company.schema import Document
from core.text.characters import fold
from kb import words

_LONGEST = 500


@dataclass(frozen=True)
class Reference:
    label: str
    """Or the heading of a clause that has no label."""
    rest: str
    """The other words of the message."""

    def documents(self, among: Iterable[Document]) -> list[Document]:
        """Those that the other words may name. None, if the words ask something more than to read it."""
        named = _naming(self.rest)
        fitting = [d for d in among if named <= _naming(f"{d.title} {d.number} {d.version}")]
        return [d for d in fitting if named and named == _naming(d.title)] or fitting


def reference_in(message: str) -> Reference | None:
    text = fold(message.strip())
    patterns = words.data("wording")["clause_reference"] if len(text) <= _LONGEST else ()
    found = next(filter(None, (re.search(pattern, text) for pattern in patterns)), None)
    return found and Reference(found["label"].strip(), f"{text[: found.start()]} {text[found.end() :]}")


def _naming(text: str) -> frozenset[str]:
    return frozenset(words.tokens(text)) - words.listed("empty") - words.listed("reading")
