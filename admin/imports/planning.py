"""Works out each file's entry in `sources.yaml`. A person is asked only what the files cannot tell."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from company.exports.names import Names
from company.exports.pages import Page, continued, find_page, fitting_page
from company.exports.recognition import MARGIN, Guess, Recogniser
from company.exports.vocabulary import TABLES
from company.folder.headers import find_header
from company.folder.layout import validated
from company.folder.notation import date_readings, read_figure
from company.folder.report import Report
from company.folder.sources import Export, Source
from company.schema import MODELS, Profile
from core.errors import Problem
from core.tabular import Sheet, open_sheets

Ask = Callable[[Problem, Sequence[str]], str | None]
"""Puts a question with its choices, if it has any. None where there is nobody to ask, or they pass."""
Propose = Callable[[Recogniser], Guess | None]
_CLAIMS = ("claims", "expenses")
_DATES = ("date", "due", "paid", "submitted", "terminated", "hired")


def nobody(question: Problem, choices: Sequence[str]) -> None:
    """Is there to answer."""


class Planned(NamedTuple):
    table: str
    export: Export
    page: Page
    """The first that it is read from."""


@dataclass
class File:
    name: str
    """Its path within the company folder."""
    path: Path
    sheets: list[Sheet]
    pages: list[Page]

    @classmethod
    def open(cls, name: str, path: Path) -> "File":
        sheets = open_sheets(path, formats=True)
        return cls(name, path, sheets, [page for sheet in sheets if (page := find_page(name, sheet))])


@dataclass
class Planner:
    profile: Profile
    names: Names
    report: Report
    saved: Mapping[str, Sequence[Export]] = field(default_factory=dict)
    """The entries of earlier imports, whose mapping holds for a file of the same layout."""
    table: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """What the person says of every file, as `sources.yaml` would."""
    ask: Ask = nobody
    propose: Propose = lambda _: None

    def plain_table(self, file: File) -> str | None:
        """The table that the file is in askfin's own layout, where no export could be that table."""
        stem = file.path.stem.lower()
        names = dict.fromkeys([*MODELS.keys() & {stem}, *(name for name in MODELS if name not in TABLES)])
        for name in [self.table] if self.table else names:
            for sheet in file.sheets if len(file.sheets) == 1 else ():
                header = find_header(MODELS[name], Source(), sheet, self.profile.currency)
                is_ours = not header.unknown and header.row == 1 and name == stem
                if not header.missing and (
                    is_ours
                    or (
                        name not in TABLES
                        and not header.is_wide
                        and (name in (stem, self.table) or len(header.unknown) < len(header.positions))
                    )
                ):
                    return name
        return None

    def plan(self, files: Sequence[File]) -> list[Planned]:
        planned = [each for file in files for each in self._plan_file(file)]
        # A list of claims knows more of them than a list of their lines does.
        with_lines = {each.export.file for each in planned if each.table == "expenses"}
        if any(each.table == "claims" and "submitted" in each.export.columns for each in planned):
            planned = [
                each
                for each in planned
                if each.table != "claims"
                or "submitted" in each.export.columns
                or each.export.file not in with_lines
            ]
        planned.sort(key=lambda each: each.export.file not in with_lines or each.table != "claims")
        return _with_date_order(planned)

    def _plan_file(self, file: File) -> list[Planned]:
        groups: list[tuple[Planned, list[str]]] = []
        pages = {page.sheet.name: page for page in file.pages}
        doubts: list[tuple[Page, Guess]] = []
        for sheet in file.sheets:
            alike = [
                names
                for each, names in groups
                if fitting_page(each.table, each.export, sheet) or continued(each.page, sheet)
            ]
            for names in alike:
                names.append(sheet.name)
            if not alike and (page := pages.get(sheet.name)):
                found = self._as_saved(page) or self._recognise(page, doubts)
                groups += [(each, [sheet.name]) for each in found]
        for page, guess in doubts:
            self._report_doubt(page, guess, is_alone=not groups)
        if not groups and not doubts:
            self.report.problem(file.name, None, "no_header")
        every = [sheet.name for sheet in file.sheets]
        return [
            each._replace(
                export=each.export.model_copy(
                    update={"skip_sheets": [name for name in every if name not in names]}
                )
            )
            for each, names in groups
        ]

    def _report_doubt(self, page: Page, guess: Guess, *, is_alone: bool) -> None:
        """Beside a sheet that was understood, only one that is nearly a table stops the import."""
        stops = is_alone or (len(guess.lacking) < 2 and len(guess.columns) > 3 and len(page.sample) > 1)
        say = self.report.problem if stops else self.report.note
        key = "lacks" if stops else "sheet_not_read"
        values = {"table": guess.table, "columns": ", ".join(guess.lacking)}
        say(page.label, page.row, key if guess.lacking else "which_table", **values)

    def _as_saved(self, page: Page) -> list[Planned]:
        """An earlier entry holds if it fits, and its file's name differs at most in its digits."""
        found: dict[str, Planned] = {}
        for table, exports in self.saved.items():
            for export in exports if self.table in ("", table) else ():
                is_same = re.sub(r"\d", "", export.file) == re.sub(r"\d", "", page.file)
                if is_same and (fitting := fitting_page(table, export, page.sheet)):
                    kept = export.model_dump(
                        exclude_defaults=True,
                        exclude=set() if export.file == page.file else {"year", "project"},
                    )
                    found |= {
                        each.table: each
                        for each in self._planned(table, replace(fitting, file=page.file), kept)
                    }
        return list(found.values())

    def _recognise(self, page: Page, doubts: list[tuple[Page, Guess]]) -> list[Planned]:
        recogniser = Recogniser(page, self.names, self.profile.currency)
        given = {name: [header] for name, header in self.settings.get("columns", {}).items()}
        guesses = [recogniser.guess(self.table, given)] if self.table in TABLES else recogniser.guesses()
        best = guesses[0]
        rivals = [
            each
            for each in guesses[1:]
            if not each.lacking
            and each.merit > best.merit - MARGIN
            and not {each.table, best.table} <= {*_CLAIMS}
        ]
        if best.lacking or rivals:
            settled = self.propose(recogniser) or self._asked(recogniser, guesses)
            if not settled:
                doubts.append((page, best))
                return []
            best = settled
        chosen = _claims_and_lines(recogniser, best) if best.table in _CLAIMS and not self.table else [best]
        return [
            each
            for guess in chosen
            for each in self._planned(
                guess.table, page, {"columns": guess.columns, "reversed_signs": _is_reversed(page, guess)}
            )
        ]

    def _asked(self, recogniser: Recogniser, guesses: list[Guess]) -> Guess | None:
        page, tables = recogniser.page, [guess.table for guess in guesses]
        table = self.table or self.ask(Problem(page.label, None, "exports.ask_table"), tables)
        guess = next((guess for guess in guesses if guess.table == table), None)
        while guess and guess.lacking:
            question = Problem(page.label, None, "exports.ask_column", {"field": guess.lacking[0]})
            if not (header := self.ask(question, page.headers)):
                return None
            others = {name: headers for name, headers in guess.columns.items() if header not in headers}
            guess = recogniser.guess(guess.table, others | {guess.lacking[0]: [header]})
        return guess

    def _planned(self, table: str, page: Page, settings: dict[str, Any]) -> list[Planned]:
        columns = settings["columns"] | {
            name: header
            for name, header in self.settings.get("columns", {}).items()
            if name in TABLES[table].fields
        }
        export = validated(
            Export,
            {**settings, **self.settings, "columns": columns, "file": page.file},
            page.file,
            self.report,
        )
        return [Planned(table, export, page)] if export else []


def _claims_and_lines(recogniser: Recogniser, best: Guess) -> list[Guess]:
    """One file may hold both."""
    claims, lines = (best if best.table == table else recogniser.guess(table) for table in _CLAIMS)
    if lines.lacking or not ("date" in lines.columns or {"amount", "total"} <= lines.columns.keys()):
        return [best if claims.lacking else claims]
    id = claims.columns.get("id")
    if id and "submitted" in claims.columns and "claim" not in lines.columns:
        lines.columns = {name: headers for name, headers in lines.columns.items() if headers != id} | {
            "claim": id
        }
    if claims.lacking or not (id == lines.columns.get("claim") and (id or "submitted" in claims.columns)):
        return [lines]
    if claims.columns.get("description") == lines.columns.get("memo") and "total" not in claims.columns:
        claims.columns.pop("description", None)  # it is that of one line
    return [claims, lines]


def _cells(page: Page, headers: Iterable[str]) -> list[str]:
    positions = [at for at in map(page.position, headers) if at is not None]
    return [row[at] for row in page.sample for at in positions if row[at]]


def _is_reversed(page: Page, guess: Guess) -> bool:
    """A card statement may print charges below zero. In a whole ledger, half of all lines are."""
    if guess.columns.keys() & {"debit", "side"}:
        return False
    headers = (
        guess.columns.get("total") or guess.columns.get("amount") or [page.headers[at] for at in page.periods]
    )
    figures = [
        min(readings.values()) for cell in _cells(page, headers) if (readings := read_figure(cell).readings)
    ]
    below, above = sum(figure < 0 for figure in figures), sum(figure > 0 for figure in figures)
    return below > 2 and below > above * (9 if guess.table == "actuals" else 2)


def _with_date_order(planned: list[Planned]) -> list[Planned]:
    """It is saved, since next month's dates may not tell it. A file that does not goes by the others."""

    def readings(each: Planned) -> list[dict[str, Any]]:
        headers = [header for name in _DATES for header in each.export.columns.get(name, ())]
        return [date_readings(cell) for cell in set(_cells(each.page, headers))]

    found = [readings(each) for each in planned]
    told = [{name for one in cells if len(one) == 1 for name in one} for cells in found]
    settled = []
    for each, cells, own in zip(planned, found, told, strict=True):
        is_open = any(len(set(one.values())) > 1 for one in cells)
        order = own or (set().union(*told) if is_open else set())
        update = {"dates": min(order)} if len(order) == 1 and not each.export.dates else {}
        settled.append(each._replace(export=each.export.model_copy(update=update)))
    return settled
