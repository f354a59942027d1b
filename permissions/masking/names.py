"""Strangers' names in alphabetic scripts.

The tagger labels each word. Capitalised words are gathered into runs, and the words around a run decide how
much of it is a name.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from company.place_index import known_places
from core.encoders import tagger
from core.text.characters import HAN
from permissions.masking.lexicon import CALENDAR, WORD, is_everyday, is_listed, recased
from permissions.masking.spans import Span, one_of, united, words

_HONORIFICS = words("honorifics")
_PARTICLES = words("name_particles")
_CUES = words("name_cues")
_PLACE_CUES = {"in", "at", "near", "to", "from"}
_TITLE_BEFORE = re.compile(rf"{one_of('honorifics')}\.? $", re.IGNORECASE)
_TITLE_AFTER = re.compile(rf",? {one_of('name_suffixes')}", re.IGNORECASE)
_TITLED = re.compile(rf"(?i:{one_of('honorifics')})\.? [A-Z]")
_SENTENCE_END = re.compile(r"[.!?\n]")
_SURE = 0.8
_LONGEST = 8


class _Word(NamedTuple):
    start: int
    end: int
    text: str
    label: str
    """What the tagger takes it for: `PER`, `ORG`, `LOC`, `MISC` or nothing."""
    typed_small: bool
    """Its capital, if it has one, is of our own making."""

    @property
    def is_person(self) -> bool:
        return self.label == "PER"

    @property
    def is_rare(self) -> bool:
        return not (is_everyday(self.text) or self.text.lower() in CALENDAR or self.text.isupper())

    @property
    def is_initial(self) -> bool:
        return len(self.text) == 1 and self.text.isupper()


Run = list[_Word]


def find_names(text: str) -> list[Span]:
    """In typed text, whose capitals cannot be trusted."""
    if not WORD.search(text):
        return []
    cased = recased(HAN.sub(" ", text))
    every = _tagged_words(cased, typed=text)
    names = [name for run in _capitalised_runs(every, cased) if (name := _name_in(run, cased))]
    # A word that is a name once is a name wherever else it stands.
    known = {word.text for name in names for word in name if word.is_rare}
    names += [[word] for word in every if word.text in known or (word.is_person and word.text.islower())]
    return united(_with_titles(name, cased) for name in names)


def find_published_names(text: str) -> Iterator[Span]:
    """A document has its capitals right, and its rare words are mostly products, firms and terms of art."""
    text = HAN.sub(" ", text)
    if not _is_worth_tagging(text):
        return
    for run in _capitalised_runs(_tagged_words(text), text):
        is_vouched_for = _title_before(run, text) or any(word.is_person for word in run)
        if is_vouched_for and (name := _name_in(run, text)):
            yield _with_titles(name, text)


def _is_worth_tagging(text: str) -> bool:
    rare = (word for word in WORD.findall(text) if word.istitle() and not is_everyday(word))
    return any(len(word) > 1 and word.lower() not in CALENDAR for word in rare) or bool(_TITLED.search(text))


def _tagged_words(text: str, typed: str = "") -> list[_Word]:
    """`typed` is the text before it was given capitals."""
    labels = {
        tag.start: tag.label[2:]
        for tag in tagger().tag(f"{text} .")  # it learnt from whole sentences
        # Any rare word looks a little like a name once we have given it a capital.
        if tag.probability > _SURE or not typed[tag.start : tag.end].islower() or typed.islower()
    }
    small = {at for at, letter in enumerate(typed) if letter.islower()}
    return [
        _Word(*word.span(), word[0], labels.get(word.start(), ""), word.start() in small)
        for word in WORD.finditer(text)
    ]


def _capitalised_runs(every: Iterable[_Word], text: str) -> Iterator[Run]:
    """Words that could be one name: `Anna K. van der Berg-Olsen`."""
    run: Run = []
    for word in every:
        fits = _fits(word, run)
        if run and (fits or word.text in _PARTICLES) and _is_joined(run, word, text):
            run.append(word)
            continue
        if run:
            yield run
        run = [word] if fits else []
    if run:
        yield run


def _fits(word: _Word, run: Run) -> bool:
    """A capital of our own making does not carry on a name that the writer began with theirs."""
    if run and word.typed_small and not run[-1].typed_small and not word.is_person:
        return False
    return word.text[0].isupper() and word.text.lower() not in _HONORIFICS


def _is_joined(run: Run, word: _Word, text: str) -> bool:
    gap, after_initial = text[run[-1].end : word.start], len(run[-1].text) == 1
    return len(run) < _LONGEST and (gap in (" ", "'", "-") or (gap == ". " and after_initial))


def _name_in(run: Run, text: str) -> Run:
    """The part of a run that is a name, without the everyday words at its ends. Empty if none is."""
    likely = [at for at, word in enumerate(run) if word.is_person or word.is_rare]
    tagged = [at for at, word in enumerate(run) if word.label]
    if _title_before(run, text):
        return run[: max(likely, default=0) + 1]
    if tagged and len(run) <= 5 and any(word.is_initial for word in run[1:-1]):
        return run
    if not likely:
        return []
    # "King" in "Ivan King" belongs to the name if the tagger took it for any kind of name.
    name = run[min(likely + tagged) : max(likely + tagged) + 1]
    before = _words_before(name, text)
    if len(run) == 1 and not name[0].is_rare and not before:
        return []  # a heading, such as "Purpose"
    if any(word.is_person for word in name):
        return _with_surname(name, run)
    return name if _is_name_after_all(name, before, text) else []


def _with_surname(name: Run, run: Run) -> Run:
    """A last word with a capital belongs to what may be only a first name."""
    return run[-2:] if name == run[-2:-1] and run[-1].text.istitle() else name


def _is_name_after_all(name: Run, before: list[str], text: str) -> bool:
    """Of rare words that the tagger took for no person."""
    labels, typed_small = {word.label for word in name} - {""}, name[0].typed_small
    if labels and _CUES.intersection(before[-2:]):
        return True
    if labels <= {"MISC"} or (len(name) == 1 and typed_small):
        return not typed_small and not _CUES.isdisjoint(before[-1:])
    # The tagger often takes a rare name for a firm or a place. Hiding a rare firm costs little.
    return not (_is_place(name, before, text) or _is_plain(name))


def _is_place(name: Run, before: list[str], text: str) -> bool:
    if text[name[0].start : name[-1].end].lower() in known_places():
        return True
    is_placed = len(name) == 1 or not _PLACE_CUES.isdisjoint(before[-1:])
    return is_placed and any(word.label == "LOC" for word in name)


def _is_plain(name: Run) -> bool:
    """Of two words that the writer gave capitals, one may be everyday, as many surnames are."""
    if len(name) == 1 and is_listed(name[0].text):
        return True
    is_pair = len(name) == 2 and not name[0].typed_small and all(word.label != "LOC" for word in name)
    return sum(not word.is_rare for word in name) > (1 if is_pair else 0)


def _words_before(name: Run, text: str) -> list[str]:
    """The last few of the same sentence, in lower case."""
    start = name[0].start
    return WORD.findall(_SENTENCE_END.split(text[max(0, start - 30) : start].lower())[-1])


def _title_before(name: Run, text: str) -> re.Match[str] | None:
    return _TITLE_BEFORE.search(text, max(0, name[0].start - 8), name[0].start)


def _with_titles(name: Run, text: str) -> Span:
    before, after = _title_before(name, text), _TITLE_AFTER.match(text, name[-1].end)
    return Span(before.start() if before else name[0].start, after.end() if after else name[-1].end, "PERSON")
