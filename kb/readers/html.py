"""Web pages, without the site around them."""

import re
from collections.abc import Iterator
from pathlib import Path

import lxml.html
from lxml.html import HtmlElement

from core.errors import UserError
from kb.readers import limits
from kb.readers.blocks import Block, Grid, Heading, Paragraph, Title, one_line, paragraph
from kb.readers.grids import table
from kb.readers.numbering import written
from kb.readers.text import decoded

_NEVER_TEXT = [
    "head",
    "script",
    "style",
    "template",
    "noscript",
    "svg",
    "iframe",
    "select",
    "button",
    "del",
    "s",
    "strike",
]
_SITE = (
    "//nav | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='search']"
    " | //*[self::header or self::footer or self::aside]"
    "[not(ancestor::main or ancestor::article or ancestor::section or .//h1)]"
)
_SITE_NAMES = re.compile(
    r"(?i)(?:^|\s)(?:(?:site|top|main|side|page)[-_]?)?"
    r"(?:nav(?:bar|igation)?|menu|breadcrumbs?|footer|sidebar|cookie[-\w]*|skip[-\w]*|toc)(?:\s|$)"
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *[
        "p",
        "div",
        "li",
        "ul",
        "ol",
        "dl",
        "dt",
        "dd",
        "br",
        "hr",
        "pre",
        "blockquote",
        "section",
        "article",
        "main",
        "header",
        "footer",
    ],
}
_BLOCKS |= {
    *[
        "aside",
        "figure",
        "figcaption",
        "caption",
        "details",
        "summary",
        "address",
        "center",
        "form",
        "table",
        "tr",
        "td",
        "th",
    ]
}
_LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_BOLD = re.compile(r"font-weight:\s*(bold|[6-9]00)")


def read(path: Path) -> Iterator[Block]:
    page = parse(decoded(path))
    if title := one_line(page.findtext(".//title") or ""):
        yield Title(title)
    size = len(page.text_content())
    named = [
        e for e in page.xpath("//body//*") if _SITE_NAMES.search(f"{e.get('id', '')} {e.get('class', '')}")
    ]
    for element in page.xpath(_SITE) + [e for e in named if len(e.text_content()) < size / 2]:
        element.drop_tree()
    main = page.xpath("//main | //*[@role='main']")
    yield from blocks(main[0] if len(main) == 1 else page)


def parse(markup: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = lxml.html.document_fromstring(f"{markup}<p></p>".encode(), parser)
    if parser.error_log.filter_from_fatals():  # The parser gave up, and has dropped the rest.
        raise UserError("readers.too_deep")
    return page


def blocks(root: HtmlElement) -> list[Block]:
    flow = _Flow()
    flow.read(root, bold=False)
    flow.end_paragraph()
    return flow.blocks


class _Flow:
    """Text as a browser lays it out: inline pieces gather until a block begins or ends."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.runs: list[tuple[str, bool]] = []
        self.marker = ""

    def end_paragraph(self) -> None:
        if (block := paragraph(self.runs, self.marker)).text:
            self.blocks.append(block)
            self.marker = ""
        self.runs = []

    def read(self, element: HtmlElement, bold: bool) -> None:
        style = element.get("style", "")
        if element.tag in _NEVER_TEXT or "hidden" in element.attrib or re.search(r"display:\s*none", style):
            return
        if element.tag in _BLOCKS:
            self.end_paragraph()
        if element.tag in _HEADINGS:
            self.blocks.append(Heading(_words(element).strip("¶# "), _HEADINGS[element.tag]))
        elif element.tag == "table" and not element.xpath(".//table | .//h1 | .//h2 | .//h3"):
            self.blocks += _table(element)
        else:
            self.read_inside(element, bold or element.tag in ("b", "strong") or bool(_BOLD.search(style)))
        if element.tag in _BLOCKS:
            self.end_paragraph()

    def read_inside(self, element: HtmlElement, bold: bool) -> None:
        text = element.text or ""
        if element.tag == "pre":
            self.blocks += [Paragraph(one_line(line)) for line in element.text_content().splitlines()]
            return
        # A footnote mark must not join the figure before it: $75¹ is not $751.
        self.runs.append((f"[{text}]" if element.tag == "sup" and text.isdigit() else text, bold))
        count = _number(element, "start", 1) - 1
        for child in element:
            if child.tag == "li":
                self.end_paragraph()
                count = _number(child, "value", count + 1)
                kind = _LIST_TYPES.get(element.get("type", ""), "decimal")
                self.marker = f"{written(count, kind)}." if element.tag == "ol" else "-"
            self.read(child, bold)
            self.marker = "" if child.tag == "li" else self.marker
            self.runs.append((child.tail or "", bold))


def _number(element: HtmlElement, attribute: str, default: int) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 7 else default


def _words(element: HtmlElement) -> str:
    flow = _Flow()
    flow.read_inside(element, bold=False)
    flow.end_paragraph()
    return " ".join(block.text for block in flow.blocks if isinstance(block, Paragraph | Heading))


def _table(element: HtmlElement) -> Iterator[Paragraph | Grid]:
    yield from (Paragraph(_words(caption)) for caption in element.findall("caption"))
    lines = element.xpath("tr | thead/tr | tbody/tr") + element.xpath("tfoot/tr")
    rows: list[dict[int, str]] = [{} for _ in lines]
    filled = 0
    for index, line in enumerate(lines):
        column = 0
        for cell in line.xpath("td | th"):
            while column in rows[index]:
                column += 1
            spanned = rows[index : index + (_number(cell, "rowspan", 1) or len(rows))]
            across = max(1, _number(cell, "colspan", 1))
            limits.check_cells(filled := filled + across * len(spanned))
            words = dict.fromkeys(range(column, column + across), _words(cell))
            for row in spanned:
                row.update(words)
    width = max((max(row) + 1 for row in rows if row), default=0)
    limits.check_cells(width * len(rows))
    yield from table([[row.get(column, "") for column in range(width)] for row in rows])
