"""A model reads the policy's prose for each receipt. It gives only verdicts and numbers, and never words.

So nothing printed on a receipt can be repeated as the bot's own, and a limit that code applies is beyond it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from core.errors import UserError
from graph.llm import passages
from graph.llm.prompts import prompts
from graph.receipts.planning import corrected_receipts
from graph.requests.receipts import Receipts
from graph.turn.state import Deps, Task
from llm.calls import Call, Constant, Published, Rejected
from permissions.scopes import document_audience, row_audience
from tools.gate import Context
from tools.policies import PolicyQuery
from tools.receipts.receipt import Receipt, Ruling

ROOM = 9_000
MOST_LINES = 40
MOST_QUERIES = 8


class Ruled(BaseModel):
    receipt: int
    lines: list[int] = Field(default=[], max_length=MOST_LINES)
    verdict: Literal["yes", "no", "depends"]
    sentences: list[int] = Field(min_length=1, max_length=4)


class Rulings(BaseModel):
    reasoning: str = ""
    rulings: list[Ruled] = Field(max_length=60)


def rule_on(task: Task, deps: Deps) -> bool:
    """Whether the task's request has gained rulings, and so must be planned again."""
    request, context = task.frame.request, deps.admitted
    assert isinstance(request, Receipts) and deps.model
    try:
        receipts = corrected_receipts(request, context)
    except UserError:
        return False
    waiting = {
        n: each for n, each in enumerate(receipts, 1) if request.receipts[n - 1].rulings_in(context) is None
    }
    if task.setback or not waiting or any(each.missing for each in receipts):
        return False
    said = [text for text in task.frame.said if text]
    shown = passages.numbered(context, passages.find(context, _queries(waiting, said, context), ROOM))
    if not shown:
        return False
    person = context.principal.person
    evidence = {
        "asker": {name: Published(getattr(person, name)) for name in ("department", "grade", "region")},
        "documents": passages.as_evidence(context, shown),
        "receipts": {str(number): _as_evidence(each) for number, each in waiting.items()},
        "messages": said,
    }
    deps.model.shown |= document_audience(context.company, *(each.id.file for each in shown.values()))
    deps.model.shown |= row_audience("claims", owner=person.id)
    call = Call(
        name="receipts",
        instructions=prompts()["receipts"],
        evidence=evidence,
        reply=Rulings,
        check=lambda reply: _checked(reply, waiting, shown, context.company.generation),
    )
    if (rulings := deps.model.ask(call)) is None:
        return False
    ruled = [
        each.model_copy(update={"rulings": rulings[number]}) if number in rulings else each
        for number, each in enumerate(request.receipts, 1)
    ]
    task.frame = task.frame.model_copy(update={"request": request.patched({"receipts": ruled})})
    return True


def _queries(receipts: Mapping[int, Receipt], said: Sequence[str], context: Context) -> list[PolicyQuery]:
    day = min(each.day or context.today for each in receipts.values())
    names = [
        name for each in receipts.values() for name in (each.merchant, *(line.name for line in each.lines))
    ]
    each_one = [" ".join(names[at::MOST_QUERIES])[:200] for at in range(MOST_QUERIES)]
    general = prompts()["receipts_search"][context.company.profile.language]
    questions = filter(None, (" ".join(said)[:400], general, *each_one))
    return [PolicyQuery(question=question, day=min(day, context.today)) for question in questions]


def _as_evidence(receipt: Receipt) -> dict[str, Any]:
    """The fields that were read, and not the rest of what is printed."""
    lines = enumerate(receipt.lines[:MOST_LINES], 1)
    return {
        "merchant": receipt.merchant,
        "day": Constant(receipt.day),
        "total": Constant(receipt.amount),
        "lines": {str(number): [line.name, Constant(line.amount)] for number, line in lines},
    }


def _is_shown_whole(receipt: Receipt) -> bool:
    """A line that was not read, or not shown, may be one that the policy forbids."""
    return not receipt.lines or (receipt.adds_up and len(receipt.lines) <= MOST_LINES)


def _checked(
    reply: Rulings, receipts: Mapping[int, Receipt], shown: Mapping[int, passages.Shown], generation: int
) -> dict[int, list[Ruling]]:
    rulings: dict[int, list[Ruling]] = {number: [] for number in receipts}
    for each in reply.rulings:
        if each.receipt not in receipts or not shown.keys() >= set(each.sentences):
            raise Rejected("a ruling has a number that is not in `receipts` or `documents`")
        earlier = rulings[each.receipt]
        free = set(range(1, len(receipts[each.receipt].lines) + 1)).difference(*(r.lines for r in earlier))
        if not free >= set(each.lines) or (not each.lines and any(not ruling.lines for ruling in earlier)):
            raise Rejected("each line of a receipt, and the whole of it, may be ruled on once")
        if each.verdict == "yes" and not _is_shown_whole(receipts[each.receipt]):
            continue
        sentences = [shown[number].id for number in each.sentences]
        earlier.append(
            Ruling(
                verdict=each.verdict,
                lines=sorted(set(each.lines)),
                sentences=sentences,
                generation=generation,
            )
        )
    return rulings
