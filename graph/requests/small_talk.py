"""Greetings, thanks, cancelling, and what the bot can do."""

from functools import partial

from core.answer import Answer
from core.audience import only
from graph.requests.topic import AskDocuments, Request, Topic
from graph.wording import Words
from permissions.scopes import visible_projects
from tools.gate import Context, NotFound

CLEAR = 0.6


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


def plan_help(request: Request) -> Answer:
    words, context = request.words, request.context
    _unless_unclear(request)
    return Answer(
        outcome="answered",
        language=words.language,
        conclusion=words("help.what"),
        details=[words("help.try")],
        options=example_questions(context, words),
        notes=[words("help.logged")],
        audience=only("person", context.principal.id),
    )


def plan_phrase(key: str, request: Request) -> Answer:
    _unless_unclear(request)
    return request.words.answer(request.words(key))


def plan_repeat(request: Request) -> Answer:
    """Reached only when there is nothing to repeat."""
    raise NotFound("help.nothing_to_repeat")


def _unless_unclear(request: Request) -> None:
    """A cheerful reply to a real question would be a wrong answer."""
    if request.reading.intents.get(request.frame.intent, 0) < CLEAR or request.strange:
        raise AskDocuments(NotFound("policy.off_topic"))


TOPICS = {
    "help": Topic(plan=plan_help, remembered=False),
    "repeat": Topic(plan=plan_repeat, remembered=False),
    **{
        name: Topic(plan=partial(plan_phrase, f"help.{name}"), remembered=False)
        for name in ("greeting", "thanks", "cancel")
    },
}
