"""Proposed rows as the fields of one form, and back."""

import re
from collections.abc import Mapping, Sequence
from typing import cast, get_args

from flask import abort

from admin.drafts.rules import MOST_ROWS, Rules
from admin.rates_draft.draft import KEYS, Origin, Proposed, columns, label_of
from company.folder.headers import columns_of
from company.schema import MODELS, Rate

LONGEST_CELL = 2000
SIZES = {
    "formula": 34,
    "check": 20,
    "left": 16,
    "right": 16,
    "amount": 5,
    "unit": 5,
    "currency": 3,
    "relation": 2,
}
SIZES |= dict.fromkeys(("item", "kind", "approver", "metric", "derived"), 16)
SIZES |= dict.fromkeys(("place", "grade", "aliases", "effective", "from", "to"), 9)
"""Of a column's fields, in characters."""
_FIELD = re.compile(r"([a-z]+)\.([0-9]{1,4})\.([a-z_]+)")
_UNCHOSEN = "unchosen"


def shown_columns(table: str, rows: list[Proposed]) -> list[str]:
    """The document is the page's own."""
    return [name for name in columns(table, [row.cells for row in rows]) if name != "document"]


def choices(rules: Rules) -> dict[str, Sequence[str]]:
    """What a field offers as it is typed in."""
    company = rules.context.company
    return {
        "unit": get_args(Rate.model_fields["unit"].annotation),
        "grade": company.grades,
        "clause": list(dict.fromkeys(filter(None, map(label_of, rules.parsed.clauses)))),
        "relation": ("=", "<=", ">="),
    }


def typed_rows(form: Mapping[str, str]) -> dict[str, list[Proposed]]:
    """Every row of the form. One that was not ticked has a doubt."""
    fields: dict[tuple[str, int], dict[str, str]] = {}
    for name, text in form.items():
        if (found := _FIELD.fullmatch(name)) and found[1] in KEYS:
            fields.setdefault((found[1], int(found[2])), {})[found[3]] = text.strip()[:LONGEST_CELL]
    if len(fields) > MOST_ROWS + len(KEYS):
        abort(413)
    tables: dict[str, list[Proposed]] = {}
    for (table, _), typed in fields.items():
        known = {*columns_of(MODELS[table]), "clause"} - {"document"}
        cells = {name: text for name, text in typed.items() if name in known}
        origin = cast(Origin, typed["origin"]) if typed.get("origin") in get_args(Origin) else "kept"
        row = Proposed(cells, origin, "" if "keep" in typed else _UNCHOSEN, typed.get("was", ""))
        if any(cells.values()):
            tables.setdefault(table, []).append(row)
    return tables


def chosen(tables: Mapping[str, list[Proposed]]) -> dict[str, list[Proposed]]:
    return {table: [row for row in rows if not row.doubt] for table, rows in tables.items()}
