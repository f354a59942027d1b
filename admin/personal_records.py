"""Refuses a document that lists people with their pay, ID numbers or bank accounts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from company.folder.private import (
    is_about_authority,
    is_about_duties,
    is_account_header,
    is_person_header,
    is_private_header,
)
from company.folder.references import Directory
from core.errors import UserError
from kb.clauses import Clause, cells
from kb.readers import ReadDocument
from permissions.identifiers import find_identifiers

SAMPLES = 2
"""How many people a form may show as filled samples."""
_EMAIL = re.compile(r"\w@\w[\w.-]*\.\w")
_CURRENCY = r"(?:[A-Z]{0,3} ?[$€£¥￥]?|元)"
_AMOUNT = re.compile(
    rf"(?!(?:19|20)\d\d$){_CURRENCY} ?"
    r"(?:[1-9]\d{0,2}(?:[,. ]\d{3}){1,2}(?:[.,]\d\d?)?|(?<![A-Z])[1-9]\d{2,6}(?:[.,]\d+)?"
    r"|\d+[.,]\d\d|\d[\d.]* ?[kK万])"
    rf" ?{_CURRENCY}"
)
"""A hundred or more, or with cents. No year, code, date or full phone number."""
_NAME_AND_FIGURE = re.compile(r"(?:[-*•]|\d+[.)、])? ?(\D{2,}?)[ \t:：,，;=–—-]+([$€£¥￥]?\d.*)")


def refuse_personal_records(document: ReadDocument, *, is_form: bool = False) -> None:
    lines = [document.title, *_lines(document.clauses)]
    in_tables = sum(1 for _ in _rows_about_a_person(lines, Directory()))
    if in_tables > (SAMPLES if is_form else 0) or len({*_identifiers(lines)}) > SAMPLES:
        raise UserError("company.personal_records")


def refuse_staff_records(
    title: str, clauses: Sequence[Clause], directory: Directory, *, is_form: bool = False
) -> None:
    """Once `people` is read, their names tell a column of people, whatever its header."""
    if sum(1 for _ in _rows_about_a_person(_lines(clauses), directory)) > (SAMPLES if is_form else 0):
        raise UserError("company.personal_records")
    named = {id for clause in clauses for id in _staff_beside_amounts(title, clause, directory)}
    if len(named) > (SAMPLES if is_form else 1):
        raise UserError("company.names_beside_amounts")


def _lines(clauses: Sequence[Clause]) -> list[str]:
    return [line for clause in clauses for line in (*clause.headings[-1:], *clause.text.splitlines())]


def _staff_in(row: Sequence[str], directory: Directory) -> set[str]:
    """Not by id, which a grade or an amount may equal."""
    staff = directory.indexes.get("people")
    names = (cell.strip() for cell in row if re.fullmatch(r"\D{2,}", cell))
    return {id for name in names for id in staff.find(name)} if staff else set()


def _staff_beside_amounts(title: str, clause: Clause, directory: Directory) -> Iterator[str]:
    """Those whose name stands beside a sum that nothing explains. A list of approvers says that it is one."""
    title, header = " ".join([title, *clause.headings[-1:]]), list[str]()
    for line in clause.text.splitlines():
        row = cells(line) if line.startswith("|") else _as_row(line)
        amounts = [at for at, cell in enumerate(row) if _AMOUNT.fullmatch(cell.strip())]
        if len(row) < 2:
            title, header = f"{title} {line}" if line.endswith((":", "：")) else title, []
        elif not header and not amounts:
            header = row
        elif amounts and not _is_of_approvers(title):
            unexplained = {at for at in range(len(row)) if not _explains("".join(header[at : at + 1]))}
            if unexplained.intersection(amounts):
                names = [row[at] for at in sorted(unexplained)]
                # A first and a last name may each have a column.
                yield from _staff_in([*names, *map(" ".join, pairwise(names))], directory)


def _as_row(line: str) -> list[str]:
    """`- Ana Reyes: 91,000` as two cells."""
    pair = _NAME_AND_FIGURE.fullmatch(line) if len(line) < 80 else None
    return list(pair.groups()) if pair else line.split("\t")


def _is_of_approvers(title: str) -> bool:
    return is_about_authority(title) and not any(map(is_private_header, title.split()))


def _explains(header: str) -> bool:
    return (is_about_authority(header) or is_about_duties(header)) and not is_private_header(header)


def _rows_about_a_person(lines: list[str], directory: Directory) -> Iterator[list[str]]:
    """Those with a figure under a private header, beside a person. A scale of pay by grade names nobody."""
    private: list[int] = []
    people: list[int] = []
    for line in lines:
        row = cells(line) if line.startswith("|") else re.split(r"[\t,;]", line)
        figures = [at for at, cell in enumerate(row) if re.search(r"\d[\d,.]{2}|\d[kK万]", cell)]
        heads = [(at, cell) for at, cell in enumerate(row) if at not in figures]
        found = [at for at, cell in heads if is_private_header(cell) or is_account_header(cell)]
        if found and not (figures and private):
            private, people = found, [at for at, cell in heads if is_person_header(cell)]
            continue
        if len(row) < 2:
            private = []
        elif {*private} & {*figures} and (
            any(row[at] for at in people if at < len(row)) or _EMAIL.search(line) or _staff_in(row, directory)
        ):
            yield row


def _identifiers(lines: list[str]) -> Iterator[str]:
    """The company's own bank accounts may stand in a policy, so an account counts only beside an email."""
    for line in lines:
        for start, end, kind in find_identifiers(line):
            if kind in ("ID", "card") or (kind in ("account", "IBAN") and _EMAIL.search(line)):
                yield line[start:end]
