"""What a search returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from company.schema import Faq
from kb.clauses import Clause

Verdict = Literal["answered", "related", "not_found"]
Kind = Literal["policy", "form", "faq"]


@dataclass(frozen=True)
class Hit:
    file: str
    """Empty for a FAQ entry that names no document."""
    clause: Clause
    """For a FAQ entry, the clause it names; if it names none, its answer under its question."""
    lead: str
    """The sentences, or the table row under its header, that answer."""
    excerpt: str
    """Fit to print: the lead, then the rest of the clause as far as there is room. `…` marks a gap."""
    store: Kind
    score: float
    faq: Faq | None = None
    """Where set, the lead and the excerpt are its answer and not the document's words."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    confidence: float = 0.0
    """The estimated chance that the hits settle the question."""
    hits: list[Hit] = field(default_factory=list)
    """Best first. All are meant to be shown; there are none when nothing was found."""
    signals: Mapping[str, float] = field(default_factory=dict)
    """What the verdict was reached on, for the log."""
    sent: str = ""
    """The question as an outside embedder was shown it, if one was asked."""
