"""The requests that the intent alone settles."""

from functools import partial

from core.text.tokens import terms
from graph.nlu.draft import Draft
from graph.nlu.familiar import is_known
from graph.nlu.readers import Reader
from graph.requests.console import ConsoleLink
from graph.requests.handoff_status import HandoffStatus
from graph.requests.notices import Notices
from graph.requests.people import Action, AskAPerson, PersonalData
from graph.requests.request import AskDocuments, Request
from graph.requests.small_talk import Cancel, Greeting, Help, Repeat, Thanks
from tools.gate import NotFound

CLEAR = 0.8


def _small_talk(kind: type[Request], draft: Draft) -> Request:
    """A cheerful reply to a real question would be a wrong answer."""
    words = [term for term in terms(draft.reading.text) if term.isascii()]
    if draft.reading.intents[draft.intent] < CLEAR or not all(map(is_known, words)):
        raise AskDocuments(NotFound("policy.off_topic"))
    return kind()


def _personal_data(draft: Draft) -> PersonalData:
    return PersonalData(plainly=bool(draft.keys("person")) or draft.reading.intents[draft.intent] > CLEAR)


READERS = [
    *(Reader(kind) for kind in (Action, AskAPerson, ConsoleLink, HandoffStatus, Repeat)),
    *(Reader(kind, partial(_small_talk, kind)) for kind in (Cancel, Greeting, Help, Thanks)),
    Reader(Notices, lambda draft: Notices(wanted=draft.intent == "notices_on"), Notices.intents),
    Reader(PersonalData, _personal_data),
]
