"""A request stands only if no member of the ensemble, by itself, would have asked for something else.

Networks that were trained apart agree on wording like their examples, and part on wording that is not. Their
readings are compared as requests, since most differences of label make none to the result.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from core.errors import UserError
from core.text.tokens import phrase
from graph.nlu.books import labels
from graph.nlu.books.filling import Filling
from graph.nlu.books.message import Message
from graph.nlu.books.thesaurus import core
from graph.nlu.draft import WHOLE_READING, Draft, open_question
from graph.nlu.tagger import Span, Tagged
from graph.requests.request import AskDocuments
from graph.turn.frames import Frame
from tools.queries.completion import completed, refuse_unless_coherent
from tools.queries.request import BooksQuery

OUTVOTED = 0.65
"""Above this mean chance, two members of three are sure of a role."""
FAINT = 0.5
"""Below this chance, a member is itself not sure of the role that it gives."""
_PLAIN = BooksQuery()
_OF_A_BUDGET = {"budget_used", "left", "overspend", "sum"}
_PAYABLE = ("claims", "invoices")
_OF_RECORDS = {"list", "sum", "count"}


def check(filling: Filling, rivals: Iterable[Callable[[], Filling]]) -> None:
    """Leaves over what nothing shows to be harmless, and asks about what a rival has read to other effect."""
    message = filling.message
    filling.left_over += message.unfamiliar
    for read in rivals if not filling.left_over else ():
        try:
            rival = read()
            refuse_unless_coherent(completed(rival.request))
        except (AskDocuments, UserError):
            continue  # it has no result to set against this one
        unread = [span for span in rival.left_over if message.is_passed_over(span)]
        unread = [span for span in unread if span.confidence > 0.7 or not message.is_harmless(span)]
        disputed = _disputed(filling, rival)
        if rival.is_of_ledger and any(_is_stray(span) for span in disputed):
            continue
        is_petty = not any(_may_matter(span, message) for span in disputed)
        is_petty = is_petty and (bool(disputed) or _is_outvoted(rival.message.tagged, message.tagged))
        if unread or (not is_petty and any(_differences(filling, rival))):
            said = [message.widened(span).words for span in unread or disputed]
            draft = message.draft
            quoted = [draft.words("turn.quoted", words=words) for words in dict.fromkeys(said)]
            key = "books.unsure_of_words" if said else "books.unsure"
            option = draft.words("books.option_best_reading")
            filling.doubts.append(open_question(key, WHOLE_READING, [option], words=quoted))
            return


def _may_matter(span: Span, message: Message) -> bool:
    """Not if it is faint or outvoted, nor if it is a small word that does not say whose rows."""
    if span.confidence < FAINT:
        return False
    covering = [own for own in message.spans if own.start <= span.start and span.end <= own.end]
    if any(own.confidence > OUTVOTED for own in covering):
        return False
    if span.label == "our" and any(message.names("actuals").project(own.words) for own in covering):
        return False  # the company's own names bear the others out
    return span.label in ("me", "our", "team") or bool(core(phrase(span.words), "function"))


def _is_stray(span: Span) -> bool:
    """A doubtful role that only an invoice can have."""
    return span.label in ("overdue", *labels.OF_INVOICES) and span.confidence < OUTVOTED


def _is_outvoted(theirs: Tagged, ours: Tagged) -> bool:
    """It gives the same roles to the words, and is faint or outvoted on each class where it differs."""
    differing = [name for name in ours.classes if ours.best(name) != theirs.best(name)]
    return bool(differing) and all(
        ours.classes[name][ours.best(name)] > OUTVOTED or theirs.classes[name][theirs.best(name)] < FAINT
        for name in differing
    )


def _differences(filling: Filling, rival: Filling) -> Iterator[str]:
    """Where the rival asks for more, or for something else. That it overlooks a word is no objection."""
    if rival.left_over or rival.doubts:
        return
    ours, theirs = _meaning(filling), _meaning(rival)
    alike = _OF_A_BUDGET if ours["source"] == "budgets" else set() if filling.is_of_ledger else _OF_RECORDS
    alike = alike | ({"latest"} if ours["measure"] == "list" and not filling.is_of_ledger else set())
    if ours["ids"] and ours["measure"] == "list":  # the reply shows the record, whatever its status
        theirs = {name: theirs[name] for name in ("source", "ids")}
    for name, value in theirs.items():
        is_silent = name not in ("source", "measure") and value == getattr(_PLAIN, name)
        is_silent = is_silent or (name == "memo" and set(value) <= set(ours[name]))
        is_alike = name == "measure" and {value, ours[name]} <= alike
        is_alike = is_alike or (name == "source" and ours[name] == "payables" and value in _PAYABLE)
        if not (value == ours[name] or is_silent or is_alike):
            yield name


def _meaning(filling: Filling) -> dict[str, Any]:
    """Without what makes no difference to the figures that are shown."""
    query, company = completed(filling.request), filling.context.company
    covered = {id for project in query.projects for id in (project, *company.descendants(project))}
    is_all = filling.is_of_ledger and query.measure != "share" and covered >= filling.names.project_ids
    sees_all = filling.context.principal.has(filling.names.access, "all")
    return dict(query) | {
        "projects": [] if is_all else sorted(query.projects),
        "statuses": sorted(query.statuses),
        "whole_company": query.whole_company and not sees_all,
        "dated_by": query.dated_by if query.period or query.older_than_days else "date",
        "memo": sorted(set("".join(query.memo)) - {" "}),  # however its words were cut
        "lead": None,
        "form": "text",
    }


def _disputed(filling: Filling, rival: Filling) -> list[Span]:
    ours = filling.message.spans
    return [
        span
        for span in rival.message.spans
        if not any(own.label == span.label and own.start < span.end and span.start < own.end for own in ours)
    ]


def is_doubted(frame: Frame | None) -> bool:
    return bool(frame and frame.asking == WHOLE_READING)


def is_confirmed(draft: Draft) -> bool:
    """Whether the asker has chosen the best reading, which settles the doubt."""
    is_chosen = is_doubted(draft.base) and draft.reading.text == draft.words("books.option_best_reading")
    if is_chosen:
        draft.used += draft.reading.mentions
        draft.patch[WHOLE_READING] = True
    return is_chosen
