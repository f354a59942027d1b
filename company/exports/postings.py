"""What the lines of a ledger and of a budget have in common: an account, a project and a currency."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from company.exports.chart import Account, Chart, Use, account_of, class_of, is_class
from company.exports.lines import Line, Reading
from company.exports.names import Names
from company.exports.vocabulary import says
from company.folder.cells import BadCell
from company.schema import Fx

_LABELLED = re.compile(
    r"(?i)(?:会计)?(科目|account|部门|department|class|cost cent\w+|项目|project)(?:名称)?\s*[:：]\s*(.+)"
)


class Place(NamedTuple):
    """What the headings over a line say of it."""

    project: str = ""
    accounts: tuple[str, ...] = ()
    is_spend: bool | None = None


@dataclass
class Postings:
    reading: Reading
    names: Names
    heads_a_project: Callable[[str], bool] = lambda _: False
    """Asked of an outermost heading that is none of the listed projects."""
    uses: dict[Account, Use] = field(default_factory=dict)
    _places: dict[object, Place] = field(default_factory=dict)

    def read(self, line: Line, amount: Decimal) -> tuple[Account, str]:
        """The account, and the project's id or else its name as it is written."""
        name, code, groups = (
            line.text("account"),
            line.text("account_code"),
            tuple(line.texts("account_group")),
        )
        # A ledger that has a column of accounts may be in sections of anything.
        is_loose = self.reading.table == "actuals" and bool(name or groups)
        key = line.sections, groups, is_loose, bool(name)
        place = self._places.get(key) or self._places.setdefault(key, self._place(*key))
        if name or (code and not place.accounts):
            account = account_of(name, code, place.accounts)
        elif place.accounts:
            account = account_of(place.accounts[-1], code, place.accounts[:-1])
        elif self._titled_account:
            account = account_of(self._titled_account)
        else:
            raise BadCell("empty", column="account")
        project = project_of(line, self.names) or place.project or self._titled_project
        if (use := self.uses.get(account)) is None:
            typed = class_of(line.text("account_type"), is_type=True)
            use = self.uses[account] = Use(place.is_spend if typed is None else typed)
        use.add(amount, project)
        return account, project

    def spend(self, chart: Chart) -> set[Account]:
        """The accounts that count. The reading is told of the others, and of any that is in doubt."""
        reading = self.reading
        all_spend = any(
            says("accounts.spend_header", reading.page.headers[at]) for at in reading.at("account")
        )
        verdicts = chart.sort(self.uses, reading.export, all_spend=all_spend)
        for account, (is_spend, is_sure) in verdicts.items():
            if not is_spend:
                reading.not_spend[account.label] = self.uses[account].total
            if not is_sure:
                reading.in_doubt[account.label] = is_spend
                key = "taken_as_spend" if is_spend else "not_taken_as_spend"
                reading.note(None, key, account=account.label, table=reading.table)
        return {account for account, verdict in verdicts.items() if verdict.is_spend}

    def _place(
        self, sections: tuple[str, ...], groups: tuple[str, ...], is_loose: bool, is_named: bool
    ) -> Place:
        place = Place()
        for depth, heading in enumerate((*sections, *groups)):
            if is_loose and depth == len(sections):
                place = place._replace(accounts=())
            labelled = _LABELLED.fullmatch(heading)
            text = labelled[2] if labelled else heading
            is_account = depth >= len(sections) or (labelled and labelled[1].lower() in ("科目", "account"))
            ids = () if is_account or self.reading.has("project") else self.names.projects(text)
            if is_class(text):
                # `General Expenses` is an account, if the line has no other.
                is_own = not is_named and depth == len(sections) + len(groups) - 1
                is_spend = place.is_spend if class_of(text) is None else class_of(text)
                place = Place(place.project, (*place.accounts, text) if is_own else (), is_spend)
            elif len(ids) == 1 and not (place.project and place.is_spend is not None and depth > 1):
                place = Place(min(ids), (), place.is_spend)
            elif not is_account and (labelled or (not depth and self.heads_a_project(text))):
                place = Place(text, (), place.is_spend)
            else:
                place = place._replace(accounts=(*place.accounts, text))
        return place._replace(accounts=()) if is_loose and not groups else place

    @cached_property
    def _titled(self) -> dict[bool, str]:
        """`科目：6602 管理费用` and `Department: Sales`, by whether it is an account."""
        cells = (cell for line in self.reading.page.title for cell in re.split(r" (?=\S+[:：])", line))
        found = filter(None, map(_LABELLED.fullmatch, cells))
        return {match[1].lower() in ("科目", "account"): match[2] for match in found}

    @property
    def _titled_account(self) -> str:
        return self._titled.get(True, "")

    @cached_property
    def _titled_project(self) -> str:
        reading = self.reading
        if reading.has("project", "project_code") and not reading.export.project:
            return ""
        titles = [title.replace(reading.profile.name or "\0", " ") for title in reading.titles]
        written = reading.export.project or self.names.project_in(titles) or self._titled.get(False, "")
        return min(ids) if len(ids := self.names.projects(written)) == 1 else written


def project_of(line: Line, names: Names) -> str:
    """The id of a listed project, or else what is written."""
    written = line.text("project")
    ids = names.projects(written)
    for other in map(names.projects, line.texts("project")[1:]):
        if len(ids) == len(other) == 1 and names.is_under(min(other), min(ids)):
            ids = other
    if len(ids) != 1 and line.reading.has("project_code"):
        code = line.text("project_code")
        coded = names.projects(code)
        ids, written = (ids & coded if ids else coded) or ids, written or code
    if len(ids) > 1:
        raise BadCell("several_fit", value=written, ids=", ".join(sorted(ids)))
    return min(ids) if ids else "" if says("no_project", written) else written


@dataclass
class Rates:
    """The company's table `fx`."""

    rows: Iterable[Fx] = ()

    @cached_property
    def by_currency(self) -> dict[str, list[tuple[date, Decimal]]]:
        rates: dict[str, list[tuple[date, Decimal]]] = {}
        for row in sorted(self.rows, key=lambda row: row.date):
            rates.setdefault(row.currency, []).append((row.date, row.rate))
        return rates

    def on(self, day: date, currency: str) -> Decimal | None:
        rates = self.by_currency.get(currency, [])
        before = bisect_right(rates, day, key=lambda rate: rate[0])
        return rates[before - 1][1] if before else None
