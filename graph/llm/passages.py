"""The sentences of the documents that a model is shown, numbered so that it can point at them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from company.versions import in_force
from core.errors import UserError
from kb.clauses import without_links
from kb.excerpts import in_full, with_context
from kb.passages import sentences, size
from llm.calls import Published
from tools import gate
from tools.citing import SentenceId
from tools.policies import PolicyQuery, search_policies, top_passages

PASSAGES = 32
_READ_WHOLE = 4
"""So many of the best passages come with the rest of their clause, where an exception may stand."""
_LONGEST_WHOLE = 900
_READ_ON = 10
_LONGEST_HEADING = 90


@dataclass(frozen=True)
class Shown:
    id: SentenceId
    text: str
    prose: str
    header: str
    context: str
    """What is printed with it: its table's header, or the opening of its list."""


def find(context: gate.Context, queries: Sequence[PolicyQuery], room: int) -> list[SentenceId]:
    """The likeliest sentences of each query in turn, as far as `room` goes, clause by clause."""
    try:
        gate.authorize(context, search_policies, queries[0])
    except UserError:  # switched off
        return []
    first = queries[0]
    holding = in_force(context.company, first.day) if first.day_is_certain else context.documents
    rankings = (top_passages(context, query, PASSAGES).passages for query in queries)
    ranked = [passage for passage in chain(*zip_longest(*rankings)) if passage]
    chosen: dict[tuple[str, int], set[int]] = {}
    for rank, passage in enumerate(ranked):
        file, position, _ = passage.sentences[0][0]
        clause = context.library.clauses(file)[position]
        own = [id.sentence for id, _ in passage.sentences]
        if rank < _READ_WHOLE and size(clause.text) <= _LONGEST_WHOLE:
            own = list(range(len(sentences(clause))))
        around = (
            in_full(clause, at, steps=False) if rank < _READ_ON else with_context(clause, at) for at in own
        )
        held = chosen.get((file, position), set())
        more = set().union(*around) - held
        cost = sum(size(sentences(clause)[at].prose) + 8 for at in more) + (0 if held else 60)
        if file in holding and cost <= room:
            chosen[file, position] = held | more
            room -= cost
    return [SentenceId(file, position, at) for (file, position), ats in chosen.items() for at in sorted(ats)]


def numbered(context: gate.Context, ids: Iterable[SentenceId]) -> dict[int, Shown]:
    shown = {}
    for number, id in enumerate(ids, 1):
        sentence = sentences(context.library.clauses(id.file)[id.clause])[id.sentence]
        header = without_links(sentence.header.partition("\n")[0])
        beside = header or (sentence.opener.prose if sentence.opener else "")
        shown[number] = Shown(id, without_links(sentence.text), sentence.prose, header, beside)
    return shown


def as_evidence(context: gate.Context, shown: dict[int, Shown]) -> list[dict[str, object]]:
    """One entry for each document, and in it one for each clause."""
    documents: dict[str, dict[int, dict[str, str]]] = {}
    header = ""
    for number, each in shown.items():
        clauses = documents.setdefault(each.id.file, {})
        if each.id.clause not in clauses:
            clause = context.library.clauses(each.id.file)[each.id.clause]
            heading = " > ".join(clause.headings[-2:])[-_LONGEST_HEADING:]
            clauses[each.id.clause], header = {"under": Published(heading)} if heading else {}, ""
        if each.header and each.header != header:
            clauses[each.id.clause][f"columns of {number}"] = Published(each.header)
        clauses[each.id.clause][str(number)], header = Published(each.text), each.header
    return [
        {"title": Published(context.company.documents[file].title), "clauses": list(clauses.values())}
        for file, clauses in documents.items()
    ]
