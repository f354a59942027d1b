"""The words of a Word paragraph as they print, with their links, signs and raised marks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from docx.oxml.ns import qn

from kb.readers.characters import in_font, symbol
from kb.readers.runs import Run
from kb.readers.word_styles import Element, Styles, is_on, value

_RUN, _LINK, _FIELD, _MATH = map(qn, ["w:r", "w:hyperlink", "w:fldSimple", "m:oMath"])
_NOT_PRINTED = {
    qn("w:del"),
    qn("w:moveFrom"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_CHARACTERS = {
    qn("w:tab"): " ",
    qn("w:ptab"): " ",
    qn("w:noBreakHyphen"): "-",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
}
_HYPERLINK = re.compile(r'\s*HYPERLINK\s+"?([^"\s]+)"?(?:\s+\\l\s+"([^"]+)")?')
_EQUATION_PARTS = {qn("m:num"): "({})", qn("m:den"): "/({})", qn("m:sup"): "^({})", qn("m:d"): "({})"}
_SMALLEST = 4
"""In half points. Smaller words are a way of hiding them."""


def within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through links, content controls and tracked insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_PRINTED:
            yield from within(child, *tags)


@dataclass
class _Field:
    """Word stores a field as its instruction, then the words that it shows."""

    instruction: str = ""
    showing: bool = False


class Runs:
    def __init__(self, styles: Styles, targets: Mapping[str, str]) -> None:
        self.styles = styles
        self.targets = targets
        self.left_out: set[str] = set()
        """The doubts that words not read have raised."""

    def of(self, paragraph: Element) -> list[Run]:
        return list(self._runs(paragraph, paragraph, "", []))

    def why_left_out(self, run: Element, paragraph: Element) -> str:
        if any(self.styles.is_on(switch, run, paragraph) for switch in ("strike", "dstrike")):
            return "readers.struck_words"
        size = self.styles.of_run("sz", run, paragraph) or ""
        tiny = size.isdecimal() and int(size) <= _SMALLEST
        if tiny or self.styles.is_on("vanish", run, paragraph) or self._is_white_on_white(run, paragraph):
            return "readers.hidden_words"
        return ""

    def _runs(self, parent: Element, paragraph: Element, target: str, fields: list[_Field]) -> Iterator[Run]:
        for element in within(parent, _RUN, _LINK, _FIELD, _MATH):
            if element.tag == _MATH:
                yield Run(_equation(element))
            elif element.tag != _RUN:
                yield from self._runs(element, paragraph, self._target(element) or target, fields)
            elif text := "".join(self._characters(element, paragraph, fields)):
                if why := self.why_left_out(element, paragraph):
                    self.left_out |= {why} if text.strip() else set()
                    continue
                link = target or next(filter(None, (_address(field.instruction) for field in fields)), "")
                bold = self.styles.is_on("b", element, paragraph)
                yield Run(text, bold, link, self._is_raised(element, paragraph))

    def _characters(self, run: Element, paragraph: Element, fields: list[_Field]) -> Iterator[str]:
        for child in run:
            if child.tag == qn("w:fldChar"):
                yield _step(child, fields)
            elif child.tag == qn("w:instrText") and fields:
                fields[-1].instruction += child.text or ""
            elif not all(field.showing for field in fields):
                continue
            elif child.tag == qn("w:t"):
                yield in_font(child.text or "", self.styles.font(run, paragraph))
            elif child.tag == qn("w:sym"):
                yield _inserted(child.get(qn("w:char"), "0"), child.get(qn("w:font"), ""))
            elif child.tag == qn("w:ruby"):
                yield from (t.text or "" for t in child.iterfind(f"{qn('w:rubyBase')}//{qn('w:t')}"))
            elif emoji := child.xpath("./*/*[local-name()='symEx']/@*[local-name()='char']"):
                yield _inserted(emoji[0], "")
            else:
                yield _CHARACTERS.get(child.tag, "")

    def _target(self, element: Element) -> str:
        if element.tag == _FIELD:
            return _address(element.get(qn("w:instr"), ""))
        target, anchor = self.targets.get(element.get(qn("r:id")), ""), element.get(qn("w:anchor"))
        return f"{target}#{anchor}" if target and anchor else target

    def _is_raised(self, run: Element, paragraph: Element) -> bool:
        if self.styles.of_run("vertAlign", run, paragraph) in ("superscript", "subscript"):
            return True
        lifted = re.match(r"[3-9]|\d\d", self.styles.of_run("position", run, paragraph) or "")
        return bool(lifted) and len("".join(t.text or "" for t in run.iter(qn("w:t")))) < 4

    def _is_white_on_white(self, run: Element, paragraph: Element) -> bool:
        """A table, a box or the page may have a colour of its own, so white words there are read."""
        if (self.styles.of_run("color", run, paragraph) or "").upper() != "FFFFFF":
            return False
        body = paragraph.getparent()
        on_paper = body.tag == qn("w:body") and body.getparent().find(qn("w:background")) is None
        return on_paper and not self.styles.is_shaded(run, paragraph)


def _step(boundary: Element, fields: list[_Field]) -> str:
    """Follows a field's beginning, middle or end. A check box shows as nothing else."""
    kind = boundary.get(qn("w:fldCharType"))
    if kind == "begin":
        fields.append(_Field())
        if value(boundary, "ffData/checkBox") is not None:
            ticked = value(boundary, "ffData/checkBox/checked")
            return (
                "☑"
                if is_on(value(boundary, "ffData/checkBox/default") if ticked is None else ticked)
                else "☐"
            )
    elif fields and kind == "separate":
        fields[-1].showing = True
    elif fields:
        fields.pop()
    return ""


def _address(instruction: str) -> str:
    found = _HYPERLINK.match(instruction)
    return "#".join(filter(None, found.groups())) if found else ""


def _inserted(code: str, font: str) -> str:
    number = int(code, 16)
    return symbol(number, font) if 0xF000 <= number <= 0xF0FF else in_font(chr(number), font)


def _equation(element: Element) -> str:
    if element.tag == qn("m:t"):
        return element.text or ""
    inside = "".join(_equation(child) for child in element if child.tag not in _NOT_PRINTED)
    return _EQUATION_PARTS.get(element.tag, "{}").format(inside)
