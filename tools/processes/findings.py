"""What a review can find. Each rule's message and remedy are in `core/catalogues/process_rules.yaml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from core.answer import Citation
from core.messages import Language, say
from tools.processes.amounts import SMALLEST, UNLIMITED, Band

Severity = Literal["error", "warning", "info"]
Check = Literal["coverage", "structure", "gateways", "responsibilities", "risks", "policy", "consistency"]

_RULES: dict[Check, dict[str, Severity]] = {
    "coverage": {"not-read": "warning", "duplicate-id": "error"},
    "structure": {
        "start-event-required": "error",
        "end-event-required": "error",
        "single-blank-start-event": "warning",
        "sub-process-blank-start-event": "warning",
        "flow-without-source": "error",
        "flow-without-target": "error",
        "undefined-step": "error",
        "link-event": "error",
        "no-disconnected": "error",
        "no-implicit-start": "error",
        "no-implicit-end": "error",
        "unreachable-step": "error",
        "endless-loop": "error",
        "no-duplicate-sequence-flows": "warning",
        "label-required": "warning",
    },
    "gateways": {
        "superfluous-gateway": "warning",
        "one-exit-decision": "warning",
        "no-gateway-join-fork": "info",
        "event-based-gateway": "error",
        "conditional-flows": "error",
        "unlabelled-exit": "warning",
        "duplicate-condition": "error",
        "no-default-flow": "warning",
        "no-implicit-split": "warning",
        "fake-join": "info",
        "no-rejection-path": "warning",
        "condition-as-activity": "warning",
        "deadlock": "error",
        "runs-twice": "error",
    },
    "responsibilities": {
        "no-owner": "warning",
        "duplicated-duty": "warning",
        "requests-and-approves": "error",
        "approves-and-pays": "error",
    },
    "risks": {
        "payment-without-approval": "error",
        "payment-after-rejection": "error",
        "threshold-gap": "error",
        "threshold-overlap": "error",
        "record-not-filed": "warning",
    },
    "policy": {
        "policy-approver-missing": "error",
        "policy-approver-higher": "warning",
        "unknown-document": "warning",
    },
    "consistency": {
        "title-purpose-mismatch": "warning",
        "heading-steps-mismatch": "warning",
        "promised-step-missing": "warning",
    },
}
CHECKS = tuple(_RULES)
RULES = {rule: (check, severity) for check, rules in _RULES.items() for rule, severity in rules.items()}
MOST_NAMES = 6


@dataclass(frozen=True)
class Finding:
    rule: str
    check: Check
    severity: Severity
    elements: tuple[str, ...]
    values: Mapping[str, object] = field(default_factory=dict)
    citation: Citation | None = None
    suggestion: tuple[str, str] | None = None
    """A model's own message and remedy. None for a finding by rule."""

    def message(self, language: Language, names: Mapping[str, str]) -> str:
        listed = listing(self.elements, language, names)
        if self.suggestion:
            return say(language, "process.suggested", all=listed, text=self.suggestion[0])
        values = {name: _worded(value, language) for name, value in self.values.items()}
        first, last = (listing([self.elements[end]], language, names) for end in (0, -1))
        return say(language, f"process_rules.{self.rule}", all=listed, first=first, last=last, **values)

    def remedy(self, language: Language) -> str:
        return self.suggestion[1] if self.suggestion else say(language, f"process_rules.{self.rule}.remedy")


def found(rule: str, *elements: str, citation: Citation | None = None, **values: object) -> Finding:
    return Finding(rule, *RULES[rule], elements, values, citation)


def listing(elements: Sequence[str], language: Language, names: Mapping[str, str]) -> str:
    named = (f"“{_short(names.get(element, element))}”" for element in elements[:MOST_NAMES])
    listed, more = say(language, "process.comma").join(named), len(elements) - MOST_NAMES
    return say(language, "process.and_more", listed=listed, count=more) if more > 0 else listed


def _short(text: str) -> str:
    return text if len(text) <= 120 else text[:119] + "…"


def _worded(value: object, language: Language) -> str:
    if not isinstance(value, Band):
        return _short(str(value))
    if value.low == value.high:
        return say(language, "process.exactly", amount=_figure(value.low))
    sides = []
    # Say "over 500" and "under 500" where the slices hold 500.01 and 499.99.
    if value.low > SMALLEST:
        over = value.low % 100 == 1
        sides.append(
            say(language, "process.over" if over else "process.from", amount=_figure(value.low - over))
        )
    if value.high < UNLIMITED:
        under = value.high % 100 == 99
        sides.append(
            say(language, "process.under" if under else "process.up_to", amount=_figure(value.high + under))
        )
    if not sides:
        return say(language, "process.any_amount")
    return say(language, "process.amounts", range=say(language, "process.and").join(sides))


def _figure(hundredths: int) -> str:
    return f"{Decimal(hundredths).scaleb(-2):,f}".removesuffix(".00")
