"""What a Word paragraph inherits from its styles and lists."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from docx.oxml.ns import qn

from kb.readers.characters import TICKS_AND_CROSSES, in_font
from kb.readers.numbering import written

Element = Any
_BODY_TEXT = 9
"""The outline level of a paragraph that is not a heading."""


@cache
def _qualified(path: str) -> str:
    return "/".join(qn(f"w:{step}") for step in path.split("/"))


def value(element: Element | None, path: str) -> str | None:
    """None if the property is absent, and empty if it is present without a value."""
    found = None if element is None else element.find(_qualified(path))
    return None if found is None else str(found.get(qn("w:val"), ""))


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def _font(element: Element) -> str:
    fonts = element.find(_qualified("rPr/rFonts"))
    return "" if fonts is None else str(fonts.get(qn("w:ascii")) or fonts.get(qn("w:hAnsi"), ""))


def _by(attribute: str, tag: str, elements: list[Element]) -> dict[str | None, Element]:
    return {e.get(qn(f"w:{attribute}")): e for e in elements if e.tag == qn(f"w:{tag}")}


class Styles:
    def __init__(self, elements: list[Element]) -> None:
        self.styles = _by("styleId", "style", elements)

    def _lineage(self, element: Element, reference: str = "pPr/pStyle") -> Iterator[Element]:
        yield element
        name, seen = value(element, reference), set()
        while name in self.styles and name not in seen:
            seen.add(name)
            yield self.styles[name]
            name = value(self.styles[name], "basedOn")

    def _inherited(self, paragraph: Element, path: str) -> str | None:
        return next((v for e in self._lineage(paragraph) if (v := value(e, path)) is not None), None)

    def name(self, paragraph: Element) -> str:
        return (self._inherited(paragraph, "name") or "").lower()

    def _sources(self, run: Element, paragraph: Element) -> tuple[Element, ...]:
        return (*self._lineage(run, "rPr/rStyle"), *self._lineage(paragraph))

    def of_run(self, name: str, run: Element, paragraph: Element) -> str | None:
        settings = (value(source, f"rPr/{name}") for source in self._sources(run, paragraph))
        return next((setting for setting in settings if setting is not None), None)

    def is_on(self, switch: str, run: Element, paragraph: Element) -> bool:
        return is_on(self.of_run(switch, run, paragraph))

    def font(self, run: Element, paragraph: Element) -> str:
        return next(filter(None, map(_font, self._sources(run, paragraph))), "")

    def is_shaded(self, run: Element, paragraph: Element) -> bool:
        paths = [_qualified(path) for path in ("rPr/shd", "rPr/highlight", "pPr/shd")]
        shades = (
            shade for e in self._sources(run, paragraph) for path in paths for shade in e.iterfind(path)
        )
        return any(shade.get(qn("w:fill"), "").upper() not in ("AUTO", "FFFFFF") for shade in shades)

    def heading_level(self, paragraph: Element) -> int | None:
        if self.name(paragraph) == "title":
            return 0
        if named := re.fullmatch(r"heading (\d)", self.name(paragraph)):
            return int(named[1])
        outline = int(self._inherited(paragraph, "pPr/outlineLvl") or _BODY_TEXT)
        return outline + 1 if outline < _BODY_TEXT else None

    def list_position(self, paragraph: Element) -> tuple[str | None, int]:
        level = self._inherited(paragraph, "pPr/numPr/ilvl")
        return self._inherited(paragraph, "pPr/numPr/numId"), int(level or 0)


class Numbering:
    """Word stores no numbers, only how to count. Lists that share a definition share their count."""

    def __init__(self, elements: list[Element]) -> None:
        self.lists = _by("numId", "num", elements)
        self.definitions = _by("abstractNumId", "abstractNum", elements)
        self.linked = {link: key for key, e in self.definitions.items() if (link := value(e, "styleLink"))}
        self.counts: dict[str | None, dict[int, int]] = {}
        self.begun: set[tuple[str | None, int]] = set()

    def next(self, list_id: str | None, depth: int) -> str:
        """The number or bullet of the list's next paragraph at this depth."""
        key = value(self.lists.get(list_id), "abstractNumId")
        key = self.linked.get(value(self.definitions.get(key), "numStyleLink") or "", key)
        if key not in self.definitions:
            return ""
        overrides = _by("ilvl", "lvlOverride", list(self.lists[list_id]))
        replaced = [level for override in overrides.values() for level in override]
        levels = _by("ilvl", "lvl", [*self.definitions[key], *replaced])
        counts = {
            at: count
            for at, count in self.counts.get(key, {}).items()
            if depth >= _restarts_within(levels.get(str(at)), at)
        }
        for at in range(min(depth, _BODY_TEXT) + 1):
            first = int(value(levels.get(str(at)), "start") or 1)
            counts[at] = counts[at] + (at == depth) if at in counts else first
        restart = value(overrides.get(str(depth)), "startOverride")
        if restart and (list_id, depth) not in self.begun:
            counts[depth] = int(restart)
        self.begun.add((list_id, depth))
        self.counts[key] = counts
        return _marker(levels, counts, levels.get(str(depth)))


def _restarts_within(level: Element | None, depth: int) -> int:
    """How many of the outer levels start this one's count again. None do for articles that number on."""
    return min(depth, int(value(level, "lvlRestart") or depth))


def _marker(levels: dict[str | None, Element], counts: dict[int, int], level: Element | None) -> str:
    if value(level, "numFmt") == "bullet":
        sign = in_font(value(level, "lvlText") or "", _font(level))
        return f"- {sign}" if sign and sign in TICKS_AND_CROSSES else "-"

    def number(placeholder: re.Match[str]) -> str:
        at = int(placeholder[1]) - 1
        kind = value(levels.get(str(at)), "numFmt") if value(level, "isLgl") is None else "decimal"
        return "" if kind == "none" else written(counts.get(at, 1), kind or "decimal")

    return re.sub(r"%(\d)", number, value(level, "lvlText") or "")
