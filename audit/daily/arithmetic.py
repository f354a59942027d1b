"""Each calculation worked again from its logged evidence, in fractions, and with a rounding of its own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import prod
from typing import Any

from babel.numbers import get_currency_precision

Json = Any
Check = Callable[[Json, Json], Iterator[bool]]
"""From a call's arguments and result, whether each thing that should hold does."""
_KILOMETRES = {"km": Fraction(1), "mile": Fraction("1.609344")}


def adds_up(call: Json) -> bool:
    """Evidence that cannot be followed does not add up either."""
    try:
        return all(CHECKS[call["tool"]](call["arguments"], call["result"]))
    except (LookupError, TypeError, ValueError, ZeroDivisionError):
        return False


def _value(money: Json) -> Fraction:
    return Fraction(money["value"])


def _half_up(exact: Fraction, places: int) -> Fraction:
    units = int(abs(exact) * 10**places + Fraction(1, 2))
    return Fraction(units if exact >= 0 else -units, 10**places)


def _rounded(exact: Fraction, currency: str) -> Fraction:
    return _half_up(exact, get_currency_precision(currency))


def _is(money: Json, exact: Fraction) -> bool:
    return _value(money) == _rounded(exact, money["currency"])


def _sums(amounts: Iterable[tuple[Any, Fraction]]) -> dict[Any, Fraction]:
    sums: dict[Any, Fraction] = defaultdict(Fraction)
    for key, amount in amounts:
        sums[key] += amount
    return sums


def _trip(trip: Json, result: Json) -> Iterator[bool]:
    nights = sum(leg["nights"] for leg in trip["legs"])
    yield (result["nights"], result["days"]) == (nights, nights + 1)
    counted: dict[tuple[str, str], int] = defaultdict(int)
    for line in result["lines"]:
        provided = line["unit"] in trip["provided"]
        priced = _value(line["rate"]) * line["quantity"] * Fraction(line["percent"]) / 100
        yield _value(line["amount"]) == (-priced if provided else priced)
        counted[line["item"], line["unit"]] += line["quantity"]
    expected = {"night": nights, "day": nights + 1, **trip["provided"]}
    yield all(count == expected[unit] for (_, unit), count in counted.items())
    by_item = _sums(
        ((line["item"], line["amount"]["currency"]), _value(line["amount"])) for line in result["lines"]
    )
    many = trip.get("travellers", 1) * trip.get("times", 1)
    rounded = {key: _rounded(exact, key[1]) * many for key, exact in by_item.items()}
    yield rounded == {(s["item"], s["amount"]["currency"]): _value(s["amount"]) for s in result["by_item"]}
    totals = _sums((currency, amount) for (_, currency), amount in rounded.items())
    yield totals == {total["currency"]: _value(total) for total in result["totals"]}
    if conversions := [conversion for _, conversion in result["converted"]]:
        yield all(map(_converts, conversions))
        yield _value(result["converted_total"]) == sum(_value(each["converted"]) for each in conversions)


def _converts(conversion: Json) -> bool:
    worth = {rate["currency"]: _value(rate["rate"]) for rate in conversion["rates"]}
    given, got = conversion["amount"], conversion["converted"]
    return given == got or _is(
        got, _value(given) * worth.get(given["currency"], 1) / worth.get(got["currency"], 1)
    )


def _currency(query: Json, result: Json) -> Iterator[bool]:
    conversion = result["conversion"]
    yield (conversion["amount"], conversion["converted"]["currency"]) == (query["amount"], query["to"])
    yield _converts(conversion)


def _tax(query: Json, result: Json) -> Iterator[bool]:
    net, tax, gross = (_value(result[name]) for name in ("net", "tax", "gross"))
    rate = Fraction(query["percent"] or result["percent"]) / 100
    yield net + tax == gross
    # The first version of the tool, whose calls the log keeps, took one amount.
    amounts, parts = query.get("amounts") or [query["amount"]], result.get("parts") or [result]
    yield (net, gross) == tuple(sum(_value(part[name]) for part in parts) for name in ("net", "gross"))
    for amount, part in zip(amounts, parts, strict=True):
        if query["included"]:
            yield _is(part["gross"], _value(amount)) and _is(part["net"], _value(part["gross"]) / (1 + rate))
        else:
            yield _is(part["net"], _value(amount)) and _is(part["tax"], _value(part["net"]) * rate)


def _mileage(drive: Json, result: Json) -> Iterator[bool]:
    driven = sum(map(Fraction, drive["distances"])) * drive["times"]
    yield Fraction(result["driven"]) == driven
    distance = driven * _KILOMETRES[result["driven_unit"]] / _KILOMETRES[result["unit"]]
    *earlier, (shown, last_rate) = [(Fraction(s["distance"]), _value(s["rate"])) for s in result["stretches"]]
    # Converted distances are logged to two decimals, so the last stretch is taken as what remains.
    rest = distance - sum(length for length, _ in earlier)
    yield abs(rest - shown) <= Fraction(len(earlier) + 1, 200)
    exact = sum(length * rate for length, rate in earlier) + rest * last_rate
    converted = result["driven_unit"] != result["unit"]
    slack = sum(abs(rate - last_rate) for _, rate in earlier) / 200 if converted else 0
    total = result["total"]
    yield (
        _rounded(exact - slack, total["currency"])
        <= _value(total)
        <= _rounded(exact + slack, total["currency"])
    )


def _books(_: Json, result: Json) -> Iterator[bool]:
    total, groups = result["total"], result["groups"]
    for figure in (total, *groups):
        if figure["remaining"]:
            yield _value(figure["remaining"]) == _value(figure["budget"]) - _value(figure["value"])
        if figure["percent"] is not None:
            used = 100 * _value(figure["value"]) / _value(figure["budget"])
            yield Fraction(figure["percent"]) == _half_up(used, 1)
        if isinstance(figure["change"], dict):
            yield _value(figure["change"]) == _value(figure["value"]) - _value(figure["before"])
    summed = _by_currency(total["amounts"])
    if result["rows"] and len(result["rows"]) == total["count"] and not groups:
        yield summed == _by_currency(row["amount"] for row in result["rows"])
    query = result["query"]
    may_overlap = len(query["projects"]) > 1 or len(query["categories"]) > 1
    is_sifted = any(map(query.get, ("standing", "group_above", "group_below")))
    if groups and len(groups) == result["group_count"] and not (may_overlap or is_sifted):
        parts = [*groups, *filter(None, [result["ungrouped"]])]
        yield summed == _by_currency(amount for part in parts for amount in part["amounts"])


def _by_currency(amounts: Iterable[Json]) -> dict[Any, Fraction]:
    return _sums((amount["currency"], _value(amount)) for amount in amounts)


def _spend(_: Json, result: Json) -> Iterator[bool]:
    spent, limit, covered, excess = (_value(result[name]) for name in ("spent", "limit", "covered", "excess"))
    yield all(map(_converts, result.get("conversions") or [result["conversion"]]))
    yield covered + excess == spent
    # With one rate and one price there is no night under its limit to set against another above it.
    most = _rounded(min(spent, limit), result["limit"]["currency"])
    is_even = len(result["rates"]) == 1 and not result.get("conversions", [])[1:]
    yield covered == most if is_even else covered <= most


def _worksheet(_: Json, result: Json) -> Iterator[bool]:
    yield all(map(_converts, result["conversions"]))
    for line in result["lines"]:
        first, *rest = map(_value, line["operands"])
        got, currency = _value(line["result"]), line["result"]["currency"]
        match line["operation"]:
            case "add":
                exact = first + sum(rest)
            case "subtract" | "compare":
                exact = first - sum(rest)
            case "times":
                exact = prod(rest, start=first)
            case "divide":
                exact = (
                    first / rest[0]
                    if currency or line["result"]["unit"] != "percent"
                    else 100 * first / rest[0]
                )
            case "percent":
                exact = first * rest[0] / 100
            case "cap":
                exact = min(first, *rest)
            case _:
                continue
        places = 1 if (line["operation"], line["result"]["unit"]) == ("divide", "percent") else 4
        yield got == (_rounded(exact, currency) if currency else _half_up(exact, places))


CHECKS: dict[str, Check] = {
    "trip_allowance": _trip,
    "convert_currency": _currency,
    "tax": _tax,
    "mileage": _mileage,
    "query_books": _books,
    "check_spend": _spend,
    "worksheet": _worksheet,
}
