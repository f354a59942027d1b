"""The part of a company's policies that one reader's process is compared with."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from core.answer import Citation
from core.audience import Audience, any_role
from tools.processes.amounts import hundredths

if TYPE_CHECKING:
    from company.snapshot import Company


@dataclass(frozen=True)
class Tier:
    kind: str
    above: int
    """In hundredths: the largest amount that does not need this approver."""
    approver: str
    citation: Citation


@dataclass(frozen=True)
class Rulebook:
    currency: str
    tiers: list[Tier]
    titles: list[str]
    numbers: list[str]
    audience: Audience = frozenset()
    """Who may read a review made with it. Even a finding's absence can show that a document exists."""

    @classmethod
    def of(cls, company: "Company", visible: Collection[str], day: date) -> "Rulebook":
        """Only the `visible` files in force on that day are taken, so a hidden one cannot leave a trace."""
        from company.versions import in_force

        documents = {
            file: company.documents[file] for file in sorted(in_force(company, day)) if file in visible
        }
        rows = [(row, documents[row.document]) for row in company.approvals if row.document in documents]
        general = {row.kind for row, source in rows if not source.regions and not source.grades}
        tiers = []
        for row, source in rows:
            # A process is for everyone, so a region's own limits count only where there are no others.
            if row.kind not in general or not (source.regions or source.grades):
                citation = Citation(
                    document=source.file,
                    title=source.title,
                    number=source.number,
                    version=source.version,
                    clause=row.clause,
                    quote="",
                    shown=False,
                )
                tiers.append(Tier(row.kind, hundredths(row.above) - row.inclusive, row.approver, citation))
        return cls(
            company.profile.currency,
            tiers,
            titles=[document.title for document in documents.values()],
            numbers=[document.number for document in documents.values() if document.number],
            audience=frozenset().union(*(any_role(document.visible_to) for document in documents.values())),
        )
