"""The value of a number: in digits, in English words or in Chinese numerals.

What surrounds a number differs by reader: a message (`graph.nlu.quantities`), a clause (`core.text.amounts`),
a cell (`company.folder.notation`) and a diagram's condition (`tools.processes.amounts`).
"""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, Literal

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol

DIGITS = str.maketrans("零一二三四五六七八九〇两俩仨壹贰叁肆伍陆柒捌玖", "01234567890223123456789")
UNITS = {
    "十": 10,
    "拾": 10,
    "百": 100,
    "佰": 100,
    "千": 1000,
    "仟": 1000,
    "万": 10**4,
    "萬": 10**4,
    "亿": 10**8,
}
SCALES = {
    **dict.fromkeys(("k", "thousand", "千"), 10**3),
    **dict.fromkeys(("m", "million"), 10**6),
    "万": 10**4,
    "亿": 10**8,
}
"""Written after digits, or heading a table of them."""
_BELOW_TWENTY = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
ENGLISH = {
    **{word: value for value, word in enumerate(_BELOW_TWENTY.split(), 1)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    "thousand": 10**3,
    "million": 10**6,
}
ENGLISH_WORD = rf"(?:{'|'.join(ENGLISH)})\b"
PLAIN_FIGURES = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?"
"""As askfin itself writes a number."""

_DIGIT = "[零一二三四五六七八九〇两俩仨壹贰叁肆伍陆柒捌玖]"
_LARGE = "[百佰千仟万萬亿]"
_FIGURES = r"[0-9]{1,9}(?:,[0-9]{3}){0,3}(?:\.[0-9]{1,9})?"
# In 八百一晚 and 两万3个人 the last digit counts what follows, and is no part of the sum.
_COUNTS_NEXT = rf"(?<={_LARGE})(?:{_DIGIT}|[0-9]+)[天晚夜人个月号日季次间位张年%]|一[共起般下]"
HANZI = (
    rf"(?:{_FIGURES} ?多?(?:{_LARGE}|个亿)|{_DIGIT}|[十拾])"
    rf"(?:(?!{_COUNTS_NEXT})(?:{_DIGIT}|[十拾]|多?{_LARGE}|个亿|(?<={_LARGE}|零)[0-9]{{1,8}}(?![0-9.])"
    rf"|点(?={_DIGIT}{{1,4}}(?![十刻分]|{_DIGIT})))){{0,24}}"
)
FIGURES = r"(?<![^\s$£€(])\.[0-9]+|[0-9]+(?:(?:[.,'’]| \. )[0-9]+)*"

_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,'’])(?:\d{2,3}(?P=mark))*\d{3}|\d+|(?=\.))(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_CONVENTIONS = {
    "point": re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(?:\d{2,3}\2)*\d{3})(?:\.(\d+))?"),
    "comma": re.compile(r"(\d*|[1-9]\d{0,2}([.' ])(?:\d{3}\2)*\d{3})(?:,(\d+))?"),
}
_PIECE = re.compile(r"[0-9.]+|.")
MOST_FIGURES = 24


@dataclass(frozen=True)
class Number:
    values: tuple[Decimal, ...]
    """More than one where the spelling is ambiguous, the local custom first."""
    form: Literal["figures", "words", "hanzi"] = "figures"
    scale: int = 1
    """The thousand, 万 or million that it ended with."""

    @property
    def value(self) -> Decimal:
        return self.values[0]

    def meanings(self) -> dict[str, Any]:
        """The word classes that rules may ask for."""
        whole = int(self.value)
        if len(self.values) == 1 and self.value.as_tuple().exponent == 0:
            if whole < 100:
                return {"number": self, "small": whole, "index": whole}
            if 1900 <= whole <= 2100 and (self.scale == 1 or self.form == "words"):
                return {"number": self, "yearlike": whole}
        return {"number": self}


def digit_readings(digits: str) -> dict[str, Decimal]:
    """By the decimal mark that each supposes, `point` or `comma`. In a file, other figures decide."""
    return {
        convention: Decimal(re.sub(r"\D", "", match[1]) + "." + (match[3] or ""))
        for convention, pattern in _CONVENTIONS.items()
        if (match := pattern.fullmatch(digits))
    }


def english_value(words: str) -> int:
    """Of "two thousand and forty-five"."""
    total = group = 0
    for value in (ENGLISH[word] for word in re.findall("[a-z]+", words.lower()) if word != "and"):
        if value > 100:
            total, group = total + (group or 1) * value, 0
        else:
            group = (group or 1) * value if value == 100 else group + value
    return total + group


def hanzi_value(text: str) -> Decimal | None:
    """None for what is no exact number, such as 两三."""
    number: Number | None = (read_hanzi(text) or {}).get("number")
    return number.value if number else None


def read_figures(text: str, country: str) -> dict[str, Any] | None:
    """In a message, where the country decides. None where the marks make no number, as in 3.4.2026."""
    match = _GROUPED.fullmatch(text.replace(" ", ""))
    if not match or len(text) > MOST_FIGURES:
        return None
    whole, mark, part = match["whole"], match["mark"], match["part"]
    value = Decimal(re.sub(r"\D", "", whole) + (f".{part}" if part else ""))
    if not mark:
        return Number((value,)).meanings()
    # Money seldom has three decimals, so 1.234 may be a thousand even where the point is the decimal mark.
    if not part and whole.count(mark) == 1 and mark == _decimal_mark(country):
        return {"number": Number((value / 1000, value))}
    return {"number": Number((value,))}


@cache
def _decimal_mark(country: str) -> str:
    try:
        return get_decimal_symbol(f"und_{country}")
    except (UnknownLocaleError, ValueError):
        return "."


def read_hanzi(text: str) -> dict[str, Any] | None:
    """一万二, 两千零五, 1.5万, 二〇二六. None for a rough figure such as 三四万 or 20多万."""
    plain = re.sub("[, 个]", "", text).translate(DIGITS).replace("点", ".")
    if "多" in text or plain.count(".") > 1:
        return None
    if plain.isdigit() and len(plain) > 1:
        # Digits in a row spell a year; otherwise they are a rough count (两三天) or a name (五一).
        return {"spelt_year": int(plain)} if len(plain) in (2, 4) else None
    if re.search(f"(?<!点)(?![零〇]){_DIGIT}{{2}}", text.partition("点")[0]):
        return None
    value = _add_up(_PIECE.findall(plain))
    if value is None:
        return None
    number = Number((tidy(value),), "figures" if text[0].isascii() else "hanzi", UNITS.get(text[-1], 1))
    return number.meanings()


def _add_up(pieces: list[str]) -> Decimal | None:
    terms: list[tuple[Decimal, int]] = []
    digits = ""
    for piece in pieces:
        if piece not in UNITS:
            digits = piece
            continue
        unit, count = UNITS[piece], Decimal(digits or 0)
        while terms and terms[-1][1] < unit:
            count += terms.pop()[0]
        if terms and terms[-1][1] == unit:
            return None
        terms.append(((count or Decimal(1)) * unit, unit))
        digits = ""
    # A lone last digit stands one place below the last unit: 一万二 is 12,000 and 一万零二 is 10,002.
    place = terms[-1][1] // 10 if terms and len(digits) == 1 else 1
    return sum((value for value, _ in terms), Decimal(digits or 0) * place)


def tidy(value: Decimal) -> Decimal:
    """2.5 thousands are 2500, not 2500.0."""
    return Decimal(int(value)) if value == int(value) else value.normalize()
