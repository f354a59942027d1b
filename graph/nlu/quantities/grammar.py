"""Rules over tokens.

A pattern is a regular expression whose letters are word classes: `@month the? @day:index` takes a month,
perhaps "the", and a small number. `@` keeps a token's value, under the class's name or the one before `:`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from graph.nlu.mentions import Mention
from graph.nlu.quantities.lexicon import Meanings
from graph.nlu.quantities.setting import Setting
from graph.nlu.quantities.tokens import Token, alphabet

NOTHING: Meanings = {"nothing": True}
"""The words are spent: they are no quantity, and no later rule may make one of them."""

_TERM = re.compile(r"(?P<keep>@(?:(?P<name>\w+):)?)?(?P<kind>[a-z_]+)")


@dataclass
class Match:
    rule: "Rule"
    found: re.Match[str]
    message: list[Token]
    source: str
    setting: Setting

    def __getitem__(self, name: str) -> Any:
        """The value kept under `name`, or None if that part of the pattern is absent."""
        if name not in self.rule.kept or self.found.start(name) < 0:
            return None
        return self.token(name).means[self.rule.kept[name]]

    def token(self, name: str) -> Token:
        return self.message[self.found.start(name)]

    def typed(self, name: str) -> str:
        token = self.token(name)
        return self.source[token.start : token.end]

    @property
    def tokens(self) -> list[Token]:
        return self.message[self.found.start() : self.found.end()]

    @property
    def start(self) -> int:
        return self.message[self.found.start()].start

    @property
    def end(self) -> int:
        return self.message[self.found.end() - 1].end

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def unspaced(self) -> bool:
        return len(self.text.split()) == 1

    @property
    def alone(self) -> bool:
        """Whether the message is little more than this, as the reply to a question is."""
        return len(self.message) <= len(self.tokens) + 1

    def follows(self, kind: str) -> bool:
        return self.found.start() > 0 and kind in self.message[self.found.start() - 1].means

    def ahead(self, count: int) -> list[Token]:
        return self.message[self.found.end() : self.found.end() + count]

    def mention(self, kind: Callable[..., Mention], **fields: Any) -> Meanings:
        return {"mention": kind(start=self.start, end=self.end, **fields)}


Reader = Callable[[Match], Meanings | None]
"""Says what the matched tokens mean together, or None to leave them as they are."""


@dataclass
class Rule:
    pattern: str
    read: Reader

    @cached_property
    def kept(self) -> dict[str, str]:
        terms = _TERM.finditer(self.pattern)
        return {term["name"] or term["kind"]: term["kind"] for term in terms if term["keep"]}

    @cached_property
    def regex(self) -> re.Pattern[str]:
        def expand(term: re.Match[str]) -> str:
            letters = _letters(term["kind"])
            return f"(?P<{term['name'] or term['kind']}>{letters})" if term["keep"] else letters

        return re.compile(_TERM.sub(expand, self.pattern), re.VERBOSE | re.DOTALL)


class Rules:
    """A decorator that gathers rules in the order in which they are to run."""

    def __init__(self) -> None:
        self._rules: list[Rule] = []

    def __call__(self, *patterns: str) -> Callable[[Reader], Reader]:
        def add(read: Reader) -> Reader:
            self._rules += [Rule(pattern, read) for pattern in patterns]
            return read

        return add

    def spend(self, *patterns: str) -> None:
        self(*patterns)(lambda _: NOTHING)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)


@cache
def _letters(kind: str) -> str:
    letters = "".join(re.escape(letter) for classes, letter in alphabet().items() if kind in classes)
    if not letters:
        raise LookupError(f"no word class {kind}")
    return f"[{letters}]"


def fold(rules: Iterable[Rule], tokens: list[Token], text: str, setting: Setting) -> list[Token]:
    """Runs each rule once from left to right, putting one token in the place of those it matched."""
    letter = alphabet()
    letters = "".join(letter[frozenset(token.means)] for token in tokens)
    for rule in rules:
        folded: list[Token] = []
        spelt: list[str] = []
        done = position = 0
        while found := rule.regex.search(letters, position):
            match = Match(rule, found, tokens, text, setting)
            position = found.start() + 1
            if means := rule.read(match):
                folded += [*tokens[done : found.start()], Token(match.start, match.end, means)]
                spelt += [letters[done : found.start()], letter[frozenset(means)]]
                done = position = found.end()
        if done:
            tokens, letters = folded + tokens[done:], "".join(spelt) + letters[done:]
    return tokens
