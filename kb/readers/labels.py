"""The ways in which documents number their clauses."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from core.text.characters import HAN_RANGE
from kb.clauses import without_links
from kb.readers.blocks import CJK, Heading, Paragraph
from kb.readers.characters import TICKS_AND_CROSSES


class Style(Enum):
    PART = auto()
    """`Chapter 2`, `第二章`, `Appendix A`: a division that holds clauses."""
    ARTICLE = auto()
    """`Article 12`, `Section 3(b)`, `§ 4`, `第十二条`."""
    DECIMAL = auto()
    """`4.2`, `A.1`, `3(b)`, and with the manual's own code before it: `FIN.3.020`, `TRV-04`."""
    ORDINAL = auto()
    """`一、`: a clause, unless it stands inside an article."""
    NUMBER = auto()
    """`4.`, `IV.`: a clause only if it is a heading, since ordinary lists look the same."""
    ITEM = auto()
    """`(b)`, `（一）`: part of the clause above."""


@dataclass(frozen=True)
class Label:
    text: str
    style: Style
    rest: str
    """What follows it on the line."""

    @property
    def series(self) -> tuple[Style, str]:
        """Equal for labels that follow one another at the same depth."""
        word = re.match(r"[A-Za-z]{3,}|§|附", self.text) if self.style in _WORDED else None
        unit = self.text.partition("之")[0][-1] if self.text.startswith("第") else ""
        return self.style, (word[0].lower() if word else unit) + "." * len(re.findall("[.-]", self.text))

    @property
    def is_coded(self) -> bool:
        """Whether it opens with a manual's code, as the number of a whole document does too."""
        return self.style is Style.DECIMAL and bool(re.match("[A-Z]{2}", self.text))

    def is_under(self, other: "Label") -> bool:
        return self.text.startswith(tuple(other.text.removesuffix(".0") + mark for mark in ".-"))


_WORDED = (Style.PART, Style.ARTICLE)
HAN_DIGITS = "〇零一二三四五六七八九十百千"
_HAN = rf"[{HAN_DIGITS}]{{1,7}}"
_ONES = "—―–－ー─━ㄧ-"
_ALIKE = {"笫苐弟": "第", "條": "条", "節": "节", "編": "编"}
_ALIKE_HAN = {_ONES: "一", "ニ": "二", "+＋╋": "十", "○OoＯ0０": "〇", "ハ": "八"}
_FOR_HAN = {ord(typed): meant for group, meant in (_ALIKE | _ALIKE_HAN).items() for typed in group}
_FOR_DIGITS = {ord(typed): meant for group, meant in _ALIKE.items() for typed in group}
_FOR_DIGITS |= dict(zip(map(ord, "０１２３４５６７８９Ol"), "012345678901", strict=True))
_TYPED_HAN = f"[{HAN_DIGITS}{re.escape(_ONES)}ニハ+＋╋]"
_TYPED_ARTICLE = re.compile(rf"[第笫苐弟](?:{_TYPED_HAN}|[\d○OoＯl ]){{1,12}}(?:[条條编編篇章节節]|部分)")
_TYPED_ORDINAL = re.compile(rf"({_TYPED_HAN}{{1,3}})(?:[、､丶]|(?<=[{HAN_DIGITS}])[.．](?= ?[{CJK}]))")
_TYPED_ITEM = re.compile(rf"[(（]{_TYPED_HAN}{{1,3}}[)）](?=\s?[{CJK}])")
_TYPED_DIGITS = re.compile(r"[０-９][０-９．.]*")
_COUNT = rf"\s?(?:(?:[{HAN_DIGITS}] ?){{1,7}}|\d{{1,4}})\s?"
_ITEM = rf"[(（](?:[a-zA-Z]|[ivx]{{1,5}}|\d{{1,2}}|{_HAN})[)）]"
_CODE = r"(?!(?:USD|EUR|GBP|CAD|AUD|CNY|RMB|VAT|GST|FY|CY)(?![A-Z]))[A-Z]{2,6}(?:[./-][A-Z]{1,6}){0,2}"
_STEP = r"[.-]\d{1,4}"
_ENDING = rf"[A-Za-z]?(?:{_ITEM}){{0,3}}"
_NUMBER = rf"(?:(?:{_CODE}[.-])?\d{{1,4}}[A-Z]?(?:{_STEP}){{0,5}}|[IVXL]{{1,7}}|[A-Z])(?:{_ITEM}){{0,3}}"
_ARTICLE_WORD = r"(?i:article|section|clause|rule|regulation|policy|paragraph|art\.|sec\.|para\.)"
_GAP = r"(?:\s*[.:：．、–—-]\s+|[.:：．、–—]?\s+|[.:：．、–—](?!\d)|$)"
_PATTERNS = [
    (style, re.compile(pattern))
    for style, pattern in [
        (Style.PART, rf"(第{_COUNT}(?:[编篇章节]|部分))[\s:：、]*"),
        (Style.PART, rf"(附[件表录](?:{_HAN}|\s?\d{{1,2}}|\s?[A-Z])){_GAP}"),
        (Style.PART, rf"((?i:chapter|part|appendix|annex|schedule|exhibit) {_NUMBER}){_GAP}"),
        (Style.ARTICLE, rf"(第{_COUNT}条(?:之{_HAN})?)(?![的第至和及、，]|规定|所[称列述指])[\s:：]*"),
        (Style.ARTICLE, rf"((?:{_ARTICLE_WORD} |§ ?){_NUMBER}){_GAP}"),
        (Style.DECIMAL, rf"({_CODE}[.-]?\d{{1,4}}(?:\.\d{{1,4}}){{1,5}}{_ENDING})(?:{_GAP}|(?=[{CJK}]))"),
        (Style.DECIMAL, rf"([1-9]\d?(?:\.\d{{1,2}}){{1,3}}\.\d{{3}}{_ENDING}){_GAP}"),
        (Style.DECIMAL, rf"((?:[1-9]\d?|[A-Z])(?:[.．]\d{{1,2}}){{1,5}}(?:{_ITEM})?)(?:{_GAP}|(?=[{CJK}]))"),
        (Style.DECIMAL, rf"([1-9]\d?(?:{_ITEM}){{1,2}})(?:{_GAP}|(?=[{CJK}]))"),
        (Style.ORDINAL, rf"({_HAN}、)\s*"),
        (Style.NUMBER, rf"(\d{{1,2}}|[IVX]{{1,5}}|[A-Z])(?:[.)]\s+|[.．、](?=[{CJK}])|、\s*)"),
        (Style.ITEM, rf"({_ITEM}|[a-z][.)](?=\s))\s*"),
    ]
]
# In running text these are as likely a form's name, an account or a range.
_ONLY_IN_HEADINGS = re.compile(
    rf"([A-Z]-\d{{1,2}}(?:\.\d{{1,2}})?"
    rf"|{_CODE}(?:[.-]\d{{1,3}}(?:{_STEP}){{0,5}}| \d{{1,4}}(?:{_STEP}){{1,5}}){_ENDING}"
    rf"|[1-9]\d{{0,2}}\.\d{{1,4}}(?:{_STEP}){{0,4}}{_ENDING}){_GAP}"
)
_BARE_NUMBER = re.compile(rf"(\d{{1,2}}) (?=[A-Z{CJK}])")
# "1.5 times the rate", "2.5 万元" and "Section 4 applies" open sentences, not clauses.
_SENTENCE_GOES_ON = re.compile(
    r"[a-z]+\b|[%％,;，；）)]|(?:USD|EUR|GBP|CAD|AUD|CNY|RMB)\b|"
    rf"[万亿元倍折]|[千美欧港]元|公里|小时|个[月工]|[天吨米](?![{HAN_RANGE}])"
)
_BULLET = re.compile(
    rf"[-*•·●○₀◦▪■□◆❖➢►\ue000-\uf8ff\ufffd]\s+|[•●◦▪■➢►\ue000-\uf8ff]|(?=[{TICKS_AND_CROSSES}]\s)"
)


def _as_meant(text: str) -> str:
    """With the look-alikes in a label that opens it put right, character for character."""
    if found := _TYPED_ARTICLE.match(text):
        in_digits = re.search(r"[\d０-９]", found[0]) and not re.search(f"[{HAN_DIGITS}]", found[0])
        return found[0].translate(_FOR_DIGITS if in_digits else _FOR_HAN) + text[found.end() :]
    if found := _TYPED_ORDINAL.match(text):
        return found[1].translate(_FOR_HAN) + "、" + text[found.end() :]
    if found := _TYPED_ITEM.match(text):
        return found[0].translate(_FOR_HAN) + text[found.end() :]
    if found := _TYPED_DIGITS.match(text):
        return found[0].translate(_FOR_DIGITS) + text[found.end() :]
    return text


def label_of(text: str, *, heading: bool = False) -> Label | None:
    """The label with which a line opens."""
    typed, text = text, _as_meant(text)
    for style, pattern in _PATTERNS:
        if found := pattern.match(text):
            rest = typed[found.end() :]
            if style in (*_WORDED, Style.DECIMAL) and text[0] != "第" and _SENTENCE_GOES_ON.match(rest):
                return None
            label = found[1].replace(" ", "") if text[0] == "第" else found[1].replace("．", ".")
            return Label(label, style, rest)
    found = _ONLY_IN_HEADINGS.match(text) if heading else None
    if found and not _SENTENCE_GOES_ON.match(text, found.end()):
        return Label(found[1], Style.DECIMAL, text[found.end() :])
    if heading and (found := _BARE_NUMBER.match(text)):
        return Label(found[1], Style.NUMBER, text[found.end() :])
    return None


def is_marker(text: str) -> bool:
    """Whether the text is a label or a bullet, and nothing more."""
    label = label_of(f"{text} ")
    return bool(
        _BULLET.fullmatch(f"{text} ")
        or (len(text) == 1 and text in TICKS_AND_CROSSES)
        or (label and not label.rest)
    )


def as_heading(block: Paragraph, level: int) -> Heading | Paragraph:
    """Heading styles and large type are also used for whole clauses and opening paragraphs."""
    text = without_links(block.text)
    is_prose = (
        len(text) > 160 or text.endswith(("。", "；")) or (len(text) > 50 and text.endswith((".", ";", ":")))
    )
    return block if is_prose or block.text.startswith("- ") else Heading(block.text, level, block.page)


def with_plain_bullet(text: str) -> str:
    found = _BULLET.match(text)
    return f"- {text[found.end() :]}" if found and text[found.end() :] else text


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)）*").endswith(tuple(".:;!?。：；！？"))


def opens_item(line: str, previous: str) -> bool:
    """Whether a line begins a clause or list item. A wrapped line may begin with a number too."""
    if _BULLET.match(line) or re.match(rf"第{_COUNT}[编章节条]\s", _as_meant(line)):
        return True
    after_a_stop = ends_sentence(previous) or previous.endswith(("; and", "; or", ", and", ", or"))
    return label_of(line) is not None and after_a_stop
