"""Which words the intent examples know.

A word that no example of a topic uses, and that names nothing the asker may see, is probably the name
of something else. Noticing it keeps a question about one project from being answered for another.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from company.snapshot import Company
from graph.nlu.mentions import Mention
from graph.nlu.tokens import Token, terms, tokenize, touching

EXAMPLES = Path(__file__).with_name("intent") / "examples"
EVERYDAY_IN = 6
"""A word that this many intents use is everyday language."""


@cache
def _by_intent(han: bool) -> dict[str, frozenset[str]]:
    known = {}
    for path in (EXAMPLES / ("zh" if han else "en")).glob("*.txt"):
        text = re.sub(r"\{\w+\}", " ", path.read_text("utf-8"))
        if han:
            runs = re.findall("[\u3400-\u9fff]+", text)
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


def terms_meant(text: str, company: Company) -> set[str]:
    """The words of a message, and what the glossary says that they mean."""
    said = terms(text)
    return said.union(*(means for term, means in _glossary_terms(company) if term <= said))


@lru_cache(maxsize=2)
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


def strange_words(text: str, mentions: Sequence[Mention], intent: str) -> list[Mention]:
    """Runs of words that are neither linked nor usual in questions of this kind."""
    tokens = tokenize(text)
    linked = {at for mention in mentions for at in range(mention.start, mention.end)}
    odd = [token.start not in linked and not _usual(tokens, at, intent) for at, token in enumerate(tokens)]
    found = []
    for is_odd, pairs in groupby(zip(odd, tokens, strict=True), lambda pair: pair[0]):
        run = [token for _, token in pairs]
        if is_odd and run[-1].end - run[0].start > 1:
            found.append(Mention(start=run[0].start, end=run[-1].end, words=text[run[0].start : run[-1].end]))
    return found


def _usual(tokens: list[Token], at: int, intent: str) -> bool:
    token = tokens[at]
    if not token.is_han:
        return token.stem == "%" or _known_in(token.stem, intent)
    neighbours = zip(tokens[max(at - 1, 0) : at + 1], tokens[max(at, 1) : at + 2], strict=False)
    pairs = [first.stem + second.stem for first, second in neighbours if touching(first, second)]
    return _spread(True)[token.stem] >= 3 * EVERYDAY_IN or any(_known_in(pair, intent) for pair in pairs)


def _known_in(term: str, intent: str) -> bool:
    known = _by_intent(not term.isascii())
    return is_everyday(term) or term in known.get(intent, ()) or term in known["fragment"]
