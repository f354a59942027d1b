"""Detects a data table among the documents, where everyone could read it."""

from itertools import islice

from company.exports.names import Names
from company.exports.pages import find_page
from company.exports.recognition import Recogniser
from company.folder.headers import FIGURES, NEVER_READ, find_header
from company.folder.references import Directory
from company.folder.sources import Source
from company.schema import MODELS, Person
from company.tables import SQL_TABLES
from core.tabular import Sheet

SAMPLES = 2
_BOOKS = ("budgets", "actuals", "claims", "expenses", "invoices")
_WHOSE = {"project", "employee", "vendor"}


def table_in(file: str, sheets: list[Sheet], currency: str) -> str | None:
    """In `policies/` or `forms/`, a list of contacts is a document, and so is a form with a sample or two."""
    for sheet in sheets:
        for name in (*SQL_TABLES, "documents"):
            header = find_header(MODELS[name], Source(), sheet, currency)
            personal = header.model is Person and header.positions.keys() & {*NEVER_READ, "bank_account"}
            rows = (cells for number, cells in sheet.rows() if number > header.row and len(set(cells)) > 2)
            if (personal or not header.missing) and (
                "/" not in file or (name in FIGURES and len([*islice(rows, SAMPLES + 1)]) > SAMPLES)
            ):
                return name
        if not file.lower().startswith("forms/") and (name := _exported(file, sheet, currency)):
            return name
    return None


def _exported(file: str, sheet: Sheet, currency: str) -> str:
    """A table of rates also has dates and amounts, but they are nobody's."""
    if (page := find_page(file, sheet)) and len(page.sample) > SAMPLES:
        guess = Recogniser(page, Names(Directory(), ""), currency).guesses()[0]
        is_dated = guess.table != "budgets" or page.periods or "period" in guess.columns
        if guess.table in _BOOKS and not guess.lacking and is_dated and guess.columns.keys() & _WHOSE:
            return guess.table
    return ""
