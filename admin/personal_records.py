"""Refuses a document that lists people with their pay, ID numbers or bank accounts."""

import re
from collections.abc import Iterator, Sequence

from company.folder.private import is_account_header, is_person_header, is_private_header
from company.folder.references import Directory
from core.errors import UserError
from kb.clauses import Clause, cells
from kb.readers import ReadDocument
from permissions.identifiers import find_identifiers

SAMPLES = 2
"""How many people a form may show as filled samples."""
_EMAIL = re.compile(r"\w@\w[\w.-]*\.\w")


def refuse_personal_records(document: ReadDocument, *, is_form: bool = False) -> None:
    lines = [document.title, *_lines(document.clauses)]
    in_tables = sum(1 for _ in _rows_about_a_person(lines, Directory()))
    if in_tables > (SAMPLES if is_form else 0) or len({*_identifiers(lines)}) > SAMPLES:
        raise UserError("company.personal_records")


def refuse_staff_records(clauses: Sequence[Clause], directory: Directory, *, is_form: bool = False) -> None:
    """Once `people` is read, their names tell a column of people, whatever its header."""
    if sum(1 for _ in _rows_about_a_person(_lines(clauses), directory)) > (SAMPLES if is_form else 0):
        raise UserError("company.personal_records")


def _lines(clauses: Sequence[Clause]) -> list[str]:
    return [line for clause in clauses for line in (*clause.headings[-1:], *clause.text.splitlines())]


def _names_staff(row: list[str], directory: Directory) -> bool:
    """Not by id, which a grade or an amount may equal."""
    staff = directory.indexes.get("people")
    return bool(staff and any(staff.find(cell) for cell in row if re.fullmatch(r"\D{2,}", cell)))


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
            any(row[at] for at in people if at < len(row))
            or _EMAIL.search(line)
            or _names_staff(row, directory)
        ):
            yield row


def _identifiers(lines: list[str]) -> Iterator[str]:
    """The company's own bank accounts may stand in a policy, so an account counts only beside an email."""
    for line in lines:
        for start, end, kind in find_identifiers(line):
            if kind in ("ID", "card") or (kind in ("account", "IBAN") and _EMAIL.search(line)):
                yield line[start:end]
