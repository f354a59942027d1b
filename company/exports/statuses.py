"""One status from the columns over which an export spreads it."""

from company.exports.lines import Line
from company.exports.vocabulary import says
from company.statuses import State, state_of
from core.messages import say

_DECIDING: tuple[State, ...] = ("withdrawn", "rejected", "returned", "paid", "waiting")
"""`Pending` beside `Not paid` is waiting, and `Approved` beside `Paid` is paid."""


def status_of(line: Line) -> tuple[str, State | None]:
    """In the export's own words where it has any, and what they mean."""
    profile = line.reading.profile
    words = [word for word in line.texts("status") if not says("negated", word)]
    states = {word: state_of(word, profile.statuses) for word in words}
    if any(state for word, state in states.items() if not says("ended", word)):
        states = {word: state for word, state in states.items() if state and not says("ended", word)}
    is_settled = line.is_set("is_paid") or any(says("settled", word) for word in words)
    if line.is_set("is_void"):
        states.setdefault(say(profile.language, "exports.void"), "withdrawn")
    elif is_settled or (len(line.reading.at("status")) < 2 and _is_paid_up(line, states)):
        states.setdefault(say(profile.language, "exports.paid"), "paid")
    for deciding in _DECIDING:
        for word, state in states.items():
            if state == deciding:
                return word, state
    if states:
        return " / ".join(states), next(iter(states.values()))
    if line.reading.table == "claims" and not line.reading.has("paid", "is_paid"):
        return say(profile.language, "exports.submitted"), "waiting"
    return say(profile.language, "exports.unpaid"), "approved"


def _is_paid_up(line: Line, states: dict[str, State | None]) -> bool:
    """Nothing is left to pay or, where no balance tells, there is a day of payment."""
    if not set(states.values()) <= {"approved"} or any(says("unpaid", word) for word in states):
        return False
    if balances := line.reading.at("balance"):
        return line.figure(balances[0]) == 0
    return bool(line.day("paid"))
