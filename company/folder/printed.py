"""The amounts that a clause prints, against which a rate or a threshold is checked."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from company.folder.notation import digit_readings
from company.folder.words import WORDS, plain

_FACTORS = {word: Decimal(factor) for word, factor in WORDS["multipliers"].items()}
_FACTORS |= dict.fromkeys(WORDS["hundredths"], Decimal("0.01"))
_WORD = "|".join(sorted(_FACTORS, key=len, reverse=True))
_NUMBER = re.compile(rf"(?i)(\d+(?:[.,']\d+)*)(?: ?({_WORD})(?![a-z米]))?( ?%)?")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
_IN_WORDS = re.compile(
    r"(?<![第\d])[零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾][零〇一二两三四五六七八九十百千万亿点壹贰叁肆伍陆柒捌玖拾佰仟]*"
)
_ENGLISH = {word: int(value) for word, value in WORDS["numbers"].items()}
_ONE_WORD = rf"(?:{'|'.join(_ENGLISH)})\b"
_IN_ENGLISH = re.compile(
    rf"(?i)(\d )?\b({_ONE_WORD}(?:(?:,? |-| and ){_ONE_WORD})*)"
    rf"( (?:{'|'.join(WORDS['hundredths'])})\b)?( per ?cent\b)?"
)
_MARKED = {sign: codes for sign, codes in WORDS["signs"].items() if not sign.isalpha()}
_MARKED |= {code: [code] for codes in WORDS["signs"].values() for code in codes}
_MARK = re.compile(rf"({'|'.join(map(re.escape, _MARKED))}) ?$")
_TABLE_UNIT = re.compile(r"(?:单位:\s*|\()(?:人民币)?([千万亿])元")


def printed_amounts(text: str) -> set[Decimal]:
    """`$1,500`, `72.5 cents`, `fifty pounds`, `1万元` and `三十万` count; `75%` does not."""
    text = plain(text)
    amounts = {*_in_digits(text), *_in_english(text), *_in_chinese(text)}
    amounts |= {value for match in _SPACED.findall(text) for value in digit_readings(match).values()}
    scales = [_FACTORS[unit] for unit in _TABLE_UNIT.findall(text)]
    return amounts | {amount * scale for amount in amounts for scale in scales}


def printed_in_another_currency(text: str, currency: str) -> set[Decimal]:
    """The amounts that follow a currency's sign or code wherever they stand, and never this one's."""
    text, foreign, others = plain(text), set[Decimal](), set[Decimal]()
    for number in _NUMBER.finditer(text) if currency in _MARKED else ():
        mark = _MARK.search(text, max(number.start() - 8, 0), number.start())
        (foreign if mark and currency not in _MARKED[mark[1]] else others).update(_in_digits(number[0]))
    return foreign - others


def _in_digits(text: str) -> Iterator[Decimal]:
    for digits, word, percent in _NUMBER.findall(text):
        readings = digit_readings(digits)
        if readings and not percent:
            yield readings.get("point", next(iter(readings.values()))) * _FACTORS.get(word.lower(), 1)


def _in_english(text: str) -> Iterator[Decimal]:
    for digit, words, hundredths, percent in _IN_ENGLISH.findall(" ".join(text.split())):
        total = group = 0
        for value in (_ENGLISH[word] for word in re.findall("[a-z]+", words.lower()) if word != "and"):
            if value > 100:
                total, group = total + (group or 1) * value, 0
            else:
                group = (group or 1) * value if value == 100 else group + value
        # The "thousand" of "5 thousand" is no amount of its own.
        if not percent and not digit:
            yield Decimal(total + group) / (100 if hundredths else 1)


def _in_chinese(text: str) -> Iterator[Decimal]:
    for words in set(_IN_WORDS.findall(text)):
        from cn2an import cn2an  # slow to import, and most clauses print digits

        with suppress(ValueError, KeyError):
            yield Decimal(str(cn2an(words, "normal")))
