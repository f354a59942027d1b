"""The amounts that a document prints, against which a rate, a threshold or a quoted figure is checked."""

import re
from collections.abc import Iterator
from decimal import Decimal

from core.text.characters import narrow
from core.text.numerals import ENGLISH_WORD, SCALES, digit_readings, english_value, hanzi_value

_HUNDREDTHS = ("cents", "cent", "¢", "pence", "p")
_FACTORS = {word: Decimal(factor) for word, factor in SCALES.items()}
_FACTORS |= dict.fromkeys(_HUNDREDTHS, Decimal("0.01"))
_FACTOR = "|".join(sorted(_FACTORS, key=len, reverse=True))
IN_DIGITS = re.compile(rf"(?i)(\d+(?:[.,']\d+)*)(?: ?({_FACTOR})(?![a-z米]))?( ?%)?")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
_HAN_DIGITS = "零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾"
_IN_CHINESE = re.compile(rf"(?<![第\d])[{_HAN_DIGITS}](?:[{_HAN_DIGITS}百千万亿佰仟]|点(?=[{_HAN_DIGITS}]))*")
_IN_ENGLISH = re.compile(
    rf"(?i)(\d )?\b({ENGLISH_WORD}(?:(?:,? |-| and ){ENGLISH_WORD})*)"
    rf"( (?:{'|'.join(_HUNDREDTHS)})\b)?( per ?cent\b)?"
)
_TABLE_UNIT = re.compile(r"(?:单位:\s*|\()(?:人民币)?([千万亿])元")


def printed_amounts(text: str) -> set[Decimal]:
    """`$1,500`, `72.5 cents`, `fifty pounds`, `1万元` and `三十万` count; `75%` does not."""
    text = narrow(text)
    amounts = {*amounts_in_digits(text), *_in_english(text)}
    amounts |= {value for words in _IN_CHINESE.findall(text) if (value := hanzi_value(words)) is not None}
    amounts |= {value for match in _SPACED.findall(text) for value in digit_readings(match).values()}
    scales = [_FACTORS[unit] for unit in _TABLE_UNIT.findall(text)]
    return amounts | {amount * scale for amount in amounts for scale in scales}


def amounts_in_digits(text: str) -> Iterator[Decimal]:
    for digits, word, percent in IN_DIGITS.findall(text):
        readings = digit_readings(digits)
        if readings and not percent:
            yield readings.get("point", next(iter(readings.values()))) * _FACTORS.get(word.lower(), 1)


def _in_english(text: str) -> Iterator[Decimal]:
    for digit, words, hundredths, percent in _IN_ENGLISH.findall(" ".join(text.split())):
        # The "thousand" of "5 thousand" is no amount of its own.
        if not percent and not digit:
            yield Decimal(english_value(words)) / (100 if hundredths else 1)
