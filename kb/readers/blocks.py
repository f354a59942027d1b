"""What every format is read into."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from core.text.characters import HAN_RANGE
from kb.readers.characters import as_printed

CJK = f"\u3000-\u303f{HAN_RANGE}\uff00-\uffef"
CHINESE = re.compile(f"[{CJK}]")
_WRAP_WITHOUT_SPACE = re.compile(rf"(?<=\w-)\n|(?<=[{CJK}])\n(?=[{CJK}\d“”])|(?<=[\d“”%])\n(?=[{CJK}])")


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
    lines = filter(None, (" ".join(line.split()) for line in as_printed(text).split("\n")))
    return _WRAP_WITHOUT_SPACE.sub("", "\n".join(lines)).replace("\n", " ")
