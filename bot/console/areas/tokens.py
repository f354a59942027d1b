"""The visitor's tokens for MCP clients. An admin sees and can revoke everyone's."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from admin.tokens import MOST_DAYS, USUAL_DAYS, make_token, revoke_token, standing_tokens
from bot.console.area import Area, everyone
from bot.console.forms import filled
from bot.console.visitor import assistant, tell, visitor
from bot.mcp.endpoint import PATH
from core.switches import MCP_HTTP

area = Area("tokens", label="mcp.title", allowed=everyone, order=49, group="work")
LONGEST_NAME = 60


class NewToken(BaseModel, str_strip_whitespace=True):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    days: int


@area.get("")
def index() -> str:
    return _page()


@area.post("")
def make() -> str:
    """The secret is on this response alone: never in an address, a cookie or the log."""
    wanted = filled(NewToken, request.form)
    return _page(make_token(visitor(), assistant().screen(wanted.name), wanted.days))


@area.post("/revoke")
def revoke() -> ResponseReturnValue:
    revoke_token(visitor(), request.form["id"])
    tell("mcp.revoked")
    return redirect(url_for(".index"))


def _page(secret: str = "") -> str:
    return render_template(
        "tokens/index.html",
        is_on=MCP_HTTP in visitor().switches,
        address=visitor().store.settings.console_url.rstrip("/") + PATH,
        secret=secret,
        tokens=standing_tokens(visitor()),
        usual_days=USUAL_DAYS,
        most_days=MOST_DAYS,
        longest=LONGEST_NAME,
    )
