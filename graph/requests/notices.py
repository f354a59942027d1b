"""Turning claim notices off and on."""

from typing import Any

from core.answer import Answer
from graph.requests.request import Call, Request, RequestContext
from tools.gate import Evidence
from tools.notices import set_claim_notices


class Notices(Request, frozen=True):
    """Turn the notices about the asker's own claims on or off."""

    kind = "notices"
    intents = ("notices_on", "notices_off")
    acts = True
    remembered = False
    wanted: bool = True

    @property
    def intent(self) -> str:
        return "notices_on" if self.wanted else "notices_off"

    def plan(self, turn: RequestContext) -> Call:
        return Call(set_claim_notices, {"wanted": self.wanted})

    def reply(self, found: Evidence, arguments: Any, turn: RequestContext) -> Answer:
        return turn.words.answer(
            turn.words("notices.turned_on" if self.wanted else "notices.turned_off"), found
        )
