"""A short exam on the real instructions. It holds nothing of any company's, so nothing in it is masked."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from graph.llm import prose
from graph.llm.prompts import instructions
from graph.llm.replies import Reply
from graph.requests import request_kinds
from llm.calls import Call, Rejected, repair
from llm.exams import Result
from llm.faults import NoReply
from llm.gateway import Model
from permissions.masking.placeholders import Placeholders

MAY_MISS = 1


def run_exam(model: Model) -> Result:
    """Raises `NoReply` if the model cannot be heard, which is neither a pass nor a failure."""
    paper = read_yaml(Path(__file__).with_name("exam.yaml"))
    correct, asked, cause = 0, 0, ""
    for question in paper["questions"]:
        asked += 1
        try:
            correct += _answers(model, paper["shown"], question)
        except NoReply as fault:
            if fault.cause not in ("cut_off", "filtered"):
                raise
            cause = fault.cause  # a weak model may run on for ever, so it is a wrong answer
        if asked - correct > MAY_MISS:
            break
    return Result(asked - correct <= MAY_MISS, correct, asked, cause)


def _answers(model: Model, shown: Mapping[str, Any], question: Mapping[str, Any]) -> bool:
    """As in a turn, a reply that fails a check gets one repair. A wrong one gets none."""
    evidence = {**shown, "reply_in": question.get("reply_in", "English"), "message": question["message"]}
    told = instructions((request_kinds()["books"],))
    check = partial(_is_right, evidence, question["right"])
    call = Call(name="plan", instructions=told, evidence=evidence, reply=Reply, check=check)
    messages = call.messages(str)
    for _ in range(2):
        reply, _tokens = model.chat.complete(messages, call.schema)
        try:
            return call.read(reply, Placeholders())
        except Rejected as why:
            messages = repair(messages, reply, str(why))
    return False


def _is_right(evidence: Mapping[str, Any], right: Mapping[str, Any], reply: Reply) -> bool:
    step = {"kind": reply.steps[0].kind, **reply.steps[0].fields}
    numbers = step.get("sentences")
    listed = set(map(str, numbers)) if isinstance(numbers, list) else set()
    clauses = (clause for document in evidence["documents"] for clause in document["clauses"])
    cited = [text for clause in clauses for number, text in clause.items() if number in listed]
    prose.checked(str(step.get("text", "")), prose.Sources([evidence["message"]], cited))
    return all(_holds(step.get(name), wanted) for name, wanted in right.items())


def _holds(given: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return (
            isinstance(given, list)
            and all(each in given for each in wanted)
            and len(given) <= len(wanted) + 1
        )
    return bool(given == wanted)
