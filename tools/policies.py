"""Searching the policies, forms and approved answers that this person may see and that hold on the day."""

from dataclasses import replace
from datetime import date

from company.versions import applies_to, in_force
from kb.finding import Finding, Verdict
from permissions.scopes import document_audience
from tools.approved_answers import approved_for
from tools.citing import citation
from tools.gate import Arguments, Context, Evidence, tool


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


@tool("retrieve")
def search_policies(query: PolicyQuery, context: Context) -> Passages:
    """The clauses closest to a question, and whether they settle it."""
    company, person = context.company, context.principal.person
    grade = query.grade or person.grade
    files = searchable(context, query.day)
    theirs = frozenset(file for file in files if applies_to(company.documents[file], person.region, grade))
    approved = approved_for(context, files)

    def search(files: frozenset[str]) -> Finding:
        return context.library.search(
            query.question, files=files, topic=query.topic, near=query.near, grade=grade, approved=[*approved]
        )

    finding, only_for = search(theirs), []
    if finding.verdict != "answered" and theirs != files:
        wider = search(files)
        if wider.verdict == "answered" and wider.hits[0].file in files - theirs:
            document = company.documents[wider.hits[0].file]
            finding, only_for = replace(wider, hits=wider.hits[:1]), [*document.regions, *document.grades]
    hits = [
        hit for hit in finding.hits if not hit.file or hit.file in files
    ]  # checked again, after retrieval
    cited = {hit.file for hit in hits} - {""}
    verdict = finding.verdict if hits else "not_found"
    if verdict == "answered" and query.day_is_certain and not cited <= in_force(company, query.day):
        verdict = "related"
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
        citations=[
            citation(company.documents[hit.file], hit.clause, None if hit.faq else hit.excerpt)
            for hit in hits
            if hit.file and (not hit.faq or hit.faq.clause)
        ],
        audience=document_audience(company, *cited).union(
            *(approved[hit.faq] for hit in hits if hit.faq in approved)
        ),
    )
