"""From each task's evidence, or its lack, to an answer."""

from core.answer import Answer, Outcome
from core.audience import only
from core.errors import UserError
from graph.llm.steps import judge, phrase
from graph.nlu.mentions import Entity
from graph.nlu.reader import loose_numbers
from graph.requests.policy import asks_the_same, word_passages
from graph.turn.state import Deps, Task, Turn
from graph.wording import Words
from tools.gate import NotFound, Refused, Unavailable, Unclear
from tools.people import finance_partner

_OUTCOMES: dict[type[UserError], Outcome] = {
    Unclear: "clarify",
    NotFound: "not_found",
    Refused: "denied",
    Unavailable: "failed",
}


def compose(turn: Turn, deps: Deps) -> Turn:
    for task in turn["tasks"]:
        judge(task, deps)
        answer = phrase(task.answer or _answer(task), task, deps)
        notes = [*answer.notes, *(_assumptions(task) if task.evidence else ())]
        if answer.outcome in ("related", "not_found", "denied", "failed"):
            notes.append(whom_to_ask(deps, task.request.words))
        task.answer = answer.model_copy(
            update={"intent": answer.intent or task.request.frame.intent, "notes": notes}
        )
    return {"tasks": turn["tasks"]}


def whom_to_ask(deps: Deps, words: Words) -> str:
    partner = None
    if context := deps.context:
        with deps.store.db.read() as connection:
            partner = finance_partner(connection, context.company, context.principal.person)
    return words("turn.ask_partner", name=partner.name) if partner else words("turn.ask_finance")


def _answer(task: Task) -> Answer:
    words, passages = task.request.words, task.passages
    settled = passages if passages and passages.verdict == "answered" else None
    if settled and task.approved_only and not asks_the_same(task.request, settled.approved_questions[:1]):
        settled = None
    if task.call and isinstance(task.fault, Refused) and not task.understanding.documents_too:
        settled = None
    if task.call and task.evidence:
        answer = task.call.word(task.evidence)
        return _with_clause(answer, word_passages(words, settled)) if settled else answer
    if task.fault is None or settled:
        assert passages, "a task with no call and no fault went to the documents"
        return word_passages(words, passages)
    return word_fault(task.fault, words, task.request.context.principal.id)


def word_fault(fault: UserError, words: Words, asker: str) -> Answer:
    """A fault's options and values are the asker's alone, unless it names their audience."""
    outcome: Outcome = next((each for kind, each in _OUTCOMES.items() if isinstance(fault, kind)), "failed")
    options = fault.options if isinstance(fault, Unclear) else []
    unlabelled = fault.audience is None and bool(options or fault.values)
    audience = only("person", asker) if unlabelled else only("about", asker).union(fault.audience or ())
    return words.answer(words(fault.key, **fault.values), outcome=outcome, options=options, audience=audience)


def _with_clause(answer: Answer, documents: Answer) -> Answer:
    """The question may have been about a rule, not a figure, so the clause that settles it is added."""
    cited = {(citation.document, citation.clause) for citation in answer.citations}
    more = [citation for citation in documents.citations if (citation.document, citation.clause) not in cited]
    approved = list(filter(None, [documents.conclusion, *documents.details]))
    if not more and not (approved and not documents.citations):
        return answer
    return answer.model_copy(
        update={
            "details": [*answer.details, *approved],
            "citations": [*answer.citations, *more],
            "audience": answer.audience | documents.audience,
        }
    )


def _assumptions(task: Task) -> list[str]:
    """Every number or date that a calculator or query did not use is pointed out."""
    request, tool = task.request, task.call and task.call.tool
    unused = [m.words for m in request.frame.mentions if not isinstance(m, Entity) and m not in request.used]
    unused += [
        request.words("ask.without", name=m.words)
        for m in request.frame.mentions
        if m.slot in ("not_project", "not_person", "not_place") and m not in request.used
    ]
    if tool and tool.stage == "calculate":
        unused += loose_numbers(request.reading)
    if tool and tool.name in ("find_claims", "find_invoices", "budget_execution"):
        unused += [mention.words for mention in request.reading.mentions if mention.slot == "beyond"]
    worth_saying = unused and tool and tool.stage != "retrieve" and not tool.writes
    return list(
        dict.fromkeys(
            [*request.notes, *([request.words("turn.unused", words=unused)] if worth_saying else [])]
        )
    )
