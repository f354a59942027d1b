"""The one call in which a model plans a message and rules on it, and a second if it asks to search again."""

from core.answer import Answer
from graph.llm.briefing import Briefing, usual_kinds
from graph.llm.prompts import instructions
from graph.llm.replies import Reply, Search
from graph.llm.steps import Steps
from graph.turn.state import Task
from graph.wording import Words
from llm.calls import Call, Rejected
from llm.gateway import ModelSession
from tools.calculators.worksheet import Worksheet
from tools.gate import Evidence

MOST_QUERIES = 3


def planned(model: ModelSession, brief: Briefing) -> list[Task] | None:
    """None if no reply passes the checks."""

    def check(reply: Reply) -> list[Task] | Search:
        searches = [step for step in reply.steps if step.kind == "search"]
        if searches and brief.searched:
            raise Rejected("the documents have been searched again already; answer from these")
        return searches[0].read(Search) if searches else Steps(brief, reply).tasks()

    told = instructions(usual_kinds(brief.context.company))
    call = Call(name="plan", instructions=told, evidence=brief.evidence, reply=Reply, check=check)
    model.shown |= brief.audience.union(brief.names.audience, *(frame.audience for frame in brief.earlier))
    result = model.ask(call)
    if isinstance(result, Search):
        return planned(model, brief.again(result.queries[:MOST_QUERIES]))
    return result


def glossed(answer: Answer, gloss: Answer, evidence: Evidence | None) -> Answer:
    """A worksheet's answer, under the model's name for the result and with the rules that it applied."""
    if not isinstance(evidence, Worksheet):
        return answer
    words, result = Words(answer.language), evidence.lines[-1].result
    conclusion = answer.conclusion
    if gloss.conclusion and result.currency and not answer.verdict:
        conclusion = words.sentences(words("model.result", label=gloss.conclusion, amount=result.money))
    quoted = {(citation.document, citation.clause) for citation in gloss.citations}
    others = [citation for citation in answer.citations if (citation.document, citation.clause) not in quoted]
    return answer.model_copy(
        update={
            "conclusion": conclusion,
            "details": [*answer.details, *gloss.details],
            "citations": [*gloss.citations, *others],
            "notes": [*answer.notes, words("model.worked_out")],
            "audience": answer.audience | gloss.audience,
        }
    )
