"""Pieces of styled text, joined into a paragraph."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from kb.clauses import link
from kb.readers.blocks import Paragraph, one_line

_NOT_A_MARK = re.compile(r"(?i)st|nd|rd|th|tm|sm|[®™©°º+]")
_LENGTH = re.compile(r"(?<![A-Za-z])(?:[ck]?m|ft)$")
_MARK = re.compile(r"[\w*†‡§¶#]{1,3}(?: ?[,，–-] ?\w{1,3}){0,5}")


class Run(NamedTuple):
    text: str
    bold: bool = False
    link: str = ""
    """The address to which it leads."""
    raised: bool = False


def paragraph(runs: Iterable[Run], marker: str = "", page: int | None = None) -> Paragraph:
    """`marker` is the list number that stands before the runs."""
    runs = list(_with_links(list(_with_marks(runs))))
    # A number that is not bold may still stand before a title that is.
    start = next((i for i, run in enumerate(runs) if run.text.strip("0123456789.§ \n")), len(runs))
    end = next(
        (i for i, run in enumerate(runs[start:], start) if run.text.strip() and not run.bold), len(runs)
    )
    plain = end if end > start else 0
    text, bold = (one_line("".join(run.text for run in part)) for part in (runs, runs[:plain]))
    return Paragraph(text and f"{marker} {text}".strip(), bold and f"{marker} {bold}".strip(), page)


def lines(runs: Iterable[Run]) -> list[list[Run]]:
    """Parted at line breaks."""
    parted: list[list[Run]] = [[]]
    for run in runs:
        first, *others = (run._replace(text=text) for text in run.text.split("\n"))
        parted[-1].append(first)
        parted += [[other] for other in others]
    return parted


def _with_marks(runs: Iterable[Run]) -> Iterator[Run]:
    """A footnote mark must not join the figure before it: $75¹ is not $751, nor $75ᵐ millions."""
    before = ""
    for raised, group in groupby((run for run in runs if run.text), lambda run: run.raised):
        same = list(group)
        text = "".join(run.text for run in same)
        mark = text.strip()
        if raised and mark in ("2", "3") and _LENGTH.search(before):
            yield same[0]._replace(text=text.translate(str.maketrans("23", "²³")))
        elif raised and _MARK.fullmatch(bare := mark.strip("()（）[]")) and not _NOT_A_MARK.fullmatch(mark):
            yield Run(text.replace(mark, f"[{bare}]"), same[0].bold)
        elif raised and mark[:1].isdigit():
            yield from (Run(" ", same[0].bold), *same)
        else:
            yield from same
        before = "".join(run.text for run in same[-4:])


def _with_links(runs: list[Run]) -> Iterator[Run]:
    """A link in several styles, or wrapped over lines, is one link."""
    at = 0
    while at < len(runs):
        first, end = runs[at], at + 1
        for ahead in range(end, len(runs) if first.link else 0):
            if runs[ahead].link == first.link:
                end = ahead + 1
            elif runs[ahead].text.strip():
                break
        text = "".join(run.text for run in runs[at:end])
        if first.link and (words := text.strip()):
            bold = all(run.bold for run in runs[at:end] if run.text.strip())
            first = Run(text.replace(words, link(one_line(words), first.link)), bold)
        yield first
        at = end
