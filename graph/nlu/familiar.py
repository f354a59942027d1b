"""Which words the intent examples know, so that an everyday word is not taken for part of a name."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from company.snapshot import Company, per_generation
from core.text.characters import HAN_RUN
from core.text.tokens import terms

EXAMPLES = Path(__file__).with_name("intent") / "examples"
EVERYDAY_IN = 6
"""A word that this many intents use is everyday language."""
USUAL_IN = 4
"""In examples."""


@cache
def _by_intent(han: bool) -> dict[str, frozenset[str]]:
    known = {}
    for path in (EXAMPLES / ("zh" if han else "en")).glob("*.txt"):
        text = re.sub(r"\{\w+\}", " ", path.read_text("utf-8"))
        if han:
            runs = HAN_RUN.findall(text)
            known[path.stem] = frozenset(
                run[at : at + size] for run in runs for size in (1, 2) for at in range(len(run))
            )
        else:
            known[path.stem] = frozenset(terms(" ".join(set(text.split()))))
    return known


@cache
def _spread(han: bool) -> Counter[str]:
    return Counter(term for known in _by_intent(han).values() for term in known)


def is_known(term: str) -> bool:
    return term in _spread(not term.isascii())


def is_everyday(term: str) -> bool:
    return _spread(not term.isascii())[term] >= EVERYDAY_IN


@cache
def _lines_of(intents: tuple[str, ...], han: bool) -> list[str]:
    files = (EXAMPLES / ("zh" if han else "en") / f"{intent}.txt" for intent in intents)
    return [line for path in files for line in path.read_text("utf-8").lower().splitlines()]


def is_usual_in(intents: tuple[str, ...], stem: str) -> bool:
    """Whether the examples of these intents often hold a word that begins so."""
    han = not stem.isascii()
    word = re.compile(("" if han else r"\b") + re.escape(stem))
    return sum(bool(word.search(line)) for line in _lines_of(intents, han)) >= USUAL_IN


def terms_meant(text: str, company: Company) -> set[str]:
    """The words of a message, and what the glossary says that they mean."""
    said = terms(text)
    return said.union(*(means for term, means in _glossary_terms(company) if term <= said))


@per_generation
def _glossary_terms(company: Company) -> list[tuple[set[str], set[str]]]:
    return [(terms(entry.term), terms(entry.means)) for entry in company.glossary]


def closest_names(said: set[str], names: Iterable[str]) -> list[str]:
    """The names that share most with what was said. One everyday word is not enough."""
    shared = {name: common for name in names if (common := terms(name) & said)}
    telling = {
        name: len(common)
        for name, common in shared.items()
        if len(common) > 1
        or common == terms(name)
        or any(not is_everyday(t) and not t.isdigit() for t in common)
    }
    best = max(telling.values(), default=0)
    return sorted(name for name, score in telling.items() if score == best)
