"""From everyday words to a company's own accounts."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from company.accounts import Accounts, levels
from core.encoders import Vectors, embedder
from core.messages import Language
from core.text.characters import HAN, normalised
from core.text.phrases import Phrases
from core.text.tokens import Phrase, phrase
from graph.nlu.books.thesaurus import core, holds, is_same, parts_of, sense
from graph.nlu.vocabulary import Meaning

_JOINS = re.compile(r"(?i) and |[&/,+、及与和]")
_ASIDE = re.compile(r"\([^)]*\)")


@dataclass(frozen=True)
class Account:
    """A posted account, a heading or an alias."""

    name: str
    posted: frozenset[str]
    spellings: tuple[Phrase, ...]
    halves: tuple[Phrase, ...]
    """Rent and rates, of "Rent & Rates"."""


@dataclass(frozen=True)
class Fit:
    best: tuple[Account, ...] = ()
    others: tuple[Account, ...] = ()
    """Those that the words fit less well, which another word of the question may pick."""
    closeness: str = ""
    """`name`, `meaning`, `half` (of a name that joins two things) or `within` (a longer name)."""


class Chart:
    """The accounts that one person may see."""

    def __init__(self, accounts: Accounts, visible: frozenset[str]) -> None:
        self._under = accounts.under
        self._visible = visible
        found: dict[tuple[Phrase, frozenset[str]], Account] = {}
        for name, posted in sorted(accounts.names.items(), key=lambda pair: len(pair[0])):
            if posted & visible and len(levels(name)) == 1 and not name[0].isdigit():
                text = normalised(name)
                spellings = phrase(text), phrase(_ASIDE.sub("", text))
                halves = tuple(core(phrase(half)) for half in _JOINS.split(text))
                account = Account(name, posted & visible, spellings, halves if len(halves) > 1 else ())
                found.setdefault((spellings[0], account.posted), account)
        self.accounts = list(found.values())

    @cached_property
    def hints(self) -> Phrases[Meaning]:
        found = Phrases[Meaning]()
        for account in self.accounts:
            for words in {*account.spellings, *account.halves, core(account.spellings[0])}:
                if core(words) and len("".join(words)) > 1:
                    found.add(words, Meaning("hint", ""))
        return found

    def exactly(self, words: str) -> Account | None:
        """By its whole name, path or code."""
        posted = self._under(words) & self._visible
        return Account(words, posted, (), ()) if posted else None

    @lru_cache(maxsize=4096)  # noqa: B019 - charts are few, and kept by `chart_of` anyway
    def fit(self, words: Phrase) -> Fit:
        ranks = [(name, _widest([a for a in self.accounts if test(a)])) for name, test in _tests(words)]
        ranks = [(name, found) for name, found in ranks if found]
        if not ranks:
            return Fit()
        others = dict.fromkeys(account for _, found in ranks[1:] for account in found)
        return Fit(ranks[0][1], tuple(others), ranks[0][0])

    def nearest(self, words: str) -> list[tuple[float, Account]]:
        """By the encoder's likeness of meaning, the likest first."""
        if not self.accounts:
            return []
        language: Language = "zh" if HAN.search(words) or self._is_chinese else "en"
        likeness = self._vectors(language) @ embedder(language).embed([words])[0]
        return sorted(zip(likeness.tolist(), self.accounts, strict=True), key=lambda pair: -pair[0])

    @cached_property
    def _is_chinese(self) -> bool:
        return any(HAN.search(account.name) for account in self.accounts)

    @lru_cache(maxsize=64)  # noqa: B019
    def _vectors(self, language: Language) -> Vectors:
        return embedder(language).embed([account.name for account in self.accounts])


@lru_cache(maxsize=64)
def chart_of(accounts: Accounts, visible: frozenset[str]) -> Chart:
    return Chart(accounts, visible)


def _tests(words: Phrase) -> Iterator[tuple[str, Callable[[Account], bool]]]:
    said, meant = core(words), sense(words)
    yield "name", lambda account: words in account.spellings
    if not said:
        return
    yield "name", lambda account: said in map(core, account.spellings)
    yield "meaning", lambda account: any(is_same(meant, sense(name)) for name in account.spellings)
    yield "half", lambda account: any(is_same(meant, sense(half)) for half in account.halves)
    yield (
        "within",
        lambda account: any(is_within(said, name) or holds(sense(name), meant) for name in account.spellings),
    )
    parts = parts_of(words)
    yield (
        "within",
        lambda account: any(
            is_same(part, sense(name)) for part in parts for name in (*account.spellings, *account.halves)
        ),
    )


def is_within(part: Phrase, whole: Phrase) -> bool:
    """English words in any order, and two or more Chinese characters in a row."""
    if HAN.search(joined := "".join(part)):
        return len(joined) > 1 and joined in "".join(whole)
    return bool(part) and set(part) <= set(whole)


def _widest(accounts: list[Account]) -> tuple[Account, ...]:
    """Without those that lie under another of them."""
    kept: list[Account] = []
    for account in sorted(accounts, key=lambda each: -len(each.posted)):
        if not any(account.posted <= other.posted for other in kept):
            kept.append(account)
    return tuple(kept)
