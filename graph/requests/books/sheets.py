"""A result of the books as tables, a chart and a spreadsheet."""

from collections.abc import Sequence
from decimal import Decimal

from core.answer import Attachment, Bar, Sheet
from core.money import Money, percent
from core.spreadsheets import Cell, as_xlsx
from graph.requests.books import leads
from graph.wording import Words
from tools.queries.figures import number
from tools.queries.results import Books, Figure, Line

MOST_BARS = 24
_SHOWN = {
    "actuals": ("id", "date", "project", "category", "vendor", "memo", "amount"),
    "expenses": ("id", "date", "person", "vendor", "category", "memo", "amount", "paid_with", "claim"),
    "claims": ("id", "person", "date", "memo", "amount", "status", "paid", "approver", "note"),
    "invoices": ("id", "vendor", "amount", "status", "due", "paid", "approver", "purchase_order"),
}
_EXPORTED = [name for name in Line.model_fields if name not in ("amount", "bank_account")]
_PERCENTAGES = ("share", "change_percent", "percent")


def tables(words: Words, found: Books, *, alone: bool) -> list[Sheet]:
    """One row or group is left out where the reply's sentences tell of nothing else."""
    is_named = alone and bool(found.query.limit or not found.query.group_by) and not _is_sifted(found)
    sheets = [_groups(words, found)] if len(found.groups) > is_named else []
    rows = found.rows or [line for lines in found.duplicates for line in lines]
    is_one_of_many = found.query.measure == "list" and found.total.count != 1
    if len(rows) > alone or (rows and (found.query.measure == "count" or is_one_of_many)):
        shown = [_readable(words, line) for line in rows]
        sheets.append(words.sheet("books", shown, _SHOWN[leads.table_of(found)], found.rows_omitted))
    return sheets


def _is_sifted(found: Books) -> bool:
    return bool(found.query.standing) or found.query.bounds_groups


def _readable(words: Words, line: Line) -> Line:
    if not line.paid_with:
        return line
    return line.model_copy(update={"paid_with": words(f"books.paid_with_{line.paid_with}")})


def _columns(found: Books, groups: Sequence[Figure]) -> list[str]:
    counted = () if found.query.measure == "count" and not found.query.count_of else ("count",)
    names = (
        "budget",
        "value",
        "remaining",
        "percent",
        *counted,
        "share",
        "before",
        "change",
        "change_percent",
    )
    return [name for name in names if name == "value" or any(getattr(g, name) is not None for g in groups)]


def _header(words: Words, found: Books, columns: Sequence[str]) -> list[str]:
    measure: str = found.query.measure if found.query.measure in ("count", *leads.AVERAGES) else ""
    measure = "different" if found.query.count_of else measure
    value = measure or ("actual" if found.query.source == "budgets" else "amount")
    by = ["overdue" if (name, found.query.source) == ("age", "invoices") else name for name in found.group_by]
    return [words(f"books.column_{value if name == 'value' else name}") for name in (*by, *columns)]


def _groups(words: Words, found: Books) -> Sheet:
    columns = _columns(found, found.groups)

    def cells(figure: Figure) -> list[str]:
        return [_cell(words, found, figure, column) for column in columns]

    is_whole = found.group_count == len(found.groups) and not _is_sifted(found) and not found.ungrouped
    blank = [""] * (len(found.group_by) - 1)
    return Sheet(
        header=_header(words, found, columns),
        rows=[[*leads.labels(words, found, group), *cells(group)] for group in found.groups],
        total=[words("books.total"), *blank, *cells(found.total)] if is_whole else None,
        omitted=found.groups_omitted,
    )


def _cell(words: Words, found: Books, figure: Figure, column: str) -> str:
    if column == "value" and found.query.measure != "count":
        return leads.value(words, found, figure)
    value = getattr(figure, column)
    return f"{value}%" if column in _PERCENTAGES and value is not None else words.show(value)


def chart(words: Words, found: Books) -> list[Bar]:
    """Budgets are drawn as the percentage used, and anything else against the longest bar."""
    groups = found.groups[:MOST_BARS] if found.ranked else found.groups[-MOST_BARS:]
    if found.query.source == "budgets" and any(group.percent is not None for group in groups):
        drawn = [group for group in groups if group.percent is not None]
        return [
            Bar(label=leads.name(words, found, group), percent=group.percent or Decimal(0)) for group in drawn
        ]
    of_change = found.query.rank_by in ("change", "change_percent")
    sizes = [
        (group, size) for group in groups if (size := group.change if of_change else group.value) is not None
    ]
    longest = max((abs(number(size)) for _, size in sizes), default=Decimal(0))
    if not longest or len(sizes) < 2:
        return []
    return [
        Bar(
            label=leads.name(words, found, group),
            percent=percent(abs(number(size)), longest),
            text=words.show(size),
        )
        for group, size in sizes
    ]


def workbook(words: Words, parts: Sequence[Books]) -> list[Attachment]:
    if parts[0].query.form != "spreadsheet":
        return []
    sheets = {words(f"books.source_{part.query.source}"): _exported(words, part) for part in parts}
    return [Attachment(name=f"{parts[0].query.source}.xlsx", content=as_xlsx(sheets))]


def _exported(words: Words, found: Books) -> list[Sequence[Cell]]:
    currency = words("books.column_currency")
    if not found.every_group and (lines := found.every_row or found.rows):
        names = [name for name in _EXPORTED if any(getattr(line, name) not in ("", None) for line in lines)]
        header = [*(words(f"books.column_{name}") for name in (*names, "amount")), currency]
        rows = (
            [*(getattr(line, name) for name in names), line.amount.value, line.amount.currency]
            for line in lines
        )
        return [header, *rows]
    groups = found.every_group or [found.total]
    columns = _columns(found, groups)
    table: list[Sequence[Cell]] = [
        [*_header(words, found, columns)[0 if found.every_group else len(found.group_by) :], currency]
    ]
    for group in groups:
        labels = leads.labels(words, found, group) if group.labels else []
        values = [getattr(group, column) for column in columns]
        cells = [each.value if isinstance(each, Money) else each for each in values]
        if group.value is None:
            cells[columns.index("value")] = leads.value(words, found, group)
        table.append([*labels, *cells, group.amount.currency if group.amount else ""])
    return table
