"""Strangers' names in alphabetic scripts: the tagger, and the company that a name keeps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from company.place_index import known_places
from core.encoders import tagger
from permissions.masking.lexicon import CALENDAR, WORD, is_everyday, is_listed, recased
from permissions.masking.spans import HAN, Span, one_of, united, words

_HONORIFICS = words("honorifics")
_PARTICLES = words("name_particles")
_CUES = words("name_cues")
_PLACE_CUES = {"in", "at", "near", "to", "from"}
_TITLE_BEFORE = re.compile(rf"{one_of('honorifics')}\.? $", re.IGNORECASE)
_TITLE_AFTER = re.compile(rf",? {one_of('name_suffixes')}", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?\n]")
_SURE = 0.8
_LONGEST = 8
_JOINED = re.compile(r"[ '-]|\. ")
_TITLED = re.compile(rf"(?i:{one_of('honorifics')})\.? [A-Z]")
_CHINESE = re.compile(rf"[{HAN}]")


class _Word(NamedTuple):
    start: int
    end: int
    text: str
    label: str
    """What the tagger takes it for: `PER`, `ORG`, `LOC`, `MISC` or nothing."""
    typed_small: bool

    @property
    def rare(self) -> bool:
        return not (is_everyday(self.text) or self.text.lower() in CALENDAR or self.text.isupper())


def find_names(text: str) -> Iterator[Span]:
    if not WORD.search(text):
        return
    cased = recased(_CHINESE.sub(" ", text))
    labels = {
        tag.start: tag.label[2:]
        for tag in tagger().tag(f"{cased} .")  # it learnt from whole sentences
        # Any rare word looks a little like a name once we have given it a capital.
        if tag.probability > _SURE or not text[tag.start : tag.end].islower() or text.islower()
    }
    every = [
        _Word(*word.span(), word[0], labels.get(word.start(), ""), text[word.start()].islower())
        for word in WORD.finditer(cased)
    ]
    names = [name for run in _capitalised_runs(every, cased) if (name := _name_in(run, cased))]
    # A word that is a name once is a name wherever else it stands.
    known = {word.text for name in names for word in name if word.rare}
    names += [[word] for word in every if word.text in known or (word.label == "PER" and word.text.islower())]
    yield from united(_with_titles(name, cased) for name in names)


def find_published_names(text: str) -> Iterator[Span]:
    """A document has its capitals right, and its rare words are mostly products, firms and terms of art."""
    plain = _CHINESE.sub(" ", text)
    rare = (word for word in WORD.findall(plain) if word.istitle() and not is_everyday(word))
    if not (any(word.lower() not in CALENDAR and len(word) > 1 for word in rare) or _TITLED.search(plain)):
        return
    labels = {tag.start: tag.label[2:] for tag in tagger().tag(f"{plain} .")}
    every = [
        _Word(*word.span(), word[0], labels.get(word.start(), ""), False) for word in WORD.finditer(plain)
    ]
    for run in _capitalised_runs(every, plain):
        titled = _TITLE_BEFORE.search(plain, max(0, run[0].start - 8), run[0].start)
        if (titled or any(word.label == "PER" for word in run)) and (name := _name_in(run, plain)):
            yield _with_titles(name, plain)


def _capitalised_runs(every: list[_Word], text: str) -> Iterator[list[_Word]]:
    """Words that could be one name: `Anna K. van der Berg-Olsen`."""
    run: list[_Word] = []
    for word in every:
        gap = text[run[-1].end : word.start] if run else ""
        joined = _JOINED.fullmatch(gap) and (gap != ". " or len(run[-1].text) == 1)
        fits = word.text[0].isupper() and word.text.lower() not in _HONORIFICS
        # A capital of our own making does not carry on a name that the writer began with theirs.
        fits = fits and not (run and word.typed_small and not run[-1].typed_small and word.label != "PER")
        if run and not (joined and (fits or word.text in _PARTICLES) and len(run) < _LONGEST):
            yield run
            run = []
        if fits or run:
            run.append(word)
    if run:
        yield run


def _name_in(run: list[_Word], text: str) -> list[_Word]:
    """The part of a run that is a name, without the everyday words at its ends."""
    likely = [i for i, word in enumerate(run) if word.label == "PER" or word.rare]
    if _TITLE_BEFORE.search(text, max(0, run[0].start - 8), run[0].start):
        return run[: max(likely, default=0) + 1]
    tagged = [i for i, word in enumerate(run) if word.label]
    if any(len(word.text) == 1 and word.text.isupper() for word in run[1:-1]) and tagged and len(run) <= 5:
        return run
    if not likely:
        return []
    # "King" in "Ivan King" belongs to the name if the tagger took it for any kind of name.
    name = run[min(likely[:1] + tagged[:1]) : max(likely[-1:] + tagged[-1:]) + 1]
    labels = {word.label for word in name}
    before = WORD.findall(_SENTENCE_END.split(text[max(0, name[0].start - 30) : name[0].start].lower())[-1])
    if len(run) == 1 and not name[0].rare and not before:
        return []  # a heading, such as "Purpose"
    if "PER" in labels:
        # So does a last word with a capital, after what may be only a first name.
        return run[-2:] if len(name) == 1 and name == run[-2:-1] and run[-1].text.istitle() else name
    if any(labels) and _CUES.intersection(before[-2:]):
        return name
    if labels <= {"", "MISC"} or (len(name) == 1 and name[0].typed_small):
        return name if _CUES.intersection(before[-1:]) and not name[0].typed_small else []
    # The tagger often takes a rare name for a firm or a place. Hiding a rare firm costs little.
    place = text[name[0].start : name[-1].end].lower() in known_places()
    placed = "LOC" in labels and (len(name) == 1 or _PLACE_CUES.intersection(before[-1:]))
    plain = sum(not word.rare for word in name) > (
        len(name) == 2 and "LOC" not in labels and not name[0].typed_small
    )
    return [] if place or placed or plain or (len(name) == 1 and is_listed(name[0].text)) else name


def _with_titles(name: list[_Word], text: str) -> Span:
    start, end = name[0].start, name[-1].end
    before, after = _TITLE_BEFORE.search(text, max(0, start - 8), start), _TITLE_AFTER.match(text, end)
    return Span(before.start() if before else start, after.end() if after else end, "PERSON")
