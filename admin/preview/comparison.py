"""Two generations side by side, and which document of the one follows which of the other."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from functools import cached_property

from company.schema import Document
from company.snapshot import Company
from core.audience import Audience
from core.clock import local_date
from core.store import Store
from permissions.scopes import document_audience

MOST_TOKENS, MOST_SWAPS, LONGEST_SWAP = 1000, 6, 60
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[A-Za-z]+|\s+|.")


@dataclass(frozen=True)
class Comparison:
    store: Store
    old: Company
    new: Company

    @cached_property
    def follows(self) -> Mapping[str, str]:
        """For each file of the new generation, itself if it was there, else the version before it, if any."""
        versions = defaultdict(list)
        for document in sorted(self.old.documents.values(), key=_start):
            versions[document.series].append(document)

        def before(document: Document) -> str:
            earlier = [each.file for each in versions[document.series] if _start(each) <= _start(document)]
            return document.file if document.file in self.old.documents else "".join(earlier[-1:])

        return {file: before(document) for file, document in self.new.documents.items()}

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Every document, as the old file and the new. One is empty if it is wholly new, or gone."""
        gone = self.old.documents.keys() - set(self.follows.values())
        return [*((old, new) for new, old in self.follows.items()), *((old, "") for old in sorted(gone))]

    @cached_property
    def rewritten(self) -> list[tuple[str, str]]:
        """The pairs that are not the same file with the same content."""
        before, after = self.old.documents, self.new.documents
        return [
            (old, new) for old, new in self.pairs if old != new or before[old].digest != after[new].digest
        ]

    @cached_property
    def day(self) -> date:
        today = local_date(self.store.clock(), self.new.profile.timezone)
        return max([today, *(_start(self.new.documents[new]) for _, new in self.rewritten if new)])

    def differs(self, table: str) -> bool:
        return self.old.batch(table) != self.new.batch(table)

    def audience(self, *files: str) -> Audience:
        """A document that either generation restricts is shown only to those whom both admit."""
        return frozenset(
            label
            for company in (self.old, self.new)
            for label in document_audience(company, *(file for file in files if file in company.documents))
        )


def swaps(before: str, after: str) -> list[tuple[str, str]]:
    """The few words or figures that differ. None where the text was rewritten, or is too long to compare."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    if not (old and new) or max(len(old), len(new)) > MOST_TOKENS:
        return []
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    found = [
        ("".join(old[a:b]).strip(), "".join(new[c:d]).strip()) for tag, a, b, c, d in steps if tag != "equal"
    ]
    found = [pair for pair in dict.fromkeys(found) if any(pair)]
    return found if len(found) <= MOST_SWAPS and all(len(a + b) <= LONGEST_SWAP for a, b in found) else []


def _start(document: Document) -> date:
    return document.effective or date.min
