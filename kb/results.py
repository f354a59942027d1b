"""What a search returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from company.schema import Faq
from kb.clauses import Clause
from kb.passages import Sentence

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
    """Fit to print: the lead among the sentences that bear on it, in their own order. `…` marks a gap."""
    store: Kind
    score: float
    faq: Faq | None = None
    """Where set, the lead and the excerpt are its answer and not the document's words."""
    is_whole: bool = True
    """Whether the excerpt leaves nothing of the clause out."""


@dataclass(frozen=True)
class SearchResult:
    verdict: Verdict
    confidence: float = 0.0
    """The estimated chance that the hits settle the question."""
    hits: list[Hit] = field(default_factory=list)
    """Best first. All are meant to be shown; there are none when nothing was found."""
    signals: Mapping[str, float] = field(default_factory=dict)
    """What the verdict was reached on, for the log."""
    sent: str = ""
    """The question as an outside embedder was shown it, if one was asked."""
    lacks: str = ""
    """Why the hits cannot settle it: it asks for a `sum`, or for a kind of figure that they lack."""
    similar: tuple[Faq, ...] = ()
    """FAQ entries for a like question. Their answers are not for this one."""


@dataclass(frozen=True)
class Nearby:
    """A passage as a reader may be given it: each sentence can be quoted by its position in the clause."""

    file: str
    clause: Clause
    position: int
    """Of the clause in its document."""
    sentences: tuple[Sentence, ...]
