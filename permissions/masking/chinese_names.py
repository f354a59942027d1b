"""Strangers' names in Chinese: the segmenter's own tags, surnames, and foreign names spelt by sound."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import rjieba

from company.place_index import known_places
from core.text.characters import HAN, HAN_RANGE, HAN_RUN
from permissions.masking.spans import Span, characters, one_of, united, words

_SURNAME = f"(?:{one_of('double_surnames')}|[{characters('surnames')}])"
_COMMON_SURNAMES = characters("surnames")[:100]
_FULL_NAME = re.compile(rf"{_SURNAME}([{HAN_RANGE}]{{1,2}})")
_FAMILIAR = re.compile(rf"[小老阿]{_SURNAME}|{_SURNAME}{one_of('chinese_titles')}")
_SOUNDS = characters("sounds")
_BY_SOUND = re.compile(rf"[{_SOUNDS}]{{3,}}")
_DOTTED = re.compile(rf"[{_SOUNDS}A-Z]{{1,8}}(?:[·•・‧][{_SOUNDS}A-Z]{{1,8}})+")
_ORDINAL = re.compile("[一二三四五六七八九十]{1,2}世(?![纪界])")
_PLACE_ENDINGS = tuple(characters("place_endings"))
_NOT_NAMES = words("not_names")
_GRAMMAR_TAGS = tuple("pcudrmfy")  # prepositions, particles, pronouns, numerals and the like
# How often a word occurs, by the counts of the segmenter's dictionary.
_OBSCURE, _VERY_RARE, _RARE, _UNCOMMON, _FREQUENT = 20, 100, 400, 1_500, 10_000


class _Word(NamedTuple):
    start: int
    end: int
    text: str
    tag: str
    frequency: int

    @property
    def foreign(self) -> bool:
        """Spelt by sound, all but a character."""
        others = sum(char not in _SOUNDS for char in self.text)
        return others <= (len(self.text) > 2)

    @property
    def is_odd(self) -> bool:
        """Made of characters that seldom stand alone, or that spell a sound."""
        chinese = HAN_RUN.fullmatch(self.text)
        return bool(chinese) and all(char in _SOUNDS or _frequency(char) < _UNCOMMON for char in self.text)

    @property
    def is_name(self) -> bool:
        """The dictionary tags many plain words as names, so one that it lists must also look like a name."""
        if len(self.text) < 2 or self.text in _NOT_NAMES or self.text in known_places():
            return False
        if not self.frequency and self.is_odd:
            return True
        if not self.tag.startswith("nr"):
            return (
                self.tag in ("n", "ns", "nz")
                and bool(_BY_SOUND.fullmatch(self.text))
                and self.frequency < _UNCOMMON
            )
        if not self.frequency or self.foreign or self.tag == "nrfg":
            return True
        if len(self.text) == 2:
            return self.frequency < _VERY_RARE or (
                self.text[0] not in characters("surnames") and self.frequency < _RARE
            )
        if max(_frequency(self.text[:2]), _frequency(self.text[-2:])) > _RARE:
            return False  # a compound of an everyday word
        return bool(_FULL_NAME.fullmatch(self.text)) or self.frequency < _OBSCURE

    @property
    def is_stray(self) -> bool:
        """Could be a piece of a name that the segmenter did not know."""
        if len(self.text) == 1:
            return self.tag.startswith("nr") or (
                self.frequency < _FREQUENT and self.text.isalpha() and not self.text.isascii()
            )
        ordinary = (
            self.text in _NOT_NAMES or self.text in known_places() or self.tag.startswith(_GRAMMAR_TAGS)
        )
        return self.is_name or (self.frequency < _OBSCURE and not ordinary)


def find_chinese_names(text: str) -> list[Span]:
    if not HAN.search(text):
        return []
    segments, at = [], 0
    for word, tag in rjieba.tag(text):
        segments.append(_Word(at, at + len(word), word, tag, _frequency(word)))
        at += len(word)
    found = [*_known(segments), *_after_a_surname(segments), *_foreign(text, segments)]
    return [
        Span(start, ordinal.end() if (ordinal := _ORDINAL.match(text, end)) else end, kind)
        for start, end, kind in united(Span(start, end, "PERSON") for start, end in found)
        if not text.startswith(_PLACE_ENDINGS, end - 1)
        and not _is_named_place(text, start, end)
        and not _is_a_cost(text[start:end])
    ]


def _is_a_cost(word: str) -> bool:
    """The dictionary tags `福利费` as a name. Only its entries count: `约翰费` may be a name run on."""
    return word[-1] in characters("cost_endings") and rjieba.has_word(word)


def find_published_chinese_names(text: str) -> list[Span]:
    """A document names a person in full, where chat may use any part of the name."""
    return [span for span in find_chinese_names(text) if _is_whole_name(text[span.start : span.end])]


def _is_whole_name(name: str) -> bool:
    if _FULL_NAME.fullmatch(name) and name[0] in _COMMON_SURNAMES:
        return len(name) > 2 or _frequency(name) < _RARE
    is_compound = max(_frequency(name[:2]), _frequency(name[-2:])) > _RARE
    return (
        len(name) > 2 and not is_compound and any(p.fullmatch(name) for p in (_FULL_NAME, _BY_SOUND, _DOTTED))
    )


def _frequency(word: str) -> int:
    return int(rjieba.suggest_freq(word)) if rjieba.has_word(word) else 0


def _is_named_place(text: str, start: int, end: int) -> bool:
    """`哈德逊河` is a river, but in `王伟市场部` the same character only begins the next word."""
    follows = text.startswith(_PLACE_ENDINGS, end) and not rjieba.has_word(text[end : end + 2].ljust(2))
    return follows or text[start:end] in known_places()


def _known(segments: list[_Word]) -> Iterator[tuple[int, int]]:
    """The segmenter often stops a character short of either end of a name."""
    for i, word in enumerate(segments):
        if word.is_name:
            yield word.start, word.end
            if i and len(word.text) == 2 and re.fullmatch(_SURNAME, segments[i - 1].text):
                yield segments[i - 1].start, word.end
            elif i + 1 < len(segments) and _goes_on(word, segments[i + 1]):
                yield word.start, segments[i + 1].end


def _goes_on(name: _Word, following: _Word) -> bool:
    if len(following.text) > 1:
        return False
    if len(name.text) == 2:
        return following.is_stray or (name.text[0] in _COMMON_SURNAMES and following.tag in ("a", "n"))
    return following.is_stray and (following.text in _SOUNDS or following.frequency < _UNCOMMON)


def _after_a_surname(segments: list[_Word]) -> Iterator[tuple[int, int]]:
    for i, first in enumerate(segments):
        for pieces in (segments[i : i + 3], segments[i : i + 2], [first]):
            joined = "".join(piece.text for piece in pieces)
            familiar = _FAMILIAR.fullmatch(joined) and (
                joined[0] in "小老" or _frequency(joined) < _VERY_RARE
            )
            if joined in _NOT_NAMES:
                continue
            if familiar or (_FULL_NAME.fullmatch(joined) and _make_a_name(pieces)):
                yield first.start, pieces[-1].end
                break


def _make_a_name(pieces: list[_Word]) -> bool:
    first, *rest = pieces
    if not rest:
        return not first.frequency and first.tag.startswith("n") and len(first.text) > 2
    if re.fullmatch(_SURNAME, first.text):
        likely = first.tag.startswith("nr") or len(first.text) == 2 or first.text in _COMMON_SURNAMES[:30]
        doubled = rest[0].text[0] * 2 == rest[0].text
        return doubled or (likely and all(piece.is_stray or _is_given_name(piece) for piece in rest))
    return first.text[0] in _COMMON_SURNAMES and rest[0].frequency < _RARE and rest[0].is_stray


def _is_given_name(word: _Word) -> bool:
    """Parents choose words such as "spring rain"."""
    return word.tag in ("n", "nz") and word.frequency < _RARE and word.text not in _NOT_NAMES


def _foreign(text: str, segments: list[_Word]) -> Iterator[tuple[int, int]]:
    loose = "".join(
        word.text if len(word.text) == 1 or word.is_stray or word.frequency < _RARE else " " * len(word.text)
        for word in segments
    )
    yield from (found.span() for found in (*_BY_SOUND.finditer(loose), *_DOTTED.finditer(text)))
    for first, second in pairwise(segments):
        if (
            len(pair := first.text + second.text) == 2
            and all(char in _SOUNDS for char in pair)
            and first.is_stray
        ):
            yield first.start, second.end
    for before, dot, after in zip(segments, segments[1:], segments[2:], strict=False):
        if dot.text in "·•・‧" and before.text.isalpha() and after.text.isalpha():
            yield before.start, after.end
