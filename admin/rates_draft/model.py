"""Drafting with a model, one clause to a call. It only proposes: each row is checked like any other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import get_args

from pydantic import BaseModel

from admin.rates_draft import places
from admin.rates_draft.definitions import Vocabulary, seems_to_define
from admin.rates_draft.draft import FIGURES, Draft, label_of
from admin.rates_draft.words import WORDS, currency_in, named, says, sums, travel_day_percent, units_in
from audit.log import Entry, Part, append, new_id
from company.folder.words import fold, plain, squash
from company.schema import Rate
from company.snapshot import Company
from core.audience import Audience
from core.errors import UserError
from core.text.amounts import printed_amounts
from kb.clauses import Clause
from llm.calls import Call, Exchange, R, Rejected
from llm.gateway import Gateway
from tools.reports.formulas import bare_numbers

MOST_CLAUSES, LONGEST_CLAUSE, MOST_NAMES = 30, 6000, 300
_UNITS = get_args(Rate.model_fields["unit"].annotation)
_RATES = f"""
You copy the rates that one clause of a company's policy sets: allowances and spending limits for each unit.
Leave out examples, typical prices, and amounts above which a receipt or an approval is needed.
`rows` has one line for each rate, or is empty: item | amount | unit | place | grade | condition
item: lodging, meals, incidentals or mileage where it is the general travel rate for that; otherwise the
clause's own short name for it. amount: digits only, as printed, never worked out.
unit: one of {", ".join(_UNITS)}; leave out a rate for any other unit.
place and grade: one each, in the clause's own words, and empty where the rate is for all others.
condition: any other limit on who gets it or when, or empty.
"""
_DEFINITIONS = """
You write as formulas what one clause of a regulation defines or requires of reported figures.
A formula has only + - * / and brackets, numbers that the clause prints, names copied from `names`, and
metrics that you define on an earlier line. previous(name) is the period before. Write a percentage as
100 * a / b, and compare it with 8, not 8%. Leave out whatever needs a figure that is not in `names`.
`metrics` has one line for each definition, or is empty: the clause's name for it | formula | % or nothing
`checks` has one line for each requirement, or is empty: a short name | formula | = or <= or >= | formula
"""

Rows = list[tuple[str, dict[str, object], str]]
"""Each row's table, cells and doubt."""


class RatesReply(BaseModel, extra="forbid"):
    rows: str


class DefinitionsReply(BaseModel, extra="forbid"):
    metrics: str
    checks: str


@dataclass
class Drafter:
    gateway: Gateway
    company: Company
    person: str
    id: str = field(default_factory=new_id)
    exchanges: list[Exchange] = field(default_factory=list)

    def improve(self, draft: Draft, clauses: Sequence[Clause], vocabulary: Vocabulary | None) -> None:
        """Its rows take the place of those that the rules read from the same sentences."""
        wanted = [(clause, None) for clause in clauses if _prices_in_prose(clause)]
        defining = [(clause, vocabulary) for clause in clauses if vocabulary and seems_to_define(clause)]
        for number, (clause, names) in enumerate([*wanted, *defining]):
            rows = None
            if number < MOST_CLAUSES and len(clause.text) <= LONGEST_CLAUSE:
                rows = self._definitions(clause, names) if names else self._rates(clause)
            if rows is None:
                draft.note("model_silent", clause=label_of(clause))
            else:
                _replace(draft, label_of(clause), ("metrics", "checks") if names else ("rates",), rows)

    def log(self, audience: Audience) -> None:
        """What the model was shown."""
        if self.exchanges:
            calls = sum(exchange.request is not None for exchange in self.exchanges)
            facts = {"model_calls": calls, "conversation": self._conversation}
            parts = [Part("model", audience, self.exchanges)]
            with self.gateway.store.db.write() as connection:
                entry = Entry(id=self.id, kind="rules_drafted", actor=self.person, facts=facts, parts=parts)
                append(self.gateway.store, connection, entry)

    @property
    def _conversation(self) -> str:
        return f"rules:{self.id}"

    def _ask(self, call: Call[R, Rows]) -> Rows | None:
        session = self.gateway.session(self.company, self._conversation, self.person)
        assert session, "a drafter is made only where a model is set"
        rows = session.ask(call)
        self.exchanges += session.exchanges
        return rows

    def _rates(self, clause: Clause) -> Rows | None:
        def check(reply: RatesReply) -> Rows:
            return [_rate(clause, *cells) for cells in _lines(reply.rows, 6)]

        evidence = {"headings": " > ".join(clause.headings), "clause": _prose(clause)}
        return self._ask(
            Call(name="draft_rates", instructions=_RATES, evidence=evidence, reply=RatesReply, check=check)
        )

    def _definitions(self, clause: Clause, vocabulary: Vocabulary) -> Rows | None:
        def check(reply: DefinitionsReply) -> Rows:
            metrics = [_metric(clause, *cells) for cells in _lines(reply.metrics, 3)]
            rows = metrics + [_check(clause, *cells) for cells in _lines(reply.checks, 4)]
            for _, row, _ in metrics:
                vocabulary.names.setdefault(squash(str(row["metric"])), str(row["metric"]))
            return rows

        text = squash(clause.plain)
        names = sorted(dict.fromkeys(vocabulary.names.values()), key=lambda name: squash(name) not in text)
        return self._ask(
            Call(
                name="draft_definitions",
                instructions=_DEFINITIONS,
                evidence={"clause": _whole(clause), "names": "\n".join(names[:MOST_NAMES])},
                reply=DefinitionsReply,
                check=check,
            )
        )


def _prose(clause: Clause) -> str:
    return "\n".join(line for line in clause.plain.split("\n") if not line.startswith("|"))


def _whole(clause: Clause) -> str:
    return "\n".join([*clause.headings[-1:], clause.plain])


def _prices_in_prose(clause: Clause) -> bool:
    text = plain(_prose(clause))
    return bool(sums(text) and (says("unit_words", text) or named("items", text) or says("ceiling", text)))


def _lines(text: str, width: int) -> list[list[str]]:
    lines = [[cell.strip() for cell in line.split("|")] for line in text.splitlines() if line.strip()]
    if any(not 1 < len(line) <= width or not line[0] for line in lines):
        raise Rejected("a line does not have the fields described")
    return [line + [""] * (width - len(line)) for line in lines]


def _rate(clause: Clause, *cells: str) -> tuple[str, dict[str, object], str]:
    item, amount, unit, place, grade, condition = cells
    text = plain(_prose(clause))
    value = Decimal(digits) if re.fullmatch(r"\d+(\.\d+)?", digits := amount.replace(",", "")) else None
    printed = next((each for each in sums(text) if each.value == value), None)
    if printed is None:
        raise Rejected("an amount is not a sum of money that the clause prints")
    if unit not in _UNITS:
        raise Rejected("a unit is not one of those listed")
    whole = fold(" ".join([*clause.headings, text]))
    if any(fold(words) not in whole for words in (place, grade)):
        raise Rejected("a place or grade is not in the clause's own words")
    row: dict[str, object] = {
        "item": item,
        "amount": printed.value,
        "unit": unit,
        "place": place,
        "grade": grade,
    }
    row |= {"currency": currency_in(printed.text), "travel_day_percent": travel_day_percent(item, text) or ""}
    is_stated = unit in units_in(whole) or unit == WORDS["usual_unit"].get(item)
    doubt = "condition" if condition else "range" if printed.is_range else "" if is_stated else "unit"
    return "rates", row, doubt


def _metric(clause: Clause, name: str, formula: str, unit: str) -> tuple[str, dict[str, object], str]:
    if squash(name) not in squash(_whole(clause)):
        raise Rejected("a metric is not called what the clause calls it")
    _require_printed(clause, formula)
    doubt = "dates" if says("dated", _whole(clause)) else ""
    return "metrics", {"metric": name, "formula": formula, "unit": "%" * (unit == "%")}, doubt


def _check(clause: Clause, *cells: str) -> tuple[str, dict[str, object], str]:
    name, left, relation, right = cells
    if relation not in ("=", "<=", ">="):
        raise Rejected("a relation is not one of those listed")
    _require_printed(clause, f"{left} + {right}")
    doubt = "dates" if says("dated", _whole(clause)) else ""
    return "checks", {"check": name, "left": left, "relation": relation, "right": right}, doubt


def _require_printed(clause: Clause, formula: str) -> None:
    printed = printed_amounts(re.sub("[%％]|(?i:per ?cent)", " ", _whole(clause))) | {
        Decimal(0),
        Decimal(100),
    }
    try:
        numbers = {Decimal(number.removesuffix("%")) for number in bare_numbers(formula)}
    except (UserError, ArithmeticError):
        raise Rejected("a formula cannot be read") from None
    if any(number not in printed and number * 100 not in printed for number in numbers):
        raise Rejected("a formula has a number that the clause does not print")


def _replace(draft: Draft, label: str, tables: tuple[str, ...], rows: Rows) -> None:
    """A row of the rules that the model passed over stays, as a doubtful one."""
    for table in tables:
        column = FIGURES.get(table) or {"metrics": "metric", "checks": "left"}[table]
        covered = {fold(str(row[column])) for name, row, _ in rows if name == table}
        ours = [row for row in draft.rows(table) if row.origin == "sentence" and row.cells["clause"] == label]
        for row in ours:
            row.doubt = row.doubt or "model"
        gone = {id(row) for row in ours if fold(row.cells[column]) in covered}
        draft.tables[table] = [row for row in draft.rows(table) if id(row) not in gone]
    for table, cells, doubt in rows:
        place = {"place": places.listed(draft, str(cells["place"]))} if table == "rates" else {}
        draft.add(table, {**cells, **place, "clause": label}, "model", doubt)
