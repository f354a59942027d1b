"""Cross-checks. One that cannot be worked out has failed."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from tools.reports.definitions import Rule
from tools.reports.figures import ZERO, Calculator, Key
from tools.reports.lineage import faults_under

NOISE = Decimal("1e-24")
"""A third times three falls short of one in the 28th digit."""

State = Literal["passed", "failed", "skipped"]


@dataclass(frozen=True)
class Outcome:
    name: str
    text: str
    state: State
    """`skipped` only where it looks back before the entity's first period."""
    left: Decimal | None
    right: Decimal | None
    inputs: tuple[Key, ...]
    lacking: tuple[Key, ...]
    """The first causes, where a side could not be worked out."""

    @property
    def difference(self) -> Decimal | None:
        return None if self.left is None or self.right is None else self.left - self.right


def cross_check(calculator: Calculator, rule: Rule, period: date) -> Outcome:
    (left, left_lacks), (right, right_lacks) = (
        calculator.apply(side, period) for side in (rule.left, rule.right)
    )
    lacking = tuple(figure.key for figure in faults_under(left_lacks + right_lacks, calculator.known))
    state: State = "failed"
    if left is not None and right is not None:
        if _excess(rule, left - right) <= rule.row.tolerance + NOISE * max(abs(left), abs(right)):
            state = "passed"
    elif lacking and all(key.period < calculator.facts.periods[0] for key in lacking):
        state = "skipped"
    inputs = tuple(dict.fromkeys(calculator.key(term, period) for term in rule.terms))
    right = None if rule.row.relation == "filled" else right
    return Outcome(rule.name, rule.text, state, left, right, inputs, lacking)


def _excess(rule: Rule, difference: Decimal) -> Decimal:
    return {"=": abs(difference), "<=": difference, ">=": -difference, "filled": ZERO}[rule.row.relation]
