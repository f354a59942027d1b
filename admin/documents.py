"""Reads a folder's documents into the document store. One that is there already is not read again."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from admin.personal_records import refuse_personal_records, refuse_staff_records
from company.folder.printed import printed_in_another_currency
from company.folder.references import Directory
from company.folder.register import Found
from company.folder.report import Report
from company.schema import Approval, Faq, Metric, Rate
from company.snapshot import Company
from core.errors import UserError
from core.progress import Progress
from core.store import Store
from core.text.amounts import printed_amounts
from kb import document_store
from kb.clauses import Clause
from kb.embedding import LOCAL
from kb.readers import READER_VERSION, find_clause, read_document
from kb.remote_retriever import remote_retriever_for


@dataclass
class Intake:
    store: Store
    paths: Mapping[str, Path]
    found: dict[str, Found] = field(default_factory=dict)
    _read: dict[str, Sequence[Clause]] = field(default_factory=dict)

    def read(self, titles: Mapping[str, Found] | None, report: Report, progress: Progress) -> None:
        """`titles` are those found by the last load; None where a register will give them."""
        for file, path in progress(self.paths.items(), "documents"):
            self.found[file] = Found("", path.stem)
            with report.catching(file):
                digest = _digest(path)
                known = Found(digest, "") if titles is None else titles.get(file)
                if known and known.digest == digest and document_store.has(self.store, digest):
                    self.found[file] = known
                    continue
                document = read_document(path, file)
                refuse_personal_records(document, is_form=file.lower().startswith("forms/"))
                if _digest(path) != digest:
                    report.problem(file, None, "changed_meanwhile")
                report.notes += document.doubts
                self.found[file], self._read[digest] = Found(digest, document.title), document.clauses

    def check_against_staff(self, directory: Directory, report: Report) -> None:
        for file, found in self.found.items():
            with report.catching(file):
                clauses = self._read.get(found.digest, ())
                refuse_staff_records(
                    found.title, clauses, directory, is_form=file.lower().startswith("forms/")
                )

    def clauses(self, digest: str) -> Sequence[Clause]:
        return self._read.get(digest) or document_store.clauses(self.store, digest)

    def text(self, digest: str) -> str:
        return "\n".join(clause.plain for clause in self.clauses(digest))

    def save(self, company: Company, progress: Progress) -> None:
        for file, document in progress(company.documents.items(), "index"):
            if document.digest in self._read:
                document_store.add(self.store, document.digest, self._read[document.digest])
            else:
                document_store.indexed(self.store, [document.digest], LOCAL)
            if document.kind == "form" and file in self.paths:  # one kept from the console is there already
                document_store.keep_original(self.store, document.digest, self.paths[file].read_bytes())
        document_store.add_faq(self.store, company.faq)
        if retriever := remote_retriever_for(self.store, company):
            retriever.index(company.faq)


def _digest(path: Path) -> str:
    """Of the bytes and, after a hyphen, all else that decides the clauses."""
    try:
        with path.open("rb") as file:
            return f"{hashlib.file_digest(file, 'sha256').hexdigest()}-{READER_VERSION}{path.suffix.lower()}"
    except OSError as error:
        raise UserError("tabular.unreadable", why=error.strerror) from None


def check_citations(company: Company, clauses: Callable[[str], Sequence[Clause]], report: Report) -> None:
    """Every cited clause exists, and prints the amount: so a calculator cannot drift from the policy."""
    clauses = cache(clauses)

    @cache
    def wording(digest: str, label: str) -> str | None:
        clause = find_clause(clauses(digest), label)
        return "\n".join([*clause.headings[-1:], clause.plain]) if clause else None

    printed, in_another_currency = cache(printed_amounts), cache(printed_in_another_currency)

    citing: list[Rate | Approval | Faq | Metric] = [
        *company.rates,
        *company.approvals,
        *company.faq,
        *company.metrics,
    ]
    for row in citing:
        document = company.documents.get(row.document)
        if not (document and document.digest and row.clause):
            continue
        where, cited = (row.source_file, row.source_row), {"document": row.document, "clause": row.clause}
        text = wording(document.digest, row.clause)
        if text is None:
            report.problem(*where, "no_clause", **cited)
        elif isinstance(row, Rate | Approval) and not row.derived:
            for amount in (row.amount, row.after) if isinstance(row, Rate) else (row.above,):
                if amount and amount not in printed(text):
                    report.problem(*where, "not_printed", amount=amount, **cited)
            if isinstance(row, Rate) and row.amount in in_another_currency(text, row.currency):
                report.problem(*where, "printed_currency", amount=row.amount, currency=row.currency, **cited)
