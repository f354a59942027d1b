"""Chooses the few sentences that a reply quotes: the likeliest, within a length that suits a phone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from kb import excerpts, words
from kb.collection import Entry
from kb.passages import sentences
from kb.query import Keyword, Query
from kb.ranking import Candidate
from kb.results import Hit

_LONG_TABLE, _NAMED_ROWS = 20, 3
_ANSWER_WORDS, _RELATED_WORDS, _FORM_WORDS = 80, 70, 400
_MOST_RELATED = 3
_SOURCE_WORDS = 6
_WORTH_A_LINE, _WORTH_A_CLAUSE = 0.02, 0.1
"""The least chance of being the answer that earns a sentence its place."""
_WORTH_A_MENTION, _WORTH_MORE_ROOM = 0.005, 0.05
"""Among the closest rules, the least chance that is shown at all, and one that may overrun their length."""
_MORE_ROOM = 40
_SECOND_PART = 7.0


@dataclass
class Quote:
    """Some sentences of one clause."""

    best: Candidate
    chosen: set[int] = field(default_factory=set)

    @property
    def entry(self) -> Entry:
        return self.best.entry

    def holds(self, candidate: Candidate) -> bool:
        return candidate.entry.place == self.entry.place and candidate.sentence.at in self.chosen

    def is_a_worse_row(self, other: Candidate) -> bool:
        """The rows of a table all read alike, so one that lacks a word of the question is not wanted."""
        covered = other.signals["covered_by_sentence"] < self.best.signals["covered_by_sentence"]
        return bool(other.sentence.header and self.best.sentence.header and covered)

    def cost(self, more: set[int]) -> float:
        everything = sentences(self.entry.clause)
        words = sum(excerpts.length(everything[at].text) for at in more - self.chosen)
        return words if self.chosen else words + _SOURCE_WORDS

    def as_hit(self) -> Hit:
        source, clause = self.entry.source, self.entry.clause
        lead = self.chosen & excerpts.with_context(clause, self.best.sentence.at)
        return Hit(
            source.file,
            clause,
            excerpts.write(clause, lead or self.chosen),
            excerpts.write(clause, self.chosen),
            source.kind,
            self.best.score,
            is_whole=len(self.chosen) == len(sentences(clause)),
        )


def chances(ranked: Sequence[Candidate]) -> list[float]:
    """That each is the one that answers, if any does."""
    odds = [math.exp(candidate.score - ranked[0].score) for candidate in ranked]
    whole = sum(odds)
    return [each / whole for each in odds]


def for_an_answer(query: Query, ranked: Sequence[Candidate]) -> list[Quote]:
    """The deciding sentence with what bears on it, and a second clause if the call is close."""
    top = ranked[0]
    if top.signals["form_wanted"]:
        return [_form_notes(query, top)]
    quotes = [Quote(top)]
    wanted = excerpts.in_full(top.entry.clause, top.sentence.at, steps=query.wants_steps)
    room = _ANSWER_WORDS - quotes[0].cost(wanted)
    quotes[0].chosen = wanted
    for candidate, chance in zip(ranked, chances(ranked), strict=True):
        quote = next((quote for quote in quotes if quote.entry.place == candidate.entry.place), None)
        if quote and quote.is_a_worse_row(candidate):
            continue
        for_second_part = query.has_two_parts and top.score - candidate.score < _SECOND_PART
        if chance < (_WORTH_A_LINE if quote else _WORTH_A_CLAUSE) and not for_second_part:
            continue
        if quote or (len(quotes) < 2 and _is_a_rule(candidate)):
            full = excerpts.in_full(candidate.entry.clause, candidate.sentence.at, steps=False)
            room -= _add(quotes, quote or Quote(candidate), full, room)
    _keep_to_named_rows(query, quotes[0])
    _fill(quotes[0], room)
    return quotes


def _keep_to_named_rows(query: Query, quote: Quote) -> None:
    """Rows of a long table score much alike, so those that the question names take the others' place."""
    everything = sentences(quote.entry.clause)
    headers = {everything[at].header for at in quote.chosen} - {""}
    rows = {row.at: frozenset(words.terms(row.text)) for row in everything if row.header in headers}
    matches = ({at for at, terms in rows.items() if keyword.within(terms)} for keyword in query.keywords)
    named = {at for each in matches if len(each) <= _NAMED_ROWS for at in each}
    if named and len(rows) > _LONG_TABLE:
        quote.chosen = (quote.chosen - rows.keys()) | named


def closest(query: Query, ranked: Sequence[Candidate]) -> list[Quote]:
    """Up to three rules, each a sentence or row. Two sentences of one clause make one rule."""
    quotes: list[Quote] = []
    room: float = _RELATED_WORDS
    for candidate, chance in zip(ranked, chances(ranked), strict=True):
        quote = next((quote for quote in quotes if quote.entry.place == candidate.entry.place), None)
        if quote and quote.is_a_worse_row(candidate):
            continue
        is_new = len(quotes) < _MOST_RELATED and (
            not quotes or (_is_a_rule(candidate) and chance >= _WORTH_A_MENTION)
        )
        if chance >= _WORTH_A_LINE if quote else is_new:
            wanted = excerpts.with_context(candidate.entry.clause, candidate.sentence.at)
            # Among long sentences, the likeliest two are still shown.
            limit = math.inf if candidate in ranked[:2] else room + _MORE_ROOM * (chance >= _WORTH_MORE_ROOM)
            room -= _add(quotes, quote or Quote(candidate), wanted, limit)
    for quote in quotes:
        _keep_to_named_rows(query, quote)
    return quotes


def _add(quotes: list[Quote], quote: Quote, wanted: set[int], room: float) -> float:
    """Add the sentences if they fit. Gives the room that they took."""
    if (cost := quote.cost(wanted)) > room:
        return 0
    if not quote.chosen:
        quotes.append(quote)
    quote.chosen |= wanted
    return cost


def _is_a_rule(candidate: Candidate) -> bool:
    return not (candidate.signals["findings_unwanted"] or candidate.entry.is_stub)


def _fill(quote: Quote, room: float) -> None:
    """A short clause whole; else the rest of the paragraph, where a rule's conditions usually stand."""
    everything, best = sentences(quote.entry.clause), quote.best.sentence
    if (cost := quote.cost(whole := set(range(len(everything))))) <= room:
        quote.chosen = whole
        return
    beside = [s for s in everything if s.line == best.line or (best.header and not s.header)]
    for sentence in sorted(beside, key=lambda sentence: abs(sentence.at - best.at - 0.25)):
        if (cost := quote.cost({sentence.at})) > room:
            return
        quote.chosen.add(sentence.at)
        room -= cost


def particulars(query: Query, candidate: Candidate) -> list[Keyword]:
    """The keywords that do more than name the document and ask about it."""
    title = candidate.entry.source.title_terms
    return [k for k in query.keywords if not k.within(title) and (k.is_subject or not k.is_listed)]


def _form_notes(query: Query, top: Candidate) -> Quote:
    """The note that is asked about, or else all of the notes from the start."""
    clause = top.entry.clause
    if top.signals["place_on_form"] or any(k.within(top.entry.terms) for k in particulars(query, top)):
        quote = Quote(top, excerpts.in_full(clause, top.sentence.at, steps=False))
        _fill(quote, _FORM_WORDS / 2)
        return quote
    return Quote(top, set(excerpts.opening(clause, _FORM_WORDS)))
