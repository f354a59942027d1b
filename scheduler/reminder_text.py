"""A reminder in its reader's words. A stand-in is shown the filing, and nothing else of its owner's."""

from collections.abc import Sequence

from company.schema import Faq
from company.snapshot import Company, per_generation
from company.versions import applies_to, in_force
from core.answer import SAY, Answer, Button, Link
from core.audience import Audience
from core.text.tokens import terms
from graph.requests.filings import FilingStatus
from graph.requests.reminders import filing_button, filing_label, have_filed, snooze
from graph.turn.frames import Frame
from graph.wording import Words
from permissions.scopes import document_audience, may_read
from scheduler.chasing import Chase
from tools.filings.finding import audience_of
from tools.filings.marks import MOST_AT_ONCE
from tools.filings.occurrences import Occurrence
from tools.gate import Context
from tools.stand_ins import Directory

MOST_QUESTIONS = 3


def word_reminder(chase: Chase, context: Context, find: Directory, opening: str = "") -> Answer:
    words = Words(context.principal.language)
    shown, escalated = chase.to_file[:MOST_AT_ONCE], chase.escalated[:MOST_AT_ONCE]
    lines = [_line(each, context, find, words) for each in shown]
    if len(shown) > 1:
        numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
        lines = [words("reminders.several", count=len(chase.to_file)), *numbered]
    if omitted := len(chase.to_file) - len(shown):
        lines.append(words("reminders.more", count=omitted))
    lines += [_escalation(each, context, find, words) for each in escalated]
    conclusion, *details = filter(None, [opening, *lines])
    names = list(dict.fromkeys(each.filing for each in shown))
    questions = _common_questions(names, context)
    links = {each.link: filing_label(each, context, words) for each in shown if each.link}
    audience: Audience = document_audience(context.company, *(q.document for q in questions if q.document))
    return words.answer(
        conclusion,
        details=details,
        links=[Link(label=label, url=url) for url, label in links.items()],
        options=[entry.question for entry in questions],
        buttons=_buttons(shown, names, words),
        notes=[words("reminders.reply")] if shown else [],
        audience=audience.union(*map(audience_of, [*shown, *escalated])),
    )


def subject_of(chase: Chase, context: Context) -> Frame | None:
    """References only: a reply is authorised like any other question."""
    shown = chase.to_file[:MOST_AT_ONCE]
    if not shown:
        return None
    names = list(dict.fromkeys(each.filing for each in shown))
    projects, owners = {each.project for each in shown}, {each.owner for each in shown}
    request = FilingStatus(
        filings=names,
        projects=[] if "" in projects else sorted(projects),
        owners=[] if "" in owners else sorted(owners),
    )
    return Frame(request=request, question=" ".join(names), language=context.principal.language)


def _line(each: Occurrence, context: Context, find: Directory, words: Words) -> str:
    days = (each.due - context.today).days
    key = "reminders.due_in" if days > 0 else "reminders.overdue" if days else "reminders.due_today"
    line = words(key, filing=filing_label(each, context, words), due=each.due, count=abs(days))
    owner = find(each.owner)
    if owner is None or owner.id == context.principal.id:
        return line
    return words.sentences(
        line, words("reminders.for_absent" if owner.active else "reminders.for_leaver", name=owner.name)
    )


def _escalation(each: Occurrence, context: Context, find: Directory, words: Words) -> str:
    """A manager is not the one to file, so is told the project only if they may see it anyway."""
    owner = find(each.owner)
    label = (
        filing_label(each, context, words) if may_read(context.principal, audience_of(each)) else each.filing
    )
    return words("reminders.escalated", name=owner and owner.name, filing=label, due=each.due)


def _buttons(shown: Sequence[Occurrence], names: Sequence[str], words: Words) -> list[Button]:
    # Said as the person's own question, so that its answer takes follow-ups and feedback like any other.
    asks = [words("reminders.how_named", filing=name) for name in names[:MOST_QUESTIONS]]
    how = [Button(action=SAY, label=ask if names[1:] else words("reminders.how"), value=ask) for ask in asks]
    filed = [
        filing_button(
            have_filed,
            words("reminders.have_filed_nth" if shown[1:] else "reminders.have_filed", number=number),
            [each],
        )
        for number, each in enumerate(shown, 1)
    ]
    return [*how, filing_button(snooze, words("reminders.snooze"), shown), *filed] if shown else []


def _common_questions(names: Sequence[str], context: Context) -> list[Faq]:
    company, person = context.company, context.principal.person
    current = in_force(company, context.today) & context.documents
    theirs = {
        entry.question: entry
        for name in names
        for entry in _asked_about(company, name)
        if not entry.document
        or (
            entry.document in current
            and applies_to(company.documents[entry.document], person.region, person.grade)
        )
    }
    return list(theirs.values())[:MOST_QUESTIONS]


@per_generation
def _asked_about(company: Company, filing: str) -> list[Faq]:
    """The entries of the FAQ that use at least half of the filing's name, closest first."""
    name = {term for term in terms(filing) if not term.isdigit()}
    shared = {entry: len(name & terms(entry.question)) for entry in company.faq}
    enough = max(min(len(name), 2), len(name) / 2, 1)
    return sorted((entry for entry in shared if shared[entry] >= enough), key=lambda entry: -shared[entry])
