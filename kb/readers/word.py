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
from kb.readers.blocks import Block, Doubt, Grid, Heading, Paragraph, one_line
from kb.readers.grids import Rows, table
from kb.readers.labels import as_heading, with_plain_bullet
from kb.readers.runs import lines, paragraph
from kb.readers.word_runs import Runs, within
from kb.readers.word_styles import Element, Numbering, Styles, is_on, value

_P, _TABLE, _ROW, _CELL, _RUN = map(qn, ["w:p", "w:tbl", "w:tr", "w:tc", "w:r"])
_BOX = qn("w:txbxContent")
_NOTES = {qn("w:footnoteReference"): "footnotes", qn("w:endnoteReference"): "endnotes"}


def read(path: Path) -> list[Block]:
    limits.check_archive(path, "DOCX")
    try:
        document = docx.Document(str(path))
        body = document.element.body
        reader = _Reader(document)
        blocks = [*reader.blocks(body), *map(Doubt, sorted(reader.runs.left_out))]
    except (OpcError, BadZipFile, XMLSyntaxError, zlib.error, KeyError, ValueError, TypeError) as error:
        raise UserError("readers.corrupt", format="DOCX") from error
    if body.xpath(".//w:ins | .//w:del | .//w:moveTo | .//w:cellDel"):
        blocks.append(Doubt("readers.tracked_changes"))
    if body.xpath(
        ".//pic:pic | .//w:object | .//w:altChunk | .//*[local-name()='imagedata' or local-name()='relIds']"
    ):
        blocks.append(Doubt("readers.unread_word_pictures"))
    return blocks


def _parts(document: Any, name: str) -> list[Any]:
    return [link.target_part for link in document.part.rels.values() if link.reltype.endswith(f"/{name}")]


def _elements(document: Any, name: str) -> list[Element]:
    """The top elements of the package's part of that name, if it has one."""
    return [element for part in _parts(document, name) for element in parse_xml(part.blob)]


def _targets(parts: list[Any]) -> dict[str, str]:
    return {key: link.target_ref for part in parts for key, link in part.rels.items() if link.is_external}


class _Reader:
    def __init__(self, document: Any) -> None:
        self.styles = Styles(_elements(document, "styles"))
        self.numbering = Numbering(_elements(document, "numbering"))
        self.runs = Runs(self.styles, _targets([document.part]))
        self.notes = {
            (tag, note.get(qn("w:id"))): note
            for tag, name in _NOTES.items()
            for note in _elements(document, name)
        }
        self.note_targets = {tag: _targets(_parts(document, name)) for tag, name in _NOTES.items()}

    def blocks(self, container: Element) -> Iterator[Block]:
        for element in within(container, _P, _TABLE):
            yield from self._paragraph(element) if element.tag == _P else self._table(element)

    def _paragraph(self, element: Element) -> Iterator[Block]:
        if self.styles.name(element).startswith("toc"):
            return
        runs = self.runs.of(element)
        gone = any(is_on(value(element, f"pPr/rPr/{mark}")) for mark in ("del", "moveFrom", "vanish"))
        if gone and not any(run.text.strip() for run in runs):
            return  # Deleted or hidden whole, so it takes no number.
        marker = self.numbering.next(*self.styles.list_position(element))
        level = self.styles.heading_level(element)
        for line in lines(runs) if level is None else [runs]:
            block = paragraph(line, marker)
            marker = "" if block.text else marker
            block = Paragraph(with_plain_bullet(block.text), block.bold)
            yield block if level is None else as_heading(block, level)
        for run in within(element, _RUN):
            attached = list(within(run, _BOX, *_NOTES))
            for each in attached if attached and not self.runs.why_left_out(run, element) else ():
                yield from self.blocks(each) if each.tag == _BOX else self._note(each)

    def _note(self, mark: Element) -> Iterator[Paragraph]:
        """A note often holds the exception to a rule, so it stays beside the rule."""
        if (note := self.notes.pop((mark.tag, mark.get(qn("w:id"))), None)) is not None:
            outer, self.runs.targets = self.runs.targets, self.note_targets[mark.tag]
            words = one_line(self._words(note))
            self.runs.targets = outer
            yield Paragraph(f"({words})")

    def _words(self, container: Element) -> str:
        words = []
        for block in self.blocks(container):
            if isinstance(block, Grid):
                words += ["; ".join(row) + "." for row in block.rows]
            elif isinstance(block, Heading | Paragraph):
                words.append(block.text)
        return "\n".join(filter(None, words))

    def _table(self, element: Element) -> Iterator[Block]:
        printed = [
            row
            for row in within(element, _ROW)
            if not any(is_on(value(row, f"trPr/{m}")) for m in ("del", "hidden"))
        ]
        if all(len(list(within(line, _CELL))) == 1 for line in printed):  # a box drawn around text
            for line in printed:
                yield from self.blocks(line)
            return
        rows: Rows = []
        for line in printed:
            rows.append(self._row(line, rows[-1] if rows else [], len(printed)))
        yield from table(rows)

    def _row(self, line: Element, above: list[str], height: int) -> list[str]:
        spans = [("", int(value(line, "trPr/gridBefore") or 0))]
        column = spans[0][1]
        for cell in within(line, _CELL):
            words = self._words(cell) if value(cell, "tcPr/cellDel") is None else ""
            if value(cell, "tcPr/vMerge") in ("", "continue") and column < len(above):
                words = above[column]
            elif value(cell, "tcPr/hMerge") in ("", "continue"):
                words = spans[-1][0]
            spans.append((words, int(value(cell, "tcPr/gridSpan") or 1)))
            column += spans[-1][1]
        limits.check_cells(column * height)
        return [words for words, across in spans for _ in range(across)]
