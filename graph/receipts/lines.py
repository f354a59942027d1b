"""Which lines of its receipts a message leaves out of the claim, or puts back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from graph.receipts.words import pattern
from tools.receipts.receipt import Receipt, words_of

Place = tuple[int, int]
"""A receipt counted from 0, and its line counted from 1."""
LONGEST_NAMES = 3
"""In words, where they fit no line."""
_BESIDE_A_NAME = ("drop", "off_the_bill", "ones_own", "put_back", "polite", "file", "a_line")


@dataclass(frozen=True)
class NamedLines:
    leaves_out: bool
    """Otherwise it puts them back."""
    places: list[Place]
    """Empty unless each of its names fits exactly one kind of line."""
    files: bool


def lines_of(receipts: Sequence[Receipt], which: Sequence[int]) -> dict[Place, str]:
    """The charges that were shown, by name."""
    return {
        (at, number): line.name
        for at, receipt in enumerate(receipts)
        if receipt.adds_up and (at in which or not which)
        for number, line in enumerate(receipt.lines, 1)
        if line.amount > 0
    }


def named_lines(text: str, receipts: Sequence[Receipt], which: Sequence[int]) -> NamedLines | None:
    """None if it names nothing to leave out or put back, or gives a figure instead."""
    lines, fitting = lines_of(receipts, which), list[list[Place]]()
    files = _says("order_these", text) and not _says("refusal", text)
    extras = [
        (at, n) for at, n in lines if receipts[at].item == "lodging" and receipts[at].lines[n - 1].is_extra
    ]
    if extras and _says("only_the_room", text.strip()):
        return NamedLines(leaves_out=True, places=extras, files=_says("file", text))
    for name in sorted(set(lines.values()), key=len, reverse=True):
        whole = re.compile(rf"(?<![a-z\d]){re.escape(name)}(?![a-z\d])", re.IGNORECASE)
        if whole.search(text):
            fitting.append(_of_one_receipt([place for place in lines if lines[place] == name]))
            text = whole.sub(" , ", text)
    leaves_out = any(_says(cue, text) for cue in ("drop", "off_the_bill", "ones_own"))
    if not (leaves_out or _says("put_back", text)) or re.search(r"\d", text):
        return None
    names = list(_names_in(text))
    fitting += [_fitting(name, lines) for name in names]
    is_short = sum(map(len, names)) <= LONGEST_NAMES
    if not (fitting and (all(fitting) or (is_short and _is_an_order_to_drop(text)))):
        return None
    places = [place for each in fitting for place in each] if all(fitting) else []
    return NamedLines(leaves_out, places, files)


def _says(cue: str, text: str) -> bool:
    return bool(pattern(f"said.{cue}").search(text))


def _is_an_order_to_drop(text: str) -> bool:
    """The name stands on one side of the verb. "My expenses without receipts" is another request."""
    before, *after = pattern("said.drop").split(text)
    goes_on = re.search(r"\w\w", " ".join(after))  # beyond a particle such as 了
    return bool(after) and not (any(_names_in(before)) and goes_on)


def _names_in(text: str) -> Iterator[set[str]]:
    for cue in _BESIDE_A_NAME:
        text = pattern(f"said.{cue}").sub(" ", text)
    for part in pattern("said.between_lines").split(text):
        if words := words_of(pattern("said.filler").sub(" ", part)):
            yield words


def _fitting(words: set[str], lines: dict[Place, str]) -> list[Place]:
    """Lines that differ only in their date or count are of one kind."""
    found = [place for place, name in lines.items() if words <= words_of(name)]
    kinds = {re.sub(r"[\W\d]", "", lines[place]).casefold() for place in found}
    return _of_one_receipt(found) if len(kinds) == 1 else []


def _of_one_receipt(places: list[Place]) -> list[Place]:
    return places if len({at for at, _ in places}) == 1 else []
