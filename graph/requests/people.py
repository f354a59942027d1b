"""Asking for a person, asking the bot to act, and asking for personal data."""

from typing import Annotated, Any

from company.snapshot import Company
from core.answer import Answer
from graph.nlu.familiar import terms_meant
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.wording import Words
from tools.gate import Refused
from tools.handoffs.raising import HandedOff, hand_off


class AskAPerson(Request, frozen=True):
    """Pass the question to a person in finance."""

    kind = "handoff"
    acts = True
    remembered = False

    def plan(self, turn: RequestContext) -> Call:
        return Call(hand_off, handoff_of(self, turn))

    def reply(self, found: HandedOff, arguments: Any, turn: RequestContext) -> Answer:
        return word_handed_off(turn.words, found, "handoff.done")


class Action(AskAPerson, frozen=True):
    """An order to approve, change or send something. The bot does not, and passes it to a person."""

    kind = "action"

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    def reply(self, found: HandedOff, arguments: Any, turn: RequestContext) -> Answer:
        return word_handed_off(turn.words, found, "handoff.not_carried_out")


class PersonalData(Request, frozen=True):
    """Someone's salary, national ID, bank account or other personal details. It is always refused."""

    kind = "personal_data"
    remembered = False
    plainly: Annotated[bool, Slot(local=True)] = True
    """If not, it may be about a rule, and a clause that settles it is given the chance."""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    def plan(self, turn: RequestContext) -> Call:
        refused = Refused("turn.personal_data")
        raise refused if self.plainly else AskDocuments(refused)


def handoff_of(request: Request, turn: RequestContext) -> dict[str, Any]:
    last = turn.last
    return {
        "message": turn.text,
        "earlier": last.question if last else "",
        "earlier_audience": last.audience if last else frozenset(),
        "topics": [
            request.intent,
            *([last.intent] if last else []),
            *terms_meant(turn.text, turn.context.company),
        ],
        "language": turn.words.language,
    }


def word_handed_off(words: Words, done: HandedOff, message: str) -> Answer:
    return words.answer(words(done.told(message), name=done.partner), done, "handoff")
