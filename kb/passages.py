"""A clause cut for searching: into sentences and table rows, and those into passages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kb.clauses import Clause, cells, without_links
from kb.words import HAN

_PASSAGE = 300
_SENTENCE_END = re.compile(
    r"(?<=[。！？；])(?![”）」])|(?<=[^\W\d_]{2}[.!?]|[\d)%”\"][\w)%”\"][.!?])(?<!\b(?:No|Mr|Ms|Dr|vs|St)\.)(?<!^\d\d\.)"
    r"\s+(?=[A-Z“\"$(])"
)
_RULE = re.compile(r"[|\s:-]+")


@dataclass(frozen=True)
class Sentence:
    """A sentence or a table row, in the document's own words."""

    text: str
    line: int
    header: str = ""
    """For a row, the head of its table."""

    @property
    def prose(self) -> str:
        """A row reads as its cells, each under its column's name."""
        if not self.header:
            return without_links(self.text)
        named = zip(cells(self.header.partition("\n")[0]), cells(without_links(self.text)), strict=False)
        return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


@dataclass(frozen=True)
class Passage:
    clause: int
    """Its clause's position in the document."""
    heading: str
    sentences: tuple[Sentence, ...]

    @property
    def prose(self) -> str:
        return " ".join(
            [f"{self.heading}:" if self.heading else "", *(s.prose for s in self.sentences)]
        ).strip()


def size(text: str) -> int:
    """Length in English letters; a Chinese character says about as much as three."""
    return len(text) + 2 * len(HAN.findall(text))


def sentences(clause: Clause) -> list[Sentence]:
    lines = clause.text.split("\n")
    found: list[Sentence] = []
    header = ""
    for number, line in enumerate(lines):
        following = lines[number + 1] if number + 1 < len(lines) else ""
        if not line.startswith("|"):
            header = ""
            found += [Sentence(part, number) for part in _parts(line)]
        elif following.startswith("|") and "-" in following and _RULE.fullmatch(following):
            header = f"{line}\n{following}"
        elif not _RULE.fullmatch(line):
            found.append(Sentence(line, number, header))
    return found


def _parts(line: str) -> Iterator[str]:
    """Text with no full stops is cut as well, since an encoder reads only so far."""
    for sentence in _SENTENCE_END.split(line):
        limit = _PASSAGE * 2 // 3 if HAN.search(sentence) else _PASSAGE * 2
        for part in re.findall(rf".{{1,{limit}}}(?:$|[\s，、])|.{{{limit}}}", sentence):
            if part.strip():
                yield part.strip()


def passages(clauses: Sequence[Clause]) -> list[Passage]:
    return [passage for position, clause in enumerate(clauses) for passage in cut(clause, position)]


def cut(clause: Clause, position: int) -> list[Passage]:
    return [Passage(position, " - ".join(clause.headings[-2:]), run) for run in _runs(sentences(clause))]


def _runs(found: list[Sentence]) -> Iterator[tuple[Sentence, ...]]:
    """Runs of about equal length, so that none is a stub."""
    sizes = [size(sentence.prose) for sentence in found]
    share = sum(sizes) / max(1, round(sum(sizes) / _PASSAGE))
    start = filled = 0
    for position, length in enumerate(sizes):
        if filled and filled + length / 2 > share:
            yield tuple(found[start:position])
            start, filled = position, 0
        filled += length
    if found:
        yield tuple(found[start:])
