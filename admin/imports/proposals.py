"""A model's mapping for a sheet whose headers askfin does not know. It sees only the shapes of cells."""

import re
from functools import partial

from pydantic import BaseModel

from admin.imports.planning import Propose
from company.exports.recognition import Guess, Recogniser
from company.exports.vocabulary import TABLES
from company.snapshot import Company
from llm.calls import Call, Rejected
from llm.gateway import Gateway

SHAPES = 3
_INSTRUCTIONS = """
You are given the columns of a file that an accounting, expense or personnel system exported, each as
`number. header: shapes`. In a shape, 9 is a digit and a is a letter. Say which table the file is, and which
column holds each of that table's fields. Leave out a field that no column holds. Reply as
{"table": "actuals", "columns": ["date=2", "amount=5"]}, or with an empty table if it is none of these:
"""
_MEANINGS = {
    "people": "a list of employees",
    "projects": "a list of departments, cost centres or projects",
    "categories": "a chart of accounts",
    "budgets": "budgeted amounts",
    "actuals": "lines of a general ledger",
    "claims": "employees' expense claims",
    "expenses": "lines of claims, or card charges",
    "invoices": "vendors' invoices",
    "vendors": "a list of vendors",
}


class Proposal(BaseModel, extra="forbid"):
    table: str
    columns: list[str]


def proposer(gateway: Gateway, company: Company, person: str) -> Propose:
    def propose(recogniser: Recogniser) -> Guess | None:
        session = gateway.session(company, "import", person)
        return session.ask(_call(recogniser)) if session else None

    return propose


def _call(recogniser: Recogniser) -> Call[Proposal, Guess | None]:
    page = recogniser.page
    columns = []
    for at, header in enumerate(page.headers):
        shapes = dict.fromkeys(_shape(cells[at]) for cells in page.sample[:50] if cells[at])
        columns.append(f"{at + 1}. {header[:60]}: {' | '.join(list(shapes)[:SHAPES])}")
    tables = (f"- {name} ({_MEANINGS[name]}): {', '.join(table.fields)}" for name, table in TABLES.items())
    return Call(
        name="map_columns",
        instructions=_INSTRUCTIONS + "\n".join(tables),
        evidence={"columns": columns},
        reply=Proposal,
        check=partial(_checked, recogniser),
    )


def _shape(cell: str) -> str:
    return re.sub(r"\d", "9", re.sub(r"[^\W\d]", "a", cell[:24]))


def _checked(recogniser: Recogniser, proposal: Proposal) -> Guess | None:
    """Each column must hold what its field does. The rows are then read and checked like any others."""
    if not proposal.table:
        return None
    if proposal.table not in TABLES:
        raise Rejected("the table is not one of those listed")
    headers = {str(number): header for number, header in enumerate(recogniser.page.headers, 1)}
    given = {}
    for name, _, number in (each.partition("=") for each in proposal.columns):
        if number not in headers or not recogniser.fits(proposal.table, name, headers[number]):
            raise Rejected("a field is not that table's, or its column does not hold that kind of value")
        given[name] = [headers.pop(number)]
    guess = recogniser.guess(proposal.table, given)
    if guess.lacking:
        raise Rejected("a field that the table cannot do without has no column")
    return guess
