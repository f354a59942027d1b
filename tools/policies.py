"""Searching the policies, forms and approved answers that this person may see and that hold on the day."""

from dataclasses import replace
from datetime import date

from pydantic import BaseModel

from company.schema import Document, Faq
from company.versions import applies_to, in_force
from core.messages import say
from core.text.language import language_of
from kb import excerpts
from kb.clauses import Clause
from kb.ranking import Context as SearchContext
from kb.references import Reference, reference_in
from kb.results import Hit, SearchResult, Verdict
from permissions.scopes import document_audience
from tools.approved_answers import approved_for
from tools.citing import SentenceId, citation
from tools.gate import Arguments, Context, Evidence, NotFound, Unclear, tool

_LONGEST_CLAUSE = 900
"""In words. The console shows the rest."""
_BESIDE_AN_ANSWER = 70
_MOST_DOCUMENTS = 8


class PolicyQuery(Arguments, frozen=True):
    question: str
    day: date
    day_is_certain: bool = False
    """The question names its year, so a policy that began later cannot settle it."""
    grade: str = ""
    topic: str = ""
    near: list[tuple[str, str]] = []
    """Clauses that the conversation has just cited."""


class Passages(Evidence, frozen=True):
    verdict: Verdict
    confidence: float
    approved: list[str]
    """Finance's own answers, from the FAQ."""
    approved_questions: list[str]
    leads: list[str]
    only_for: list[str]
    """The regions or grades to which the first citation applies, if not to the asker."""
    signals: dict[str, float]
    day: date
    sent: str = ""
    """The question as an outside embedder was shown it."""
    lacks: str = ""
    """Why the citations cannot settle it: it asks for a `sum`, or an `amount` or `time` that they lack."""
    similar: list[str] = []
    """Like questions that finance has answered."""
    shortened: list[int] = []
    """The citations that leave part of their clause out."""


class Passage(BaseModel, frozen=True):
    title: str
    heading: str
    """Its clause's label and heading."""
    sentences: list[tuple[SentenceId, str]]
    """A table's row reads as its cells, each under its column's name."""


class TopPassages(Evidence, frozen=True):
    passages: list[Passage]


def searchable(context: Context, day: date) -> frozenset[str]:
    """The versions that hold on the day, and today's version of any policy that had none then."""
    company = context.company
    files = in_force(company, day)
    if day != context.today:
        series = {company.documents[file].series for file in files}
        files |= {
            file for file in in_force(company, context.today) if company.documents[file].series not in series
        }
    return files & context.documents


def top_passages(context: Context, query: PolicyQuery, count: int = 20) -> TopPassages:
    """The likeliest passages, best first, of the documents that apply to this person. It judges nothing."""
    grade = query.grade or context.principal.person.grade
    files = _applying(context, searchable(context, query.day), grade)
    conversation = SearchContext.of(query.topic, query.near, grade)
    found = context.library.nearest(query.question, count, files=files, context=conversation)
    return TopPassages(
        passages=[
            Passage(
                title=context.company.documents[each.file].title,
                heading=" ".join(filter(None, [each.clause.label, *each.clause.headings[-1:]])),
                sentences=[(SentenceId(each.file, each.position, s.at), s.under(())) for s in each.sentences],
            )
            for each in found
        ],
        audience=document_audience(context.company, *{each.file for each in found}),
    )


def asks_to_read(context: Context, question: str) -> bool:
    """Whether the message only asks for the words of a clause."""
    return _to_read(context, question, searchable(context, context.today)) is not None


def _applying(context: Context, files: frozenset[str], grade: str) -> frozenset[str]:
    documents, region = context.company.documents, context.principal.person.region
    return frozenset(file for file in files if applies_to(documents[file], region, grade))


def _to_read(
    context: Context, question: str, files: frozenset[str]
) -> tuple[Reference, list[tuple[Document, Clause]]] | None:
    reference = reference_in(question)
    documents = (
        reference.documents(map(context.company.documents.__getitem__, sorted(files))) if reference else []
    )
    if not (reference and documents):
        return None
    found = [(d, clause) for d in documents if (clause := context.library.clause(d.file, reference.label))]
    # A bare "4.5" that is no clause's label is some other figure.
    return (reference, found) if found or reference.rest.strip() else None


def _read_clause(query: PolicyQuery, context: Context, files: frozenset[str]) -> SearchResult | None:
    """Of several documents that have the label, the one just cited; or else it asks which."""
    if not (asked := _to_read(context, query.question, files)):
        return None
    reference, found = asked
    found = [each for each in found if each[0].file in [file for file, _ in query.near[:1]]] or found
    if not found:
        raise NotFound("policy.no_such_clause", label=reference.label)
    language = language_of(query.question)
    options = [
        say(language, "policy.show_clause", clause=citation(document, clause).clause, title=document.title)
        for document, clause in found[:_MOST_DOCUMENTS]
    ]
    if len(set(options)) > 1:
        raise Unclear(
            "policy.which_document", "document", options, label=found[0][1].label or reference.label
        )
    document, clause = found[0]
    text = excerpts.write(clause, excerpts.opening(clause, _LONGEST_CLAUSE))
    return SearchResult("answered", 1.0, [Hit(document.file, clause, text, text, document.kind, 0.0)])


def _search(
    query: PolicyQuery, context: Context, files: frozenset[str], approved: list[Faq]
) -> tuple[SearchResult, list[str]]:
    """If only a document for other people settles it, the regions and grades that it is for come too."""
    grade = query.grade or context.principal.person.grade
    theirs = _applying(context, files, grade)

    def search(files: frozenset[str]) -> SearchResult:
        return context.library.search(
            query.question, files=files, topic=query.topic, near=query.near, grade=grade, approved=approved
        )

    finding = _read_clause(query, context, files) or search(theirs)
    if finding.verdict != "answered" and theirs != files:
        wider = search(files)
        if wider.verdict == "answered" and wider.hits[0].file in files - theirs:
            document = context.company.documents[wider.hits[0].file]
            return replace(wider, hits=wider.hits[:1]), [*document.regions, *document.grades]
    return finding, []


@tool("retrieve")
def search_policies(query: PolicyQuery, context: Context) -> Passages:
    """The sentences closest to a question and whether they settle it, or the clause that it names."""
    company, files = context.company, searchable(context, query.day)
    approved = approved_for(context, files)
    finding, only_for = _search(query, context, files, [*approved])
    # Access is checked again, after retrieval.
    hits = [hit for hit in finding.hits if not hit.file or hit.file in files]
    cited = {hit.file for hit in hits} - {""}
    verdict = finding.verdict if hits else "not_found"
    if verdict == "answered" and query.day_is_certain and not cited <= in_force(company, query.day):
        verdict = "related"
    quoted = [hit for hit in hits if hit.file and (not hit.faq or hit.faq.clause)]
    sources = cited.union(faq.document for faq in finding.similar) - {""}
    return Passages(
        verdict=verdict,
        confidence=finding.confidence,
        approved=[hit.faq.answer for hit in hits if hit.faq],
        approved_questions=[hit.faq.question for hit in hits if hit.faq],
        leads=[hit.lead for hit in hits],
        only_for=only_for,
        signals=dict(finding.signals),
        sent=finding.sent,
        day=query.day,
        lacks=finding.lacks,
        similar=[faq.question for faq in finding.similar],
        shortened=[at for at, hit in enumerate(quoted) if not (_is_shown(hit) and hit.is_whole)],
        citations=[
            citation(
                company.documents[hit.file],
                hit.clause,
                None if hit.faq else hit.excerpt,
                shown=_is_shown(hit),
                lead=hit.lead,
            )
            for hit in quoted
        ],
        audience=document_audience(company, *sources).union(
            *(approved[faq] for faq in (*(hit.faq for hit in hits), *finding.similar) if faq in approved)
        ),
    )


def _is_shown(hit: Hit) -> bool:
    """Under an approved answer, a long clause is only named."""
    return not hit.faq or excerpts.length(hit.clause.text) <= _BESIDE_AN_ANSWER
