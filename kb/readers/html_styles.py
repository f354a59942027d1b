"""How an element of a web page looks, as far as that changes what it says."""

import re
from collections import defaultdict

from lxml.html import HtmlElement

from kb.readers.characters import symbol_font

_COMMENT_OR_MEDIA = re.compile(r"/\*.*?(?:\*/|\Z)|@[\w-]+[^{};]*\{(?:[^{}]*+\{[^{}]*+\})*+\s*\}", re.DOTALL)
_SELECTOR = re.compile(r"\w*[.#][\w-]+")
_NOTHING = re.compile(r"0(?:\.0*)?(?:px|pt|r?em|%)?")
_STRUCK_TAGS = ("del", "s", "strike")

Look = dict[str, str]


class StyleSheet:
    """The page's own rules for one class or id, which is how word processors export their formatting."""

    def __init__(self, page: HtmlElement) -> None:
        self.rules: dict[str, Look] = defaultdict(dict)
        for sheet in page.xpath("//style[not(@media) or @media='all' or @media='screen']"):
            for rule in _COMMENT_OR_MEDIA.sub("", sheet.text or "").replace("<!--", "").split("}"):
                selectors, _, declarations = rule.partition("{")
                for selector in map(str.strip, selectors.rpartition(";")[2].split(",")):
                    if _SELECTOR.fullmatch(selector):
                        self.rules[selector] |= _declared(declarations)

    def look(self, element: HtmlElement) -> Look:
        names = [*(f".{name}" for name in element.get("class", "").split()), f"#{element.get('id')}"]
        look = {"font-family": element.get("face", "")} if element.tag == "font" else {}
        for name in names if self.rules else ():
            look |= self.rules.get(name, {}) | self.rules.get(f"{element.tag!s}{name}", {})
        return look | _declared(element.get("style", ""))


def _declared(declarations: str) -> Look:
    pairs = (declaration.lower().partition(":") for declaration in declarations.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if value}


def is_struck(element: HtmlElement, look: Look) -> bool:
    decoration = look.get("text-decoration", "") + look.get("text-decoration-line", "")
    return element.tag in _STRUCK_TAGS or "line-through" in decoration


def is_hidden(element: HtmlElement, look: Look) -> bool:
    return (
        "hidden" in element.attrib
        or look.get("display") == "none"
        or look.get("visibility") in ("hidden", "collapse")
        or bool(_NOTHING.fullmatch(look.get("opacity", "")))
        # A box of size 0 around others is a way to close the gaps between them.
        or (len(element) == 0 and bool(_NOTHING.fullmatch(look.get("font-size", ""))))
    )


def is_bold(element: HtmlElement, look: Look, inherited: bool) -> bool:
    if weight := look.get("font-weight"):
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
