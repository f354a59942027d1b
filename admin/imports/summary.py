"""What an import found, for a person to compare with the system that the files came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from admin.imports.trial import Outcome
from company.exports.lines import Reading
from company.exports.vocabulary import PACKED
from company.schema import MODELS
from core.messages import Language, say
from core.money import Money
from permissions.identifiers import cut_identifiers

_UNSHOWN = ("source_row", "phone", "bank_account", "tax_id")
MOST_ACCOUNTS = 12


@dataclass(frozen=True)
class Summary:
    heading: str
    columns: list[tuple[str, str]]
    """Ours, and theirs."""
    rows: list[list[str]]
    """A header, then the first few as they will be loaded."""
    remarks: list[str]


def summaries(outcome: Outcome, language: Language) -> list[Summary]:
    plain = [
        Summary(
            say(language, "exports.heading", file=source.file, table=table, count=outcome.tables[table].size),
            [],
            [],
            [],
        )
        for table, source in outcome.sources.items()
        if source.file
    ]
    return [*plain, *(_summary(reading, language) for reading in outcome.readings)]


def _summary(reading: Reading, language: Language) -> Summary:
    heading = say(
        language, "exports.heading", file=reading.page.label, table=reading.table, count=reading.rows
    )
    columns = [(name, ", ".join(headers)) for name, headers in reading.export.columns.items()]
    first = reading.first_rows
    shown = [
        name
        for name in MODELS[reading.table].model_fields
        if name not in _UNSHOWN and any(row.get(name) for row in first)
    ]
    rows = [[_cell(name, row.get(name)) for name in shown] for row in first]
    return Summary(heading, columns, [shown, *rows] if rows else [], list(_remarks(reading, language)))


def _cell(name: str, value: object) -> str:
    text = (
        "|".join(value) if isinstance(value, tuple) else "" if value is None else " ".join(str(value).split())
    )
    return "".join(
        filter(str.isprintable, cut_identifiers(text) if name in ("memo", "description", "note") else text)
    )


def _remarks(reading: Reading, language: Language) -> Iterator[str]:
    def words(key: str, **values: object) -> str:
        return say(language, f"exports.{key}", **values)

    def money(amount: Decimal, currency: str = reading.profile.currency) -> str:
        return str(Money(value=amount, currency=currency))

    if reading.totals:
        yield words("total", totals=" + ".join(money(total, code) for code, total in reading.totals.items()))
    if reading.checked:
        yield words("checked", count=reading.checked)
    if (scale := reading.scale) != 1:
        yield words("scaled", scale=scale)
    if reading.converted:
        yield words("converted", count=reading.converted)
    if reading.export.reversed_signs:
        yield words("reversed")
    for why, count in reading.left_out.items():
        yield words("left_out", count=count, why=words(f"why_{why}"))
    if accounts := [f"{name} ({money(total)})" for name, total in reading.not_spend.items()]:
        yield words(
            "not_spend",
            accounts="; ".join(accounts[:MOST_ACCOUNTS] + ["…"] * (len(accounts) > MOST_ACCOUNTS)),
        )
    used = {header.partition(PACKED)[0] for headers in reading.export.columns.values() for header in headers}
    heads = zip(reading.page.heads, reading.page.headers, strict=False)
    unused = [
        header
        for at, (head, header) in enumerate(heads)
        if head and header not in used and at not in reading.page.periods
    ]
    if unused:
        yield say(language, "company.unused_columns", columns=", ".join(unused))


def as_text(summary: Summary) -> str:
    lines = [summary.heading]
    lines += [f"  {ours:<17} ← {theirs}" for ours, theirs in summary.columns]
    lines += [f"  | {' | '.join(cell[:40] for cell in row)} |" for row in summary.rows]
    return "\n".join([*lines, *(f"  {remark}" for remark in summary.remarks)])
