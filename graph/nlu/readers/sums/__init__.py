"""The readers of the calculators. What their one tagger finds may pass a message between them."""

import re
from collections.abc import Callable
from functools import partial

from core.errors import UserError
from graph.nlu.draft import Draft
from graph.nlu.mentions import Distance, Duration, Entity, Period
from graph.nlu.reader import Reading
from graph.nlu.readers import Reader
from graph.nlu.readers.sums.mileage import read_mileage
from graph.nlu.readers.sums.money import read_approval, read_exchange, read_tax
from graph.nlu.readers.sums.roles import Roles
from graph.nlu.readers.sums.trip import read_trip
from graph.nlu.readers.sums.worksheet import read_worksheet
from graph.requests.approval import Approval
from graph.requests.currency import Exchange
from graph.requests.mileage import Mileage
from graph.requests.request import AskDocuments, Request
from graph.requests.tax import Tax
from graph.requests.travel import USUAL_ITEMS, units_of
from graph.requests.trip import Trip
from graph.requests.worksheet import Worksheet
from graph.turn.frames import Frame
from tools.gate import Context

Read = Callable[[Roles], Request]
_BY_RATE = ("trip_allowance", "spend_check", "mileage")
_ADDITION = re.compile(r"\{money\}(?: ?\+ ?\{(?:money|number)\})+[ =?]*")


def _fill(read: Read, draft: Draft) -> Request:
    roles = Roles(draft)
    is_open = not draft.base and read in (read_trip, read_mileage, read_worksheet)
    suited = _suited(roles, read) if is_open else read
    if read is read_tax and not draft.base and _is_a_surcharge(roles):
        suited = read_worksheet
    try:
        request = suited(roles)
    except (AskDocuments, UserError):
        if suited is not read:
            draft.patch.clear()  # its fields are those of another request
        raise
    roles.settle()
    return request


def _is_a_surcharge(roles: Roles) -> bool:
    """A tip or a service charge is worked out like a tax, and is none."""
    return bool(
        roles.of("plus") and not (roles.of("tax") or roles.best("side") or roles.draft.keys("tax_name"))
    )


def _suited(roles: Roles, read: Read) -> Read:
    """The intents of these three overlap, and what the message holds tells them apart better."""
    draft, units = roles.draft, units_of(roles.draft.context)
    own = {item.keys[0]: units[item.keys[0]] for item in draft.entities("own_item")}
    has_costs = bool(roles.of("cost"))
    if roles.of("tax") and roles.best("side") and read is read_worksheet:
        return read_tax
    if draft.all(Distance) and not (own and has_costs and not roles.of("fare")):
        is_priced = roles.of("rate", "vehicle") or "mileage" in units or {"km", "mile"} & {*own.values()}
        return read_mileage if is_priced else read_worksheet
    if roles.of("limit") or not units:
        return read_worksheet
    if set(own.values()) - {"day", "night"}:
        is_a_sum = has_costs or roles.of("count", "heads", "months", "times")
        return read_worksheet if is_a_sum else read
    usual = [key for key in draft.keys("item") if key in USUAL_ITEMS] or draft.entities("allowances")
    has_length = (
        draft.all(Duration) or roles.of("same_day") or any(p.grain == "days" for p in draft.all(Period))
    )
    is_placeless = not draft.entities("place") and (read is read_worksheet or (own and not usual))
    if is_placeless and roles.of("heads", "cost"):
        return read_worksheet
    is_a_trip = has_length and (draft.entities("place") or (usual and not has_costs) or own)
    is_plain = has_costs and roles.best("ask") == "total" and not (usual and draft.entities("place"))
    return read_trip if read is read_worksheet and is_a_trip and not is_plain else read


def _is_a_sum(reading: Reading, top: Frame | None, context: Context) -> bool:
    """A question that gives several figures and asks for another, which a clause alone would not answer."""
    if _ADDITION.fullmatch(reading.general):
        return True
    has_no_table = reading.intent in _BY_RATE and not context.company.rates
    is_akin = reading.intent in ("policy", "claims") and reading.intents["worksheet"] > 0.001
    if not (has_no_table or is_akin) or all(isinstance(m, Entity | Period) for m in reading.mentions):
        return False
    roles = Roles(Draft(reading, context, "worksheet"))
    figures = roles.of("cost", "limit", "less", "rate", "heads", "count", "months")
    count = len(figures) + len(roles.draft.all(Duration)) + len(roles.draft.all(Distance))
    chance = sum(roles.classes["ask"][ask] for ask in ("total", "claim", "gap", "rule_sum"))
    return bool(figures) and count > 1 and (has_no_table or chance > 0.8)


READERS = [
    Reader(Trip, partial(_fill, read_trip), Trip.intents, exact=True),
    Reader(Mileage, partial(_fill, read_mileage), exact=True, looks_back=True),
    Reader(Worksheet, partial(_fill, read_worksheet), exact=True, takes=_is_a_sum),
    Reader(Tax, partial(_fill, read_tax), exact=True),
    Reader(Exchange, partial(_fill, read_exchange), exact=True, looks_back=True),
    Reader(Approval, partial(_fill, read_approval), exact=True, looks_back=True),
]
