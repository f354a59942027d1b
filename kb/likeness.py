"""Whether two questions ask the same thing, so that one answer serves both.

Nearness is not enough: "gym membership" and "golf membership" are very near. A ruling (a yes, a no or a
limit) turns on every condition, so each telling word of the question must be the entry's, or a close synonym.
Directions (where, how, when) are given whatever the asker's story, if the entry's own subject is asked about.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from core import encoders
from core.encoders import Vectors
from core.messages import Language
from core.text.characters import HAN, fold
from core.text.language import language_of
from core.text.tokens import chinese_words
from kb import words
from kb.figures import figures
from kb.query import focus_of, kinds_asked, kinds_given, says

_SYNONYM = 0.62
"""The least cosine between a word and the plainest word of its line in the thesaurus."""
_MOST_WORDS = 60
_STATES = ("#lost", "#electronic")
"""Subjects that any kind of a thing can be."""


@dataclass(frozen=True)
class Word:
    text: str
    stems: tuple[str, ...]
    concepts: frozenset[str]
    start: int
    end: int

    @property
    def is_subject(self) -> bool:
        return any(concept[0] == "#" for concept in self.concepts)

    @property
    def is_a_thing(self) -> bool:
        """Of Chinese words, only nouns are taken to name one."""
        if self.is_subject or not (self.is_telling and HAN.match(self.text)):
            return self.is_telling
        import rjieba

        return len(self.text) > 1 and any(tag[0] in "njx" for _, tag in rjieba.tag(self.text))

    @property
    def is_telling(self) -> bool:
        """Not merely a way of asking, as "claim" and "allowed" are."""
        return self.is_subject or not (self.concepts or words.listed("slight").issuperset(self.stems))


def answers(entry_question: str, entry_answer: str, asked: str) -> bool:
    """Whether an answer that was written for one question may be given to another."""
    theirs, ours = _words(entry_question), _words(asked)
    if theirs and words.tokens(entry_question.rstrip("?？ ")) == words.tokens(asked.rstrip("?？ ")):
        return True
    if not (_conditions_agree(entry_question, asked) and _kinds_agree(entry_question, entry_answer, asked)):
        return False
    focus, known = focus_of(fold(asked)), (*theirs, *_words(entry_answer))
    telling = [word for word in ours if word.is_telling]
    # "Can I claim it?" is about whatever came before it.
    focal = [word for word in telling if word.text in focus] or telling
    if not _is_a_ruling(entry_question):
        things = [word for word in focal if word.is_a_thing]
        return _asks_for_directions(theirs, ours, [word for word in things if not _akin(word, known)], things)
    if any(not _among(word, known) for word in telling if word.is_subject or word in focal):
        return False
    return _is_covered(theirs, ours) and any(_among(word, theirs) for word in focal or ours)


def _is_a_ruling(question: str) -> bool:
    folded = fold(question)
    return not says("directions", folded) or bool(kinds_asked(folded) & {"amount", "share"})


def _asks_for_directions(
    theirs: Sequence[Word], ours: Sequence[Word], added: Sequence[Word], focal: Sequence[Word]
) -> bool:
    """`added` are the words of the asking part of our question that the entry knows nothing of."""
    telling = [word for word in theirs if word.is_a_thing]
    if not telling:
        missing = [word for word in theirs if word.concepts and not _akin(word, ours)]
        return bool(theirs) and not missing and not added
    found = [word for word in telling if _akin(word, ours)]
    missing = [word for word in telling if word not in found]
    narrowing = [word for word in telling if any(word.end == other.start for other in found)]
    is_swapped = bool(added) and (bool(missing) or not any(_akin(word, theirs) for word in focal))
    return (
        len(found) >= len(missing)
        and not is_swapped
        and not any(word.is_subject for word in missing)
        and all(_among(word, ours) or _is_state(word) for word in narrowing if word.is_subject or added)
    )


def things_in(text: str) -> list[Word]:
    """The words that name something, and do not merely ask."""
    return [word for word in _words(text) if word.is_a_thing]


def same_question(first: str, second: str) -> bool:
    return first == second or (answers(first, "", second) and answers(second, "", first))


def is_another_kind(question: str, rule: str) -> bool:
    """Whether the two speak of different kinds of one thing: a golf membership, and a gym membership."""
    ours, theirs = _words(question), _words(rule)

    def kinds(said: Sequence[Word], other: Sequence[Word]) -> list[tuple[Word, tuple[str, ...]]]:
        known = frozenset[str]().union(*(word.concepts for word in other))
        pairs = ((a, b) for a, b in pairwise(said) if a.end == b.start and a.is_telling and b.is_subject)
        return [(a, b.stems) for a, b in pairs if not (a.concepts & known or _among(a, other))]

    asked = {thing for _, thing in kinds(ours, theirs)}
    return any(
        kind.is_subject and not _is_state(kind) and thing in asked for kind, thing in kinds(theirs, ours)
    )


def has_another_purpose(question: str, rule: str, clause: frozenset[str]) -> bool:
    """A taxi to the office, and a taxi to the airport. `clause` holds the terms of all that is quoted."""

    def purposes(text: str) -> Iterator[tuple[set[tuple[str, str]], set[str]]]:
        for found in re.finditer(words.data("wording")["purpose"], fold(text)):
            things = {(term, found["link"]) for term in words.terms(found["thing"]) if term[0] == "#"}
            end = " ".join(word.text for word in _words(found["end"]) if word.is_telling)
            yield things, set(words.terms(end))

    asked = frozenset(words.terms(question))
    return any(
        ours & theirs and wanted and given and not (wanted & clause or given & asked)
        for ours, wanted in purposes(question)
        for theirs, given in purposes(rule)
    )


def opposed(first: str, second: str) -> bool:
    """Whether two answers differ in their yes or no, or in a figure."""
    ours, theirs = figures(first), figures(second)
    return _refuses(first) != _refuses(second) or not (ours <= theirs or theirs <= ours)


def keys(question: str) -> frozenset[str]:
    """Two questions that are the same have one of these in common, bar a rare synonym."""
    every = _words(question)
    telling = [word for word in every if word.is_telling] or every
    return frozenset(key for word in telling for key in (*word.concepts, " ".join(word.stems))) or frozenset(
        [question]
    )


def _refuses(answer: str) -> bool:
    opening = re.split(r"[.!;。！；]", fold(answer))[0]
    return not says("consent", opening) and says("refusal", opening)


def _is_covered(theirs: Sequence[Word], ours: Sequence[Word]) -> bool:
    """Most of the entry's question was asked, and no word is missing that narrows one that is there."""
    telling = [word for word in theirs if word.is_telling] or theirs
    found = [word for word in telling if _among(word, ours)]
    held = frozenset[str]().union(*(word.concepts for word in found))
    missing = [word for word in telling if word not in found and not word.concepts & held]
    narrows = any(word.end == other.start for word in missing for other in found)
    # "Lost receipt" is not "receipt", however far apart the two words stand.
    return len(missing) < len(found) and not narrows and not any(word.is_subject for word in missing[:1])


def _conditions_agree(entry_question: str, asked: str) -> bool:
    """The same figures, on the same side of them, and no "not" in one question alone."""
    theirs, ours = (f" {' '.join(words.spellings(text))} " for text in (entry_question, asked))
    for pair in words.data("wording")["opposites"]:
        sides = [f" {' '.join(words.spellings(word))} " for word in pair]
        said = [{side for side in sides if side in text} for text in (theirs, ours)]
        if all(said) and said[0] != said[1]:
            return False
    if not _is_a_ruling(entry_question):
        return figures(entry_question) <= figures(asked)
    if says("negation", entry_question):
        return says("negation", asked) and figures(entry_question) <= figures(asked)
    return not says("negation", focus_of(fold(asked))) and figures(entry_question) <= figures(asked)


def _kinds_agree(entry_question: str, entry_answer: str, asked: str) -> bool:
    """Who approves a thing is not how much is paid for it."""
    wanted = kinds_asked(focus_of(fold(asked))) - {"permission"}
    theirs = kinds_asked(fold(entry_question))
    offered = theirs | kinds_given(entry_answer)
    if "time" in theirs - wanted and says("directions", asked):  # when it is done is not where, or how
        return False
    acts = [
        {concept for word in _words(text) for concept in word.concepts} & _acts()
        for text in (focus_of(fold(asked)), f"{entry_question} | {entry_answer}")
    ]
    return wanted <= offered and acts[0] <= acts[1]


def _acts() -> set[str]:
    return {mark + name for name in words.data("wording")["acts"] for mark in "~#"}


def _among(word: Word, others: Sequence[Word]) -> bool:
    return any(set(word.stems) <= set(other.stems) or _are_synonyms(word, other) for other in others)


def _is_state(word: Word) -> bool:
    return not word.concepts.isdisjoint(_STATES)


def _akin(word: Word, others: Sequence[Word]) -> bool:
    return any(set(word.stems) <= set(other.stems) or word.concepts & other.concepts for other in others)


def _are_synonyms(first: Word, second: Word) -> bool:
    """A line of the thesaurus also lists kindred things, such as dogs and cats, and their cosine is high."""
    shared, language = first.concepts & second.concepts, language_of(first.text)
    if not shared or not first.is_subject or language != language_of(second.text):
        return bool(shared)
    plainest = {
        tuple(words.tokens(next((each for each in wordings if language_of(each) == language), "")))
        for wordings in map(words.concepts().__getitem__, shared)
    }
    return bool(plainest & {first.stems, second.stems}) and bool(
        _vector(first.text, language) @ _vector(second.text, language) >= _SYNONYM
    )


@lru_cache(maxsize=20_000)
def _vector(word: str, language: Language) -> Vectors:
    vector: Vectors = encoders.embedder(language).embed([word])[0]
    return vector


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[Word, ...]:
    return tuple(_read(words.spellings(text)))[:_MOST_WORDS]


def _read(spellings: Sequence[str]) -> Iterator[Word]:
    """Each listed phrase or other word, without figures and words that say nothing."""
    stems = [words.stem(spelling) for spelling in spellings]
    ends = _word_ends(spellings)
    start = 0
    while start < len(stems):
        own = next(end for end in ends if end > start)
        phrases = (
            each for each in words.thesaurus().at(stems, start) if each[0] >= own or each[0] > start + 1
        )
        none: tuple[int, list[str]] = (own, [])
        end, concepts = next(phrases, none)
        part = tuple(stems[start:end])
        if concepts or not (words.listed("empty").issuperset(part) or part[0][0].isdigit()):
            text = ("" if HAN.match(part[0]) else " ").join(spellings[start:end])
            yield Word(text, part, frozenset(concepts), start, end)
        start = end


def _word_ends(spellings: Sequence[str]) -> list[int]:
    """Where words end among the tokens, of which each Chinese character is one."""
    if not any(map(HAN.match, spellings)):
        return list(range(1, len(spellings) + 1))
    ends = [0]
    for word in chinese_words("".join(each if HAN.match(each) else "|" for each in spellings), guess=False):
        ends += [ends[-1] + len(word)] if HAN.match(word) else range(ends[-1] + 1, ends[-1] + len(word) + 1)
    return ends[1:]
