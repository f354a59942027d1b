"""Members of the Slack workspace whom askfin turns away, for want of a row in `people`."""

from flask import render_template

from bot.console.area import Area, roles
from bot.console.visitor import visitor
from bot.slack.api import Api
from bot.slack.directory import Directory
from bot.slack.settings import SlackSettings
from bot.slack.unmatched_members import unmatched
from core.errors import UserError
from core.outbox import Rejected
from core.queues import RetryLater
from permissions.roles import ADMIN, FINANCE

area = Area("members", label="members.title", allowed=roles(ADMIN, FINANCE), order=42, group="admin")


def _slack() -> SlackSettings | None:
    return visitor().store.settings.of(SlackSettings).if_configured()


@area.get("")
def index() -> str:
    return render_template("members/index.html", connected=_slack(), users=None)


@area.post("")
def compare() -> str:
    """Only on request, since it lists the whole workspace."""
    if (settings := _slack()) is None:
        raise UserError("members.no_slack")
    try:
        users = unmatched(visitor().store, Directory(Api(settings)))
    except (Rejected, RetryLater) as error:
        raise UserError("slack.cannot_list", why=str(error)) from None
    return render_template("members/index.html", connected=True, users=users)
