"""How much the bot is used, and how well it does."""

from flask import render_template, request

from admin.overview import overview
from bot.console.area import Area, roles
from bot.console.charts import daily_bars
from bot.console.visitor import visitor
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
        periods=PERIODS,
        charts={"volume": daily_bars(seen.days, stack, 1060), **charts},
        cost=None if seen.cost is None else Money(value=seen.cost, currency=currency).rounded(),
    )
