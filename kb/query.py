"""A question made ready for search: typos mended, and everyday words matched to the documents' own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core import encoders
from core.messages import Language
from core.text.characters import HAN, fold
from core.text.language import language_of
from core.text.phrases import Phrases
from kb import words
from kb.index import View

_MOST_REPAIRS = 8


@dataclass(frozen=True)
class Keyword:
    """A word or phrase of the question that an answer should account for."""

    text: str
    wordings: tuple[frozenset[str], ...]
    """A text holds the keyword if it has every term of one of these."""
    rarity: float
    is_subject: bool
    is_listed: bool
    """In the thesaurus or the glossary."""
    is_known: bool
    """Some document that the reader may see holds it."""
    is_the_companys: bool = False
    """In its glossary."""

    @cached_property
    def weight(self) -> float:
        if self.is_subject:
            return 1.5 * self.rarity
        # Half a Chinese word, or a word that no document uses, is as likely chatter as not.
        part = 0.2 if self.text[0].isdigit() else 0.5 if HAN.fullmatch(self.text) else 1
        return self.rarity * part * (1 if self.is_known else 0.5)

    def within(self, terms: frozenset[str]) -> bool:
        return any(map(terms.issuperset, self.wordings))


@dataclass(frozen=True)
class Query:
    text: str
    language: Language
    glossed: dict[Language, str]
    """For the documents of each language, the question with their words for its own."""
    keywords: tuple[Keyword, ...]
    terms: tuple[str, ...]

    @cached_property
    def focus(self) -> str:
        return focus_of(self.text)

    @cached_property
    def focal(self) -> tuple[Keyword, ...]:
        return tuple(keyword for keyword in self.keywords if keyword.text in self.focus)

    @cached_property
    def asks(self) -> frozenset[str]:
        return kinds_asked(self.focus)

    @cached_property
    def demands(self) -> frozenset[str]:
        """The kinds of figure that it asks for outright, so that a sentence with none is no answer."""
        kinds = words.data("wording")["asked"]
        return frozenset(kind for kind in kinds if re.search(kinds[kind].get("outright", "$^"), self.focus))

    @cached_property
    def wants_a_sum(self) -> bool:
        """Whether it asks for a figure to be worked out or looked up in the books. No sentence holds that."""
        return says("total", self.focus) or (says("how_much", self.focus) and says("quantity", self.text))

    @cached_property
    def wants_a_part(self) -> bool:
        """Whether it states an amount and asks for another, which a percentage only leads to."""
        return says("money", self.text) and says("value", self.focus)

    @cached_property
    def wants_steps(self) -> bool:
        return says("steps", self.focus)

    @cached_property
    def brevity(self) -> float:
        """From 1, for a question that leans on what went before, to 0, for one that stands alone."""
        said = sum(
            1 if k.is_subject or not (k.is_listed or HAN.fullmatch(k.text)) else 0.5 for k in self.keywords
        )
        return min(1, (1 + says("leaning", self.text)) / max(said, 1) ** 1.5)

    @cached_property
    def spaced(self) -> str:
        return f" {' '.join(words.tokens(self.text))} "

    @cached_property
    def about_form(self) -> bool:
        return says("form", self.text)

    @cached_property
    def about_findings(self) -> bool:
        return says("findings", self.text)

    @cached_property
    def parts(self) -> list[str]:
        """The questions that it holds."""
        parts = re.split(words.data("wording")["second_question"], self.text)
        return [part for part in parts if says("question_word", part)]

    @property
    def has_two_parts(self) -> bool:
        return len(self.parts) > 1


def says(name: str, text: str) -> bool:
    """Whether the text matches one of the patterns in `wording.yaml`."""
    return re.search(words.data("wording")[name], fold(text)) is not None


def focus_of(message: str) -> str:
    """The parts of a message that ask. The rest is background, and often names other things."""
    parts = [part for part in re.split(words.data("wording")["pause"], message) if part.strip()]
    return " , ".join([part for part in parts if says("asking", part.strip())] or parts[-1:])


def kinds_asked(question: str) -> frozenset[str]:
    """The kinds of answer wanted: an amount, a time, a person, papers, or else a yes or no."""
    kinds = words.data("wording")["asked"]
    asked = frozenset(kind for kind, marks in kinds.items() if re.search(marks["question"], question))
    return asked - {"permission"} or asked


def kinds_given(text: str) -> frozenset[str]:
    kinds, text = words.data("wording")["asked"], fold(text)
    return frozenset(kind for kind, marks in kinds.items() if re.search(marks["answer"], text))


def read(question: str, view: View, glossary: Phrases[str]) -> Query:
    text = _mend(fold(question), view, glossary)
    language = language_of(text)
    spellings = words.spellings(text)
    stems = [words.stem(spelling) for spelling in spellings]
    terms = words.terms(text)
    keywords: dict[str, Keyword] = {}
    glosses: dict[Language, list[str]] = {target: [] for target in view.languages}
    for span, meanings, concepts in _phrases(stems, glossary):
        said = ("" if HAN.match(stems[span.start]) else " ").join(spellings[span])
        own = words.plain_terms(stems[span]) or _pairs_around(stems, span.start)
        if not (own or concepts or meanings):
            continue
        terms += [term for meaning in meanings for term in words.terms(meaning)]
        keywords[said] = _keyword(said, stems, span, meanings, concepts, view)
        for target, found in glosses.items():
            if meanings and language_of(meanings[0]) == target:
                found += meanings
            elif language_of(said) != target:
                implied = concepts or [c for m in meanings for c in words.thesaurus().within(words.tokens(m))]
                found += [_usual_wording(concept, target, view) for concept in implied[:2]]
            elif not all(map(view.frequency, own)):
                used = [concept for concept in concepts if concept[0] == "#" and view.frequency(concept)]
                found += [_usual_wording(concept, target, view) for concept in used]
    glossed = {target: _gloss(text, language, found, target) for target, found in glosses.items()}
    return Query(text, language, glossed, tuple(keywords.values()), tuple(dict.fromkeys(terms)))


def _phrases(stems: Sequence[str], glossary: Phrases[str]) -> Iterator[tuple[slice, list[str], list[str]]]:
    """The question in pieces, each the longest phrase listed or else one token, with what it means."""
    start = 0
    while start < len(stems):
        none: tuple[int, list[str]] = (start + 1, [])
        glossary_end, meanings = next(iter(glossary.at(stems, start)), none)
        thesaurus_end, concepts = next(iter(words.thesaurus().at(stems, start)), none)
        end = max(glossary_end, thesaurus_end)
        is_slight = end == start + 1 and not meanings and not any(concept[0] == "#" for concept in concepts)
        if is_slight and _starts_word(stems, start, glossary):
            end = thesaurus_end = end + 1
        if meanings or concepts or not words.listed("empty").issuperset(stems[start:end]):
            yield (
                slice(start, end),
                meanings if glossary_end == end else [],
                concepts if thesaurus_end == end else [],
            )
        start = end


def _starts_word(stems: Sequence[str], at: int, glossary: Phrases[str]) -> bool:
    """Whether two Chinese characters make a common word, and no listed phrase needs the second."""

    def begins_phrase(start: int) -> bool:
        lists = (glossary, words.thesaurus()) if start < len(stems) else ()
        return any(end > start + 1 for phrases in lists for end, _ in phrases.at(stems, start))

    pair = "".join(stems[at : at + 2])
    if len(HAN.findall(pair)) < 2 or not _is_common(pair, "zh"):
        return False
    return begins_phrase(at + 2) or not begins_phrase(at + 1)


def _is_common(word: str, language: Language) -> bool:
    """The embedder's vocabulary serves as a dictionary."""
    return encoders.embedder(language).network.tokenizer.token_to_id(word) is not None


def _pairs_around(stems: Sequence[str], at: int) -> list[str]:
    """A Chinese character means little alone: it is accounted for as half of a word."""
    return [
        term
        for term in words.plain_terms(stems[max(at - 1, 0) : at + 2])
        if len(term) == 2 and HAN.match(term)
    ]


def _keyword(
    said: str, stems: Sequence[str], span: slice, meanings: list[str], concepts: list[str], view: View
) -> Keyword:
    own = words.plain_terms(stems[span])
    if HAN.fullmatch(said) and not (meanings or concepts):
        wordings = [[pair] for pair in _pairs_around(stems, span.start)] or [own]
    else:
        wordings = [own, *([concept] for concept in concepts)]
    for meaning in meanings:
        wordings.append(words.plain_terms(words.tokens(meaning)))
        wordings.append([term for term in words.terms(meaning) if term[0] == "#"])
    rarities = [max(map(view.rarity, wording)) for wording in wordings if wording] or [0.0]
    return Keyword(
        text=said,
        wordings=tuple(frozenset(wording) for wording in wordings if wording),
        rarity=min(rarities),
        is_subject=bool(meanings) or any(concept[0] == "#" for concept in concepts),
        is_listed=bool(meanings or concepts),
        is_known=min(rarities) < 1,
        is_the_companys=bool(meanings),
    )


@cache
def _wordings(concept: str, language: Language) -> list[tuple[str, list[str]]]:
    return [
        (wording, terms)
        for wording in words.concepts()[concept]
        if language_of(wording) == language and (terms := words.plain_terms(words.tokens(wording)))
    ]


def _usual_wording(concept: str, language: Language, view: View) -> str:
    """The plainest word for a concept that these documents use."""
    wordings = _wordings(concept, language)
    used = (wording for wording, terms in wordings if all(map(view.frequency, terms)))
    return next(used, wordings[0][0] if wordings else "")


def _gloss(text: str, language: Language, glosses: list[str], target: Language) -> str:
    added = " ".join(gloss for gloss in dict.fromkeys(glosses) if gloss and gloss not in text)
    if (language, target) == ("zh", "en"):  # the English encoders cannot read Chinese
        return " ".join([*re.findall(r"[a-z\d][\w.&-]*", text, re.ASCII), added])
    return f"{text} ({added})" if added else text


@cache
def _thesaurus_spellings() -> list[str]:
    wordings = (wording for wordings in words.concepts().values() for wording in wordings)
    return sorted({word for wording in wordings for word in wording.split() if word.isascii()})


def _mend(text: str, view: View, glossary: Phrases[str]) -> str:
    """Replace each word that is no word by the nearest that the documents or the thesaurus use."""
    if "en" not in view.languages:
        return text
    strange = [
        word
        for word in dict.fromkeys(re.findall(r"\b[a-z]{5,30}\b", text))
        if not view.frequency(stem := words.stem(word))
        and stem not in words.listed("empty")
        and not any(_is_common(form, "en") for form in (word, stem, word.removesuffix("s")))
        and not words.thesaurus().within([stem]) + glossary.within([stem])
    ]
    for word in strange[:_MOST_REPAIRS]:
        for choices in (view.spellings, _thesaurus_spellings()):
            near = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
            if near and near[0][0] == word[0]:
                text = re.sub(rf"\b{word}\b", near[0], text)
                break
    return text
