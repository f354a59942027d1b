"""Asking for the way in to the console."""

from typing import Any

from company.snapshot import Company
from core.answer import Answer, Link
from graph.requests.request import Call, Request, RequestContext
from tools.console_links import SignInLink, console_link


class ConsoleLink(Request, frozen=True):
    """A link that signs the asker in to the console."""

    kind = "console_link"
    acts = True
    remembered = False

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    def plan(self, turn: RequestContext) -> Call | Answer:
        if turn.context.channel == "console":
            return turn.words.answer(turn.words("console.already_here"))
        return Call(console_link, {})

    def reply(self, found: SignInLink, arguments: Any, turn: RequestContext) -> Answer:
        words = turn.words
        link = Link(label=words("console.open"), url=found.url, secret=True)
        return words.answer(words("console.your_link", minutes=found.minutes), found, links=[link])
