"""Greetings, thanks, cancelling, and what the bot can do."""

from core.answer import Answer
from core.audience import only
from graph.requests.request import Request, RequestContext
from graph.wording import Words
from permissions.scopes import visible_projects
from tools.gate import Context, NotFound


class Help(Request, frozen=True):
    """What the assistant can do."""

    kind = "help"
    remembered = False

    def plan(self, turn: RequestContext) -> Answer:
        words = turn.words
        return words.answer(
            words("help.what"),
            details=[words("help.logged"), words("help.try")],
            options=example_questions(turn.context, words),
            audience=only("person", turn.context.principal.id),
        )


class _Phrase(Request, frozen=True):
    remembered = False

    def plan(self, turn: RequestContext) -> Answer:
        return turn.words.answer(turn.words(f"help.{self.kind}"))


class Greeting(_Phrase, frozen=True):
    """A greeting and nothing more."""

    kind = "greeting"


class Thanks(_Phrase, frozen=True):
    """Thanks and nothing more."""

    kind = "thanks"


class Cancel(_Phrase, frozen=True):
    """Forget the last question."""

    kind = "cancel"


class Repeat(Request, frozen=True):
    """Say the last reply again. Where there is one, the message follows it up instead."""

    kind = "repeat"
    remembered = False

    def plan(self, turn: RequestContext) -> Answer:
        raise NotFound("help.nothing_to_repeat")


def example_questions(context: Context, words: Words) -> list[str]:
    """Questions that this person could ask of this company, from what they may see."""
    company, principal = context.company, context.principal
    items = {rate.item for rate in company.rates if rate.document in context.documents}
    kinds = [row.kind for row in company.approvals if row.document in context.documents]
    projects = sorted(visible_projects(company, principal))
    offered = [
        "lodging" in items and company.places and words("help.ask_trip", place=next(iter(company.places))),
        kinds and words("help.ask_approval", kind=kinds[0], currency=company.profile.currency),
        projects and words("help.ask_budget", project=company.projects[projects[0]].name),
        company.batch("claims") and words("help.ask_claims"),
        company.batch("filings") and words("help.ask_filings"),
        words("help.ask_policy"),
    ]
    return [question for question in offered if isinstance(question, str)]
