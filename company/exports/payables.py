"""Claims, their lines and card charges, and vendors' invoices. An export may give each a row or several."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from company.exports.ledger import without_code
from company.exports.lines import Line, Reading
from company.exports.names import Names
from company.exports.outline import Outline
from company.exports.postings import Rates, project_of
from company.exports.staff import one_person
from company.exports.statuses import status_of
from company.exports.vocabulary import says
from company.folder.cells import BadCell, Credits, last_four
from company.folder.records import Record
from company.folder.totals import ZERO
from core.money import Money

_OF_A_LINE = (
    *("amount", "original_amount", "original_currency", "merchant", "category", "memo", "paid_with", "card"),
    *("reimbursable", "receipt", "missing_receipt", "side", "line"),
)


@dataclass
class Payables:
    names: Names
    rates: Rates
    claimants: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The employee and the project of each claim, for lines that name nothing but their claim."""

    def claims(self, reading: Reading) -> Iterator[Record]:
        grouped: dict[str, list[Line]] = {}
        ids = _Ids("C")
        for line in _lines(reading, "id", "employee"):
            if id := line.cells[reading.at("id")[0]] if reading.has("id") else ids.of(line):
                grouped.setdefault(id, []).append(line)
            else:
                reading.leave_out("no_claim")
        _doubt_repeated_totals(reading, grouped.values())
        for id, lines in grouped.items():
            try:
                if claim := self._claim(id, lines):
                    self.claimants[id] = claim["employee"], claim["project"]
                    yield claim
            except BadCell as bad:
                reading.refuse(max(lines, key=lambda line: line.last_read > 0), bad)

    def _claim(self, id: str, lines: list[Line]) -> Record | None:
        line, reading = lines[0], lines[0].reading
        submitted = line.day("submitted")
        if not submitted and (
            reading.has("submitted") or any(says("draft", word) for word in line.texts("status"))
        ):
            reading.leave_out("draft")
            return None
        if not (
            submitted := submitted or max(filter(None, (each.day("date") for each in lines)), default=None)
        ):
            raise BadCell("empty", column="submitted")
        if reading.has("total") and line.text("total"):
            amount = self._money(line, "total", original=len(lines) == 1 and not reading.has("amount"))
        else:
            owed = [each for each in lines if each.flag("reimbursable") is not False]
            if not owed:
                reading.leave_out("nothing_owed")
                return None
            amount = self._sum(owed)
        employee = self._employee(line)
        return {
            **self._common(line, amount),
            "id": id,
            "employee": employee,
            "submitted": submitted,
            "description": line.text("description"),
            "note": line.text("note"),
            "bank_account": last_four(line.text("bank_account")),
        }

    def expenses(self, reading: Reading) -> Iterator[Record]:
        ids, credits = _Ids("X"), Credits()
        for line in _lines(reading, "claim", "employee"):
            try:
                if says("card_payment", line.text("type")):
                    reading.leave_out("not_spend")
                elif not line.text("claim") and any(
                    says("not_charged", each) for each in line.texts("status")
                ):
                    reading.leave_out("not_posted")
                elif line.text("amount") or not reading.has("amount"):
                    yield self._expense(line, ids, credits)
            except BadCell as bad:
                reading.refuse(line, bad)

    def _expense(self, line: Line, ids: "_Ids", credits: Credits) -> Record:
        reading, claim = line.reading, line.text("claim")
        amount = self._money(line, "amount" if reading.has("amount") else "total")
        claimant, project = self.claimants.get(claim, ("", ""))
        if not (day := line.day("date") or line.day("submitted")):
            raise BadCell("empty", column="date")
        return {
            "source_row": line.row,
            "id": ids.of(line, line.text("id"), within=claim),
            "employee": claimant if claimant and not line.text("employee") else self._employee(line),
            "date": day,
            "amount": credits.signed(amount.value, line.side()),
            "currency": amount.currency,
            "merchant": line.text("merchant"),
            "category": line.text("category"),
            "claim": claim,
            "project": self._project(line) or project,
            "paid_with": _paid_with(line),
            "receipt": _receipt(line),
            "memo": line.text("memo"),
        }

    def invoices(self, reading: Reading) -> Iterator[Record]:
        ids = _Ids("B")
        has_lines = reading.has("line") or (reading.has("total") and reading.has("amount"))

        def invoice(line: Line) -> object:
            same = [line.cells[at] for at in reading.at("id", "vendor", "date", "total")]
            return same if has_lines or line.goes_on else line.row

        for lines in _runs(_lines(reading, "id", "vendor"), invoice):
            try:
                if says("not_a_bill", lines[0].text("type")):
                    reading.leave_out("not_a_bill")
                else:
                    yield self._invoice(lines, ids)
            except BadCell as bad:
                reading.refuse(lines[0], bad)

    def _invoice(self, lines: list[Line], ids: "_Ids") -> Record:
        line, reading = lines[0], lines[0].reading
        amount = self._money(line, "total") if reading.has("total") else self._sum(lines)
        if says("credit_note", line.text("type")):
            amount = Money(value=-abs(amount.value), currency=amount.currency)
        vendor = without_code(line.text("vendor") or "".join(line.sections[-1:]) or line.needed("vendor"))
        return {
            **self._common(line, amount),
            "id": ids.of(line, line.text("id"), among=vendor),
            "vendor": vendor,
            "date": line.day("date"),
            "due": line.day("due"),
            "requester": one_person(line, "requester", self.names, line.text("project")),
            "purchase_order": line.text("purchase_order").removeprefix("Purchase Order #"),
        }

    def _common(self, line: Line, amount: Money) -> Record:
        """Whoever approved a claim is not someone whom it awaits, and a planned day of payment is not one."""
        status, state = status_of(line)
        department = line.text("own_department") or line.text("project")
        return {
            "source_row": line.row,
            "amount": amount.value,
            "currency": amount.currency,
            "status": status,
            "project": self._project(line),
            "paid": line.day("paid") if state in ("paid", None) else None,
            "approver": one_person(line, "approver", self.names, department)
            if state in ("waiting", None)
            else "",
        }

    def _project(self, line: Line) -> str:
        written = project_of(line, self.names)
        if not written and not line.reading.has("project"):  # the claimant's own, if it is a listed one
            return min(ids) if len(ids := self.names.projects(line.text("own_department"))) == 1 else ""
        return written and self.names.project_id(written)

    def _employee(self, line: Line) -> str:
        written = line.texts("employee") or [*line.sections[-1:]] or [line.needed("employee")]
        ids = self.names.person(written, line.text("own_department") or line.text("project"))
        if len(ids) > 1:
            raise BadCell("several_fit", column="employee", value=written[-1], ids=", ".join(sorted(ids)))
        if not ids and self.names.knows("people") and written[-1] not in self.names.strangers:
            self.names.strangers.add(written[-1])
            line.reading.note(line.row, "gone", column="employee", value=written[-1])
        return min(ids) if ids else written[-1] if self.names.knows("people") else written[0]

    def _money(self, line: Line, name: str, *, original: bool = True) -> Money:
        """What a vendor is owed, or was paid, in its own currency, where the company has a rate for that."""
        reading = line.reading
        theirs = "original_currency" if reading.has("original_currency") else "currency"
        is_converted = reading.has("original_amount") or reading.states_currency(reading.at(name)[0])
        if original and line.text("original_amount") and line.text(theirs):
            money = self._in(line, "original_amount", theirs)
            is_paid_otherwise = theirs != "currency" and reading.has("currency")
            if not is_paid_otherwise and (
                reading.table == "invoices" or money.currency in self.rates.by_currency
            ):
                return money
        if reading.has("currency") and theirs != "currency":
            return self._in(line, name, "currency")
        return self._in(line, name, "" if is_converted else theirs)

    def _in(self, line: Line, name: str, currency_field: str) -> Money:
        line.needed(name)
        at = line.last_read
        currency = line.currency(at, currency_field)
        return Money(
            value=line.rounded(at, line.amount(at, repeated=name == "total") or ZERO, currency),
            currency=currency,
        )

    def _sum(self, lines: Sequence[Line]) -> Money:
        for original in (True, False):
            amounts = [
                self._money(line, "amount", original=original) for line in lines if line.text("amount")
            ]
            if len({amount.currency for amount in amounts}) == 1:
                return sum(amounts[1:], amounts[0])
        raise BadCell("mixed_currencies" if amounts else "empty")


def _doubt_repeated_totals(reading: Reading, claims: Iterable[list[Line]]) -> None:
    """If each claim of several lines has one amount throughout, that may be its total and not a line's."""
    if reading.has("total") or not reading.has("amount") or not reading.export.check_totals:
        return
    at, several = reading.at("amount")[0], [lines for lines in claims if len(lines) > 1]
    if several and all(
        len({line.cells[at] for line in lines}) == 1 and lines[0].cells[at] for lines in several
    ):
        reading.problem(several[0][0].row, "repeated_total", column=reading.page.headers[at])


def _lines(reading: Reading, *keys: str) -> Iterator[Line]:
    """A row that names no document and nobody is a further line of the one above."""
    figures = reading.at("amount", "total")
    own = {*reading.at(*_OF_A_LINE), *(reading.at("id", "date") if reading.table == "expenses" else ())}
    shared = [at for ats in reading.positions.values() for at in ats if at not in own]
    before = None
    for line in Outline(reading, figures, reading.at("date", "submitted", "due", "paid")):
        if (
            before
            and before.sections == line.sections
            and not any(line.cells[at] for at in reading.at(*keys))
        ):
            line.goes_on = any(before.cells[at] for at in reading.at(*keys)) and not line.sections
            for at in shared if line.goes_on else ():
                line.cells[at] = line.cells[at] or before.cells[at]
        before = line
        yield line


def _runs(lines: Iterator[Line], key: Callable[[Line], object]) -> Iterator[list[Line]]:
    run: list[Line] = []
    for _, group in groupby(lines, key):
        first, *rest = group
        if run and not first.goes_on:
            yield run
            run = []
        run += [first, *rest]
    if run:
        yield run


@dataclass
class _Ids:
    """One for each row, which the same row gets again in next month's export."""

    prefix: str
    _seen: Counter[int] = field(default_factory=Counter)

    def of(self, line: Line, given: str = "", *, within: str = "", among: str = "") -> str:
        if not (id := given or within):
            cells = [
                line.cells[at]
                for at in line.reading.at(
                    "employee", "vendor", "merchant", "date", "submitted", "amount", "total"
                )
            ]
            id = f"{self.prefix}-{hashlib.sha256(repr(cells).encode()).hexdigest()[:8].upper()}"
        self._seen[key := hash((id, among))] += 1
        return f"{id}-{self._seen[key]}" if self._seen[key] > 1 or (within and not given) else id


def _paid_with(line: Line) -> str:
    written, is_owed = line.text("paid_with"), line.flag("reimbursable")
    if says("personal", written) and not says("company_card", written):
        return "personal"
    if says("card", written):
        return "card"
    if is_owed is not None:
        return "personal" if is_owed else "card"
    is_statement = any(says("statement", text) for text in (*line.reading.titles, *line.reading.page.heads))
    return (
        "card" if line.text("card") or (is_statement and not line.reading.has("paid_with", "claim")) else ""
    )


def _receipt(line: Line) -> bool | None:
    """An empty cell in a column of links or numbers means none, and in one of yes and no it says nothing."""
    reading, written = line.reading, line.text("receipt")
    if not reading.has("receipt"):
        return None if (is_missing := line.flag("missing_receipt")) is None else not is_missing
    if written:
        return None if says("no_receipt_needed", written) else not says("no_receipt", written)
    return None if reading.says_no("receipt") or not line.text("merchant") else False
