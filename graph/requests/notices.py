"""Turning claim notices off and on."""

from functools import partial

from graph.requests.topic import Call, Request, Topic
from tools.gate import Evidence
from tools.notices import set_claim_notices


def plan_notices(wanted: bool, request: Request) -> Call[Evidence]:
    words = request.words
    said = words("notices.turned_on" if wanted else "notices.turned_off")
    return Call(set_claim_notices, {"wanted": wanted}, partial(words.answer, said))


TOPICS = {
    intent: Topic(plan=partial(plan_notices, wanted), acts=True, remembered=False)
    for intent, wanted in (("notices_on", True), ("notices_off", False))
}
