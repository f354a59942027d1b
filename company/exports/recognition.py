"""Which table a page is, and which of its columns is which field, from its headers and its cells."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath

from company.exports.contents import share
from company.exports.line_totals import total_and_line
from company.exports.names import Names
from company.exports.pages import Page
from company.exports.vocabulary import LOOSELY, PACKED, TABLES, known_as, spelt_out
from company.folder.cells import are_sides, are_statuses
from company.folder.private import is_private_header
from company.folder.units import stated_units

Columns = dict[str, list[str]]
"""From a field to the headers of its columns, the best first."""
MARGIN = 0.5
"""By how much the best table must lead, or a person is asked."""
FAR = 5
"""A ledger that lacks a column must not pass for a list of departments, which needs only one."""
FITS = 0.5
_AMOUNTS = ("total", "amount")
_BY_CONTENT = ("project", "email", "currency", "date", "amount")
_EITHER_SIDE = re.compile(
    r"(?i)(dr|debit)\W+(or )?(cr|credit)( ind\w*\.?| code| flag)?|借/?贷(方向|标志)?|收/支"
).fullmatch


@dataclass
class Guess:
    table: str
    columns: Columns
    merit: float = 0
    lacking: list[str] = field(default_factory=list)


class Recogniser:
    def __init__(self, page: Page, names: Names, currency: str) -> None:
        self.page, self.names, self.currency = page, names, currency
        self._share = cache(self._measure)

    def guesses(self) -> list[Guess]:
        """The likeliest first. Those that lack a field come last, unless they are far the likelier."""
        guesses = list(map(self.guess, TABLES))
        least = max(guess.merit for guess in guesses) - FAR
        return sorted(guesses, key=lambda guess: (guess.merit < least, len(guess.lacking), -guess.merit))

    def guess(self, table: str, given: Mapping[str, list[str]] | None = None) -> Guess:
        """`given` are columns that a person or a model has named."""
        spec = TABLES[table]
        columns: Columns = dict(given or {})
        free = self._free_columns(table, columns)
        merit = self._assign(table, columns, free)
        self._complete(table, columns, free)
        if table in ("claims", "expenses", "invoices") and not given:
            self._settle_amounts(table, columns)
        has = {*columns, *(["periods"] if self._is_across(table) else [])}
        lacking = [group[0] for group in spec.needs if has.isdisjoint(group)]
        ordered = {name: columns[name] for name in spec.fields if name in columns}
        return Guess(table, ordered, merit + self._signs(table), lacking)

    def _free_columns(self, table: str, columns: Columns) -> list[int]:
        """Those that are not yet named, private, packed with several fields, or a period."""
        page = self.page
        taken = {page.position(header) for headers in columns.values() for header in headers}
        taken |= {at for at, _ in page.packed}
        if table == "people":
            taken |= {at for at, header in enumerate(page.headers) if is_private_header(header)}
        if self._is_across(table):
            taken |= page.periods.keys()
        return [at for at in range(len(page.headers)) if at not in taken]

    def _assign(self, table: str, columns: Columns, free: list[int]) -> float:
        """Move free columns to their fields, best match first. Returns how well they match."""
        spec, headers, given = TABLES[table], self.page.headers, set(columns)
        scores = [(self._score(table, name, at), name, at) for name in spec.fields for at in free]
        merit = 0.0
        for score, name, at in sorted(scores, key=lambda each: (-each[0], each[2])):
            if not score or at not in free:
                continue
            takes_another = spec.fields[name].several and name not in given and spec.score(name, headers[at])
            if name not in columns:
                merit += min(score, 1)
            elif not (takes_another and self._may_join(table, name, at)):
                continue
            columns.setdefault(name, []).append(headers[at])
            free.remove(at)
        return merit

    def fits(self, table: str, name: str, header: str) -> bool:
        """Whether the column exists, and holds what the field must."""
        at = self.page.position(header)
        return (
            at is not None
            and name in TABLES[table].fields
            and self._holds(TABLES[table].fields[name].kind, at)
        )

    def _measure(self, kind: str, at: int) -> float | None:
        return share(kind, [cells[at] for cells in self.page.sample], self.names)

    def _holds(self, kind: str, at: int) -> bool:
        found = self._share(kind, at)
        if kind in (
            "person",
            "project",
        ):  # the company's lists may lack them, but neither is a date or a flag
            return bool(found) or not any((self._share(other, at) or 0) > 0.9 for other in ("date", "yes_no"))
        # A report's first column also holds its headings and totals.
        return found is None or found >= (0.2 if at == 0 and kind == "date" else FITS)

    def _score(self, table: str, name: str, at: int) -> float:
        header, kind = self.page.headers[at], TABLES[table].fields[name].kind
        score = TABLES[table].score(name, header)
        if not score and name in _BY_CONTENT[:3] and not known_as(header):
            return 0.3 + 0.5 * (kind == "project") if (self._share(kind, at) or 0) > 0.9 else 0
        if kind == "side" and _EITHER_SIDE(header) and not self._is_plainly("amount", at):
            return score or 1  # a value that is neither is then refused, and not passed over
        if kind == "side" and not score and are_sides(cells[at] for cells in self.page.sample):
            return 0.3
        if not score and self._says_who_left(table, name, at):
            return 0.3
        if not score or not self._holds(kind, at):
            return 0
        if not any(cells[at] for cells in self.page.sample):
            return 0.6 * score
        if kind in ("project", "person") and (known := self._share(kind, at)) is not None:
            filled = sum(bool(cells[at]) for cells in self.page.sample) / len(self.page.sample)
            return score * (0.5 + 0.7 * known) * (0.8 + 0.2 * filled if kind == "project" else 1)
        if kind == "amount" and (units := stated_units(header)).currencies:
            return score + (-0.2 if units.is_foreign(self.currency) else 0.1)
        return score

    def _says_who_left(self, table: str, name: str, at: int) -> bool:
        return (table, name) == ("people", "status") and are_statuses(row[at] for row in self.page.sample)

    def _may_join(self, table: str, name: str, at: int) -> bool:
        """A further column must be listed, unless it is one more status."""
        if name == "project":  # departments in one, and the projects under them in another
            return table in ("actuals", "budgets") and (self._share("project", at) or 0) > 0.9
        return name in ("status", "viewers") or TABLES[table].score(name, self.page.headers[at]) > LOOSELY

    def _is_across(self, table: str) -> bool:
        return table == "budgets" and bool(self.page.periods)

    def _complete(self, table: str, columns: Columns, free: list[int]) -> None:
        """A field that is needed and that no header names, where just one column could be it."""
        headers, needs = self.page.headers, TABLES[table].needs
        if groups := sorted(columns.pop("account_group", ()), key=headers.index):
            columns["account_group"] = groups
            if "account" not in columns and len(groups) == 1 and TABLES[table].score("account", groups[0]):
                columns["account"] = columns.pop("account_group")
        if table == "budgets" and columns.keys().isdisjoint({"account", "account_group"}):
            labels = [at for at in free if (self._share("label", at) or 0) > 0.9]
            if not labels and self._lists_items(columns):
                columns["account"] = columns.pop("project")
            elif labels and self._is_across(table):
                unnamed = [at for at in labels if self.page.heads[at : at + 1] == ("",)]
                columns["account"] = [headers[at] for at in unnamed or labels[:1]]
        for kind in _BY_CONTENT[3:]:
            wanted = next((group for group in needs if kind in group), None)
            if wanted and columns.keys().isdisjoint(wanted) and not self._is_across(table):
                fitting = [at for at in free if not known_as(headers[at]) and self._is_plainly(kind, at)]
                if len(fitting) == 1:
                    columns[kind] = [headers[fitting[0]]]

    def _settle_amounts(self, table: str, columns: Columns) -> None:
        page = self.page
        named = {header for name, headers in columns.items() if name not in _AMOUNTS for header in headers}
        amounts = [
            at
            for at, header in enumerate(page.headers)
            if header not in named
            and any(self._score(each, name, at) for each in (table, "claims") for name in _AMOUNTS)
        ]
        id = columns.get("claim" if table == "expenses" else "id")
        if id and (found := total_and_line(page, page.headers.index(id[0]), amounts)):
            for name, at in zip(_AMOUNTS, found, strict=True):
                columns.pop(name, None)
                columns |= {} if at is None else {name: [page.headers[at]]}
        # `Amount` beside `Amount (USD)` and a column of currencies is the original.
        chosen = [header for name in _AMOUNTS for header in columns.get(name, ())]
        others = [page.headers[at] for at in amounts if page.headers[at] not in chosen]
        is_converted = len(chosen) == 1 and self.currency in stated_units(chosen[0]).currencies
        if is_converted and len(others) == 1 and columns.keys() & {"currency", "original_currency"}:
            columns.setdefault("original_amount", others)

    def _lists_items(self, columns: Columns) -> bool:
        """项目 also means an item. A budget's one column of labels holds accounts, if not projects."""
        at = self.page.position(columns["project"][0]) if "project" in columns else None
        known = self._share("project", at) if at is not None else 1
        return known == 0 or (known is None and "account_code" not in columns)

    def _is_plainly(self, kind: str, at: int) -> bool:
        """An id may pass for an amount or a date, but has no decimals and no dashes."""
        marked = r"[.,]\d\d?\D*$" if kind == "amount" else r"\d\D+\d"
        is_marked = any(re.search(marked, cells[at]) for cells in self.page.sample)
        return (
            is_marked and (self._share(kind, at) or 0) > 0.9 and not is_private_header(self.page.headers[at])
        )

    def _signs(self, table: str) -> float:
        """What the title and the headers say of the report as a whole."""
        spec, page = TABLES[table], self.page
        title = " | ".join([PurePath(page.file).stem, page.sheet.name, *(line[:60] for line in page.title)])
        titled = re.search(spec.titles, spelt_out(title.replace("+", " ")))
        cues = sum(
            bool(re.search(spec.cues, spelt_out(header))) for header in page.headers if PACKED not in header
        )
        cues -= 2 * sum(bool(re.search(spec.against, spelt_out(header))) for header in page.headers)
        across = min(len(page.periods), 6) if table == "budgets" else 0
        # A list of people, projects or accounts has no column of amounts beside one of dates.
        figures = (
            table in ("projects", "categories", "vendors", "budgets")
            and not across
            and self._has_transactions()
        )
        return 2 * bool(titled) + min(cues, 3) + across - 4 * figures

    def _has_transactions(self) -> bool:
        named = {
            name
            for name in ("date", "amount", "debit")
            for at in range(len(self.page.headers))
            if self._score("actuals", name, at) > LOOSELY
        }
        return "date" in named and len(named) > 1
