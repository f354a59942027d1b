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
    if any(word for word in states if not says("ended", word)) or _has_payment_columns(line):
        states = {word: state for word, state in states.items() if not says("ended", word)}
    if line.reading.table == "claims" and any(says("draft", word) for word in states):
        # It was submitted, so it is `Open` because it has been sent back, or not looked at yet.
        key = "returned" if line.text("note") else "submitted"
        return say(profile.language, f"exports.{key}"), "returned" if line.text("note") else "waiting"
    is_settled = line.is_set("is_paid") or any(says("settled", word) for word in words)
    if line.is_set("is_void"):
        states.setdefault(say(profile.language, "exports.void"), "withdrawn")
    elif is_settled or (len(line.reading.at("status")) < 2 and _is_paid_up(line, states)):
        states.setdefault(say(profile.language, "exports.paid"), "paid")
    for deciding in _DECIDING:
        for word, state in states.items():
            if state == deciding:
                return word, state
    approved = [word for word, state in states.items() if state]
    unknown = [word for word, state in states.items() if not state]
    if unknown and all(says("unpaid", word) for word in approved):  # which alone is no approval
        return unknown[0], None
    if approved:
        return " / ".join(approved), "approved"
    if line.reading.table == "claims" and not words:
        return say(profile.language, "exports.submitted"), "waiting"
    return say(profile.language, "exports.unpaid"), "approved"


def _has_payment_columns(line: Line) -> bool:
    return len(line.reading.at("status", "paid", "is_paid")) > 1


def _is_paid_up(line: Line, states: dict[str, State | None]) -> bool:
    """Nothing is left to pay or, where no balance tells, there is a day of payment."""
    if not set(states.values()) <= {"approved"} or any(says("unpaid", word) for word in states):
        return False
    if balances := line.reading.at("balance"):
        return line.figure(balances[0]) == 0
    return bool(line.day("paid"))
