"""A request stands only if no member of the ensemble, by itself, would have asked for something else.

Networks that were trained apart agree on wording like their examples, and part on wording that is not. Their
readings are compared as requests, since most differences of label make none to the result.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from core.errors import UserError
from core.text.tokens import phrase
from graph.nlu.books.filling import Filling
from graph.nlu.books.thesaurus import core
from graph.nlu.draft import WHOLE_READING, Draft, open_question
from graph.nlu.tagger import Span
from graph.requests.request import AskDocuments
from graph.turn.frames import Frame
from tools.queries.completion import completed, refuse_unless_coherent
from tools.queries.request import BooksQuery

OUTVOTED = 0.65
"""Above this mean chance, two members of three are sure of a role."""
FAINT = 0.35
"""Below this chance, a member is itself not sure of the role that it gives."""
_PLAIN = BooksQuery()
_OF_A_BUDGET = {"budget_used", "left", "overspend", "sum"}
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
        is_petty = bool(disputed) and not any(_may_matter(span, message.spans) for span in disputed)
        if unread or (not is_petty and any(_differences(filling, rival))):
            said = [message.widened(span).words for span in unread or disputed]
            draft = message.draft
            quoted = [draft.words("turn.quoted", words=words) for words in dict.fromkeys(said)]
            key = "books.unsure_of_words" if said else "books.unsure"
            option = draft.words("books.option_best_reading")
            filling.doubts.append(open_question(key, WHOLE_READING, [option], words=quoted))
            return


def _may_matter(span: Span, ours: list[Span]) -> bool:
    """Not if it is faint or outvoted, nor if it is a small word that does not say whose rows."""
    if span.confidence < FAINT:
        return False
    if any(own.confidence > OUTVOTED and own.start <= span.start and span.end <= own.end for own in ours):
        return False
    return span.label in ("me", "our", "team") or bool(core(phrase(span.words), "function"))


def _differences(filling: Filling, rival: Filling) -> Iterator[str]:
    """Where the rival asks for more, or for something else. That it overlooks a word is no objection."""
    if rival.left_over or rival.doubts:
        return
    ours, theirs = _meaning(filling), _meaning(rival)
    alike = _OF_A_BUDGET if ours["source"] == "budgets" else set() if filling.is_of_ledger else _OF_RECORDS
    alike = alike | ({"latest"} if ours["measure"] == "list" and not filling.is_of_ledger else set())
    for name, value in theirs.items():
        is_silent = name not in ("source", "measure") and value == getattr(_PLAIN, name)
        is_alike = name == "measure" and {value, ours[name]} <= alike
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
