"""A model's second look, for checks 4 to 7. It can add findings, and never remove or change one."""

import re
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from pydantic import BaseModel

from core.messages import Language
from llm.calls import Call, Rejected
from tools.processes.findings import Check, Finding, Severity
from tools.processes.model import Process
from tools.processes.rulebook import Rulebook

if TYPE_CHECKING:
    from llm.gateway import ModelSession

MOST_STEPS = 120
MOST_FINDINGS = 8
LONGEST_TEXT = 300
CATEGORIES: dict[str, Check] = {
    "unclear-responsibility": "responsibilities",
    "conflict-of-duties": "responsibilities",
    "missing-control": "risks",
    "policy-conflict": "policy",
    "inconsistency": "consistency",
}
# A model's opinion is never an error, so it cannot change the command's exit status.
SEVERITIES: dict[str, Severity] = {"warning": "warning", "info": "info"}
INSTRUCTIONS = f"""
You audit a company's finance process. Report only clear weaknesses, at most {MOST_FINDINGS},
one on each line of `findings`, in this form:
category | severity | step numbers, separated by commas | what is wrong | how to mend it
The categories are: {", ".join(CATEGORIES)}. The severities are: {", ".join(SEVERITIES)}.
Use no figure that is not in the data. If you find nothing, leave `findings` empty.
"""
WRITE_IN = {"en": "Write in English.", "zh": "Write the last two parts of each line in Chinese."}


class Reply(BaseModel, extra="forbid"):
    findings: str


def suggest(
    session: "ModelSession",
    process: Process,
    rulebook: Rulebook | None,
    known: list[Finding],
    language: Language,
) -> list[Finding] | None:
    """None if the model gave no usable reply."""
    evidence = _evidence(process, rulebook)
    keep = partial(_kept, ids=list(process.steps), known=known, evidence=evidence)
    instructions = INSTRUCTIONS + WRITE_IN[language]
    return session.ask(
        Call(name="review_process", instructions=instructions, evidence=evidence, reply=Reply, check=keep)
    )


def _evidence(process: Process, rulebook: Rulebook | None) -> dict[str, list[str]]:
    # Steps go by number, because masking may alter an id.
    number = {id_: position for position, id_ in enumerate(process.steps, 1)}
    tiers = rulebook.tiers if rulebook else []
    return {
        "title_and_purpose": [process.title, process.purpose],
        "steps": [
            f"{number[step.id]}. {step.kind}: {step.name} ({step.owner})" for step in process.steps.values()
        ],
        "flows": [
            f"{number[flow.source]} -> {number[flow.target]} {flow.label}".strip()
            for flow in process.flows
            if flow.source in number and flow.target in number
        ],
        "approval_limits": [
            f"{tier.kind} above {Decimal(tier.above) / 100}: {tier.approver}" for tier in tiers
        ],
    }


def _kept(
    reply: Reply, ids: list[str], known: list[Finding], evidence: dict[str, list[str]]
) -> list[Finding]:
    lines = [line for line in reply.findings.splitlines() if line.strip()]
    figures = _figures(" ".join(line for part in evidence.values() for line in part))
    read = [finding for line in lines if (finding := _read(line, ids, figures))]
    if lines and not read:
        raise Rejected("no line of `findings` has the five parts described, with steps from the data")
    kept: list[Finding] = []
    for finding in read:
        groundless = finding.check == "policy" and not evidence["approval_limits"]
        if not groundless and not any(_repeats(finding, other) for other in known + kept):
            kept.append(finding)
    return kept[:MOST_FINDINGS]


def _read(line: str, ids: list[str], figures: set[str]) -> Finding | None:
    parts = [part.strip() for part in line.split("|")]
    if len(parts) != 5:
        return None
    category, severity, steps, message, remedy = parts
    by_number = {str(number): id_ for number, id_ in enumerate(ids, 1)}
    numbers = re.split(r"\s*[,，]\s*", steps)
    if (
        category in CATEGORIES
        and severity in SEVERITIES
        and by_number.keys() >= set(numbers)
        and all(0 < len(text) <= LONGEST_TEXT and _figures(text) <= figures for text in (message, remedy))
    ):
        elements = tuple(by_number[number] for number in dict.fromkeys(numbers))
        return Finding(
            category, CATEGORIES[category], SEVERITIES[severity], elements, suggestion=(message, remedy)
        )
    return None


def _figures(text: str) -> set[str]:
    return set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", text)))


def _repeats(finding: Finding, other: Finding) -> bool:
    ours, theirs = set(finding.elements), set(other.elements)
    return finding.check == other.check and (ours <= theirs or theirs <= ours)
