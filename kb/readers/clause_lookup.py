"""The clause that a label in someone's table refers to, however they spelt it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from core.errors import UserError
from core.text.characters import caseless
from kb.clauses import Clause
from kb.readers.labels import HAN_DIGITS, Label, Style, label_of

_Path = tuple[str, ...]
_PLAIN_WORDS = re.compile(
    r"\b(?:article|section|clause|rule|regulation|policy|paragraph|para|art|sec|no)(?![a-z])"
)
_STEP = re.compile(rf"\d+|[a-z]+|[{HAN_DIGITS}]+|[编篇章节附]|部分")


def find_clause(clauses: Sequence[Clause], label: str) -> Clause | None:
    """A parent label gives all that stands under it; a sub-item's, its clause's lead-in and that item.

    A heading serves where a document prints no labels.
    """
    return _with_label(clauses, label) or _under_heading(clauses, label) or _sub_item(clauses, label)


def require_clause(clauses: Sequence[Clause], label: str) -> Clause:
    if clause := find_clause(clauses, label):
        return clause
    raise UserError("readers.no_clause", label=label)


def _path(label: str) -> _Path:
    """`Section 3(b)` and `3.b` are both ("3", "b"); `第十二条` is ("12",) and `第二章` is ("2", "章")."""
    steps = _STEP.findall(_PLAIN_WORDS.sub(" ", caseless(label)))
    return tuple(_arabic(step) if step[0] in HAN_DIGITS else step for step in steps)


def _arabic(numeral: str) -> str:
    total = digit = 0
    for character in numeral:
        if unit := {"十": 10, "百": 100, "千": 1000}.get(character):
            total, digit = total + (digit or 1) * unit, 0
        else:
            digit = int(unicodedata.numeric(character))
    return str(total + digit)


def _labels(clause: Clause) -> list[str]:
    """Its own, and those of the headings above it."""
    above = (label_of(heading, heading=True) for heading in clause.headings)
    return [clause.label, *(label.text for label in above if label and label.style is not Style.ITEM)]


def _with_label(clauses: Sequence[Clause], label: str) -> Clause | None:
    wanted = _path(label)
    if not wanted:
        return None
    # `一、` and `第一条` have one path and may share a document, so the spelling as given goes first.
    printed = [own for clause in clauses for own in _labels(clause) if _path(own) == wanted]
    name = next(
        (own for own in printed if caseless(own) == caseless(label)), printed[0] if printed else label
    )

    def belongs(clause: Clause) -> bool:
        path = _path(clause.label)
        below = path[: len(wanted)] == wanted and len(path) > len(wanted) and path[-1] not in "编篇章节部分"
        return below or name in _labels(clause)

    return _joined(list(takewhile(belongs, dropwhile(lambda clause: not belongs(clause), clauses))), name)


def _under_heading(clauses: Sequence[Clause], heading: str) -> Clause | None:
    def names(clause: Clause) -> list[str]:
        return [*clause.headings, *(f"{clause.label} {own}" for own in clause.headings[-1:])]

    found = [clause for clause in clauses if caseless(heading) in map(caseless, names(clause))]
    return _joined(found, found[0].label if len(found) == 1 else "")


def _joined(parts: list[Clause], label: str) -> Clause | None:
    if len(parts) <= 1:
        return parts[0] if parts else None
    shared = takewhile(lambda names: len(set(names)) == 1, zip(*(p.headings for p in parts), strict=False))
    lines = [line for part in parts for line in [*_paged_lines(part), ("", part.page)]][:-1]
    return _from_lines(label, tuple(names[0] for names in shared), lines)


def _paged_lines(clause: Clause) -> list[tuple[str, int | None]]:
    lines = clause.text.split("\n")
    return list(zip(lines, clause.line_pages or [clause.page] * len(lines), strict=True))


def _from_lines(label: str, headings: tuple[str, ...], lines: list[tuple[str, int | None]]) -> Clause:
    pages = tuple(page for _, page in lines if page)
    text = "\n".join(line for line, _ in lines)
    return Clause(label=label, headings=headings, text=text, page=lines[0][1], line_pages=pages)


def _sub_item(clauses: Sequence[Clause], label: str) -> Clause | None:
    path = _path(label)
    if len(path) == 1:  # An item of a list in a document that numbers nothing else.
        found = [item for c in clauses if not c.label and (item := _item(c, path[0], label))]
        return found[0] if len(found) == 1 else None
    steps = list(_STEP.finditer(caseless(label)))
    parent = (
        find_clause(clauses, caseless(label)[: steps[-1].start()].rstrip("( .第"))
        if 1 < len(path) < 9
        else None
    )
    return _item(parent, path[-1], label) if parent else None


def _item(clause: Clause, step: str, label: str) -> Clause | None:
    lines = _paged_lines(clause)
    marks = [(index, mark) for index, (line, _) in enumerate(lines) if (mark := label_of(line))]
    for start, mark in marks:
        if _path(mark.text) == (step,):
            end = next((i for i, other in marks if i > start and _is_next(other, mark)), len(lines))
            return _from_lines(label.strip(), clause.headings, lines[: marks[0][0]] + lines[start:end])
    return None


def _is_next(other: Label, mark: Label) -> bool:
    """Whether `other` is the sibling after `mark`, and not an item under it as `(i)` is under `(b)`."""
    (this,), that = _path(mark.text), _path(other.text)[0]
    if other.style is not mark.style or other.text.isascii() != mark.text.isascii():
        return False
    if this.isdigit():
        return that == str(int(this) + 1)
    roman = not (this + that).strip("ivx")
    return roman or (len(this) == 1 and that == chr(ord(this) + 1))
