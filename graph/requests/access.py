"""Asking for access: the offer in a refusal, the request, and the approver's buttons."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from company.snapshot import Company
from core.answer import Answer
from core.audience import EVERYONE, Audience, only
from core.errors import UserError
from core.text.tokens import terms
from graph.clicks import on_click
from graph.nlu.linking import linker_for
from graph.requests.names import linked
from graph.requests.request import Call, Request, RequestContext, Slot
from graph.wording import Words
from permissions.principal import Principal
from permissions.scopes import Grantable, visible_projects
from tools.access.notices import asked_name, page_link, scope_name
from tools.access.requests import (
    LONGEST_REASON,
    MOST_DAYS,
    USUAL_DAYS,
    OwnAccess,
    Requested,
    Wanted,
    Withdrawn,
    decide_access,
    own_access,
    request_access,
    withdraw_access,
)
from tools.gate import Context, NotFound, Refused, Unclear, run

if TYPE_CHECKING:
    from graph.turn.frames import Frame

PROJECT = "project"
REFUSED, REFUSED_QUESTION = "refused", "refused_question"
"""The references under which a frame keeps what was refused: `PROJECT` or a kind of data, and the words."""
_DATA_OF_KIND = {"filings": "filings", "metric": "reports"}
_DATA_OF_SOURCE = {"actuals": "budgets", "expenses": "claims", "payables": "invoices"}
_FOR_WANT_OF_A_SCOPE = (
    "gate.no_access",
    "books.no_project",
    "books.not_the_whole",
    "books.not_yours",
    "books.id_not_visible",
    "filings.not_yours",
)


class AccessRequest(Request, frozen=True):
    """Ask for the asker's own access to a project or a kind of data, for some days."""

    kind = "request_access"
    acts = True
    data: Annotated[Grantable | Literal[""], Slot(local=True)] = ""
    words: Annotated[str, Slot(ask="grants.to_what", local=True)] = ""
    """Those that name the project, or the question about it that was refused."""
    reason: Annotated[str, Slot(ask="grants.why", local=True)] = ""
    days: Annotated[int, Slot(local=True)] = USUAL_DAYS
    step: Annotated[Literal["ask", "status", "withdraw", "drop"], Slot(local=True)] = "ask"
    """A request is withdrawn once it has been sent, and dropped before that."""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    def plan(self, turn: RequestContext) -> Call | Answer:
        if self.step == "drop":
            return turn.words.answer(turn.words("grants.dropped"))
        if self.step != "ask":
            return Call(own_access, {}) if self.step == "status" else self._withdrawal(turn)
        context, words, days = turn.context, turn.words, min(self.days, MOST_DAYS)
        if not (self.data or self.words):
            self.ask("words")
        what, own = (
            asked_name(self.data, self.words, words.language),
            context.principal.without_grants or context.principal,
        )
        if self._is_held(context, own):
            return words.answer(words("grants.yours_already", what=what), audience=only("about", own.id))
        if not self.reason:
            self.ask("reason", what=what, count=days, audience=EVERYONE)
        if len(self.reason) > LONGEST_REASON:
            raise Unclear("grants.shorter", "reason", most=LONGEST_REASON, audience=EVERYONE)
        project = "" if self.data else project_meant(context, own, self.words, self.reason)
        wanted = Wanted(data=self.data, words=self.words, reason=self.reason, days=days, project=project)
        return Call(request_access, wanted)

    def reply(self, found: Requested | OwnAccess | Withdrawn, arguments: Any, turn: RequestContext) -> Answer:
        if isinstance(found, OwnAccess):
            return _word_own(found, turn)
        if isinstance(found, Withdrawn):
            return turn.words.answer(turn.words("grants.withdrawn", what=_name(found.wanted, turn)), found)
        words, what = turn.words, asked_name(self.data, self.words, turn.words.language)
        asked = words(
            "grants.asked" if found.is_new else "grants.asked_before", what=what, count=arguments.days
        )
        return words.answer(asked, found, "proposed", notes=[words("grants.what_next", until=found.closes)])

    def _withdrawal(self, turn: RequestContext) -> Call:
        """Of the one that was just made or is named, or else of the only one."""
        found = run(turn.context, own_access, {})
        options = {
            id: turn.words("grants.option_withdraw", what=_name(wanted, turn))
            for id, (wanted, _) in found.asked.items()
        }
        meant = [id for id, option in options.items() if terms(option) == terms(turn.text)] or [
            id
            for id, (wanted, _) in found.asked.items()
            if (wanted.data == self.data if self.data else terms(self.words) <= terms(wanted.words))
        ]
        if not options:
            raise NotFound("grants.none_open")
        if len(meant) != 1:
            raise Unclear("grants.withdraw_which", "", list(options.values()), audience=found.audience)
        return Call(withdraw_access, {"id": meant[0]})

    def _is_held(self, context: Context, own: Principal) -> bool:
        """What is held only by a grant may be asked for again before that ends."""
        if own.has(self.data or "budgets", "all"):
            return True
        with suppress(Unclear):
            return not self.data and linked(context, PROJECT, self.words) in visible_projects(
                context.company, own
            )
        return False


def _name(wanted: Wanted, turn: RequestContext) -> str:
    return asked_name(wanted.data, wanted.words, turn.words.language)


def _word_own(found: OwnAccess, turn: RequestContext) -> Answer:
    words, context = turn.words, turn.context
    details = [
        words("grants.still_open", what=_name(each, turn), until=ends) for each, ends in found.asked.values()
    ]
    details += [
        words("grants.held", what=scope_name(context.company, scope, words.language), until=ends)
        for scope, ends in found.granted
    ]
    details += [words("grants.awaiting_you", count=found.awaiting)] if found.awaiting else []
    first, *rest = details or [words("grants.nothing_open")]
    links = [page_link(context.store, words.language)]
    return words.answer(first, found, details=rest, notes=[words("grants.only_temporary")], links=links)


def offer_access(refusal: Answer, fault: UserError, frame: "Frame", text: str, context: Context) -> Answer:
    """Where a grant would lift the refusal, offer to ask for one, and note its scope in the frame."""
    is_liftable = isinstance(fault, Refused) and fault.key in _FOR_WANT_OF_A_SCOPE and not frame.request.acts
    scope = _scope_refused(fault.key, frame.request, context.principal) if is_liftable else ""
    if not (scope and context.company.has_people):
        return refusal
    frame.references[REFUSED] = scope
    frame.references.setdefault(REFUSED_QUESTION, text)
    return refusal.model_copy(update={"options": [Words(refusal.language)("grants.offer")]})


def keeping_the_offer(kept: "Frame", refused: "Frame", private: Audience) -> "Frame":
    """A refused follow-up leaves no frame of its own, so the one that stays carries its offer."""
    if REFUSED not in refused.references:
        return kept
    offer = {name: refused.references[name] for name in (REFUSED, REFUSED_QUESTION)}
    return kept.model_copy(
        update={
            "references": kept.references | offer,
            "options": [Words(refused.language)("grants.offer")],
            "question_audience": kept.question_audience | private,
        }
    )


def _scope_refused(why: str, request: Request, asker: Principal) -> str:
    """`PROJECT` or a kind of data. Nothing hidden has a say in it."""
    source = getattr(request, "source", "")
    data = _DATA_OF_SOURCE.get(source, source) or _DATA_OF_KIND.get(request.kind, "")
    if why == "books.not_yours":
        return "claims"
    is_of_a_project = why == "books.no_project" or (
        why == "filings.not_yours" and getattr(request, "projects", None)
    )
    is_of_all = getattr(request, "whole_company", False)
    return PROJECT if is_of_a_project and not is_of_all and data and asker.has(data, "projects") else data


def project_meant(context: Context, asker: Principal, words: str, reason: str) -> str:
    """The one project beyond the asker's own that they name, of all that exist. Never for their eyes."""
    linker = replace(linker_for(context), projects=frozenset(context.company.projects))
    theirs = visible_projects(context.company, asker)
    for text in (words, f"{words} {reason}"):
        names = linker.names(text)
        for found in (names, linker.parts(text, []) if text == words else []):
            if keys := {key for each in found if each.kind == PROJECT for key in each.keys} - theirs:
                return keys.pop() if len(keys) == 1 else ""
    return ""


@on_click
def grant_access(value: str, context: Context, words: Words) -> Answer:
    ticket, _, rest = value.partition(" ")
    days, _, project = rest.partition(" ")
    given = {"ticket": ticket, "verdict": "approved", "days": days, "project": project}
    decided = run(context, decide_access, given)
    return words.answer(decided.said, decided)


@on_click
def refuse_access(ticket: str, context: Context, words: Words) -> Answer:
    decided = run(context, decide_access, {"ticket": ticket, "verdict": "rejected"})
    return words.answer(decided.said, decided)
