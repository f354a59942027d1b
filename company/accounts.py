"""The chart of accounts: which categories lie under which, by `parent` or as their names show."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from company.folder.words import fold
from company.schema import Category

# A bare hyphen parts Chinese names only: "E-mail" is one account.
_LEVELS = re.compile(r"\s*[:：_>\\]\s*|\s+[-–—]\s+|(?<=[^\x00-ɏ])[-－—]+|[-－—]+(?=[^\x00-ɏ])")
_CODE = re.compile(r"(\d[\d.\-]*\d)(?:\s*[-–·:]\s*|\s+|(?=[^\x00-ɏ]))(?=[^\W\d])")


def levels(category: str) -> tuple[str, ...]:
    """`6100 Travel:6120 Lodging` and `6120 Travel - Lodging` are both Travel, then Lodging."""
    parts = (_without_code(part) for part in _LEVELS.split(_without_code(category)))
    return tuple(part for part in parts if part) or (category,)


def _without_code(name: str) -> str:
    return name[code.end() :] if (code := _CODE.match(name)) else name


class Accounts:
    """`posted` are the categories that rows name, and `listed` the rows of the table `categories`."""

    def __init__(self, posted: Iterable[str], listed: Iterable[Category] = ()) -> None:
        self.posted = tuple(posted)
        self._listed = {fold(row.category): row for row in listed}
        for row in list(self._listed.values()):
            self._listed.setdefault(fold(_without_code(row.category)), row)

    def path(self, category: str) -> tuple[str, ...]:
        """The names from the top of the chart down to this category, without their codes."""
        path: tuple[str, ...] = ()
        for name in self._lineage(category):
            above = levels(name)
            shared = max(n for n in range(len(above) + 1) if above[len(above) - n :] == path[:n])
            path = above + path[shared:]
        return path

    def under(self, name: str) -> frozenset[str]:
        """The posted categories that a name covers. It may be a category, a heading, an alias or a code."""
        return frozenset(
            self._covered.get(fold(name)) or self._covered.get(fold(":".join(levels(name)))) or ()
        )

    @cached_property
    def names(self) -> Mapping[str, frozenset[str]]:
        """Everything that `under` knows, as the company spells it."""
        spelt = (name for category in self.posted for name in self._names_of(category))
        return {name: self.under(name) for name in spelt}

    @cached_property
    def _covered(self) -> Mapping[str, set[str]]:
        covered = defaultdict(set)
        for category in self.posted:
            for name in self._names_of(category):
                covered[fold(name)].add(category)
        for category in self.posted:  # postings to a heading itself do not hide those under it
            path = self.path(category)
            alike = covered[fold(":".join(path))]
            covered[fold(category)] |= {
                other for other in alike if self.path(other)[:-1][: len(path)] == path
            }
        return covered

    def _names_of(self, category: str) -> list[str]:
        path, lineage = self.path(category), self._lineage(category)
        runs = [":".join(path[start:end]) for end in range(len(path), 0, -1) for start in range(end)]
        parts = [part for name in lineage for part in (name, *_LEVELS.split(name))]
        codes = [code[1] for part in parts if (code := _CODE.match(part))]
        rows = filter(None, (self._listed.get(fold(name)) for name in (*lineage, *runs)))
        return [*parts, *runs, *codes, *(name for row in rows for name in (row.category, *row.aliases))]

    def _lineage(self, category: str) -> list[str]:
        """The category, its `parent`, and so on up."""
        found = [category]
        while (row := self._listed.get(fold(found[-1]))) and row.parent and row.parent not in found:
            found.append(row.parent)
        return found
