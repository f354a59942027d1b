"""`2. Scope: ...` with its opening in bold may be a section, or only a step in a list."""

from collections.abc import Iterator

from kb.readers.blocks import Content, Grid, Heading, Paragraph
from kb.readers.labels import Label, Style, label_of
from kb.readers.numbering import written

_NUMERALS = [[written(n, kind) for n in range(1, 100)] for kind in ("decimal", "upperRoman", "upperLetter")]


def numbered_run_ins(content: list[Content]) -> set[int]:
    """The positions of those that are sections: their count is the document's, not that of one passage."""
    labels = [None if isinstance(block, Grid) else _label(block) for block in content]
    sections: set[int] = set()
    for series in _series(content, labels):
        first, last = series[0], series[-1]
        numbers = {label.text for at in series if (label := labels[at])}
        decimals = [(at, label) for at, label in enumerate(labels) if label and label.style is Style.DECIMAL]
        has_subclauses = any(at > first and label.text.partition(".")[0] in numbers for at, label in decimals)
        inside_a_clause = any(at < first for at, _ in decimals)
        headings = [at for at, block in enumerate(content[: last + 1]) if isinstance(block, Heading)]
        under_one_heading = headings and headings[-1] < first
        if len(series) > 1 and not inside_a_clause and (has_subclauses or not under_one_heading):
            sections.update(series)
    return sections


def _label(block: Heading | Paragraph) -> Label | None:
    return label_of(block.text, heading=isinstance(block, Heading) or bool(block.bold))


def _series(content: list[Content], labels: list[Label | None]) -> Iterator[list[int]]:
    """The first count from 1, in digits, letters or Roman numerals, of lines that stand out."""
    for numerals in _NUMERALS:
        series: list[int] = []
        for at, (block, label) in enumerate(zip(content, labels, strict=True)):
            stands_out = isinstance(block, Heading) or (isinstance(block, Paragraph) and block.bold)
            if stands_out and label and [label.text] == numerals[len(series) : len(series) + 1]:
                series.append(at)
        if series:
            yield series
