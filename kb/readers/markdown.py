"""Markdown, by way of the page that it makes, since it may hold HTML of its own."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.errors import UserError
from kb.readers import html
from kb.readers.blocks import CJK, Block, Title
from kb.readers.labels import opens_item
from kb.readers.text import decoded

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(?=[\w#-]+ ?[:= ])(.*?)\n\1[ \t]*(?:\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"(?m)^title ?[:=] *(.+)")
_TEMPLATE_TAG = re.compile(r"\{%[^{}]*%\}|\{\{[^{}]*\}\}|\{[#:][^{}\n]*\}")
# CommonMark leaves `**一、**本办法` unparsed, though its writer meant bold.
_CHINESE_BOLD = re.compile(rf"\*\*([^*\n]*[{CJK}])\*\*")
_NOTE = re.compile(r"(?m)^\[\^([\w-]{1,30})\]:[ \t]*(.*(?:\n[ \t]+\S.*)*)")
_NOTE_MARK = re.compile(r"\[\^([\w-]{1,30})\]")
_DEEPEST = 100
# People indent paragraphs; few policies hold code.
_PARSER = (
    MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"]).disable("code")
)


def read(path: Path) -> Iterator[Block]:
    source = decoded(path)
    if matter := _FRONT_MATTER.match(source):
        source = source[matter.end() :]
        if title := _TITLE.search(matter[2]):
            yield Title(title[1].strip("\"' "))
    tokens = _PARSER.parse(_with_notes_beside_marks(_TEMPLATE_TAG.sub("", source)))
    for token in tokens:
        if token.level >= _DEEPEST - 1:  # The parser drops what lies deeper.
            raise UserError("readers.too_deep")
        _break_before_labels(token.children or [])
    markup = _PARSER.renderer.render(tokens, _PARSER.options, {})
    yield from html.blocks(html.parse(_CHINESE_BOLD.sub(r"<b>\1</b>", markup)))


def _with_notes_beside_marks(source: str) -> str:
    """A footnote often holds the exception to a rule, so it follows the passage that has its mark."""
    notes = dict(_NOTE.findall(source))
    passages = []
    for passage in _NOTE.sub("", source).split("\n\n"):
        passages.append(_NOTE_MARK.sub(r"<sup>\1</sup>", passage))
        marks = (mark for mark in _NOTE_MARK.findall(passage) if mark in notes)
        passages += [f"<sup>{mark}</sup> {notes.pop(mark)}" for mark in marks]
    return "\n\n".join([*passages, *notes.values()])


def _break_before_labels(inline: list[Token]) -> None:
    """Clauses typed one to a line, with no blank line between, are one paragraph to Markdown."""
    breaks = [token for token in inline if token.type == "softbreak"]
    lines = "".join("\0" if token.type == "softbreak" else token.content for token in inline).split("\0")
    for token, previous, line in zip(breaks, lines, lines[1:], strict=False):
        if opens_item(line.strip("*\u3000 "), previous):
            token.type = "hardbreak"
