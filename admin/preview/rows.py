"""Which rows change: rates and the other tables that people keep by hand. Ledgers are only counted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import select

from admin.preview.comparison import Comparison
from company.folder.headers import columns_of
from company.schema import MODELS, MonthDay, Person, Row
from company.snapshot import Company
from company.tables import SQL_TABLES
from core.audience import EVERYONE, Audience, any_role, only
from permissions.roles import ADMIN, FINANCE

Cells = Mapping[str, str]
_KEYS = {
    "rates": ("item", "place", "grade", "unit", "from", "to", "after", "of", "country"),
    "glossary": ("term",),
    "contacts": ("department", "region", "topic"),
    "people": ("id", "name"),
}
AUDIENCES = {
    "people": any_role([ADMIN, FINANCE]),
    "projects": only("all", "budgets"),
    "metrics": only("all", "reports"),
    "checks": only("all", "reports"),
    "facts": only("all", "reports"),
    **{name: only("all", name) for name in ("budgets", "filings", "vendors")},
}
_UNSHOWN = ("phone", "bank_account", "tax_id")
_LEDGERS = ("actuals", "claims", "expenses", "invoices")
MOST_ROWS = 100_000
"""A larger table is only counted, unless it is `people`."""


class Size(NamedTuple):
    name: str
    before: int | None
    after: int | None
    """None for a settings file."""


@dataclass(frozen=True)
class RowChange:
    table: str
    row: str
    """What identifies it."""
    before: str
    after: str
    """The cells that differ, or all of them where the row is new or gone."""
    audience: Audience


def changed_sizes(comparison: Comparison) -> list[Size]:
    old, new = comparison.old, comparison.new
    settings = {"company.yaml": old.profile != new.profile, "access.yaml": old.access != new.access}
    sizes = [
        Size(name, *(each.batches[name].size if name in each.batches else 0 for each in (old, new)))
        for name in SQL_TABLES
        if comparison.differs(name)
    ]
    return [*(Size(name, None, None) for name, differs in settings.items() if differs), *sizes]


def row_changes(comparison: Comparison) -> Iterator[RowChange]:
    for name, model in MODELS.items():
        if "document" in model.model_fields and (comparison.differs(name) or comparison.rewritten):
            yield from _by_document(comparison, model)
        elif comparison.differs(name) and (model is Person or _is_listed(comparison, name)):
            before, after = (_all(comparison, each, model) for each in (comparison.old, comparison.new))
            changes = _differences(comparison, model, before, after, "", EVERYONE)
            yield from sorted(changes, key=_gives_access, reverse=True)


def _is_listed(comparison: Comparison, name: str) -> bool:
    sizes = (each.batches[name].size for each in (comparison.old, comparison.new) if name in each.batches)
    return name not in _LEDGERS and max(sizes) <= MOST_ROWS


def cited_by_changed_rows(comparison: Comparison) -> set[str]:
    """The documents whose rates, approvals, FAQ entries or entry in the register differ."""
    files = set()
    for name, model in MODELS.items():
        if comparison.differs(name) and (name == "documents" or "document" in model.model_fields):
            old, new = (each.rows(model) for each in (comparison.old, comparison.new))
            files |= documents_of_difference(old, new)
    return files


def documents_of_difference(old: Iterable[Row], new: Iterable[Row]) -> set[str]:
    before, after = ({tuple(cells(row).items()) for row in rows} for rows in (old, new))
    return {value for row in before ^ after for column, value in row if column in ("document", "file")} - {""}


def cells(row: Row) -> Cells:
    """As a person would type them. A cell that holds its column's default is empty, unless that is yes."""
    return {
        column: _text(value) if (value := getattr(row, name)) is True or value != field.default else ""
        for column, (name, field) in columns_of(type(row)).items()
    }


def _text(value: object) -> str:
    match value:
        case MonthDay(month, day):
            return f"{month:02}-{day:02}"
        case tuple():
            return "|".join(value)
        case bool():
            return "yes" if value else "no"
    return "" if value is None else str(value)


def _all(comparison: Comparison, company: Company, model: type[Row]) -> list[Cells]:
    if (table := SQL_TABLES.get(model.table)) is None:
        return [cells(row) for row in company.rows(model)]
    with comparison.store.db.read() as connection:
        rows = connection.execute(select(table).where(company.current(table)))
        return [cells(company.model(model, row)) for row in rows]


def _by_document(comparison: Comparison, model: type[Row]) -> Iterator[RowChange]:
    """A new version's rows are held against those of the version before it."""
    before, after = (defaultdict[str, list[Cells]](list) for _ in range(2))
    for grouped, company in ((before, comparison.old), (after, comparison.new)):
        for row in _all(comparison, company, model):
            grouped[row["document"]].append({**row, "document": ""})
    yield from _differences(comparison, model, before.pop("", []), after.pop("", []), "", EVERYONE)
    for old, new in comparison.pairs:
        document = comparison.new.documents[new] if new else comparison.old.documents[old]
        title = f"{document.title} {document.version}".strip()
        yield from _differences(
            comparison, model, before[old], after[new], title, comparison.audience(old, new)
        )


def _differences(
    comparison: Comparison,
    model: type[Row],
    old: list[Cells],
    new: list[Cells],
    title: str,
    audience: Audience,
) -> Iterator[RowChange]:
    key = _KEYS.get(model.table, model.key)
    groups: dict[tuple[str, ...], tuple[list[Cells], list[Cells]]] = defaultdict(lambda: ([], []))
    before, after = ({tuple(row.values()): row for row in rows} for rows in (old, new))
    for side, (rows, others) in enumerate([(before, after), (after, before)]):
        for row in (row for values, row in rows.items() if values not in others):
            groups[tuple(row[column] for column in key)][side].append(row)
    for name, sides in groups.items():
        for was, now in zip_longest(*sides, fillvalue=dict[str, str]()):
            changed = [c for c in was or now if c not in key and was.get(c, "") != now.get(c, "")]
            readers = AUDIENCES.get(model.table, EVERYONE) | comparison.audience((was or now).get("file", ""))
            label, shown = " · ".join(filter(None, (*name, title))), changed or key
            yield RowChange(model.table, label, _listed(was, shown), _listed(now, shown), audience | readers)


def _gives_access(change: RowChange) -> bool:
    """A page shows only so many rows, and whoever approves must see these."""
    return "roles: " in change.after or bool(change.before and "email: " in change.after)


def _listed(row: Cells, columns: Iterable[str]) -> str:
    return ", ".join(f"{name}: {'…' if name in _UNSHOWN else row[name] or '–'}" for name in columns if row)
