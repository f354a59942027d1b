"""A general ledger's lines of spend. They wait in a file: the ledger may not fit in memory."""

import pickle
import re
import tempfile
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from company.exports.chart import Account
from company.exports.lines import Line, Reading
from company.exports.names import Names, code_and_name, several
from company.exports.outline import Outline
from company.exports.postings import Postings, Rates
from company.exports.vocabulary import says
from company.folder.cells import BadCell, Credits
from company.folder.staging import CHUNK
from company.folder.totals import ZERO
from core.chunks import in_chunks
from core.money import minor_digits, round_half_up
from core.progress import Progress


class Entry(NamedTuple):
    row: int
    id: str
    day: date
    account: Account
    project: str
    amount: Decimal
    vendor: str
    memo: str


@dataclass
class Ledger:
    """One page of it."""

    reading: Reading
    names: Names
    rates: Rates
    days: "array[int]" = field(default_factory=lambda: array("i"))
    hashes: "array[int]" = field(default_factory=lambda: array("q"))
    _credits: Credits = field(default_factory=Credits)

    def __post_init__(self) -> None:
        self.postings = Postings(self.reading, self.names)
        self._spool: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115

    def read(self, progress: Progress) -> None:
        for chunk in in_chunks(progress(self._entries(), self.reading.page.file), CHUNK):
            self.days.extend(entry.day.toordinal() for entry in chunk)
            self.hashes.extend(hash((*entry[2:5], str(entry.amount), entry.memo)) for entry in chunk)
            pickle.dump(list(map(tuple, chunk)), self._spool)

    def __iter__(self) -> Iterator[Entry]:
        with self._spool as spool:
            spool.seek(0)
            for _ in range(0, len(self.days), CHUNK):
                yield from map(Entry._make, pickle.load(spool))

    def superseded(self, later: Sequence["Ledger"]) -> NDArray[np.bool_]:
        """Where most lines of some days stand in both, the later export holds for those days."""
        days, hashes = np.asarray(self.days), np.asarray(self.hashes)
        gone = np.zeros(len(days), dtype=bool)
        for other in (other for other in later if other.days and self.days):
            their_days = np.asarray(other.days)
            covered = (days >= their_days.min()) & (days <= their_days.max())
            shared = np.isin(hashes, other.hashes)
            if 2 * shared.sum() > covered.sum():
                gone |= covered
            elif 2 * shared.sum() > ((their_days >= days.min()) & (their_days <= days.max())).sum():
                gone |= shared  # it is an extract
        return gone

    def _entries(self) -> Iterator[Entry]:
        reading = self.reading
        figures = reading.at("debit", "credit") or reading.at("home_amount") or reading.at("amount")
        voucher, before = reading.at("date", "year", "month", "day", "id", "type", "status", "is_void"), None
        dates = reading.at("date") or reading.at("day")
        for line in Outline(reading, figures, dates):
            if before and not line.cells[dates[0]]:  # a voucher's later lines leave its date and number blank
                for at in voucher:
                    line.cells[at] = line.cells[at] or before.cells[at]
            before = line
            try:
                if entry := self._entry(line, figures):
                    yield entry
            except BadCell as bad:
                reading.refuse(line, bad)

    def _entry(self, line: Line, figures: list[int]) -> Entry | None:
        reading, memo = self.reading, line.text("memo")
        if (
            line.is_set("is_void")
            or says("void", line.text("status"))
            or says("not_posted", line.text("type"))
        ):
            reading.leave_out("not_posted")
            return None
        if says("closing", memo):
            reading.leave_out("closing")
            return None
        day, amount = self._day(line), self._amount(line, figures)
        if not amount:
            reading.leave_out("zero")
            return None
        amount = self._at_home(line, next(at for at in figures if line.cells[at]), amount, day)
        account, project = self.postings.read(line, amount)
        vendor = self._vendor(line)
        if says("pay", account.label) and self.names.people(vendor):
            vendor = memo = ""  # or the ledger would tell what one person is paid
        return Entry(line.row, line.text("id"), day, account, project, amount, vendor, memo)

    def _day(self, line: Line) -> date:
        if self.reading.has("date"):
            line.needed("date")
            if day := line.day("date"):
                return day
            raise BadCell("not_date")
        if not (year := line.text("year") or self.reading.year):
            raise BadCell("which_year")
        written = "-".join(
            re.sub(r"\D", "", str(part)) for part in (year, line.text("month"), line.needed("day"))
        )
        return self.reading.column(line.last_read).day(written)

    def _amount(self, line: Line, figures: list[int]) -> Decimal:
        if self.reading.has("debit"):
            credits = self.reading.at("credit")
            amounts = ((line.amount(at) or ZERO, at in credits) for at in figures if line.cells[at])
            return sum((-amount if is_credit else amount for amount, is_credit in amounts), ZERO)
        amount = line.amount(figures[0]) or ZERO
        return self._credits.signed(amount, line.side()) if amount and self.reading.has("side") else amount

    def _at_home(self, line: Line, at: int, amount: Decimal, day: date) -> Decimal:
        """Beside an amount in the original currency, or a running balance, it is in the company's."""
        reading, home = self.reading, self.reading.profile.currency
        is_converted = reading.has("original_amount", "home_amount", "balance") or reading.states_currency(at)
        named_in = "" if is_converted else "currency" if reading.has("currency") else "original_currency"
        if (currency := line.currency(at, named_in)) == home:
            return line.rounded(at, amount, home)
        rates = reading.at("rate")
        if not (
            rate := (rates and not is_converted and line.figure(rates[0])) or self.rates.on(day, currency)
        ):
            raise BadCell("no_rate", currency=currency, home=home, day=day)
        reading.converted += 1
        return round_half_up(amount * rate, minor_digits(home))

    def _vendor(self, line: Line) -> str:
        """It may stand beside the department, in a column of the ledger's dimensions."""
        if self.reading.has("vendor"):
            return without_code(line.text("vendor"))
        parts = several(line.text("project"))
        others = [part for part in parts if not self.names.projects(part) and says("company", part)]
        return code_and_name(others[0])[1] if others and len(parts) > 1 else ""


def without_code(vendor: str) -> str:
    """`V1023 Acme` and `0012 某公司`, but not `3M` or `1800 Flowers`."""
    if vendor[:5].isalpha():
        return vendor
    code, name = code_and_name(vendor)
    is_code = (len(code) > 3 and (not code[0].isdigit() or code[0] == "0")) or not name[0:1].isascii()
    return name if is_code else vendor
