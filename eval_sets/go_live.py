"""A check before launch, built from the loaded company's own data and asked in its own language."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Any

from sqlalchemy import Select, func, select

from company.rates import Situation, most_specific
from company.schema import Person
from company.snapshot import Company
from company.tables import actuals, claims, people
from company.versions import applies_to, in_force
from core.fiscal import FiscalCalendar
from core.money import Money
from core.store import Store
from eval_sets.cases import Conversation
from graph.wording import Words
from permissions.principal import Principal, principal_of
from permissions.scopes import visible_documents, visible_projects

KINDS = ("roles", "access", "calculation", "table", "followup", "handoff")
CALCULATIONS = 10


@dataclass
class GoLive:
    """Expected figures are worked out here from the rows, apart from the calculators that they check."""

    store: Store
    company: Company
    today: date

    def __post_init__(self) -> None:
        self.words = Words(self.company.profile.language)
        with self.store.db.read() as connection:
            rows = connection.execute(select(people).where(self.company.current(people), people.c.active))
            persons = sorted((self.company.model(Person, row) for row in rows), key=lambda p: not p.roles)
            found = (
                principal_of(connection, self.company, person)
                for person in persons[:500] + persons[500:][-500:]
            )
            self.principals = [principal for principal in found if principal]
        plain = [p for p in self.principals if not p.roles and not p.projects]
        self.employee = next(iter(plain or self.principals), None)

    def conversations(self) -> list[Conversation]:
        trips = list(islice(self._trips(), CALCULATIONS))
        sums = [
            *islice(self._approvals(), CALCULATIONS // 2),
            *(self._turn("trip", **trip) for trip in trips),
        ]
        cases = [
            *self._roles(),
            *(("calculation", self.employee, [turn]) for turn in sums[:CALCULATIONS]),
            *(("table", self.employee, [self._turn("rate", **self._priced(trip, 1))]) for trip in trips[:3]),
            *(
                (
                    "followup",
                    self.employee,
                    [self._turn("trip", **t), self._turn("longer", **self._priced(t, 5))],
                )
                for t in trips[:2]
            ),
            ("handoff", self.employee, [self._turn("handoff", outcome="handoff")]),
        ]
        return [
            Conversation.model_validate(
                {"id": f"{kind}-{number}", "kind": kind, "as": who and who.person.email, "turns": turns}
            )
            for number, (kind, who, turns) in enumerate(cases, 1)
        ]

    def _turn(self, question: str, **values: Any) -> dict[str, Any]:
        expected: dict[str, Any] = {
            name: values[name]
            for name in ("outcome", "numbers", "mentions", "cites", "never")
            if name in values
        }
        return {"say": self.words(f"go_live.{question}", **values), **expected}

    def _roles(self) -> Iterator[tuple[str, Principal | None, list[dict[str, Any]]]]:
        """An employee sees their claim, a budget holder and finance a budget, and an outsider neither."""
        holder = next((p for p in self.principals if p.projects and not p.has("budgets", "all")), None)
        finance = next((p for p in self.principals if p.has("budgets", "all")), None)
        for reader in filter(None, (holder, finance)):
            for project, quarter, spent in islice(self._spending(reader), 1):
                name = self.company.projects[project].name
                yield "roles", reader, [self._turn("budget", project=name, quarter=quarter, numbers=[spent])]
                if self.employee and project not in visible_projects(self.company, self.employee):
                    refused = self._turn(
                        "budget", project=name, quarter=quarter, outcome="denied", never=[spent]
                    )
                    yield "access", self.employee, [refused]
        by_id = {principal.id: principal for principal in self.principals}
        for claim in self._rows(
            select(claims).where(self.company.current(claims), claims.c.employee.in_(by_id)).limit(1)
        ):
            amount = str(abs(Money.from_minor(claim.amount_minor, claim.currency).value))
            yield (
                "roles",
                by_id[claim.employee],
                [self._turn("claim", id=claim.id, numbers=[amount], mentions=[claim.status])],
            )
        if self.company.has_people:
            yield "access", None, [self._turn("handoff", outcome="denied")]

    def _spending(self, reader: Principal) -> Iterator[tuple[str, str, str]]:
        company, fiscal = self.company, FiscalCalendar(self.company.profile.fiscal_year_starts)
        charged = self._rows(select(actuals.c.project).where(company.current(actuals)).distinct())
        used = {project for (project,) in charged}
        for project in sorted(visible_projects(company, reader)):
            if used.isdisjoint(company.descendants(project)):
                continue
            ours = company.current(actuals), actuals.c.project.in_(company.descendants(project))
            [(day,)] = self._rows(select(func.max(actuals.c.date)).where(*ours))
            within = actuals.c.date.between(*fiscal.quarter(*fiscal.quarter_of(day)))
            [(total,)] = self._rows(select(func.sum(actuals.c.amount_minor)).where(*ours, within))
            spent = Money.from_minor(int(total), company.profile.currency)
            yield project, fiscal.label(day), str(abs(spent.value))

    def _trips(self) -> Iterator[dict[str, Any]]:
        person = self.employee.person if self.employee else Person(id="", name="", email="")
        rows = [
            rate for rate in self.company.rates if rate.item == "lodging" and rate.document in self._files()
        ]
        for number, place in enumerate(self.company.places.values()):
            for rate in most_specific(
                self.company,
                rows,
                Situation(self.today, place, person.grade, person.region, country=person.country),
            ):
                if rate.travel_day_percent is None:
                    trip = {"place": place.place, "rate": rate, "cites": [f"{rate.document}#{rate.clause}"]}
                    yield self._priced(trip, 2 + number % 3)

    def _priced(self, trip: dict[str, Any], count: int) -> dict[str, Any]:
        rate = trip["rate"]
        return {
            **trip,
            "length": self.words.quantity(count, rate.unit),
            "numbers": [str(rate.amount * count)],
        }

    def _approvals(self) -> Iterator[dict[str, Any]]:
        for row in self.company.approvals:
            if row.document in self._files():
                amount = Money(value=row.above + Decimal(1), currency=self.company.profile.currency)
                cites = [f"{row.document}#{row.clause}"]
                yield self._turn(
                    "approval", kind=row.kind, amount=amount, mentions=[row.approver], cites=cites
                )

    def _files(self) -> set[str]:
        person = self.employee.person if self.employee else Person(id="", name="", email="")
        files = in_force(self.company, self.today) & visible_documents(self.company, frozenset(person.roles))
        return {
            file for file in files if applies_to(self.company.documents[file], person.region, person.grade)
        }

    def _rows(self, query: Select[Any]) -> list[Any]:
        with self.store.db.read() as connection:
            return list(connection.execute(query))
