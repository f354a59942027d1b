"""Clauses in force for the same people that say nearly the same thing with different figures."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from admin.knowledge.usage import current_files, named_clauses
from company.snapshot import Company, per_generation
from core.answer import Citation
from core.store import Store
from kb import words
from tools.gate import Context

ALIKE = 0.7
_FEWEST_TERMS, _RARE_TERMS, _MOST_RIVALS = 4, 4, 50
_SENTENCE_END = re.compile(r"(?<=[.;!?])\s+|[。；！？\n]")
# Documents announce their different starting dates in the same words.
_DATED = re.compile(r"(?:19|20)\d\d ?[年/-]|[A-Z][a-z]+ (?:\d\d?, )?(?:19|20)\d\d\b")
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@dataclass(frozen=True, eq=False)
class _Statement:
    source: Citation
    terms: frozenset[str]
    figures: frozenset[Decimal]
    applies_to: object
    """A regional or grade supplement is meant to differ from the general rule."""


def conflicts(context: Context) -> list[tuple[Citation, Citation]]:
    """Each side quotes its sentence. These are for a person to judge."""
    return list(_conflicts(context.store, context.company, tuple(current_files(context))))


@per_generation
def _conflicts(store: Store, company: Company, files: tuple[str, ...]) -> list[tuple[Citation, Citation]]:
    statements = list(_statements(store, company, files))
    frequency = Counter(term for statement in statements for term in statement.terms)
    holding: dict[str, list[_Statement]] = defaultdict(list)
    found = []
    for statement in statements:
        # Sentences that are alike share a rare term, which spares comparing each with every other.
        rare = sorted(statement.terms, key=lambda term: (frequency[term], term))[:_RARE_TERMS]
        rivals = dict.fromkeys(rival for term in rare for rival in holding[term][-_MOST_RIVALS:])
        found += [(rival.source, statement.source) for rival in rivals if _disagree(rival, statement)]
        for term in rare:
            holding[term].append(statement)
    return found


def _statements(store: Store, company: Company, files: tuple[str, ...]) -> Iterator[_Statement]:
    for file in files:
        document = company.documents[file]
        applies_to = frozenset(document.regions), frozenset(document.grades)
        for clause in named_clauses(store, company, file):
            for sentence in _SENTENCE_END.split(clause.quote):
                figures = frozenset(Decimal(n.replace(",", "")) for n in _FIGURE.findall(sentence))
                if figures and not sentence.startswith("|") and not _DATED.search(sentence):
                    terms = frozenset(words.plain_terms(words.tokens(_FIGURE.sub(" ", sentence))))
                    if len(terms) >= _FEWEST_TERMS:
                        yield _Statement(
                            clause.model_copy(update={"quote": sentence}), terms, figures, applies_to
                        )


def _disagree(first: _Statement, second: _Statement) -> bool:
    return (
        (first.source.document, first.source.clause) != (second.source.document, second.source.clause)
        and first.applies_to == second.applies_to
        and not (first.figures <= second.figures or second.figures <= first.figures)
        and 2 * len(first.terms & second.terms) >= ALIKE * (len(first.terms) + len(second.terms))
    )
