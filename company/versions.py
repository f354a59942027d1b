"""Which version of each policy holds on a day, and for whom."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from company.schema import Document
from company.snapshot import Company

_calendars: WeakKeyDictionary[Company, Callable[[date], frozenset[str]]] = WeakKeyDictionary()


def in_force(company: Company, day: date) -> frozenset[str]:
    """The files that hold on that day. An expired version does not bring back the one it replaced."""
    if company not in _calendars:
        _calendars[company] = lru_cache(maxsize=512)(partial(_in_force, company.documents.values()))
    return _calendars[company](day)


def _in_force(documents: Iterable[Document], day: date) -> frozenset[str]:
    started = (document for document in documents if _start(document) <= day)
    latest = {document.series: document for document in sorted(started, key=_start)}
    return frozenset(document.file for document in latest.values() if day <= (document.expires or date.max))


def applies_to(document: Document, region: str, grade: str) -> bool:
    return (not document.regions or region in document.regions) and (
        not document.grades or grade in document.grades
    )


def _start(document: Document) -> date:
    return document.effective or date.min
