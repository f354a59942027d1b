"""Automatic list numbers, written out as the reader of the page sees them."""

from kb.readers.labels import HAN_DIGITS

_ROMAN = [(100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")]


def written(number: int, kind: str) -> str:
    """`kind` is one of Word's number formats."""
    if not 0 < number < 1000:
        return str(number)
    if kind.endswith(("Letter", "Roman")):
        letters = _roman(number) if "Roman" in kind else chr(97 + (number - 1) % 26) * ((number + 25) // 26)
        return letters.upper() if kind.startswith("upper") else letters
    if kind.startswith(("chinese", "japanese", "taiwanese", "ideographDigital")):
        return _chinese(number)
    return f"{number:02}" if kind == "decimalZero" else str(number)


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def _chinese(number: int) -> str:
    digits = zip(map(int, f"{number:03}"), ("百", "十", ""), strict=True)
    numeral = "".join(HAN_DIGITS[digit + 1] + unit if digit else "零" for digit, unit in digits).strip("零")
    return numeral.removeprefix("一") if 10 <= number < 20 else numeral
