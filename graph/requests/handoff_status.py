"""Whether finance has replied."""

from typing import Any

from core.answer import Answer
from graph.requests.request import Call, Request, RequestContext
from graph.wording import Words
from tools.handoffs.status import OwnHandoff, OwnHandoffs, own_handoffs


class HandoffStatus(Request, frozen=True):
    """What has become of a question that the asker passed to finance."""

    kind = "handoff_status"
    remembered = False

    def plan(self, turn: RequestContext) -> Call:
        return Call(own_handoffs, {})

    def reply(self, found: OwnHandoffs, arguments: Any, turn: RequestContext) -> Answer:
        if not found.handoffs:
            return turn.words.answer(turn.words("handoff_status.none"), found, "not_found")
        first, *others = (line for handoff in found.handoffs for line in _lines(turn.words, handoff))
        return turn.words.answer(first, found, details=others)


def _lines(words: Words, handoff: OwnHandoff) -> list[str]:
    state = handoff.state if handoff.owner or handoff.state != "open" else "unassigned"
    standing = words(
        f"handoff_status.{state}", name=handoff.owner, day=handoff.asked, question=handoff.question
    )
    return [standing, *handoff.reply.splitlines()]
