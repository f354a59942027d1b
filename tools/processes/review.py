"""Reads a process document and runs the seven checks on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from core.audience import EVERYONE, Audience
from core.messages import Language
from tools.processes import readers
from tools.processes.checks import consistency, coverage, gateways, policy, responsibilities, risks, structure
from tools.processes.decisions import Decisions
from tools.processes.findings import Check, Finding
from tools.processes.flow_graph import FlowGraph
from tools.processes.model import Process, Step
from tools.processes.routes import Routes
from tools.processes.rulebook import Rulebook

if TYPE_CHECKING:
    from llm.gateway import ModelSession

_GRAVEST_FIRST = {"error": 0, "warning": 1, "info": 2}


@dataclass(frozen=True)
class Review:
    name: str
    process: Process
    findings: list[Finding]
    """The gravest first."""
    not_run: dict[Check, str]
    """The checks that could not run in full, each with the name of the message that says why."""
    approvals: list[Step]
    payments: list[Step]
    """The steps that were understood as such. The report lists them, since checks 4 to 6 rest on that."""
    model: str = "no_model"
    """The name of the message that says whether a model looked too."""
    model_calls: int = 0
    audience: Audience = EVERYONE

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    @cached_property
    def names(self) -> Callable[[Language], dict[str, str]]:
        return cache(self.process.names)


def review(
    name: str,
    content: bytes,
    rulebook: Rulebook | None = None,
    session: "ModelSession | None" = None,
    language: Language = "en",
) -> Review:
    """Raises `UserError` for a file that cannot be read. `language` is the one that a model writes in."""
    process = readers.read(name, content)
    graph = FlowGraph(process.steps, process.flows, process.messages)
    decisions = Decisions.of(graph)
    findings, not_run = _by_rule(process, graph, decisions, rulebook)
    model = "no_model"
    if session:
        from tools.processes.suggestions import MOST_STEPS, suggest

        if len(process.steps) > MOST_STEPS:
            model = "too_long_for_model"
        else:
            suggested = suggest(session, process, rulebook, findings, language)
            model = "model_failed" if suggested is None else "model_looked"
            findings += suggested or []
    findings.sort(key=lambda finding: _GRAVEST_FIRST[finding.severity])
    return Review(
        name,
        process,
        findings,
        not_run,
        approvals=decisions.approvals,
        payments=graph.doing.get("pay", []),
        model=model,
        model_calls=session.calls if session else 0,
        audience=rulebook.audience if rulebook else EVERYONE,
    )


def _by_rule(
    process: Process, graph: FlowGraph, decisions: Decisions, rulebook: Rulebook | None
) -> tuple[list[Finding], dict[Check, str]]:
    routes = Routes(graph, decisions)
    findings = [
        *coverage.check(process.unread),
        *structure.check(graph, process.scopes, process.lanes),
        *gateways.check(graph, decisions, routes, draws_merges=process.notation == "bpmn"),
        *responsibilities.check(process.steps.values(), graph.doing, decisions.approvals),
        *risks.check(graph, decisions, routes),
    ]
    not_run: dict[Check, str] = {"risks": "gaps_not_checked"} if decisions.unread else {}
    heading = f"{process.title} {process.purpose}".strip()
    if rulebook is None:
        not_run["policy"] = "no_company"
    else:
        texts = _texts(process, heading)
        findings += policy.references(texts, rulebook)
        try:
            findings += policy.limits(graph, decisions, heading, rulebook)
        except policy.NotCompared as why:
            not_run["policy"] = str(why)
    if heading:
        names = [step.name for step in process.steps.values()]
        done = {*graph.doing, *(["approve"] if decisions.approvals or decisions.verdicts else [])}
        findings += consistency.check(process.scopes[0].id, process.title, process.purpose, names, done)
    else:
        not_run["consistency"] = "no_heading"
    return findings, not_run


def _texts(process: Process, heading: str) -> dict[str, str]:
    """Every text that might refer to a document, by the id of its element."""
    steps = {step.id: f"{step.name}. {step.note}" for step in process.steps.values()}
    flows = {flow.id: flow.name for flow in process.flows if flow.name}
    return {process.scopes[0].id: heading} | steps | flows | process.remarks
