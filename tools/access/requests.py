"""A request for access is a decision that waits for someone who holds the scope.

Only a yes tells the asker anything. A request that is refused, unanswered or for a project that does not
exist looks open to them until its time is up, and then ends in the same words.
"""

from datetime import datetime
from functools import partial
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import Connection, select

from core.answer import Button
from core.audience import only
from core.messages import say
from permissions.principal import Principal
from permissions.scopes import Grantable, Scope, may_grant, row_audience
from tools.access import grants
from tools.access.approvers import approvers, employee, in_own_right
from tools.access.notices import asked_name, local_time, scope_name, tell
from tools.actions import decisions
from tools.actions.decisions import Decision
from tools.actions.work import ticket
from tools.gate import Arguments, Context, Evidence, NotFound, Refused, Unavailable, tool

KIND = "access"
USUAL_DAYS, MOST_DAYS = 14, 90
MOST_OPEN, MOST_MADE = 3, 10
"""The second counts those that were withdrawn too, so that nobody is asked again and again."""
_SETTLED = ("approved", "withdrawn")
LONGEST_WORDS, LONGEST_REASON = 300, 500


class Wanted(Arguments, frozen=True):
    data: Grantable | Literal[""] = ""
    words: str = Field(default="", max_length=LONGEST_WORDS)
    """With no `data`, the asker's words for one project, or the question that was refused."""
    reason: str = Field(min_length=1, max_length=LONGEST_REASON)
    days: int = Field(default=USUAL_DAYS, ge=1, le=MOST_DAYS)
    project: str = Field(default="", exclude=True)
    """The one that the words name, if any. It is kept out of the log, which the asker may be able to read."""


class Requested(Evidence, frozen=True):
    closes: datetime
    is_new: bool


@tool("act", per_minute=10)
def request_access(wanted: Wanted, context: Context) -> Requested:
    """Ask someone who holds a project, or a kind of data, to grant it to the asker for some days."""
    asker, now = context.principal, context.store.clock()
    with context.store.db.read() as connection:
        waiting, made = open_requests(connection, asker.id, now), _made(connection, asker.id, now)
    same = next((each for each in waiting if _subject(wanted_in(each)) == _subject(wanted)), None)
    if same is None:
        _refuse_over(len(waiting) + 1)
        if len(made) >= MOST_MADE:
            raise Unavailable("grants.too_often", audience=frozenset())
        context.effects.append(partial(_open, context, wanted))
    closes = same.expires_at if same else now + decisions.LASTS
    return Requested(
        closes=closes.astimezone(ZoneInfo(asker.timezone)), is_new=not same, audience=only("about", asker.id)
    )


class OwnAccess(Evidence, frozen=True):
    asked: dict[str, tuple[Wanted, datetime]]
    """Open requests by id, each with when it ends."""
    granted: list[tuple[Scope, datetime]]
    awaiting: int


@tool("query")
def own_access(nothing: Arguments, context: Context) -> OwnAccess:
    """The asker's open requests for access, their temporary grants, and how many requests await them."""
    asker, now, zone = context.principal, context.store.clock(), ZoneInfo(context.principal.timezone)
    with context.store.db.read() as connection:
        asked = open_requests(connection, asker.id, now)
        held = [grant for grant in grants.during(connection, now, now) if grant.person == asker.id]
    projects = (row_audience("budgets", project=grant.project) for grant in held if grant.project)
    return OwnAccess(
        asked={each.id: (wanted_in(each), each.expires_at.astimezone(zone)) for each in asked},
        granted=[(grant.scope, grant.expires_at.astimezone(zone)) for grant in held],
        awaiting=len(awaiting(context)),
        audience=only("about", asker.id).union(*projects),
    )


class Withdrawal(Arguments, frozen=True):
    id: str


class Withdrawn(Evidence, frozen=True):
    wanted: Wanted


@tool("act")
def withdraw_access(given: Withdrawal, context: Context) -> Withdrawn:
    """Take back an open request for access of one's own."""
    store, asker = context.store, context.principal.id
    with store.db.read() as connection:
        request = next((e for e in open_requests(connection, asker, store.clock()) if e.id == given.id), None)

    def take_back(connection: Connection) -> None:
        if not decisions.take_back(store, connection, given.id, asker):
            raise Refused("decision.just_decided")

    if request is None:
        raise NotFound("grants.none_open")
    context.effects.append(take_back)
    return Withdrawn(wanted=wanted_in(request), audience=only("about", asker))


class AccessVerdict(Arguments, frozen=True):
    ticket: str
    verdict: decisions.Verdict
    days: int = Field(default=USUAL_DAYS, ge=1, le=MOST_DAYS)
    project: str = ""


class AccessDecided(Evidence, frozen=True):
    said: str


@tool("act")
def decide_access(given: AccessVerdict, context: Context) -> AccessDecided:
    """Grant what was asked for, if one holds it in one's own right, or refuse."""
    company, language, now = context.company, context.principal.language, context.store.clock()
    id, _, seen = given.ticket.partition(":")
    with context.store.db.read() as connection:
        found = decisions.find(connection, id)
        request = decisions.check(context, found if found and found.kind == KIND else None, seen)
        approver = in_own_right(connection, company, context.principal.id, now)
        asker = employee(connection, company, request.requester, now)
    said, beginning = say(language, "grants.refused"), []
    if given.verdict == "approved":
        data = wanted_in(request).data
        scope = Scope(data, "" if data else given.project)
        if asker is None:
            raise Refused("grants.asker_left")
        if not (approver and may_grant(company, approver, asker, scope)):
            raise Refused("grants.not_yours_to_grant" if any(scope) else "grants.choose_project")
        grant = grants.Grant.of(id, scope, asker.id, approver.id, now, given.days)
        what, until = scope_name(company, scope, language), local_time(grant.expires_at, approver)
        said = say(language, "grants.given", name=asker.person.name, what=what, until=until)
        beginning = [partial(grants.begin, context, grant, asker)]
    context.effects.append(lambda connection: decisions.decide(context, connection, id, seen, given.verdict))
    context.effects.extend(beginning)
    return AccessDecided(said=said, audience=only("person", context.principal.id))


def wanted_in(request: Decision) -> Wanted:
    return Wanted.model_validate(request.shown)


def open_requests(connection: Connection, person: str, now: datetime) -> list[Decision]:
    """As the asker may know them: one that has been refused is among them until its time is up."""
    return [each for each in _made(connection, person, now) if each.state not in _SETTLED]


def _made(connection: Connection, person: str, now: datetime) -> list[Decision]:
    return [each for each in decisions.about(connection, f"{KIND} {person}") if each.expires_at > now]


def awaiting(context: Context) -> list[Decision]:
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return [decision for decision in pending if decision.kind == KIND]


def not_granted(connection: Connection, since: datetime, now: datetime) -> list[Decision]:
    """Those whose time ran out between the two, for whatever reason."""
    table = decisions.decisions
    query = select(table).where(
        table.c.kind == KIND, table.c.state.not_in(_SETTLED), table.c.expires_at.between(since, now)
    )
    return [Decision(**row) for row in connection.execute(query.order_by(table.c.asked_at)).mappings()]


def prune(connection: Connection, before: datetime) -> None:
    table = decisions.decisions
    connection.execute(table.delete().where(table.c.kind == KIND, table.c.expires_at < before))


def erase(connection: Connection, person: str) -> None:
    table = decisions.decisions
    connection.execute(table.delete().where(table.c.kind == KIND, table.c.requester == person))


def _subject(wanted: Wanted) -> tuple[str, str]:
    """By the words, never by what they name, or two names for one hidden project would betray it."""
    return wanted.data, wanted.words.casefold()


def _refuse_over(count: int) -> None:
    if count > MOST_OPEN:
        raise Unavailable("grants.too_many", most=MOST_OPEN, audience=frozenset())


def _open(context: Context, wanted: Wanted, connection: Connection) -> None:
    store, asker = context.store, context.principal
    scope = Scope(wanted.data, wanted.project) if wanted.data or wanted.project else None
    # The log names whoever decides, and a project's own manager would show that the project exists.
    would_tell = wanted.project and asker.has("log", "read")
    asked = approvers(context, connection, None if would_tell else scope)
    request = decisions.ask(
        store,
        connection,
        kind=KIND,
        subject=f"{KIND} {asker.id}",
        requester=asker.id,
        deciders=[approver.id for approver in asked],
        payload=wanted,
        shown=wanted,
        audience=only("about", asker.id),
    )
    _refuse_over(len(open_requests(connection, asker.id, store.clock())))  # now under the log's lock
    for approver in asked:
        _put_to(context, connection, approver, request, scope)


def _put_to(
    context: Context, connection: Connection, approver: Principal, request: Decision, scope: Scope | None
) -> None:
    wanted, language, shown = wanted_in(request), approver.language, ticket(request)
    said = asked_name(wanted.data, wanted.words, language)
    what = scope_name(context.company, scope, language) if scope else said
    project = scope.project if scope else ""
    lines = [
        say(language, "grants.asks", name=context.principal.person.name, what=what, count=wanted.days),
        say(language, "grants.reason_given", reason=wanted.reason),
        *([say(language, "grants.their_words", words=wanted.words)] if project else []),
        *([] if scope else [say(language, "grants.no_project_found")]),
        say(language, "grants.answer_by", until=local_time(request.expires_at, approver)),
    ]
    buttons = [
        Button(
            action="grant_access",
            label=say(language, "grants.grant_for", count=days),
            value=f"{shown} {days} {project}",
            style="primary" if days == wanted.days else None,
        )
        for days in dict.fromkeys([wanted.days, 1] if scope else [])
    ]
    buttons.append(
        Button(action="refuse_access", label=say(language, "grants.refuse"), value=shown, style="danger")
    )
    about = only("about", request.requester)
    tell(context.store, connection, approver, request.id, *lines, buttons=buttons, about=about)
