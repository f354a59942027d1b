"""A message without its Slack or Markdown formatting, which is no part of its meaning."""

import re
from typing import NamedTuple

from core.text.characters import normalised

_EMPHASIS = re.compile(r"(?<![A-Za-z0-9])(\*{1,3}|_{1,2}|`)(?=[^\s*_])(.+?)(?<=\S)\1(?![A-Za-z0-9])")
_STRUCK = re.compile(r"(?<![A-Za-z0-9])(~~?)(?=[^\s~])[^~]+(?<=\S)\1(?![A-Za-z0-9$€£¥])")
_DECORATION = re.compile(r"```|^[•◦*-] |(?<![\w:]):[a-z][a-z0-9_+-]*:(?::[a-z0-9_-]+:)*")
_QUOTE = re.compile(r">+ ?")
_COMPARISON = re.compile(r">=? ?(?:[A-Z]{1,3} ?)?[$€£¥]? ?\d")
_LONGEST_AMOUNT = 16


class Plain(NamedTuple):
    own: str
    quoted: str
    """Somebody else's words, from the lines that begin with `>`."""


def plain(text: str) -> Plain:
    """Lines stay lines. Struck words have been taken back, and a message that only quotes is its own."""
    lines = list(filter(None, map(_unformatted, text.splitlines())))
    own, quoted = [], []
    for line in lines:
        compares = _COMPARISON.match(line) and (len(lines) == 1 or len(line) <= _LONGEST_AMOUNT)
        if (mark := _QUOTE.match(line)) and not compares:
            quoted.append(line[mark.end() :])
        else:
            own.append(line)
    return Plain("\n".join(own), "\n".join(quoted)) if own else Plain("\n".join(quoted), "")


def _unformatted(line: str) -> str:
    line = _STRUCK.sub("", _DECORATION.sub("", normalised(line)))
    for _ in range(2):  # bold within italics
        line = _EMPHASIS.sub(r"\2", line)
    return " ".join(line.split())
