"""How much the bot is used, and how well it does."""

from functools import partial, reduce
from operator import or_

from flask import render_template, request, url_for

from admin.overview import Overview, overview
from audit.review_queue import queues
from bot.console.area import Area, roles
from bot.console.charts import daily_bars
from bot.console.visitor import reader, visitor
from core.money import Money
from permissions.roles import ADMIN, FINANCE

area = Area(
    "overview",
    label="overview.title",
    allowed=lambda principal: principal.has("log", "read") or roles(ADMIN, FINANCE)(principal),
    order=10,
    group="review",
)
PERIODS = (7, 30, 90)
_STACK = {
    "answered": ("answered", "proposed"),
    "clarify": ("clarify",),
    "unsettled": ("related", "not_found"),
    "handoff": ("handoff",),
    "denied": ("denied",),
    "failed": ("failed",),
}


@area.get("")
def index() -> str:
    asked = request.args.get("days", type=int)
    seen = overview(visitor(), asked if asked in PERIODS else 30)
    stack = {
        name: [sum(counts) for counts in zip(*(seen.daily[outcome] for outcome in outcomes), strict=True)]
        for name, outcomes in _STACK.items()
    }
    charts = {name: daily_bars(seen.days, {name: seen.daily[name]}, 500) for name in ("reminders", "tokens")}
    currency = visitor().company.profile.currency
    return render_template(
        "overview/index.html",
        seen=seen,
        lists=_lists(seen),
        to_review=_to_review(),
        periods=PERIODS,
        charts={"volume": daily_bars(seen.days, stack, 1060), **charts},
        cost=None if seen.cost is None else Money(value=seen.cost, currency=currency).rounded(),
    )


def _lists(seen: Overview) -> dict[str, str]:
    """For each figure, the page that lists what it counts, where the visitor may open that."""
    principal, lists = visitor().principal, {}
    if principal.has("log", "read"):
        period = partial(url_for, "conversations.index", first=seen.days[0], last=seen.days[-1])
        lists = {name: period(flag=name) for name in ("right", "wrong", "unsettled")}
        lists |= {"questions": period(), "not_helpful": period(feedback="not_helpful")}
    if FINANCE in principal.roles:
        lists |= {"handoffs": url_for("questions.index"), "drafts": url_for("publishing.index")}
    return lists


def _to_review() -> int | None:
    if not visitor().principal.has("log", "read"):
        return None
    return reduce(or_, (queue.waiting for queue in queues(reader()).values())).bit_count()
