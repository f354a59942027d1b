"""Which figure is the total. It is certain only by the receipt's own arithmetic or its clear print."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import product

from core.text.characters import HAN
from graph.receipts.reading.figures import FIGURE, Entry
from graph.receipts.words import pattern
from tools.receipts.receipt import Line

CLEAR = 0.98
"""OCR's score above which a figure needs nothing else to bear it out."""
COINS = Decimal("0.05")
"""By how much a till may round without saying so."""
MOST_GUESSES = 3
_TOTALS = ("total", "final")
_IN_BRACKETS = re.compile(r"\(\W?[\d,.]+\)$")
_UNIT_PRICE = re.compile(r"(?i)(?:@|\d ?[x×]) ?(?:[a-z]{2,3}|\W)? ?\d+[.,]\d\d$")
_Choice = tuple[Decimal | None, list[Decimal]]
"""The total if it is certain, and otherwise the likeliest figures."""


@dataclass(frozen=True)
class Sums:
    total: Decimal | None
    guesses: list[Decimal]
    tax: Decimal | None
    lines: list[Line]
    lines_come_to: Decimal | None


def read_sums(entries: Sequence[Entry]) -> Sums:
    settled = _with_a_payment_as_total(entries)
    priced = _with_rounded_totals(_without_tax_tables(settled))
    lines, changes = _lines(_without_the_payment(settled)), _changes(priced)
    added = sum((line.amount for line in lines), Decimal(0))
    bases = {*([added] if lines else []), *(entry.value for entry in priced if entry.kind == "net")}
    summed = {base + change for base in bases for change in changes}
    total, guesses = _Candidates(priced, summed, changes).total()
    tips = [entry for entry in _after(total, priced) if entry.kind == "tip"] if total else []
    for tip in (each.value for each in tips if not tips[1:] and "%" not in each.row.text):  # or it is a guide
        if total and tip > 0 and not any(total - tip - base in changes for base in bases):
            guesses, total = [total + tip, total], None  # the total may leave it out
    if total and (whole := _before_a_deposit(total, priced)):
        guesses, total = [whole, total], None  # someone else may have paid that part
    if total and any(pattern("printed.tip_line").search(entry.row.text) for entry in entries):
        guesses, total = [total], None  # a tip may have been written in by hand
    if total and _is_a_refund(total, entries):
        total = -abs(total)
    come_to = total if total and total - added in changes else added
    return Sums(total, guesses[:MOST_GUESSES], _tax(priced, total, bases), lines, come_to if lines else None)


def _is_a_refund(total: Decimal, entries: Sequence[Entry]) -> bool:
    """By its heading, by the words beside its total, or by the brackets around it."""
    beside = [entry for entry in entries if total in entry.figures]
    labelled = [entry for entry in beside if entry.kind in _TOTALS]
    return (
        any(pattern("printed.refund").search(entry.row.text) for entry in entries[:10])
        or any(pattern("printed.refunded").search(entry.row.text) for entry in beside)
        or (bool(labelled) and all(_IN_BRACKETS.search(entry.row.text) for entry in labelled))
    )


def _with_a_payment_as_total(entries: Sequence[Entry]) -> Sequence[Entry]:
    """With no total printed, it is the payment that equals the charges above it and says that it is all."""
    if any(entry.figures and entry.value and entry.kind in _TOTALS for entry in entries):
        return entries
    priced = [(at, entry) for at, entry in enumerate(entries) if entry.figures]
    for (at, entry), (_, below) in zip(priced, [*priced[1:], *priced[-1:]], strict=True):
        is_a_balance = below.kind in _TOTALS or pattern("printed.balance").search(below.row.text)
        leaves_nothing = is_a_balance and not below.value
        is_all = entry.kind == "paid" and pattern("labels.total").search(entry.row.text)
        if entry.value and (leaves_nothing or is_all) and (lines := _lines(entries[:at])):
            if any(line.amount < 0 for line in lines) and not is_all:
                break  # an earlier payment would leave this one short of the total
            changes = _changes([each for each in entries[:at] if each.figures])
            if abs(entry.value) - sum(line.amount for line in lines) in changes:
                total = replace(entry, kind="final", figures=[abs(entry.value)])
                return [*entries[:at], total, *entries[at + 1 :]]
    return entries


def _without_the_payment(entries: Sequence[Entry]) -> list[Entry]:
    """A payment of the whole total may stand among the lines, where a gift card that was bought may too."""
    totals = {abs(entry.value) for entry in entries if entry.figures and entry.kind in _TOTALS}
    first = next((at for at, entry in enumerate(entries) if entry.figures and not entry.kind), len(entries))
    return [
        entry
        for at, entry in enumerate(entries)
        if not (at > first and entry.kind == "paid" and entry.figures and abs(entry.value) in totals)
    ]


def _before_a_deposit(total: Decimal, priced: Sequence[Entry]) -> Decimal | None:
    """The bill's own total, if this is only what was left to pay of it."""
    deposits = [abs(entry.value) for entry in priced if pattern("printed.deposit").search(entry.row.text)]
    totals = (entry.value for entry in priced if entry.kind in ("net", *_TOTALS) and entry.value > total)
    return next((each for each in totals if each - total in (*deposits, sum(deposits))), None)


def _without_tax_tables(entries: Sequence[Entry]) -> list[Entry]:
    """A summary of tax has a row of totals of its own."""
    tables = [at for at, entry in enumerate(entries) if pattern("printed.summary").search(entry.row.text)]
    return [
        entry
        for at, entry in enumerate(entries)
        if entry.figures and not (len(entry.figures) > 1 and any(0 < at - start < 8 for start in tables))
    ]


def _with_rounded_totals(priced: Sequence[Entry]) -> list[Entry]:
    """Under a total, a round figure within a coin of it is that total rounded, however its label reads."""
    if not any(entry.kind == "rounding" for entry in priced):
        return list(priced)

    def rounds(entry: Entry, above: Sequence[Entry]) -> bool:
        is_near = any(0 < abs(entry.value - each.value) < COINS for each in above if each.kind in _TOTALS)
        return entry.kind in ("", "rounding") and is_near and not entry.value % COINS

    return [replace(e, kind="final") if rounds(e, priced[:at][-3:]) else e for at, e in enumerate(priced)]


def _lines(entries: Sequence[Entry]) -> list[Line]:
    lines, name = [], ""
    for entry in entries:
        if entry.figures and entry.kind in ("net", *_TOTALS):
            break
        words = re.sub(r"[$€£¥]", "", FIGURE.split(entry.row.text)[0]).strip(" :-@")
        name = words if re.search(r"[^\W\d_]{3}", words) or HAN.search(words) else name
        is_a_price = len(entry.figures) == 1 and _UNIT_PRICE.search(entry.row.text)
        if entry.figures and entry.value and entry.kind in ("", "discount", "paid") and not is_a_price:
            lines.append(
                Line(name=name or "?", amount=-abs(entry.value) if entry.kind == "discount" else entry.value)
            )
    return lines


def _changes(priced: Sequence[Entry]) -> set[Decimal]:
    """Every amount by which the printed taxes, tips, discounts and rounding could change a sum."""
    choices = []
    for kind, signs in {"tax": [1], "tip": [1], "discount": [-1], "rounding": [1, -1]}.items():
        values = [abs(entry.value) for entry in priced if entry.kind == kind]
        amounts = {0, *values[:4], sum(values), sum(set(values))}
        choices.append({sign * amount for amount in amounts for sign in signs})
    return {Decimal(sum(chosen)) for chosen in product(*choices)}


class _Candidates:
    """The figures that may be the total, and what the payment and the lines say of each."""

    def __init__(self, priced: Sequence[Entry], summed: set[Decimal], changes: set[Decimal]) -> None:
        self.priced, self.summed, self.changes = priced, summed, changes
        self.named = named = [entry for entry in priced if entry.kind in _TOTALS and entry.value]
        self.standing = [e for at, e in enumerate(named) if not _leads_on(e, named[at + 1 :], changes)]
        self.values = list(dict.fromkeys(entry.value for entry in reversed(self.standing)))
        self.paid, self.counted_out = _paid(priced)

    def total(self) -> _Choice:
        if choice := self._by_the_payment():
            return choice
        return self._by_the_print() if self.values else self._with_no_label()

    def _times(self, value: Decimal) -> int:
        return sum(value in entry.figures for entry in self.priced)

    def _by_the_payment(self) -> _Choice | None:
        paid, values = self.paid, self.values
        if settled := [value for value in values if value in paid]:
            return (settled[0], []) if len(settled) == 1 else (None, settled)
        for each, value in product(paid, values):
            if any(e.kind == "tip" and value + e.value == each for e in _after(value, self.priced)):
                return each, []  # the tip was added under the total
            is_rounded = abs(each - value) < COINS and (self.counted_out or each - value in self.changes)
            if is_rounded:
                return each if self._times(each) else value, []
        return (paid[0], []) if self._outweighs_a_blurred_total() else None

    def _outweighs_a_blurred_total(self) -> bool:
        """The lines and the payment agree, against a total that was hard to read."""
        is_blurred = all(entry.score < CLEAR and self._times(entry.value) == 1 for entry in self.named)
        agree = len(self.paid) == 1 and self.paid[0] in self.summed
        return bool(self.named) and is_blurred and agree and self.summed.isdisjoint(self.values)

    def _with_no_label(self) -> _Choice:
        borne_out = [e for e in self.paid if (self.counted_out and self._times(e)) or e in self.summed]
        printed = borne_out or _summed(self.priced)
        largest = sorted({entry.value for entry in self.priced if entry.value > 0}, reverse=True)
        return (printed[0], []) if len(printed) == 1 else (None, list(dict.fromkeys([*self.paid, *largest])))

    def _by_the_print(self) -> _Choice:
        values, best = self.values, max(self.values, key=abs)
        if values[1:] and 2 * values[0] == sum(values):  # the others are the totals of its parts
            return values[0], []
        change = next((abs(e.value) for e in self.priced if e.kind == "change" and e.value), None)
        if change and not self.counted_out:
            if self._times(best + change) and not values[1:]:
                return best, []  # what was handed over is printed, with no label that could be read
            return None, [best - change, best]  # this may itself be what was handed over
        if self._signs_for(best) >= self._signs_needed(best) and not self._has_a_rival(best):
            return best, []
        return None, list(dict.fromkeys([*values, *self.paid]))

    def _signs_for(self, best: Decimal) -> int:
        is_led_to = any(best - e.value in self.changes for e in self.named if e not in self.standing)
        is_clear = any(entry.score >= CLEAR for entry in self.standing if entry.value == best)
        return sum([best in self.summed or is_led_to, self._times(best) > 1, is_clear])

    def _signs_needed(self, best: Decimal) -> int:
        is_short = any(entry.value - abs(best) > COINS for entry in self.priced if entry.kind == "net")
        change_is_missing = self.paid and not any(self._times(each - best) for each in self.paid)
        return 3 if self.counted_out else 2 if is_short or self.values[1:] or change_is_missing else 1

    def _has_a_rival(self, best: Decimal) -> bool:
        last, others = self.standing[-1], (entry for entry in self.standing if entry.value != best)
        if last.kind == "final" and last.value == best:
            return False
        return any(entry.kind == "final" or abs(entry.value) > abs(best) / 4 for entry in others)


def _after(total: Decimal, priced: Sequence[Entry]) -> Sequence[Entry]:
    return priced[max((at for at, e in enumerate(priced) if e.value == total), default=len(priced)) :]


def _summed(priced: Sequence[Entry]) -> list[Decimal]:
    """A total with no label: the last figure is the two above it added, and the second of those is tax."""
    return [
        last.value
        for net, tax, last in zip(priced[-3:-2], priced[-2:-1], priced[-1:], strict=False)
        if tax.kind == "tax" and tax.value > 0 and net.value + tax.value == last.value
    ]


def _leads_on(entry: Entry, later: Sequence[Entry], changes: set[Decimal]) -> bool:
    """Whether it is a step on the way to a later total."""
    steps = (each.value - entry.value for each in later)
    return any(step and (step in changes or abs(step) < COINS) for step in steps)


def _paid(priced: Sequence[Entry]) -> tuple[list[Decimal], bool]:
    """What was handed over less the change, and whether change was given."""
    start = next((at for at, entry in enumerate(priced) if entry.kind in ("net", *_TOTALS)), 0)
    given = [abs(entry.value) for entry in priced[start:] if entry.kind == "paid" and entry.value]
    change = next((abs(entry.value) for entry in priced[start:] if entry.kind == "change"), Decimal(0))
    paid = list(dict.fromkeys(each - change for each in given if each > change))
    return paid, bool(paid and change)


def _tax(priced: Sequence[Entry], total: Decimal | None, bases: set[Decimal]) -> Decimal | None:
    """Several taxes are added only if they then lead to the total."""
    taxes = [entry.value for entry in priced if entry.kind == "tax" and total and 0 < entry.value < total / 3]
    if total and taxes and total - sum(taxes) in bases:
        return sum(taxes, Decimal(0))
    return taxes[0] if len(set(taxes)) == 1 else None
