"""A review in words: for a terminal, for a script and for a chat."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from core.answer import Answer
from core.messages import Language, say
from tools.processes.findings import CHECKS, Finding, listing
from tools.processes.review import Review

MOST_IN_CHAT = 15


def summary(review: Review, language: Language) -> str:
    counts = Counter(finding.severity for finding in review.findings)
    size = {"file": review.name, "count": len(review.process.steps)}
    if not counts:
        return say(language, "process.nothing_found", **size)
    tally = (say(language, f"process.count_{severity}", count=count) for severity, count in counts.items())
    return say(language, "process.found", tally=say(language, "process.comma").join(tally), **size)


def checks_run(review: Review, language: Language) -> list[str]:
    """What was understood, which checks ran, which could not and why, and whether a model looked too."""
    ran = [say(language, f"process.check_{check}") for check in CHECKS if check not in review.not_run]
    approvals, payments = (
        listing([step.id for step in steps], language, review.names(language))
        or say(language, "process.no_step")
        for steps in (review.approvals, review.payments)
    )
    return [
        say(language, "process.understood", approvals=approvals, payments=payments),
        say(language, "process.ran", checks=say(language, "process.comma").join(ran)),
        *(say(language, f"process.{why}") for why in review.not_run.values()),
        say(language, f"process.{review.model}"),
    ]


def in_words(finding: Finding, review: Review, language: Language) -> str:
    return say(
        language,
        "process.finding",
        severity=say(language, f"process.{finding.severity}"),
        message=finding.message(language, review.names(language)),
        remedy=finding.remedy(language),
    )


def as_text(review: Review, language: Language) -> str:
    lines = [
        f"  {in_words(finding, review, language)} [{finding.rule}: {', '.join(finding.elements[:10])}]"
        for finding in review.findings
    ]
    text = [summary(review, language), *lines, *(f"  {line}" for line in checks_run(review, language))]
    # A label must not be able to steer the terminal.
    return "\n".join("".join(filter(str.isprintable, line)) for line in text)


def as_json(review: Review, language: Language) -> dict[str, Any]:
    findings = [
        {
            "rule": finding.rule,
            "severity": finding.severity,
            "elements": finding.elements,
            "message": finding.message(language, review.names(language)),
            "remedy": finding.remedy(language),
            "check": finding.check,
            "by": "model" if finding.suggestion else "rule",
        }
        | (
            {"citation": finding.citation.model_dump(exclude={"quote", "page", "shown"})}
            if finding.citation
            else {}
        )
        for finding in review.findings
    ]
    return {
        "file": review.name,
        "findings": findings,
        "approvals": [step.id for step in review.approvals],
        "payments": [step.id for step in review.payments],
        "ran": [check for check in CHECKS if check not in review.not_run],
        "not_run": {check: say(language, f"process.{why}") for check, why in review.not_run.items()},
        "model": say(language, f"process.{review.model}"),
    }


def as_answer(review: Review, language: Language, screen: Callable[[str], str] = str) -> Answer:
    """Findings and notes quote the diagram's labels, which may hold an account number for `screen` to cut."""
    shown = review.findings[:MOST_IN_CHAT]
    left_out = len(review.findings) - len(shown)
    return Answer(
        outcome="answered",
        intent="process_review",
        language=language,
        conclusion=summary(review, language),
        details=[screen(in_words(finding, review, language)) for finding in shown],
        citations=list(dict.fromkeys(finding.citation for finding in shown if finding.citation)),
        notes=[
            *([say(language, "process.left_out", count=left_out)] if left_out else []),
            *map(screen, checks_run(review, language)),
        ],
        audience=review.audience,
        model_calls=review.model_calls,
    )
