"""The rows of each table that `sources.yaml` takes from exports."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from company.exports import staff
from company.exports.budgets import BudgetPage, is_summary
from company.exports.chart import Account, Chart, account_of, class_of
from company.exports.claim_lines import ClaimLines
from company.exports.contents import is_email
from company.exports.ledger import Ledger
from company.exports.lines import Reading
from company.exports.names import Names, several
from company.exports.pages import Page, continued, fitting_page
from company.exports.payables import Payables
from company.exports.postings import Rates
from company.exports.vocabulary import TABLES
from company.folder.records import Record, defaults_of
from company.folder.references import Directory
from company.folder.report import Report
from company.folder.sources import Export
from company.schema import MODELS, Profile
from core.messages import say
from core.progress import Progress, no_progress
from core.tabular import open_sheets


@dataclass
class ExportedTables:
    root: Path
    exports: Mapping[str, Sequence[Export]]
    """By table, the oldest first. Where two hold the same thing, the later one holds."""
    profile: Profile
    directory: Directory
    report: Report
    today: date
    elsewhere: Mapping[str, Path] = field(default_factory=dict)
    """The files that are not in the folder yet."""
    progress: Progress = no_progress
    rates: Rates = field(default_factory=Rates)
    chart: Chart = field(default_factory=Chart)
    readings: dict[str, list[Reading]] = field(default_factory=dict)
    _spellings: dict[Account, str] = field(default_factory=dict)

    @cached_property
    def names(self) -> Names:
        return Names(self.directory, say(self.profile.language, "exports.unassigned"))

    def records(self, table: str) -> Iterator[Record]:
        """People and projects must be read before the tables that name them, and claims before expenses."""
        readers: dict[str, Callable[[], Iterable[Record]]] = {
            "people": lambda: staff.people(self._pages("people"), self.names, self.today),
            "projects": lambda: staff.projects(self._pages("projects"), self.names),
            "categories": self._categories,
            "budgets": self._budgets,
            "actuals": self._actuals,
            "claims": lambda: self._latest("claims", self._payables.claims),
            "expenses": self._expenses,
            "invoices": lambda: self._latest("invoices", self._payables.invoices),
            "vendors": lambda: self._latest("vendors", _vendors),
        }
        defaults = defaults_of(MODELS[table], self.profile)
        for record in readers[table]():
            yield defaults | {
                name: str(value) if isinstance(value, str) else value for name, value in record.items()
            }

    @cached_property
    def _payables(self) -> Payables:
        return Payables(self.names, self.rates)

    def _pages(self, table: str) -> list[Reading]:
        if table not in self.readings:
            self.readings[table] = []
            for export in self.exports.get(table, ()):
                with self.report.catching(export.file):
                    pages = self._open(table, export)
                    self.readings[table] += [
                        Reading(table, page, export, self.profile, self.report) for page in pages
                    ]
            for before, reading in pairwise(self.readings[table]):
                reading.offset = before.offset + max(number for number, _ in before.page.sheet.rows())
        return self.readings[table]

    def _open(self, table: str, export: Export) -> list[Page]:
        """Every sheet must fit, so that none is dropped without a word."""
        fields, pages = TABLES[table].fields, list[Page]()
        for name in export.columns.keys() - fields.keys():
            self.report.problem("sources.yaml", None, "unknown_setting", name=name, known=", ".join(fields))
        needed = (group for group in TABLES[table].needs if "periods" not in group)
        if lacking := [group[0] for group in needed if export.columns.keys().isdisjoint(group)]:
            self.report.problem(export.file, None, "missing_columns", columns=", ".join(lacking), table=table)
            return []
        sheets = open_sheets(self.elsewhere.get(export.file, self.root / export.file), formats=True)
        for sheet in (sheet for sheet in sheets if sheet.name not in export.skip_sheets):
            if page := fitting_page(table, export, sheet) or (pages and continued(pages[-1], sheet)):
                pages.append(page)
            else:
                self.report.problem(
                    export.file, None, "other_layout", sheet=sheet.name or export.file, table=table
                )
        return pages

    def _latest(self, table: str, read: Callable[[Reading], Iterable[Record]]) -> Iterator[Record]:
        return (reading.counted(record) for reading, record in self._standing(table, read))

    def _standing(
        self, table: str, read: Callable[[Reading], Iterable[Record]]
    ) -> Iterator[tuple[Reading, Record]]:
        """Without the rows whose id a later export has."""
        readings, later = self._pages(table), set[int]()
        for reading in reversed(readings):
            own = []
            for record in read(reading):
                key = hash(tuple(record[name] for name in MODELS[table].key))
                if key in later:
                    reading.leave_out("superseded")
                    continue
                own += [key] * (reading is not readings[0])
                yield reading, record
            later.update(own)

    def _expenses(self) -> Iterator[Record]:
        """A charge gets another id once it is put on a claim, and must not then be counted twice."""
        lines, charges = ClaimLines(), []
        for reading, record in self._standing("expenses", self._payables.expenses):
            if record["claim"]:
                lines.add(reading.page.label, record)
                yield reading.counted(record)
            else:
                charges.append((reading, record))
        for reading, charge in charges:
            if lines.take(reading.page.label, charge):
                reading.leave_out("claimed")
            else:
                yield reading.counted(charge)

    def _categories(self) -> Iterator[Record]:
        """A chart of accounts says which are spend, and may put one under another."""
        found = {}
        for reading in self._pages("categories"):
            for line in staff.listed(reading, "account"):
                account = account_of(line.text("account"), line.text("account_code"))
                if (is_spend := class_of(line.text("account_type"), is_type=True)) is not None:
                    self.chart.learn_type(account, is_spend)
                if is_spend is not False:
                    parent = line.text("parent") and account_of(line.text("parent")).label
                    record = {
                        "category": account.label,
                        "parent": parent,
                        "aliases": tuple(several(line.text("aliases"))),
                    }
                    found[account.label.casefold()] = reading.counted(record | {"source_row": line.row})
        yield from found.values()

    @cached_property
    def _books(self) -> tuple[list[tuple[BudgetPage, set[Account]]], list[tuple[Ledger, set[Account]]]]:
        """Each page with its accounts of spend. Both tables are read at once, to agree on spelling."""
        pages = [BudgetPage(reading, self.names) for reading in self._pages("budgets")]
        for page in pages:
            page.read()
        for page in [page for page in pages if is_summary(page, pages)]:
            page.reading.note(None, "summary_sheet")
            pages.remove(page)
        budgets = [(page, page.postings.spend(self.chart)) for page in pages]
        for account in (account for _, spend in budgets for account in spend):
            self.chart.learn_budgeted(account)
        ledgers = [Ledger(reading, self.names, self.rates) for reading in self._pages("actuals")]
        for ledger in ledgers:
            ledger.read(self.progress)
        actuals = [(ledger, ledger.postings.spend(self.chart)) for ledger in ledgers]
        every = [spend for _, spend in budgets] + [spend for _, spend in actuals]
        self._spellings = self.chart.spellings(account for spend in every for account in sorted(spend))
        return budgets, actuals

    def _budgets(self) -> Iterator[Record]:
        """Where a later budget repeats a line, it replaces all of that project's period."""
        later: set[tuple[str, str, str]] = set()
        for page, spend in reversed(self._books[0]):
            found: dict[tuple[str, str, str], Record] = {}
            for (written, account), (row, amounts) in page.lines.items():
                for period, amount in amounts.items() if account in spend else ():
                    key = self.names.project_id(written), period, self._spellings[account]
                    record = dict(zip(("project", "period", "category"), key, strict=True))
                    found.setdefault(key, record | {"source_row": row, "amount": 0})["amount"] += amount
            shared = {key[:2] for key in found if key in later}
            for key, record in found.items():
                if key[:2] in shared:
                    page.reading.leave_out("superseded")
                else:
                    yield page.reading.counted(record)
            later.update(found)

    def _actuals(self) -> Iterator[Record]:
        ledgers = [ledger for ledger, _ in self._books[1]]
        for place, (ledger, spend) in enumerate(self._books[1]):
            reading = ledger.reading
            for entry, is_gone in zip(ledger, ledger.superseded(ledgers[place + 1 :]).tolist(), strict=True):
                if is_gone or entry.account not in spend:
                    reading.leave_out("superseded" if is_gone else "not_spend")
                    continue
                yield reading.counted(
                    {
                        "source_row": entry.row,
                        "id": entry.id or f"L{entry.row + reading.offset}",
                        "project": self.names.project_id(entry.project),
                        "date": entry.day,
                        "category": self._spellings[entry.account],
                        "amount": entry.amount,
                        "vendor": entry.vendor,
                        "memo": entry.memo,
                    }
                )


def _vendors(reading: Reading) -> Iterator[Record]:
    for line in staff.listed(reading, "name"):
        email = line.text("email").lower()
        yield {
            "source_row": line.row,
            "id": line.text("id") or line.text("name"),
            "email": email if is_email(email) else "",
            "aliases": tuple(several(line.text("aliases"))),
            **{name: line.text(name) for name in ("name", "city", "address", "tax_id", "tax_class")},
        }
