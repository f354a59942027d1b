"""The rows of a worksheet, whichever calculator worked them out."""

from collections.abc import Iterator

from core.answer import Sheet
from graph.wording import Words
from tools.calculators.mileage import Mileage
from tools.calculators.operands import Calculated, Figure, RateRow
from tools.calculators.spending import SpendCheck, Spent
from tools.calculators.trips import FULL, Trip, TripAllowance
from tools.calculators.worksheet import Sum, Worked, Worksheet

_SIGNS = {
    "add": " + ",
    "subtract": " − ",
    "compare": " − ",
    "times": " × ",
    "percent": " × ",
    "divide": " ÷ ",
}


def columns(words: Words) -> list[str]:
    return [words(f"worksheet.column_{name}") for name in ("item", "calculation", "amount")]


def shown(words: Words, figure: Figure) -> str:
    if figure.currency:
        return words.show(figure.money)
    if figure.unit == "percent":
        return f"{figure.value}%"
    return words.quantity(figure.value, figure.unit) if figure.unit else words.show(figure.value)


def calculation(words: Words, line: Worked) -> str:
    operands = [shown(words, figure) for figure in line.operands]
    if line.operation == "cap":
        return words("worksheet.capped", amount=operands[0], limit=operands[1])
    return _SIGNS.get(line.operation, "").join(operands)


def trip_rows(words: Words, asked: Trip, trip: TripAllowance) -> list[list[str]]:
    rows = []
    for line in trip.lines:
        factors = [words.show(line.rate), words.quantity(line.quantity, line.unit)]
        factors += [] if line.percent == FULL else [f"{line.percent}%"]
        where = words.aside([line.place if len(asked.legs) > 1 else "", line.window])
        rows.append(
            [words.sentences(words.item(line.item)) + where, " × ".join(factors), words.show(line.amount)]
        )
    many = [
        words.quantity(n, unit) for n, unit in ((asked.travellers, "head"), (asked.times, "trip")) if n > 1
    ]
    if many:
        rows.append(["", " × ".join([words.added(trip.single), *many]), words.added(trip.totals)])
    return rows


def drive_rows(words: Words, drive: Mileage) -> list[list[str]]:
    return [
        [
            words.sentences(words.item("mileage")),
            f"{words.show(stretch.rate)} × {words.quantity(stretch.distance, drive.unit)}",
            words.show(stretch.amount),
        ]
        for stretch in drive.stretches
    ]


def sheet_of(words: Words, asked: Sum, found: Worksheet) -> Sheet:
    return Sheet(
        header=columns(words), rows=[*_calculated_rows(words, asked, found), *_rows(words, asked, found)]
    )


def _rows(words: Words, asked: Sum, found: Worksheet) -> Iterator[list[str]]:
    for line, worked in zip(asked.lines, found.lines, strict=True):
        named = [each.item for each in line.of if isinstance(each, RateRow)]
        label = line.label or words.show([words.item(item) for item in named])
        yield [words.sentences(label), calculation(words, worked), shown(words, worked.result)]


def _calculated_rows(words: Words, asked: Sum, found: Worksheet) -> Iterator[list[str]]:
    queries = [each.of for line in asked.lines for each in line.of if isinstance(each, Calculated)]
    for query, part in zip(queries, found.parts, strict=True):
        if isinstance(part, Mileage):
            yield from drive_rows(words, part)
        elif isinstance(query, Trip) and isinstance(part, TripAllowance):
            yield from trip_rows(words, query, part)
        elif isinstance(query, Spent) and isinstance(part, SpendCheck):
            capped = words("worksheet.capped", amount=part.spent, limit=part.limit)
            yield [words.sentences(words.item(query.item)), capped, words.show(part.covered)]
