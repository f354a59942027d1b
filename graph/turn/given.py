"""A request that arrives already filled in, as from an MCP client. Nothing is read, and no model is asked."""

from decimal import Decimal

from graph.nlu.reader import Reading
from graph.requests.access import REFUSED_QUESTION
from graph.requests.policy import Policy
from graph.requests.request import Request, leaves
from graph.turn.frames import Frame
from graph.turn.state import Deps, Task


def text_of(request: Request) -> str:
    """What stands for the question in the log."""
    if isinstance(request, Policy):
        return request.question
    return f"{request.kind} {request.model_dump_json(exclude_unset=True)}"


def task_of(request: Request, deps: Deps) -> Task:
    text = deps.question.text
    language = deps.language if isinstance(request, Policy) else deps.admitted.principal.language
    stated = sorted({value for value in leaves(request) if isinstance(value, Decimal)})
    named = ", ".join(getattr(request, "projects", ()))  # what an approver reads, if access is asked for
    frame = Frame(
        request=request,
        question=text,
        language=language,
        parameters=request.parameters(),
        references={"figures": " ".join(map(str, stated)), **({REFUSED_QUESTION: named} if named else {})},
    )
    return Task(
        reading=Reading(text, language, [], {request.intent: 1}),
        move="new",
        frame=frame,
        confidence=1,
        policy_chance=0,
        may_be_an_order=False,
        notes=[],
    )
