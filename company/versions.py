"""Which version of each policy holds on a day, and for whom."""

from datetime import date

from company.schema import Document
from company.snapshot import Company, per_generation


@per_generation
def in_force(company: Company, day: date) -> frozenset[str]:
    """The files that hold on that day. An expired version does not bring back the one it replaced."""
    started = (document for document in company.documents.values() if _start(document) <= day)
    latest = {document.series: document for document in sorted(started, key=_start)}
    return frozenset(document.file for document in latest.values() if day <= (document.expires or date.max))


def applies_to(document: Document, region: str, grade: str) -> bool:
    return (not document.regions or region in document.regions) and (
        not document.grades or grade in document.grades
    )


def _start(document: Document) -> date:
    return document.effective or date.min
