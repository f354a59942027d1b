"""Why a check failed: its likeliest input, and whether the source data or a definition changed."""

from collections.abc import Sequence
from datetime import date

from tools.reports.checks import Outcome
from tools.reports.definitions import Rule
from tools.reports.figures import Calculator, Figure, Key
from tools.reports.lineage import under
from tools.reports.review import CheckFailure, Review
from tools.reports.suspects import Inquiry

MOST_INQUIRIES = 50
"""When more checks than this fail, the fault is not one input."""


def explain_failures(
    calculator: Calculator, period: date, checked: Sequence[tuple[Rule, Outcome]], passed: Review | None
) -> list[CheckFailure]:
    """`passed` is the entity's last review that was ready, for this period or an earlier one."""
    failed = [(rule, outcome) for rule, outcome in checked if outcome.state == "failed"]
    inquiry, failures = Inquiry(calculator, period, checked if failed else ()), []
    for rule, outcome in failed[:MOST_INQUIRIES]:
        figures = under(outcome.inputs, calculator.known)
        if passed:
            definitions = _redefined_since(passed, outcome, figures, period)
        else:
            definitions = _new_versions(calculator, rule, figures, period)
        restated = _restated_since(passed, figures) if passed else []
        suspects = inquiry.suspects(rule, outcome, restated)
        failures.append(CheckFailure(rule.name, suspects, definitions, [key.name for key in restated]))
    return failures


def _redefined_since(passed: Review, outcome: Outcome, figures: list[Figure], period: date) -> list[str]:
    same_check = any((check.name, check.text) == (outcome.name, outcome.text) for check in passed.checks)
    then = {f.key.name: f.formula for f in passed.figures if f.formula and f.key.period == passed.period}
    now = {f.key.name: f.formula for f in figures if f.formula and f.key.period == period}
    return [*([] if same_check else [outcome.name]), *(name for name in now if then.get(name) != now[name])]


def _new_versions(calculator: Calculator, rule: Rule, figures: list[Figure], period: date) -> list[str]:
    book, history = calculator.book, calculator.facts.history(period)
    if not history:
        return []
    metrics = dict.fromkeys(figure.key.name for figure in figures if figure.key.kind == "metric")
    return [
        *([] if book.check(rule.name, history[-1]) is rule else [rule.name]),
        *(name for name in metrics if book.metric(name, history[-1]) is not book.metric(name, period)),
    ]


def _restated_since(passed: Review, figures: list[Figure]) -> list[Key]:
    sources = (figure for figure in figures if figure.key.kind != "metric")
    return [now.key for now in sources if passed.by_key.get(now.key, now).value != now.value]
