"""The switches, for admins."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from admin.control.drill import drill
from admin.control.stop import StopRequest, stop_or_resume
from admin.control.switches import SwitchPanel, intents, standing_switches, tools
from bot.console.area import Area, roles
from bot.console.forms import filled
from bot.console.visitor import assistant, tell, visitor
from core import switches
from core.errors import UserError
from permissions.roles import ADMIN

area = Area("control", label="control.title", allowed=roles(ADMIN), order=70, group="admin")


class Limit(BaseModel):
    who: str = ""
    per_minute: int | None = None


@area.get("")
def index() -> str:
    with visitor().store.db.read() as connection:
        held = {row.name: row for row in standing_switches(connection)}

    def under(prefix: str) -> dict[str, object]:
        return {name.removeprefix(prefix): row for name, row in held.items() if name.startswith(prefix)}

    return render_template(
        "control/index.html",
        stop=held.get(switches.STOP),
        shadow=switches.SHADOW in held,
        mcp=switches.MCP_HTTP in held,
        pilot_people=visitor().switches.get(switches.PILOT_PEOPLE, "").split("|"),
        pilot_intents=visitor().switches.get(switches.PILOT_INTENTS, "").split("|"),
        breakers=under(switches.BREAKER),
        person_rates=under(switches.person_rate()),
        tool_rates=under(switches.tool_rate("")),
        tools_off=under(switches.tool_switch("")),
        tools=tools(),
        intents=intents(),
    )


@area.post("/order")
def order() -> ResponseReturnValue:
    context, kind = visitor(), request.form["kind"]
    if kind not in ("stop", "resume"):
        abort(400)
    with context.store.db.write() as connection:
        given = StopRequest(kind=kind, actor=context.principal.id, channel=context.channel)
        news = stop_or_resume(context.store, connection, context.company, given)
    return _back(news, name=context.principal.person.name)


@area.post("/drill")
def run_drill() -> ResponseReturnValue:
    result = drill(assistant(), visitor().principal.id, visitor().channel)
    if not result.passed:
        raise UserError("control.drill_failed", **vars(result))
    return _back("control.drill_passed", **vars(result))


@area.post("/shadow")
def shadow() -> ResponseReturnValue:
    _panel().shadow(on=request.form["state"] == "on")
    return _back()


@area.post("/mcp")
def mcp() -> ResponseReturnValue:
    _panel().mcp(on=request.form["state"] == "on")
    return _back()


@area.post("/pilot")
def pilot() -> ResponseReturnValue:
    people = filter(str.strip, request.form["people"].splitlines())
    _panel().pilot(visitor().company, people, request.form.getlist("intent"))
    return _back()


@area.post("/tool")
def switch_tool() -> ResponseReturnValue:
    _panel().switch_tool(request.form["tool"], on=request.form["state"] == "on")
    return _back()


@area.post("/tool-rate")
def limit_tool() -> ResponseReturnValue:
    _panel().limit_tool(request.form["tool"], filled(Limit, request.form).per_minute)
    return _back()


@area.post("/rate")
def limit_person() -> ResponseReturnValue:
    limit = filled(Limit, request.form)
    _panel().limit_person(visitor().company, limit.who, limit.per_minute)
    return _back()


@area.post("/reset")
def reset() -> ResponseReturnValue:
    _panel().reset(request.form["name"])
    return _back()


def _panel() -> SwitchPanel:
    return SwitchPanel(visitor().store, visitor().principal.id)


def _back(news: str = "control.saved", /, **values: object) -> ResponseReturnValue:
    tell(news, **values)
    return redirect(url_for(".index"))
