"""Word documents, read as they print: with their automatic numbers, without deleted or hidden words."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import docx
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml.etree import XMLSyntaxError

from core.errors import UserError
from kb.readers import limits
from kb.readers.blocks import Block, Doubt, Grid, Heading, Paragraph, one_line, paragraph
from kb.readers.grids import Rows, table
from kb.readers.labels import as_heading, with_plain_bullet
from kb.readers.word_styles import Element, Numbering, Styles, value

_P, _TABLE, _ROW, _CELL, _RUN = map(qn, ["w:p", "w:tbl", "w:tr", "w:tc", "w:r"])
_BOX = qn("w:txbxContent")
_NOT_PRINTED = {
    qn("w:del"),
    qn("w:moveFrom"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_CHARACTERS = {qn("w:tab"): " ", qn("w:noBreakHyphen"): "-", qn("w:br"): "\n", qn("w:cr"): "\n"}


def read(path: Path) -> list[Block]:
    limits.check_archive(path, "DOCX")
    try:
        document = docx.Document(str(path))
        body = document.element.body
        blocks = list(_Reader(document).blocks(body))
    except (OpcError, BadZipFile, XMLSyntaxError, zlib.error, KeyError, ValueError) as error:
        raise UserError("readers.corrupt", format="DOCX") from error
    if body.xpath(".//w:ins | .//w:del | .//w:moveTo"):
        blocks.append(Doubt("readers.tracked_changes"))
    if body.xpath(".//pic:pic | .//w:object"):
        blocks.append(Doubt("readers.unread_word_pictures"))
    return blocks


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through links, content controls and tracked insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_PRINTED:
            yield from _within(child, *tags)


def _part(document: Any, name: str) -> list[Element]:
    """The top elements of the package's part of that name, if it has one."""
    parts = (link.target_part for link in document.part.rels.values() if link.reltype.endswith(f"/{name}"))
    return [element for part in parts for element in parse_xml(part.blob)]


class _Reader:
    def __init__(self, document: Any) -> None:
        self.styles = Styles(_part(document, "styles"))
        self.numbering = Numbering(_part(document, "numbering"))
        self.footnotes = {note.get(qn("w:id")): note for note in _part(document, "footnotes")}

    def blocks(self, container: Element) -> Iterator[Block]:
        for element in _within(container, _P, _TABLE):
            yield from self._paragraph(element) if element.tag == _P else self._table(element)

    def _paragraph(self, element: Element) -> Iterator[Block]:
        style = self.styles.name(element)
        if style.startswith("toc"):
            return
        block = paragraph(self._runs(element))
        if not block.text and element.find(f"{qn('w:pPr')}/{qn('w:rPr')}/{qn('w:del')}") is not None:
            return  # Deleted whole, so it takes no number.
        marker = self.numbering.next(*self.styles.list_position(element))
        level = self.styles.heading_level(element)
        for line in _lines(list(self._runs(element))) if level is None else [list(self._runs(element))]:
            block, marker = paragraph(line, marker), ""
            block = Paragraph(with_plain_bullet(block.text), block.bold)
            yield block if level is None else as_heading(block, level)
        for box in _within(element, _BOX):
            yield from self.blocks(box)
        for mark in _within(element, qn("w:footnoteReference")):
            # A footnote often holds the exception to a rule, so it stays beside the rule.
            if (note := self.footnotes.pop(mark.get(qn("w:id")), None)) is not None:
                yield Paragraph(f"({self._words(note)})")

    def _runs(self, element: Element) -> Iterator[tuple[str, bool]]:
        for run in _within(element, _RUN):
            if self.styles.is_on("vanish", run, element) or self.styles.is_on("strike", run, element):
                continue
            text = "".join(c.text or "" if c.tag == qn("w:t") else _CHARACTERS.get(c.tag, "") for c in run)
            raised = text.isdigit() and value(run, "rPr/vertAlign") == "superscript"
            yield f"[{text}]" if raised else text, self.styles.is_on("b", run, element)

    def _words(self, container: Element) -> str:
        words = []
        for block in self.blocks(container):
            if isinstance(block, Grid):
                words += ["; ".join(row) + "." for row in block.rows]
            elif isinstance(block, Heading | Paragraph):
                words.append(block.text)
        return one_line(" ".join(words))

    def _table(self, element: Element) -> Iterator[Block]:
        lines = [row for row in _within(element, _ROW) if value(row, "trPr/del") is None]
        if all(len(list(_within(line, _CELL))) == 1 for line in lines):  # a box drawn around text
            for line in lines:
                yield from self.blocks(line)
            return
        rows: Rows = []
        for line in lines:
            rows.append(self._row(line, rows[-1] if rows else [], len(lines)))
        yield from table(rows)

    def _row(self, line: Element, above: list[str], height: int) -> list[str]:
        spans = [("", int(value(line, "trPr/gridBefore") or 0))]
        column = spans[0][1]
        for cell in _within(line, _CELL):
            words = self._words(cell)
            if value(cell, "tcPr/vMerge") in ("", "continue") and column < len(above):
                words = above[column]
            elif value(cell, "tcPr/hMerge") in ("", "continue"):
                words = spans[-1][0]
            spans.append((words, int(value(cell, "tcPr/gridSpan") or 1)))
            column += spans[-1][1]
        limits.check_cells(column * height)
        return [words for words, across in spans for _ in range(across)]


def _lines(runs: list[tuple[str, bool]]) -> list[list[tuple[str, bool]]]:
    """A paragraph parted at its manual line breaks."""
    lines: list[list[tuple[str, bool]]] = [[]]
    for text, bold in runs:
        first, *others = text.split("\n")
        lines[-1].append((first, bold))
        lines += [[(other, bold)] for other in others]
    return lines
