"""An export without its columns of pay and national IDs, which never enter the company folder."""

import csv
from collections.abc import Iterator
from pathlib import Path

from company.exports.contents import is_figure
from company.exports.pages import Page, find_page
from company.exports.vocabulary import TABLES, known_as
from company.folder.private import is_person_header, is_private_header
from core.spreadsheets import as_xlsx
from core.tabular import WORKBOOKS, Sheet, open_sheets
from permissions.identifiers import find_identifiers


def scrubbed(path: Path, scratch: Path) -> tuple[Path, list[str]]:
    """The file or, if it has such columns, a copy in `scratch`; and their headers."""
    sheets = open_sheets(path, formats=True)
    pages = {sheet.name: page for sheet in sheets if (page := find_page(path.name, sheet))}
    private = {name: _private_columns(page) for name, page in pages.items()}
    is_workbook = path.suffix.lower() in WORKBOOKS
    # A roster's workbook is always copied, which leaves its hidden sheets behind.
    if not any(private.values()) and not (is_workbook and any(map(_is_roster, pages.values()))):
        return path, []
    rows = {
        sheet.name: _without(sheet, private.get(sheet.name, set()), pages.get(sheet.name)) for sheet in sheets
    }
    copy = scratch / (f"{path.stem}.xlsx" if is_workbook else path.name)
    if is_workbook:
        copy.write_bytes(as_xlsx(rows))
    else:
        with copy.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=sheets[0].delimiter).writerows(rows[""])
    return copy, [pages[name].headers[at] for name, columns in private.items() for at in sorted(columns)]


def _is_roster(page: Page) -> bool:
    fields = {
        name for name in TABLES["people"].fields for head in page.heads if TABLES["people"].score(name, head)
    }
    is_dated = any(TABLES["expenses"].score("date", head) > 0.5 for head in page.heads)
    return (
        "email" in fields and bool(fields & {"hired", "department", "manager", "last_name"}) and not is_dated
    )


def _private_columns(page: Page) -> set[int]:
    """By header or by content. In a roster, a figure under an unknown header may be pay too."""
    has_people, is_roster, found = any(map(is_person_header, page.heads)), _is_roster(page), set()
    for at, head in enumerate(page.heads):
        cells = [row[at] for row in page.sample[:200] if row[at]]
        ids = sum([(0, len(cell), "ID")] == find_identifiers(cell) for cell in cells)
        is_unknown = bool(cells) and not known_as(head)
        if ((has_people or is_roster) and is_private_header(head)) or (
            is_unknown and (2 * ids > len(cells) or (is_roster and all(map(is_figure, cells))))
        ):
            found.add(at)
    return found


def _without(sheet: Sheet, columns: set[int], page: Page | None) -> Iterator[list[str]]:
    """Each row where it was, so that messages give the number that the person sees."""
    written = 0
    for number, cells in sheet.rows():
        yield from ([] for _ in range(number - written - 1))
        is_title = page and number < page.row - 1
        yield [str(cell) for at, cell in enumerate(cells) if is_title or at not in columns]
        written = number
