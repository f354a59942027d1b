"""Requests for access that wait for the visitor, their own, and the grants that they hold or made."""

from dataclasses import dataclass

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from bot.console.area import Area, everyone
from bot.console.form_errors import form_again
from bot.console.forms import filled
from bot.console.visitor import assistant, language, t, tell, visitor
from graph.assistant import Click
from graph.requests.access import grant_access, project_meant, refuse_access
from permissions.scopes import Scope, may_grant, visible_projects
from tools.access import grants, requests
from tools.access.approvers import employee, in_own_right
from tools.access.notices import asked_name, scope_name
from tools.actions.decisions import Decision
from tools.actions.work import ticket

area = Area(
    "grants",
    label="grants.title",
    allowed=everyone,
    order=47,
    group="work",
    count=lambda context: len(requests.awaiting(context)),
)


@dataclass(frozen=True)
class Shown:
    request: Decision
    wanted: requests.Wanted
    what: str
    ticket: str


class Granting(BaseModel):
    ticket: str
    days: int = Field(ge=1, le=requests.MOST_DAYS)
    project: str = ""


@area.get("")
def index() -> str:
    context, now, me = visitor(), visitor().store.clock(), visitor().principal.id
    with context.store.db.read() as connection:
        own = requests.open_requests(connection, me, now)
        theirs = [
            grant for grant in grants.during(connection, now, now) if me in (grant.person, grant.granted_by)
        ]
    return render_template(
        "grants/index.html",
        waiting=[(each, *_choices(each)) for each in map(_shown, requests.awaiting(context))],
        own=list(map(_shown, own)),
        grants=theirs,
        most_days=requests.MOST_DAYS,
    )


@area.post("/grant")
def grant() -> ResponseReturnValue:
    given = filled(Granting, request.form)
    return _clicked(grant_access.__name__, f"{given.ticket} {given.days} {given.project}")


@area.post("/refuse")
def refuse() -> ResponseReturnValue:
    return _clicked(refuse_access.__name__, request.form["ticket"])


@area.post("/end")
def end() -> ResponseReturnValue:
    grants.end_as(visitor(), request.form["id"])
    tell("grants.ended")
    return redirect(url_for("access.index" if request.form.get("from") == "access" else ".index"))


@area.app_template_filter()
def granted_scope(grant: grants.Grant) -> str:
    """Operating the bot or auditing it shows nobody the name of a project that they may not see."""
    context = visitor()
    is_party = context.principal.id in (grant.person, grant.granted_by)
    if grant.data or is_party or grant.project in visible_projects(context.company, context.principal):
        return scope_name(context.company, grant.scope, language())
    return t("grants.a_project")


def _shown(asked: Decision) -> Shown:
    wanted = requests.wanted_in(asked)
    return Shown(asked, wanted, asked_name(wanted.data, wanted.words, language()), ticket(asked))


def _choices(shown: Shown) -> tuple[list[tuple[str, str]], str]:
    """The projects that the visitor could grant for this request, and the one that it seems to mean."""
    context, company, wanted = visitor(), visitor().company, shown.wanted
    with context.store.db.read() as connection:
        approver = in_own_right(connection, company, context.principal.id, context.store.clock())
        asker = employee(connection, company, shown.request.requester, context.store.clock())
    if wanted.data or not (approver and asker):
        return [], ""
    held = (
        each for each in company.projects.values() if may_grant(company, approver, asker, Scope("", each.id))
    )
    choices = [(each.id, f"{each.name} ({each.id})") for each in sorted(held, key=lambda each: each.name)]
    return choices, project_meant(context, asker, wanted.words, wanted.reason)


def _clicked(action: str, value: str) -> ResponseReturnValue:
    """The same handlers as Slack's buttons."""
    email = visitor().principal.person.email
    answer = assistant().click(Click(email=email, channel="console", action=action, value=value))
    if answer.outcome != "answered":
        return form_again(answer.conclusion, 409) or abort(404)
    flash(answer.conclusion)
    return redirect(url_for(".index"))
