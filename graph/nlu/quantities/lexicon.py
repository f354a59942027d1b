"""The word lists in `words/`, and the currency names that babel knows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from babel import Locale
from babel.core import get_global

Meanings = dict[str, Any]
"""Each class that a token belongs to, with its value there: `{"month": 5, "doubtful": True}`."""

ATOM = re.compile(r"[a-zà-öø-ž]+|[0-9]+|\S")


@dataclass(frozen=True)
class Denomination:
    """What a currency word stands for, which may depend on the company's own currency."""

    usual: tuple[str, ...]
    own: tuple[str, ...] = ()
    """It means the company's currency if that is one of these."""
    rivals: tuple[str, ...] = ()
    """It may as well mean the company's currency if that is one of these."""

    def at(self, currency: str) -> tuple[str, ...]:
        if currency in self.usual + self.own:
            return (currency,)
        return (*self.usual, currency) if currency in self.rivals else self.usual


@cache
def phrases() -> dict[str, Meanings]:
    """Every known phrase, its atoms joined by spaces. The mere beginning of a phrase has no meanings."""
    known: defaultdict[str, Meanings] = defaultdict(dict)
    for phrase, kind, value in (*_currencies(), *_listed("numbers"), *_listed("dates"), *_listed("context")):
        atoms = ATOM.findall(phrase.lower())
        known[" ".join(atoms)][kind] = value
        for length in range(1, len(atoms)):
            known.setdefault(" ".join(atoms[:length]), {})
    return dict(known)


@cache
def word_file(name: str) -> dict[str, Any]:
    text = (files(__package__) / "words" / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _split(words: str) -> list[str]:
    """Words stand between spaces, and `_` joins the words of a phrase."""
    return words.replace(" ", "\n").replace("_", " ").splitlines()


def _listed(name: str) -> Iterator[tuple[str, str, Any]]:
    for kind, entry in word_file(name).items():
        for key, words in entry.items() if isinstance(entry, dict) else [("1", entry)]:
            value = int(key) if key.lstrip("-").isdigit() else key
            yield from ((word, kind, value) for word in _split(words))


def _currencies() -> Iterator[tuple[str, str, Any]]:
    english, chinese = Locale("en"), Locale("zh")
    listed = word_file("currencies")
    territories = get_global("territory_currencies").values()
    in_use = {code for history in territories for code, _, until, tender in history if tender and not until}
    # Babel offers plural names only through a formatter, which is too slow to call for every currency.
    for code, plurals in english._data["currency_names_plural"].items():
        names = [name for name in plurals.values() if "(" not in name and not code.startswith("X")]
        if code in in_use:
            names += [code, chinese.currencies.get(code, code), *_split(listed["names"].get(code, ""))]
        yield from ((name, "currency", Denomination((code,))) for name in names)
    for shared in listed["shared"]:
        codes = (tuple(shared.get(key, "").split()) for key in ("usual", "own", "rivals"))
        denomination = Denomination(*codes)
        yield from ((word, "currency", denomination) for word in _split(shared["words"]))
