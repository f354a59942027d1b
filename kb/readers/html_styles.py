"""How an element of a web page looks, as far as that changes what it says."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import cssselect2
import tinycss2
from lxml.html import HtmlElement

from core.errors import UserError
from kb.readers.characters import symbol_font

MATCHING_SECONDS = 20
"""Of CPU. A selector such as `x div div div div` can take time exponential in its length."""
_TELLING = re.compile(
    r"display|visibility|opacity|font-(?:size|weight|family)|text-decoration.*|position|top|vertical-align"
)
_NOTHING = re.compile(r"0(?:\.0*)?(?:px|pt|r?em|%)?")
_STRUCK_TAGS = ("del", "s", "strike")
_SCREEN = ("", "all", "screen")

Look = dict[str, str]


class StyleSheet:
    """The page's own rules, in the order of the cascade."""

    def __init__(self, root: HtmlElement) -> None:
        sheets = (each.text or "" for each in root.xpath("//style") if each.get("media", "") in _SCREEN)
        rules = [rule for sheet in sheets for rule in _rules(tinycss2.parse_stylesheet(sheet))]
        self._matched = dict(_matches(root.getroottree().getroot(), rules)) if rules else {}

    def look(self, element: HtmlElement) -> Look:
        own = _declared(element.get("style")) if element.get("style") else []
        look = {"font-family": element.get("face", "")} if element.tag == "font" else {}
        for each in sorted([*self._matched.get(element, ()), *own], key=lambda each: each.important):
            look[each.lower_name] = tinycss2.serialize(each.value).strip().lower()
        return look


def _rules(parsed: Iterable[Any]) -> Iterator[tuple[Any, list[Any]]]:
    """Each selector that holds on any screen, with those of its declarations that change what is said."""
    for rule in parsed:
        if rule.type == "qualified-rule" and (declarations := _declared(rule.content)):
            with suppress(cssselect2.SelectorError):  # as a browser passes over a rule that it cannot read
                selectors = cssselect2.compile_selector_list(rule.prelude)
                yield from ((each, declarations) for each in selectors if not each.pseudo_element)
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and _is_for_screens(rule.prelude):
            yield from _rules(tinycss2.parse_rule_list(rule.content or []))


def _is_for_screens(query: Any) -> bool:
    return tinycss2.serialize(query).strip().lower() in _SCREEN


def _declared(content: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(content)
    return [each for each in parsed if each.type == "declaration" and _TELLING.fullmatch(each.lower_name)]


def _matches(
    page: HtmlElement, rules: list[tuple[Any, list[Any]]]
) -> Iterator[tuple[HtmlElement, list[Any]]]:
    deadline = time.thread_time() + MATCHING_SECONDS

    def in_time(found: Any) -> Any:
        if time.thread_time() > deadline:
            raise UserError("readers.too_deep")
        return found

    class Timed(cssselect2.ElementWrapper):  # type: ignore[misc]
        ancestors = property(lambda self: in_time(super().ancestors))
        previous_siblings = property(lambda self: in_time(super().previous_siblings))

    matcher = cssselect2.Matcher()
    for selector, declarations in rules:
        matcher.add_selector(selector, declarations)
    for element in Timed.from_html_root(page).iter_subtree():
        if found := in_time(matcher.match(element)):
            yield element.etree_element, [each for *_, declarations in found for each in declarations]


def is_struck(element: HtmlElement, look: Look) -> bool:
    decoration = look.get("text-decoration", "") + look.get("text-decoration-line", "")
    return element.tag in _STRUCK_TAGS or "line-through" in decoration


def is_hidden(element: HtmlElement, look: Look) -> bool:
    """Never the whole page, which some hide until a script has run."""
    return element.tag not in ("html", "body") and (
        "hidden" in element.attrib
        or look.get("display") == "none"
        or look.get("visibility") in ("hidden", "collapse")
        or bool(_NOTHING.fullmatch(look.get("opacity", "")))
        # A box of size 0 around others is a way to close the gaps between them.
        or (len(element) == 0 and bool(_NOTHING.fullmatch(look.get("font-size", ""))))
    )


def is_bold(element: HtmlElement, look: Look, inherited: bool) -> bool:
    if (weight := look.get("font-weight", "inherit")) != "inherit":
        return bool(re.match(r"bold|[6-9]00", weight))
    return inherited or element.tag in ("b", "strong")


def is_raised(element: HtmlElement, look: Look) -> bool:
    inline = element.tag in ("span", "a", "small", "font")
    shifted = look.get("position") == "relative" and look.get("top", "").startswith("-")
    lifted = re.match(r"super|(?:text-)?top|[\d.]*[1-9]", look.get("vertical-align", ""))
    small = len(element.text_content()) < 8 if inline and (shifted or lifted) else False
    return element.tag == "sup" or small


def font(look: Look, inherited: str) -> str:
    """Its symbol font, if it is set in one."""
    return symbol_font(look["font-family"].partition(",")[0]) if "font-family" in look else inherited
