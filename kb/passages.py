"""A clause cut for searching: into sentences and table rows, and those into passages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.text.characters import HAN, HAN_RANGE
from kb.clauses import LINK, Clause, cells, without_links

_PASSAGE = 300
_OPENER = 100
_SENTENCE_END = re.compile(
    r"(?<=[。！？；])(?![”）」])|(?<=[^\W\d_]{2}[.!?]|[\d)%”\"][\w)%”\"][.!?])(?<!\b(?:No|Mr|Ms|Dr|vs|St)\.)(?<!^\d\d\.)"
    r"\s+(?=[A-Z“\"$(])"
)
_RULE = re.compile(r"[|\s:-]+")
_MARKER = re.compile(
    r"[-*•·] |[(（]?(?:\d{1,2}|[A-Za-z]|[ivx]{2,4}|[一二三四五六七八九十]{1,2})[.)）、．](?!\d)"
)
_ADDRESS = re.compile(r"https?://[!-~]+")


@dataclass(frozen=True)
class Sentence:
    """A sentence or a table row, in the document's own words."""

    text: str
    at: int
    """Its position among the sentences of its clause."""
    line: int
    header: str = ""
    """For a row, the head of its table."""
    opener: "Sentence | None" = None
    """For an item of a list, the words that introduce the list."""
    marker: str = ""
    """The style of its line's bullet or number, such as `(a)` or `1.`."""

    @cached_property
    def prose(self) -> str:
        """Without web addresses. A row reads as its cells, each under its column's name."""
        text = _ADDRESS.sub("", without_links(self.text))
        if not self.header:
            return text
        named = zip(cells(without_links(self.header.partition("\n")[0])), cells(text), strict=False)
        return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)

    @property
    def introduces(self) -> bool:
        return self.text.endswith((":", "："))

    def under(self, headings: Sequence[str]) -> str:
        """As an encoder reads it: an item says little without its heading and the opening of its list."""
        opener = self.opener.prose[-_OPENER:].rstrip(":：") if self.opener else ""
        return ": ".join(filter(None, [*headings[-1:], opener, self.prose]))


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


@lru_cache(maxsize=1024)
def sentences(clause: Clause) -> tuple[Sentence, ...]:
    lines = clause.text.split("\n")
    found: list[Sentence] = []
    header = ""
    lists: list[tuple[str, Sentence | None]] = []
    for number, line in enumerate(lines):
        following = lines[number + 1] if number + 1 < len(lines) else ""
        if not line.startswith("|"):
            header, marker = "", _marker(line)
            lists = _open_lists(lists, marker, found[-1] if found else None)
            opener = lists[-1][1] if lists else None
            found += [
                Sentence(part, at, number, "", opener, marker)
                for at, part in enumerate(_parts(line), len(found))
            ]
        elif following.startswith("|") and "-" in following and _RULE.fullmatch(following):
            header = f"{line}\n{following}"
        elif not _RULE.fullmatch(line):
            found.append(Sentence(line, len(found), number, header))
    return tuple(found)


def _marker(line: str) -> str:
    marker = found[0].strip() if (found := _MARKER.match(line)) else ""
    for letters, style in ((r"\d+", "1"), ("[a-z]+", "a"), ("[A-Z]", "A"), (rf"[{HAN_RANGE}]+", "一")):
        marker = re.sub(letters, style, marker)
    return marker


def _open_lists(
    lists: list[tuple[str, Sentence | None]], marker: str, before: Sentence | None
) -> list[tuple[str, Sentence | None]]:
    """The lists that a line stands in, outermost first, each with its marker and its opening."""
    markers = [each for each, _ in lists]
    if not marker:
        return []
    if marker in markers:
        return lists[: markers.index(marker) + 1]
    return [*lists, (marker, before if before and before.introduces else None)]


def _parts(line: str) -> Iterator[str]:
    """Text with no full stops is cut as well, since an encoder reads only so far. A link is never cut."""
    hidden = LINK.sub(lambda link: "L" * len(link[0]), line)
    hidden = _ADDRESS.sub(lambda address: "L" * (len(address[0]) - 1) + address[0][-1], hidden)
    start = 0
    for end in [*(gap.end() for gap in _SENTENCE_END.finditer(hidden)), len(line)]:
        limit = _PASSAGE * 2 // 3 if HAN.search(hidden, start, end) else _PASSAGE * 2
        pieces = re.compile(rf".{{1,{limit}}}(?:$|[\s，、])|.{{{limit}}}L*")
        for piece in pieces.finditer(hidden, start, end):
            if part := line[piece.start() : piece.end()].strip():
                yield part
        start = end


def passages(clauses: Sequence[Clause]) -> list[Passage]:
    return [passage for position, clause in enumerate(clauses) for passage in cut(clause, position)]


def cut(clause: Clause, position: int) -> list[Passage]:
    return [Passage(position, " - ".join(clause.headings[-2:]), run) for run in _runs(sentences(clause))]


def _runs(found: Sequence[Sentence]) -> Iterator[tuple[Sentence, ...]]:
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
