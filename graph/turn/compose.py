"""From each task's evidence, or its lack, to an answer."""

from core.answer import Answer, Citation
from core.audience import only
from graph.llm.planning import glossed
from graph.nlu.filling import wider_option
from graph.requests.policy import OffTopic, Policy, asks_the_same
from graph.requests.policy_wording import word_passages
from graph.requests.request import RequestContext
from graph.turn.faults import whom_to_ask
from graph.turn.link import may_be_about_a_rule, with_contexts
from graph.turn.state import Deps, Task, Turn
from permissions.scopes import document_audience
from tools.gate import REGISTRY
from tools.policies import Passages


def compose(turn: Turn, deps: Deps) -> Turn:
    for task, within in with_contexts(turn, deps):
        is_local = turn.get("reader") != "model"
        answer = task.answer or (is_local and _chatter_or_rule(task, within)) or _answer(task, within)
        answer = glossed(answer, task.gloss, task.evidence) if task.gloss else answer
        notes = [*answer.notes, *dict.fromkeys(task.notes if task.evidence else ())]
        if answer.outcome in ("related", "not_found", "denied", "failed"):
            notes.append(whom_to_ask(deps.context, within.words))
        task.answer = answer.model_copy(update={"intent": answer.intent or task.frame.intent, "notes": notes})
    return {"tasks": turn["tasks"]}


def _chatter_or_rule(task: Task, within: RequestContext) -> Answer | None:
    """Search finds something near almost anything, so its chance is set against the chance of chatter."""
    request = task.frame.request
    found = task.evidence if isinstance(request, Policy) else isinstance(request, OffTopic) and task.passages
    if task.move != "new" or not isinstance(found, Passages) or found.verdict == "not_found":
        return None
    if found.confidence < task.reading.intents.get("off_topic", 0):
        return task.setback or within.words.answer(within.words("policy.not_found"), outcome="not_found")
    return word_passages(within.words, found) if isinstance(request, OffTopic) else None


def _answer(task: Task, within: RequestContext) -> Answer:
    words, settled = within.words, _settling(task, within)
    if task.call and task.evidence:
        answer = task.frame.request.reply(task.evidence, task.call.arguments, within)
        return _with_clause(answer, word_passages(words, settled)) if settled else answer
    if task.proviso and not (settled and may_be_about_a_rule(task)):
        return _excepted(task, task.proviso, within)
    if task.frame.left_over and (task.setback.outcome == "clarify" if task.setback else task.call):
        if not (settled and may_be_about_a_rule(task)):
            return _partial(task, within)
    elif task.setback and not settled:
        return task.setback
    assert task.passages, "a task with no call and no setback went to the documents"
    return word_passages(words, task.passages)


def _settling(task: Task, within: RequestContext) -> Passages | None:
    """The passages, if they settle the question and may stand in for whatever else became of it."""
    found = task.passages
    if (
        not found
        or found.verdict != "answered"
        or not task.frame.request.is_settled_by(found, within.context)
    ):
        return None
    if task.approved_only and not asks_the_same(task.reading.text, found.approved_questions[:1]):
        return None
    is_refused = task.call and task.setback and task.setback.outcome == "denied"
    return None if is_refused and not may_be_about_a_rule(task) else found


def _partial(task: Task, within: RequestContext) -> Answer:
    """Says what could not be applied. The result without it is a choice, and is not shown unasked."""
    words, found = within.words, task.passages
    acts = task.frame.request.acts or (task.call and REGISTRY[task.call.tool].writes)
    closest = word_passages(words, found) if found and found.verdict != "not_found" else None
    return words.answer(
        words("turn.not_carried_out" if acts else "turn.left_over", words=_quoted(task, within)),
        outcome="clarify" if acts else "related",
        details=task.reasons,
        options=[wider_option(words)],
        citations=closest.citations[:1] if closest else [],
        audience=only("about", within.context.principal.id).union(closest.audience if closest else ()),
    )


def _excepted(task: Task, proviso: Citation, within: RequestContext) -> Answer:
    words, context = within.words, within.context
    return words.answer(
        words("turn.proviso", words=_quoted(task, within)),
        outcome="related",
        options=[wider_option(words)],
        citations=[proviso],
        audience=only("about", context.principal.id) | document_audience(context.company, proviso.document),
    )


def _quoted(task: Task, within: RequestContext) -> list[str]:
    return [within.words("turn.quoted", words=stretch) for stretch in dict.fromkeys(task.frame.left_over)]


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
