"""A receipt from an opened file. Its words fill fields, and are never read as a message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from core.errors import UserError
from core.text.characters import HAN
from graph.nlu.mentions import Amount
from graph.nlu.quantities import Setting, find_quantities
from graph.receipts.reading import fapiao
from graph.receipts.reading.abroad import country_abroad, currency_of
from graph.receipts.reading.days import Dated, dates_in, day_of, nights_between
from graph.receipts.reading.figures import FIGURE, Entry, entries_of
from graph.receipts.reading.totals import read_sums
from graph.receipts.words import pattern
from permissions.identifiers import cut_identifiers
from tools.receipts.files.layout import Opened, Piece, Row
from tools.receipts.receipt import Line, Receipt

LONGEST_NAME = 60
MOST_LINES = 200
DOLLARS = ["CAD", "AUD", "SGD", "NZD", "USD"]
"""Those that a receipt with a goods and services tax may mean by `$`."""
_SYMBOL = re.compile(r"[A-Z]{0,2}[$€£¥₹]|\bRM|\bRp")
_SIGN = re.compile(r"[A-Z]{0,2}\$|[€£¥₹₩฿]|(?<=\d) ?[元円]|(?<![A-Za-z])(?:[A-Z]{2,3}|R[sp])(?![A-Za-z])")


def read_receipt(opened: Opened, setting: Setting) -> Receipt:
    """Raises `UserError` for a file that is no receipt."""
    receipt = opened.data or _printed(opened, replace(setting, lean="past"))
    if receipt.total is None and not receipt.guesses.get("total"):
        raise UserError("receipts.no_receipt")
    rows = [row.text for page in opened.pages for row in page]
    about = [line.name for line in receipt.lines] if receipt.number else rows
    signs = ("lodging", "room") if receipt.count else ("lodging",)  # a flight, too, arrives and departs
    is_a_stay = any(pattern(f"printed.{sign}").search(words) for sign in signs for words in about)
    tidied = {
        "suffix": opened.suffix,
        "merchant": shown_name(receipt.merchant),
        "buyer": shown_name(receipt.buyer),
        "lines": _with_extras(receipt.lines[:MOST_LINES]),
        "marked": next((mark for mark in ("void", "unpaid") if _is_marked(opened, mark)), ""),
        "lines_come_to": None if receipt.lines[MOST_LINES:] else receipt.lines_come_to,
        "item": "lodging" if is_a_stay else "",
        "count": receipt.count if is_a_stay and receipt.count and 0 < receipt.count <= 366 else None,
    }
    return receipt.model_copy(update=tidied)


def shown_name(words: str) -> str:
    """One short line with no long number in it, since any might be a card's or an account's."""
    printable = "".join(char if char.isprintable() else " " for char in words[: 4 * LONGEST_NAME])
    name = re.sub(r"\d(?:[ -]?\d){5,}", lambda run: f"…{run[0][-4:]}", cut_identifiers(printable))
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _with_extras(lines: Sequence[Line]) -> list[Line]:
    """The room is any line that says so, or else the dearest, with others of its name."""

    def letters(line: Line) -> str:
        return re.sub(r"[\W\d]", "", line.name)

    def is_a_room(line: Line) -> bool:
        return bool(
            pattern("printed.room").search(line.name) and not pattern("printed.no_room").search(line.name)
        )

    rooms = [*filter(is_a_room, lines)] or sorted(lines, key=lambda line: line.amount)[-1:]
    names = set(map(letters, rooms))
    return [
        Line(
            name=shown_name(line.name),
            amount=line.amount,
            is_extra=line.amount > 0 and letters(line) not in names,
        )
        for line in lines
    ]


def _is_marked(opened: Opened, mark: str) -> bool:
    return any(pattern(f"printed.{mark}").search(row.text) for page in opened.pages for row in page)


def _printed(opened: Opened, setting: Setting) -> Receipt:
    rows = [row for page in opened.pages for row in page]
    if fapiao.is_fapiao(rows):
        if len(fapiao.numbers_in(rows)) > 1:
            raise UserError("receipts.several_in_one")
        general = _general(_dated_as_a_form(rows), replace(setting, country="CN", currency="CNY"), opened)
        receipt = fapiao.read_fapiao(rows, general)
        return receipt.model_copy(update={"guesses": general.guesses | receipt.guesses})
    receipt = _general(rows, setting, opened)
    pages = [read_sums(entries_of(page, setting)).total for page in opened.pages] if opened.pages[1:] else []
    totals = [total for total in pages if total]
    if len(totals) > 1:  # several receipts in one file, or one with a total on each page
        guesses = list(dict.fromkeys(map(str, [sum(totals, Decimal(0)), *reversed(totals)])))
        return receipt.model_copy(update={"total": None, "guesses": receipt.guesses | {"total": guesses[:4]}})
    return receipt


def _dated_as_a_form(rows: Sequence[Row]) -> list[Row]:
    """The form may print 年, 月 and 日 apart from the figures, and a ticket's day is that of travel."""
    dated = []
    for row in rows:
        text = re.sub(r"(日期\W*)(20\d\d)\D{0,4}(\d\d)\D{0,4}(\d\d)(?!\d)", r"\1\2-\3-\4", row.text)
        text = re.sub(r"20\d\d年\d\d?月\d\d?日 ?\d\d?:\d\d ?开", r" departure \g<0>", text)
        score = row.score_of("20")
        dated.append(row if text == row.text else Row((Piece(text, 0, 0, 0, score),)))
    return dated


def _general(rows: Sequence[Row], setting: Setting, opened: Opened) -> Receipt:
    entries, text = entries_of(rows, setting), "\n".join(row.text for row in rows)
    sums = read_sums(entries)
    currencies, country = _currencies(entries, sums.total, setting), setting.country
    if currencies == ["USD"] and "US" not in text and pattern("printed.not_the_us").search(text):
        currencies, country = DOLLARS, "CA" if pattern("printed.canada").search(text) else "AU"
    elif currencies == ["CNY", "JPY"]:
        by_script = "JPY" if re.search("[ぁ-ヿ]", text) else "CNY" if HAN.search(text) else ""
        currencies = [by_script] if by_script else currencies
    if len(currencies) == 1 and currencies != [setting.currency]:
        country = currencies[0][:2]  # a currency's code opens with its country's
    dates = dates_in(rows, replace(setting, country=country))
    if country == setting.country and (abroad := country_abroad(rows, country)):
        dates = _either(dates, dates_in(rows, replace(setting, country=abroad)))
        currencies = _with_the_local(currencies, abroad, text, setting)
    day, days = day_of(dates, setting.today)
    said = {int(found["after"] or found["before"]) for found in pattern("printed.nights").finditer(text)}
    return Receipt(
        merchant=_merchant(rows),
        total=sums.total,
        currency=(currencies or [setting.currency])[0] if len(currencies) < 2 else "",
        currency_assumed=not currencies,
        day=day,
        tax=sums.tax,
        count=nights_between(dates) or (said.pop() if len(said) == 1 else None),
        by_ocr=opened.by_ocr,
        guesses={"total": list(map(str, sums.guesses)), "day": list(map(str, days)), "currency": currencies},
        lines=sums.lines,
        lines_come_to=sums.lines_come_to,
    )


def _either(ours: Sequence[Dated], theirs: Sequence[Dated]) -> list[Dated]:
    """An address may be misread, so where the two countries write dates differently, both stand."""
    if len(ours) != len(theirs):
        return [*ours, *theirs]
    return [replace(a, readings=a.readings | b.readings) for a, b in zip(ours, theirs, strict=True)]


def _with_the_local(currencies: list[str], country: str, text: str, setting: Setting) -> list[str]:
    """Where it prints no currency, or only `$`, that of its own country is as likely as the company's."""
    is_a_bare_sign = (
        currencies == [setting.currency]
        and "$" in text
        and not re.search(rf"\b{setting.currency}\b|[A-Z]\$", text)
    )
    local = currency_of(country, as_dollars=is_a_bare_sign) if is_a_bare_sign or not currencies else ""
    return [local, setting.currency] if local and local != setting.currency else currencies


def _currencies(entries: Sequence[Entry], total: Decimal | None, setting: Setting) -> list[str]:
    """Those beside the total, else beside the other sums. An item may look like a code, as CUP does."""
    at_the_total = [entry.row.text for entry in entries if entry.kind and total in entry.figures]
    at_the_sums = [entry.row.text for entry in entries if entry.kind]
    signs = [sign for entry in entries for sign in _SYMBOL.findall(entry.row.text)]
    for texts in (at_the_total, at_the_sums, signs):
        words = {word.strip() for text in texts for word in _SIGN.findall(text)}
        named = {each for word in words if (each := _named(word, setting))}
        if exact := [each for each in named if not any(len(each) > len(other) for other in named)]:
            coded = [each for each in exact if each[0] in words]  # `$` beside `CAD` is no second currency
            return list(dict.fromkeys(code for each in sorted(coded or exact) for code in each))
    return []


def _named(word: str, setting: Setting) -> tuple[str, ...]:
    found = find_quantities(f"PAID 10 {word} IN ALL", setting) if word.isalpha() else []
    found += find_quantities(f"PAID {word} 10 IN ALL", setting)
    return next((each.currencies for each in found if isinstance(each, Amount) and each.currencies), ())


def _merchant(rows: Sequence[Row]) -> str:
    names = [
        cell
        for row in rows[:8]
        for cell in row.cells
        if 2 * len(re.findall(r"[^\W\d_]", cell)) > len(cell) > 2 or pattern("printed.company").search(cell)
        if row.score_of(cell) > 0.8 and not FIGURE.search(row.text)
        if not pattern("printed.heading").search(cell) and len(cell) <= LONGEST_NAME
    ]
    return next(
        (name for name in names[:3] if pattern("printed.company").search(name)), next(iter(names), "")
    )
