"""The welcome on first contact, and the Home tab: one's open filings, recent claims and things to ask."""

from contextlib import suppress

from bot.slack.blocks import Block, actions, heading, links, paragraphs, small
from bot.slack.manifest import prompts
from core.answer import SAY, Answer, Button, Link
from core.errors import UserError
from core.messages import Language, say
from graph.handoff_queue import buttons, line
from graph.wording import Words
from tools.filings.finding import FilingQuery, find_filings
from tools.gate import Context, run
from tools.handoffs.queue import QueueQuery, handoff_queue
from tools.queries.engine import query_books
from tools.queries.request import BooksQuery

MOST_FILINGS, MOST_CLAIMS = 10, 5


def welcome(language: Language) -> Answer:
    return Answer(
        outcome="answered",
        intent="welcome",
        language=language,
        conclusion=say(language, "slack.welcome"),
        notes=[say(language, "slack.reviewable")],
        options=prompts(language),
    )


def home(context: Context | None, words: Words) -> list[Block]:
    if context is None:
        return paragraphs(words("slack.stranger"))
    blocks = []
    for section in (_handoffs, _filings, _claims):
        with suppress(UserError):  # the company has switched the tool off, or gives this person no access
            blocks += section(context, words)
    return [
        *blocks,
        heading(words("slack.home_ask")),
        *actions([Button(action=SAY, label=prompt, value=prompt) for prompt in prompts(words.language)]),
        *small(f"{words('slack.see_direct_message')} {words('slack.reviewable')}"),
    ]


def _handoffs(context: Context, words: Words) -> list[Block]:
    queue = run(context, handoff_queue, QueueQuery())
    if not queue.count:
        return []
    blocks = [heading(words("handoff.title"))]
    for waiting in queue.waiting:
        blocks += [
            *paragraphs(line(waiting, words)),
            *actions(buttons(waiting, words)),
        ]
    return blocks + _rest(queue.count, len(queue.waiting), words)


def _filings(context: Context, words: Words) -> list[Block]:
    if not context.company.batch("filings"):
        return []
    found = run(context, find_filings, FilingQuery(owners=[context.principal.id]))
    blocks = [heading(words("slack.home_filings"))]
    for row in found.rows[:MOST_FILINGS]:
        due = words("slack.home_overdue" if row.overdue else "slack.home_due", day=row.due)
        blocks += paragraphs(_line(words, row.filing, row.project, due))
        blocks += links([Link(label=words("slack.home_open"), url=row.link)])
    return blocks + _rest(found.count, MOST_FILINGS, words)


def _claims(context: Context, words: Words) -> list[Block]:
    if not context.company.batch("claims"):
        return []
    latest = BooksQuery(source="claims", people=[context.principal.id], measure="list", limit=MOST_CLAIMS)
    found = run(context, query_books, latest)
    lines = [_line(words, row.id, row.date, row.amount, row.status, row.memo) for row in found.rows]
    blocks = [heading(words("slack.home_claims")), *paragraphs("\n".join(lines))]
    return blocks + _rest(found.total.count or 0, MOST_CLAIMS, words)


def _line(words: Words, *parts: object) -> str:
    return " · ".join(filter(None, map(words.show, parts)))


def _rest(count: int, shown: int, words: Words) -> list[Block]:
    if count == 0:
        return small(words("slack.home_none"))
    return small(words("slack.omitted", count=count - shown)) if count > shown else []
