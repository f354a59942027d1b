"""The word lists of `words.yaml`, and the figures in a cell."""

import re
from decimal import Decimal
from pathlib import Path

from babel.numbers import is_currency

from company.folder.notation import read_figure
from company.folder.words import WORDS as FOLDER_WORDS
from company.folder.words import plain
from core.data_files import read_yaml

WORDS = read_yaml(Path(__file__).with_name("words.yaml"))


def says(kind: str, text: str) -> bool:
    return bool(re.search(WORDS[kind], plain(text), re.IGNORECASE))


def named(kind: str, *texts: str) -> str:
    """The item or unit in the first of these texts that has any. Empty if that text has several."""
    for text in map(plain, texts):
        found = []
        for name, pattern in WORDS[kind].items():
            text, count = re.subn(pattern, " ", text, flags=re.IGNORECASE)
            found += [name] * bool(count)
        if found:
            return str(found[0]) if len(found) == 1 else ""
    return ""


def without_known_words(header: str) -> str:
    patterns = [WORDS["filler"], *WORDS["items"].values(), *WORDS["units"].values()]
    return " ".join(re.sub("|".join(patterns), " ", plain(header), flags=re.IGNORECASE).split()).strip(
        "/-:, "
    )


def amount_in(cell: str) -> Decimal | None:
    """Of a cell that is one sum of money."""
    figure = read_figure(re.sub("|".join(WORDS["units"].values()), "", plain(cell)).strip("/ "))
    if not figure.readings or (
        figure.unit and figure.unit not in FOLDER_WORDS["signs"] and not is_currency(figure.unit)
    ):
        return None
    return figure.readings.get("point", figure.readings.get("comma"))


def currencies(text: str) -> set[str]:
    """Those that the signs, codes and names in the text could mean."""
    signs = FOLDER_WORDS["signs"]
    pattern = "|".join(rf"(?<![A-Za-z]){re.escape(sign)}" for sign in sorted(signs, key=len, reverse=True))
    codes = {code for code in re.findall(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", text) if is_currency(code)}
    return codes or {code for sign in re.findall(pattern, plain(text)) for code in signs[sign]}
