"""Which sentences of a clause belong together, and how a choice of them is printed."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from core.text.characters import HAN, HAN_RANGE
from kb.clauses import Clause, without_links
from kb.passages import Sentence, sentences
from kb.query import says

GAP = "…"
_LONGEST_LIST = 110
_WORD = re.compile(rf"[A-Za-z0-9][^\s|{HAN_RANGE}]*")


def write(clause: Clause, chosen: Iterable[int]) -> str:
    """These sentences in the document's order, rows under their header. `…` marks a gap in a paragraph."""
    everything = sentences(clause)
    text, before = "", None
    for sentence in (everything[at] for at in sorted(set(chosen))):
        if before and before.line == sentence.line:
            text += f" {GAP} " if sentence.at > before.at + 1 else "" if HAN.search(sentence.text) else " "
        elif before:
            text += "\n" if before.header == sentence.header else "\n\n"
        if sentence.header and (not before or before.header != sentence.header):
            text += f"{sentence.header}\n"
        text, before = text + sentence.text, sentence
    return text


def length(text: str) -> float:
    """In words, of which two Chinese characters make one."""
    text = without_links(text)
    return len(_WORD.findall(text)) + len(HAN.findall(text)) / 2


def with_context(clause: Clause, at: int) -> set[int]:
    """A sentence and what it cannot be read without: the opening of its list, or what it refers back to."""
    everything = sentences(clause)
    sentence, chosen = everything[at], {at}
    if sentence.opener:
        chosen.add(sentence.opener.at)
    if at and everything[at - 1].line == sentence.line and says("dependent", sentence.prose):
        chosen.add(at - 1)
    if sentence.introduces or sentence.text.endswith(("?", "？")):
        chosen.update(following.at for following in everything[at + 1 : at + 2])
    return chosen


def in_full(clause: Clause, at: int, *, steps: bool) -> set[int]:
    """As an answer needs it: with its exceptions, the list that it opens, or the procedure that it is in."""
    everything = sentences(clause)
    sentence, chosen = everything[at], with_context(clause, at)
    for following in everything[at + 1 : at + 3]:
        # The next item of a list is another rule, and no exception to this one.
        is_beside = following.line == sentence.line or not following.marker
        if is_beside and following.line <= sentence.line + 1 and says("exception", following.prose):
            chosen.add(following.at)
    if sentence.introduces:
        chosen.update(opening(clause, _LONGEST_LIST, _introduced(everything, sentence)))
    elif says("announces", sentence.prose):
        chosen.update(opening(clause, _LONGEST_LIST, _list_after(everything, sentence)))
    elif steps and sentence.marker:
        items = _list_around(everything, sentence)
        if sum(length(item.text) for item in items) <= _LONGEST_LIST:
            chosen.update(item.at for item in items)
    return chosen


def opening(clause: Clause, room: float, among: Sequence[Sentence] | None = None) -> list[int]:
    """The first sentences, as far as `room` words go. Always at least one."""
    chosen: list[int] = []
    for sentence in sentences(clause) if among is None else among:
        room -= length(sentence.text)
        if chosen and room < 0:
            break
        chosen.append(sentence.at)
    return chosen


def _introduced(everything: Sequence[Sentence], opener: Sentence) -> list[Sentence]:
    after = everything[opener.at + 1 :]
    if after and after[0].header:
        return [row for row in after if row.header and row.line - row.at == after[0].line - after[0].at]
    return [item for item in after if item.opener and item.opener.at == opener.at]


def _list_after(everything: Sequence[Sentence], sentence: Sentence) -> list[Sentence]:
    """The items under a paragraph that announces them without a colon."""
    later = [each for each in everything[sentence.at + 1 :] if each.line > sentence.line]
    style = later[0].marker if later and later[0].marker != sentence.marker else ""
    return list(takewhile(lambda item: style and item.marker == style, later))


def _list_around(everything: Sequence[Sentence], item: Sentence) -> Sequence[Sentence]:
    first = last = item.at
    while first and everything[first - 1].marker == item.marker:
        first -= 1
    while last + 1 < len(everything) and everything[last + 1].marker == item.marker:
        last += 1
    return everything[first : last + 1]
