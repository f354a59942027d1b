"""One status from the columns over which an export spreads it."""

from itertools import product

from company.exports.lines import Line
from company.exports.vocabulary import says
from company.statuses import State, state_of
from core.messages import say

_DECIDING: tuple[State, ...] = ("withdrawn", "rejected", "returned", "paid", "waiting")
"""`Pending` beside `Not paid` is waiting, and `Approved` beside `Paid` is paid."""


def status_of(line: Line) -> tuple[str, State | None]:
    """In the export's own words where it has any, and what they mean."""
    language, is_claim = line.reading.profile.language, line.reading.table == "claims"
    words = [word for word in line.texts("status") if not says("negated", word)]
    states = _states(line, words)
    if is_claim and any(says("draft", word) for word in states):
        # It was submitted, so it is `Open` because it has been sent back, or not looked at yet.
        if line.text("note"):
            return say(language, "exports.returned"), "returned"
        return say(language, "exports.submitted"), "waiting"
    is_settled = line.is_set("is_paid") or any(says("settled", word) for word in words)
    if line.is_set("is_void"):
        states.setdefault(say(language, "exports.void"), "withdrawn")
    elif is_settled or (len(line.reading.at("status")) < 2 and _is_paid_up(line, states)):
        states.setdefault(say(language, "exports.paid"), "paid")
    if states:
        return _deciding(states)
    if is_claim and not words:
        return say(language, "exports.submitted"), "waiting"
    return say(language, "exports.unpaid"), "approved"


def _states(line: Line, words: list[str]) -> dict[str, State | None]:
    """That a workflow has ended counts only where nothing else tells."""
    telling = [word for word in words if not says("ended", word)]
    kept = telling if any(telling) or _has_payment_columns(line) else words
    return {word: state_of(word, line.reading.profile.statuses) for word in kept}


def _deciding(states: dict[str, State | None]) -> tuple[str, State | None]:
    for deciding, (word, state) in product(_DECIDING, states.items()):
        if state == deciding:
            return word, state
    approved = [word for word, state in states.items() if state]
    unknown = [word for word, state in states.items() if not state]
    if unknown and all(says("unpaid", word) for word in approved):  # which alone is no approval
        return unknown[0], None
    return " / ".join(approved), "approved"


def _has_payment_columns(line: Line) -> bool:
    return len(line.reading.at("status", "paid", "is_paid")) > 1


def _is_paid_up(line: Line, states: dict[str, State | None]) -> bool:
    """Nothing is left to pay or, where no balance tells, there is a day of payment."""
    if not set(states.values()) <= {"approved"} or any(says("unpaid", word) for word in states):
        return False
    if balances := line.reading.at("balance"):
        return line.figure(balances[0]) == 0
    return bool(line.day("paid"))
