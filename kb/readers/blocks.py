"""What every format is read into."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

CJK = "\u3000-\u303f\u3400-\u9fff\uff00-\uffef"
CHINESE = re.compile(f"[{CJK}]")
_WRAP_WITHOUT_SPACE = re.compile(rf"(?<=\w-)\n|(?<=[{CJK}])\n(?=[{CJK}\d“”])|(?<=[\d“”%])\n(?=[{CJK}])")
_INVISIBLE = dict.fromkeys([*map(ord, "\u00ad\u200b\u2060\ufeff"), *range(9), *range(14, 32)])


@dataclass(frozen=True)
class Heading:
    text: str
    level: int
    page: int | None = None


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, or a list item beginning with its number or `-`."""

    text: str
    bold: str = ""
    """The words with which it opens, if they are bold."""
    page: int | None = None


@dataclass(frozen=True)
class Grid:
    """A table: its header, then its rows, with merged cells filled in."""

    rows: list[list[str]]
    pages: list[int] = field(default_factory=list)
    """Of each row, where the format has pages."""


@dataclass(frozen=True)
class Title:
    """The name that a file gives itself outside its text."""

    text: str


@dataclass(frozen=True)
class Doubt:
    key: str
    values: Mapping[str, object] = field(default_factory=dict)


Content = Heading | Paragraph | Grid
Block = Content | Title | Doubt


def one_line(text: str) -> str:
    """Joins wrapped lines: with a space, except in Chinese or after a hyphen."""
    lines = filter(None, (" ".join(line.split()) for line in text.translate(_INVISIBLE).split("\n")))
    return _WRAP_WITHOUT_SPACE.sub("", "\n".join(lines)).replace("\n", " ")


def paragraph(runs: Iterable[tuple[str, bool]], marker: str = "", page: int | None = None) -> Paragraph:
    """From pieces of text, each bold or not, and the list number that stands before them."""
    runs = list(runs)
    # A number that is not bold may still stand before a title that is.
    start = next((i for i, (text, _) in enumerate(runs) if text.strip("0123456789.§ \n")), len(runs))
    end = next(
        (i for i, (text, bold) in enumerate(runs[start:], start) if text.strip() and not bold), len(runs)
    )
    plain = end if end > start else 0
    text, bold = (one_line("".join(text for text, _ in part)) for part in (runs, runs[:plain]))
    return Paragraph(text and f"{marker} {text}".strip(), bold and f"{marker} {bold}".strip(), page)
