"""Web pages, without the site around them."""

import re
from collections.abc import Iterator
from pathlib import Path

import lxml.html
from lxml.html import HtmlElement

from core.errors import UserError
from kb.readers import html_styles, limits
from kb.readers.blocks import Block, Doubt, Grid, Heading, Paragraph, Title, one_line
from kb.readers.characters import in_font
from kb.readers.grids import table
from kb.readers.numbering import written
from kb.readers.runs import Run, paragraph
from kb.readers.text import decoded

_NEVER_TEXT = ("head", "script", "style", "template", "noscript", "svg", "iframe", "select", "button")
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
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "br", "hr", "pre", "blockquote", "section", "article"),
    *("main", "header", "footer", "aside", "figure", "figcaption", "caption", "details", "summary"),
    *("address", "center", "form", "table", "tr", "td", "th"),
}
_LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


def read(path: Path) -> Iterator[Block]:
    page = parse(decoded(path))
    if title := one_line(page.findtext(".//title") or ""):
        yield Title(title)
    if base := page.xpath("string(//base/@href)"):
        page.make_links_absolute(base, handle_failures="discard")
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
    try:
        flow = _Flow(html_styles.StyleSheet(root), set())
        flow.read(root, Run(""), font="")
    except RecursionError:  # in a style sheet's brackets
        raise UserError("readers.too_deep") from None
    flow.end_paragraph()
    return [*flow.blocks, *map(Doubt, sorted(flow.doubts))]


class _Flow:
    """Text as a browser lays it out: inline pieces gather until a block begins or ends."""

    def __init__(self, styles: html_styles.StyleSheet, doubts: set[str]) -> None:
        self.styles = styles
        self.doubts = doubts
        self.blocks: list[Block] = []
        self.runs: list[Run] = []
        self.marker = ""

    def end_paragraph(self) -> None:
        if (block := paragraph(self.runs, self.marker)).text:
            self.blocks.append(block)
            self.marker = ""
        self.runs = []

    def read(self, element: HtmlElement, around: Run, font: str) -> None:
        """`around` has the style of the text that the element stands in."""
        look = self.styles.look(element)
        if element.tag in _NEVER_TEXT or self.is_hidden(element, look):
            return
        if html_styles.is_struck(element, look):
            self.doubts.add("readers.struck_words")
            return
        style = Run(
            "",
            html_styles.is_bold(element, look, around.bold),
            element.get("href", "") if element.tag == "a" else around.link,
            around.raised or html_styles.is_raised(element, look),
        )
        if element.tag in _BLOCKS:
            self.end_paragraph()
        if element.tag in _HEADINGS:
            words = " ".join(self.lines(element, style, font))
            self.blocks.append(Heading(words.strip("¶# "), _HEADINGS[element.tag]))
        elif element.tag == "table" and not element.xpath(".//table | .//h1 | .//h2 | .//h3"):
            self.blocks += self.table(element)
        else:
            self.read_inside(element, style, html_styles.font(look, font))
        if element.tag in _BLOCKS:
            self.end_paragraph()

    def read_inside(self, element: HtmlElement, style: Run, font: str) -> None:
        if element.tag == "pre":
            self.blocks += [Paragraph(one_line(line)) for line in element.text_content().splitlines()]
            return
        self.runs.append(style._replace(text=in_font(_own_text(element, style), font)))
        count = _number(element, "start", 1) - 1
        for child in element:
            if child.tag == "li" and not self.is_hidden(child):
                self.end_paragraph()
                count = _number(child, "value", count + 1)
                kind = _LIST_TYPES.get(element.get("type", ""), "decimal")
                self.marker = f"{written(count, kind)}." if element.tag == "ol" else "-"
            self.read(child, style, font)
            self.marker = "" if child.tag == "li" else self.marker
            self.runs.append(style._replace(text=in_font(child.tail or "", font)))

    def is_hidden(self, element: HtmlElement, look: html_styles.Look | None = None) -> bool:
        """Raises a doubt if it has words: they may be a closed tab or panel, which a click would open."""
        hidden = html_styles.is_hidden(element, self.styles.look(element) if look is None else look)
        if hidden and element.text_content().strip():
            self.doubts.add("readers.hidden_words")
        return hidden

    def lines(self, element: HtmlElement, style: Run, font: str) -> list[str]:
        flow = _Flow(self.styles, self.doubts)
        flow.read_inside(element, style, font)
        flow.end_paragraph()
        return [block.text for block in flow.blocks if isinstance(block, Paragraph | Heading)]

    def cell(self, cell: HtmlElement) -> str:
        looks = [(each, self.styles.look(each)) for each in (cell, *cell.xpath(".."))]
        if any(html_styles.is_struck(each, look) for each, look in looks):
            self.doubts.add("readers.struck_words")
            return ""
        hidden = self.is_hidden(cell)
        return "" if hidden else "\n".join(self.lines(cell, Run(""), html_styles.font(looks[0][1], "")))

    def table(self, element: HtmlElement) -> Iterator[Paragraph | Grid]:
        yield from (Paragraph(one_line(self.cell(caption))) for caption in element.findall("caption"))
        lines = element.xpath("tr | thead/tr | tbody/tr") + element.xpath("tfoot/tr")
        lines = [line for line in lines if not (any(map(self.is_hidden, line.xpath(". | .."))))]
        rows: list[dict[int, str]] = [{} for _ in lines]
        filled = 0
        for index, line in enumerate(lines):
            column = 0
            for cell in line.xpath("td | th"):
                look = self.styles.look(cell)
                if self.is_hidden(cell, look) and ("hidden" in cell.attrib or look.get("display") == "none"):
                    continue  # It takes no place, so the next cell moves up.
                while column in rows[index]:
                    column += 1
                spanned = rows[index : index + (_number(cell, "rowspan", 1) or len(rows))]
                across = max(1, _number(cell, "colspan", 1))
                limits.check_cells(filled := filled + across * len(spanned))
                words = dict.fromkeys(range(column, column + across), self.cell(cell))
                for row in spanned:
                    row.update(words)
        width = max((max(row) + 1 for row in rows if row), default=0)
        limits.check_cells(width * len(rows))
        yield from table([[row.get(column, "") for column in range(width)] for row in rows])


def _own_text(element: HtmlElement, style: Run) -> str:
    """A picture is not read, but one that is a link, or all that a cell holds, stands for its description."""
    if element.tag == "input" and element.get("type") == "checkbox":
        return "☑" if "checked" in element.attrib else "☐"
    if element.tag == "img" and (style.link or element.xpath("parent::td[not(normalize-space())]")):
        return element.get("alt", "")
    return element.text or ""


def _number(element: HtmlElement, attribute: str, default: int) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 7 else default
