"""Chooses the words of a clause to print: the lead first, then what stands around it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

from kb.clauses import Clause
from kb.passages import Sentence, sentences, size
from kb.ranking import Candidate
from kb.words import HAN

GAP = "…"
_LEAD = 320
_BEHIND = 0.03
_WHOLE_TABLE = 60


def excerpt(found: Sequence[Candidate], room: int, *, whole_table: bool) -> tuple[str, str]:
    """The lead, and the lead followed by as much of the clause as fits in about `room` characters.

    `found` are passages of one clause, best first.
    """
    everything = sentences(found[0].entry.clause)
    scores: dict[int, float] = {}
    for candidate in found:
        behind = _BEHIND * (found[0].score - candidate.score)
        start = everything.index(candidate.entry.passage.sentences[0])
        scores |= {at: score - behind for at, score in enumerate(candidate.sentence_scores, start)}
    best = max(scores, key=scores.__getitem__)
    lead = _lead(everything, best)
    text = _write(everything, lead)
    table = _table(everything, best) if whole_table else []
    rest = set(table)
    room -= len(text)
    # The sentences nearest the question come first, then the clause outwards from the lead.
    for at in sorted(range(len(everything)), key=lambda at: (-scores.get(at, -9), abs(at - best - 0.25))):
        if at not in lead and at not in rest:
            room -= len(everything[at].text) + 1
            if room < 0:
                break
            rest.add(at)
    if rest and not everything[best].header and min(rest) > lead[-1]:
        return text, _write(everything, [*lead, *sorted(rest)])
    return text, f"{text}\n\n{_write(everything, sorted(rest))}".strip()


def opening(clause: Clause, room: int) -> tuple[str, str]:
    """The first sentence, and the clause in its own order as far as there is room."""
    everything = sentences(clause)
    ends = accumulate(len(sentence.text) + 1 for sentence in everything)
    return _write(everything, [0]), _write(everything, (at for at, end in enumerate(ends) if end <= room))


def _lead(everything: Sequence[Sentence], best: int) -> list[int]:
    """A sentence often leans on those before it in its paragraph, and a colon on the list after it."""
    first = last = best
    length = size(everything[best].text)
    while first and everything[first - 1].line == everything[best].line:
        length += size(everything[first - 1].text)
        if length > _LEAD:
            break
        first -= 1
    if everything[best].text.endswith((":", "：", "?", "？")) and best + 1 < len(everything):
        last += not everything[best + 1].header
    return list(range(first, last + 1))


def _table(everything: Sequence[Sentence], best: int) -> list[int]:
    """The rows of the table that the lead is in or introduces, unless it is too long to read in a chat."""
    for header, group in groupby(range(len(everything)), key=lambda at: everything[at].header):
        rows = list(group)
        if header and rows[0] - 1 <= best <= rows[-1]:
            return rows if rows != [best] and len(rows) <= _WHOLE_TABLE else []
    return []


def _write(everything: Sequence[Sentence], chosen: Iterable[int]) -> str:
    text, previous = "", None
    for at in chosen:
        sentence = everything[at]
        before = None if previous is None else everything[previous]
        skipped = previous is not None and at != previous + 1
        if before and before.line == sentence.line:
            text += f" {GAP} " if skipped else "" if HAN.search(sentence.text) else " "
        elif before:
            text += "\n" if before.header == sentence.header else "\n\n"
        if sentence.header and (not before or before.header != sentence.header):
            text += f"{sentence.header}\n"
        text, previous = text + sentence.text, at
    return text
