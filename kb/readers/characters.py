"""Characters that are not what they are stored as: those of symbol fonts, look-alikes and raised figures."""

import re

from core.text.characters import narrow

UNREADABLE = "\ufffd"
TICKS_AND_CROSSES = "✓✔☑✅✗✘✕✖☒❌"
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_SYMBOL_PAGE = 0xF000
"""Word, and the PDFs made from it, store a symbol font's character at this offset."""


def _from(first: int, characters: str) -> dict[int, str]:
    return dict(enumerate(characters, first))


_FONTS = {
    "symbol": _from(0x21, "!∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_")
    | _from(0x61, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~")
    | _from(0xA0, "€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…")
    | {0xBE: "—", 0xC4: "⊗", 0xD2: "®", 0xD3: "©", 0xD4: "™", 0xD6: "√", 0xD7: "·", 0xDE: "⇒", 0xE5: "∑"},
    "wingdings": _from(0x6C, "●○■□□□□◆◆◆❖◆☒")
    | _from(0x81, "①②③④⑤⑥⑦⑧⑨⑩")
    | _from(0x8C, "①②③④⑤⑥⑦⑧⑨⑩")
    | _from(0x9E, "·•▪○")
    | _from(0xDF, "←→↑↓")
    | _from(0xE7, "←→↑↓")
    | _from(0xFB, "✗✓☒☑")
    | {0x28: "☎", 0x2A: "✉", 0x4A: "☺", 0x4C: "☹", 0x51: "✈", 0xA7: "▪", 0xA8: "☐", 0xAB: "★"}
    | {0xD8: "➢", 0xF0: "⇨"},
    "wingdings2": _from(0x4F, "✗✓☒☑☒☒") | _from(0x6A, "①②③④⑤⑥⑦⑧⑨⑩") | {0x97: "•", 0x98: "●", 0xA3: "☐"},
    "wingdings3": {0x7D: "►", 0x75: "►"},
    "webdings": {0x34: "►", 0x3D: "●", 0x61: "✓", 0x63: "☐", 0x72: "✗"},
    "zapfdingbats": _from(0x33, "✓✔✕✖✗✘") | _from(0x6C, "●○■□□□□▲▼◆❖") | {0x48: "★", 0xE2: "➢"},
    "marlett": {0x61: "✓", 0x62: "✓", 0x72: "✗"},
}
_FONTS |= {"dingbats": _FONTS["zapfdingbats"], "monotypesorts": _FONTS["zapfdingbats"]}

# Many PDF writers store a common character as the radical that is drawn the same.
_RADICALS = {code: narrow(chr(code)) for code in range(0x2F00, 0x2FD6)}
_RADICALS |= str.maketrans(
    "⺟⺠⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾",
    "母民西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户",
)  # type: ignore[arg-type]
_LIGATURES = {ord(ligature): narrow(ligature) for ligature in "ﬀﬁﬂﬃﬄ"}
_INVISIBLE = dict.fromkeys([*map(ord, "\u00ad\u200b\u2060\ufeff"), *range(9), *range(14, 32)])
_AS_PRINTED = _RADICALS | _LIGATURES | _INVISIBLE
_STRUCK = re.compile(".[\u0335\u0336]")
_MARK_ON_FIGURE = re.compile(r"(?<=[0-9%元])(?:[⁰¹²³⁴-⁹]+|[₀-₉]+|[①-⑳ᵃᵇᶜᵈᵉ])")
_FRACTION = re.compile(r"(?<=[0-9])(?=[¼-¾⅐-⅞])")


def as_printed(text: str) -> str:
    """Safe to normalise, which would otherwise make 221 of `22¹`."""
    text = text.translate(_AS_PRINTED)
    if text.isascii():
        return text
    text = _FRACTION.sub(" ", _STRUCK.sub("", text))
    return _MARK_ON_FIGURE.sub(lambda mark: f"[{narrow(mark[0])}]", text)


def symbol_font(name: str) -> str:
    """The family, if it draws signs in place of letters. `name` may be a PDF's, with its subset tag."""
    family = re.sub(r"[\W_]", "", name.rpartition("+")[2].partition(",")[0].lower())
    family = re.sub(r"^itc|(?:itc|std|mt|ps|regular|bold|identityh)+$", "", family)
    return family if family in _FONTS else ""


def symbol(code: int, font: str) -> str:
    code -= _SYMBOL_PAGE if code >= _SYMBOL_PAGE else 0
    return " " if code == ord(" ") else _FONTS.get(symbol_font(font), {}).get(code, UNREADABLE)


def in_font(text: str, font: str) -> str:
    """What the text shows when it is set in this font."""
    if not symbol_font(font):
        return text
    return "".join(
        symbol(ord(c), font) if (ord(c) < 256 and not c.isspace()) or _PRIVATE.match(c) else c for c in text
    )


def has_unreadable(text: str) -> bool:
    return UNREADABLE in text or bool(_PRIVATE.search(text))
